use super::{Category, Listed, Order, Records, ranking};
use crate::app::game::FIRST_MILESTONE;
use crate::engine::{Ranking, Score};

/// The trend compares this many games with as many before them, once there are enough.
const TREND_GAMES: std::ops::RangeInclusive<usize> = 3..=10;
const RECENT_GAMES: usize = 20;
const TILES_COUNTED: u32 = 6;
/// The exponent of 128.
const SMALLEST_FIRST: u32 = 7;

/// What the games of one category add up to.
#[derive(Clone, Debug)]
pub struct Statistics<'a> {
    /// Oldest first, each with its score, or its milliseconds where time is the ranking and it made the goal.
    pub measured: Vec<(Listed<'a>, Score)>,
    /// Oldest first, with won games that are going on. The two scales of accuracy are never mixed.
    pub reviewed: Vec<Listed<'a>>,
    pub average: Option<Score>,
    pub recent_average: Option<Score>,
    /// A number of games, the average of that many latest ones, and that of as many before them.
    pub trend: Option<(usize, Score, Score)>,
    pub recent_games: usize,
    /// For the largest few exponents, how many of the recent games reached that tile.
    pub reached: Vec<(u32, usize)>,
    /// The largest first.
    pub milestones: Vec<Milestone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub exponent: u32,
    /// When the first game that made this tile ended.
    pub first_at: i64,
    /// The least active time in which it was made, from 512 up.
    pub fastest_ms: Option<u64>,
}

impl Records {
    pub fn statistics(&self, category: Category) -> Statistics<'_> {
        let mut all = self.history(Some(category.mode), Order::Newest);
        all.retain(|game| Category::of(game.entry.setup) == category);
        let by_chance = all.iter().any(|game| game.entry.by_chance);
        let is_charted = |game: &&Listed| game.entry.accuracy.is_some() && game.entry.by_chance == by_chance;
        let reviewed = all.iter().rev().filter(is_charted).copied().collect();
        all.retain(|game| !game.finish.hinted);
        let finished = || all.iter().filter(|game| !game.is_going_on);

        let measure = |game: &Listed| match category.mode.info().ranking {
            Ranking::Time => ranking::time(game.entry.setup, game.finish).map(Score::from),
            _ => Some(game.finish.score.clone()),
        };
        let measured: Vec<_> = finished().rev().filter_map(|game| Some((*game, measure(game)?))).collect();
        let latest = |count: usize| &measured[measured.len().saturating_sub(count)..];
        let span = (measured.len() / 2).min(*TREND_GAMES.end());
        let trend = mean(latest(span)).zip(mean(&latest(2 * span)[..span])).filter(|_| TREND_GAMES.contains(&span));

        let tiles: Vec<u32> = finished().take(RECENT_GAMES).map(|game| game.finish.largest()).collect();
        let top = tiles.iter().copied().max().unwrap_or(0);
        // Every game reached the smallest of these, and so all below it.
        let common = tiles.iter().copied().min().unwrap_or(1);
        let counted = (common.max(top.saturating_sub(TILES_COUNTED) + 1)..=top).rev();

        let largest = all.iter().map(|game| game.finish.largest()).max().unwrap_or(0);
        let milestone = |exponent: u32| {
            let index = exponent.checked_sub(FIRST_MILESTONE).map(|index| index as usize);
            Some(Milestone {
                exponent,
                first_at: all.iter().rfind(|game| game.finish.largest() >= exponent)?.finish.at,
                fastest_ms: all.iter().filter_map(|game| game.finish.milestones.get(index?)).min().copied(),
            })
        };
        Statistics {
            reviewed,
            average: mean(&measured),
            recent_average: mean(latest(*TREND_GAMES.end())),
            trend: trend.map(|(recent, before)| (span, recent, before)),
            recent_games: tiles.len(),
            reached: counted
                .map(|exponent| (exponent, tiles.iter().filter(|&&tile| tile >= exponent).count()))
                .collect(),
            milestones: (SMALLEST_FIRST..=largest)
                .rev()
                .take(2 * TILES_COUNTED as usize)
                .filter_map(milestone)
                .collect(),
            measured,
        }
    }
}

/// Rounded to the nearest whole.
fn mean(games: &[(Listed, Score)]) -> Option<Score> {
    let mut sum = games.iter().fold(Score::from(games.len() as u64 / 2), |sum, (_, figure)| sum.plus(figure));
    sum.divide(u32::try_from(games.len()).ok().filter(|&count| count > 0)?);
    Some(sum)
}
