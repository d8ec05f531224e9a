use super::{Listed, Order, Records, Status};
use crate::app::game::{Category, Milestone};
use crate::engine::{Ranking, Score};
use chrono::NaiveDate;

/// The trend compares this many games with as many before them, once there are enough.
const TREND_GAMES: std::ops::RangeInclusive<usize> = 3..=10;
const RECENT_GAMES: usize = 20;
const TILES_COUNTED: u32 = 6;
const FIRST_TILES_SHOWN: usize = 12;

/// What the games of one category add up to.
#[derive(Clone, Debug)]
pub struct Statistics<'a> {
    /// The ranked games, oldest first, each with its score, or its milliseconds where time is the ranking.
    pub measured: Vec<(Listed<'a>, Score)>,
    /// Oldest first, with won games that are going on. The two scales of accuracy are never mixed.
    pub reviewed: Vec<Listed<'a>>,
    /// Averages are of finished games alone.
    pub average: Option<Score>,
    pub recent_average: Option<Score>,
    /// A number of games, the average of that many latest ones, and that of as many before them.
    pub trend: Option<(usize, Score, Score)>,
    pub recent_games: usize,
    /// For the largest few exponents, how many of the recent games reached that tile.
    pub reached: Vec<(u32, usize)>,
    /// The largest first.
    pub first_tiles: Vec<FirstTile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstTile {
    pub exponent: u32,
    /// The date of the first game that made this tile.
    pub day: NaiveDate,
    /// The least active time in which it was made.
    pub fastest_ms: Option<u64>,
}

impl Records {
    pub fn statistics(&self, category: Category) -> Statistics<'_> {
        let all = self.kept_of(category);
        let mut ranked = self.ranked(category, Order::Newest);
        ranked.reverse();

        let measure = |game: &Listed| match category.mode.info().ranking {
            Ranking::Time => game.entry.tally.top.time.map(Score::from),
            _ => Some(game.entry.tally.top.score.clone()),
        };
        let measured: Vec<_> = ranked
            .iter()
            .filter_map(|game| Some((*game, measure(game)?)))
            .collect();
        let is_averaged =
            |game: &Listed| game.status == Status::Finished && !game.finish.caveats.hint;
        let figures: Vec<&Score> = measured
            .iter()
            .filter(|(game, _)| is_averaged(game))
            .map(|(_, figure)| figure)
            .collect();
        let latest = |count: usize| &figures[figures.len().saturating_sub(count)..];
        let span = (figures.len() / 2).min(*TREND_GAMES.end());
        let trend = mean(latest(span))
            .zip(mean(&latest(2 * span)[..span]))
            .filter(|_| TREND_GAMES.contains(&span));

        let recent = ranked
            .iter()
            .rev()
            .filter(|game| is_averaged(game))
            .take(RECENT_GAMES);
        let tiles: Vec<u32> = recent.map(|game| game.entry.tally.top.tile).collect();
        Statistics {
            reviewed: reviewed(&all),
            average: mean(&figures),
            recent_average: mean(latest(*TREND_GAMES.end())),
            trend: trend.map(|(recent, before)| (span, recent, before)),
            recent_games: tiles.len(),
            reached: reached(&tiles),
            first_tiles: first_tiles(&all),
            measured,
        }
    }
}

fn reviewed<'a>(games: &[Listed<'a>]) -> Vec<Listed<'a>> {
    let version = |game: &Listed| game.entry.review.map(|review| review.coach_version);
    let latest = games.iter().filter_map(version).max();
    games
        .iter()
        .filter(|game| latest.is_some() && version(game) == latest)
        .copied()
        .collect()
}

fn reached(tiles: &[u32]) -> Vec<(u32, usize)> {
    let top = tiles.iter().copied().max().unwrap_or(0);
    // Every game reached the smallest of these, and so all below it.
    let common = tiles.iter().copied().min().unwrap_or(1);
    let lowest = common.max(top.saturating_sub(TILES_COUNTED) + 1);
    let count = |exponent| tiles.iter().filter(|&&tile| tile >= exponent).count();
    (lowest..=top)
        .rev()
        .map(|exponent| (exponent, count(exponent)))
        .collect()
}

fn first_tiles(oldest_first: &[Listed]) -> Vec<FirstTile> {
    let largest = oldest_first
        .iter()
        .map(|game| game.entry.tally.top.tile)
        .max()
        .unwrap_or(0);
    let first_tile = |exponent: u32| {
        let makers = || {
            oldest_first
                .iter()
                .filter(|game| game.entry.tally.top.tile >= exponent)
        };
        let milestones = makers().flat_map(|game| &game.finish.milestones);
        let times = milestones
            .filter(|milestone| milestone.exponent == exponent)
            .map(|milestone| milestone.ms);
        Some(FirstTile {
            exponent,
            day: makers().next()?.finish.when.day,
            fastest_ms: times.min(),
        })
    };
    let exponents = (*Milestone::EXPONENTS.start()..=largest).rev();
    exponents
        .take(FIRST_TILES_SHOWN)
        .filter_map(first_tile)
        .collect()
}

/// Rounded to the nearest whole.
fn mean(figures: &[&Score]) -> Option<Score> {
    let count = u32::try_from(figures.len())
        .ok()
        .filter(|&count| count > 0)?;
    let half = Score::from(u64::from(count / 2));
    let mut sum = figures.iter().fold(half, |sum, figure| sum.plus(figure));
    sum.divide(count);
    Some(sum)
}
