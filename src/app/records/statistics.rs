use super::{Category, Listed, Order, Records};
use crate::app::game::FIRST_MILESTONE;
use crate::engine::Score;

const RECENT_GAMES: usize = 10;
const TILES_COUNTED: u32 = 10;

/// What the finished games of one category add up to.
#[derive(Clone, Debug)]
pub struct Statistics<'a> {
    /// Oldest first.
    pub games: Vec<Listed<'a>>,
    /// Oldest first, with won games that are going on.
    pub reviewed: Vec<Listed<'a>>,
    pub average: Score,
    pub recent_average: Score,
    /// For the largest few exponents, how many games reached that tile.
    pub reached: Vec<(u32, usize)>,
    /// For 512 and up, the exponent and the least active time in which it was made.
    pub fastest: Vec<(u32, u64)>,
}

impl Records {
    pub fn statistics(&self, category: Category) -> Statistics<'_> {
        let mut reviewed = self.history(Some(category.mode), Order::Newest);
        reviewed.retain(|game| game.entry.accuracy.is_some() && Category::of(game.entry.setup) == category);
        reviewed.reverse();
        let mut games = self.finished(category, Order::Newest);
        let recent_average = mean_score(&games[..games.len().min(RECENT_GAMES)]);
        games.reverse();

        let tiles: Vec<u32> = games.iter().map(|game| game.finish.largest()).collect();
        let top = tiles.iter().copied().max().unwrap_or(0);
        // Every game reached the smallest of these, and so all below it.
        let common = tiles.iter().copied().min().unwrap_or(1);
        let counted = (common.max(top.saturating_sub(TILES_COUNTED) + 1)..=top).rev();
        let reached =
            counted.map(|exponent| (exponent, tiles.iter().filter(|&&tile| tile >= exponent).count())).collect();

        let unaided = || games.iter().filter(|game| !game.finish.hinted);
        let fastest = (0..).map_while(|index| {
            let least = unaided().filter_map(|game| game.finish.milestones.get(index)).min()?;
            Some((FIRST_MILESTONE + index as u32, *least))
        });
        Statistics { average: mean_score(&games), recent_average, reached, fastest: fastest.collect(), games, reviewed }
    }
}

/// Rounded to the nearest point.
fn mean_score(games: &[Listed]) -> Score {
    let mut sum = games.iter().fold(Score::from(games.len() as u64 / 2), |sum, game| sum.plus(&game.finish.score));
    sum.divide(games.len() as u32);
    sum
}
