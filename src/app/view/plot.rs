//! What the charts draw.

use crate::app::records::Listed;
use crate::app::text::{dates, numbers};
use crate::coach::{Grade, MoveReview};

/// With more games than this, a dot for each would hide the line.
const MOST_DOTS: usize = 60;
/// More points than this would not show on a phone.
const MOST_POINTS: usize = 500;
/// The outlook collapses in a lost game's last moves. Scaling to those would flatten all that came before.
const LAST_MOVES: usize = 2;
/// A press on the outlook this near an error, in thousandths of its width, goes to that error.
const SNAP: usize = 15;

/// Points are in thousandths of the chart's width and height, from the bottom left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    pub line: Vec<(u32, u32)>,
    /// A second, fainter line.
    pub comparison: Vec<(u32, u32)>,
    /// Dots by class.
    pub marks: Vec<(&'static str, Vec<(u32, u32)>)>,
    pub cursor: Option<u32>,
    pub top_label: String,
    pub start_label: String,
    pub end_label: String,
    /// The text equivalent.
    pub caption: String,
}

/// Where item `index` of `count` evenly spaced ones lies.
fn across(index: usize, count: usize) -> u32 {
    if count < 2 { 500 } else { (index as u64 * 1000 / (count as u64 - 1)) as u32 }
}

fn date(game: &Listed) -> String {
    dates::short(dates::at(game.finish.at))
}

/// The positions in which a move was an error.
pub fn errors(moves: &[MoveReview]) -> impl DoubleEndedIterator<Item = usize> {
    moves.iter().filter(|judged| judged.grade.is_error()).map(|judged| judged.number as usize - 1)
}

impl Plot {
    /// One height for each game, with the highest marked.
    fn of_games(games: &[Listed], height: impl Fn(&Listed) -> u32, top_label: String, caption: String) -> Self {
        let line: Vec<_> =
            games.iter().enumerate().map(|(index, it)| (across(index, games.len()), height(it))).collect();
        let dots = if line.len() <= MOST_DOTS { line.clone() } else { Vec::new() };
        let best = line.iter().copied().max_by_key(|(_, height)| *height).into_iter().collect();
        let [start_label, end_label] = [games.first(), games.last()].map(|game| game.map(date).unwrap_or_default());
        Self {
            line,
            marks: vec![("dot", dots), ("dot best", best)],
            top_label,
            start_label,
            end_label,
            caption,
            ..Self::default()
        }
    }

    pub fn scores(games: &[Listed]) -> Option<Self> {
        let best = games.iter().max_by_key(|game| &game.finish.score)?;
        let (top, count) = (numbers::score(&best.finish.score), numbers::counted(games.len() as u64, "game"));
        let caption = format!("{count}, oldest first. The large dot is the best: {top} on {}.", date(best));
        Some(Self::of_games(games, |game| numbers::per_mille(&game.finish.score, &best.finish.score), top, caption))
    }

    pub fn accuracy(reviewed: &[Listed]) -> Option<Self> {
        let accuracy = |game: &Listed| game.entry.accuracy.map_or(0, u32::from);
        let (latest, best) = (accuracy(reviewed.last()?), reviewed.iter().map(accuracy).max()?);
        let count = numbers::counted(reviewed.len() as u64, "reviewed game");
        let caption = format!("{count}, oldest first. Latest accuracy {latest}, best {best}.");
        Some(Self::of_games(reviewed, |game| accuracy(game) * 10, "100".into(), caption))
    }

    /// The coach's outlook over the moves judged so far, in a game of `length`.
    pub fn outlook(moves: &[MoveReview], position: usize, length: usize) -> Option<Self> {
        let top = moves.iter().map(|judged| judged.outlook).max()?;
        let before_the_end = moves.iter().rev().skip(LAST_MOVES).map(|judged| judged.outlook);
        let floor = before_the_end.min().map_or(0, |least| least.saturating_sub((top - least) / 5 + 1));
        let point = |judged: &MoveReview| {
            let height = u64::from(judged.outlook.saturating_sub(floor)) * 1000 / u64::from(top - floor).max(1);
            (across(judged.number as usize - 1, length + 1), height as u32)
        };
        let dots = |(class, grade)| (class, moves.iter().filter(|judged| judged.grade == grade).map(point).collect());
        let grades =
            [("dot inaccuracy", Grade::Inaccuracy), ("dot mistake", Grade::Mistake), ("dot blunder", Grade::Blunder)];
        let [top_label, floor_label] = [top, floor].map(|points| numbers::grouped(&points));
        Some(Self {
            // Sampled from the end, so that the line always reaches the last move judged.
            line: moves.iter().rev().step_by(length / MOST_POINTS + 1).rev().map(point).collect(),
            marks: grades.map(dots).into(),
            cursor: Some(across(position, length + 1)),
            caption: format!(
                "The points that the coach would expect to add from each position, on a scale from {floor_label} to \
                 {top_label}. Dots are errors: the larger, the worse."
            ),
            top_label,
            start_label: "Start".into(),
            end_label: format!("Move {}", numbers::grouped(&length)),
            ..Self::default()
        })
    }

    /// The position that a press on the outlook means.
    pub fn pressed_position(moves: &[MoveReview], across: u32, length: usize) -> usize {
        let pressed = across as usize * length / 1000;
        let nearest = errors(moves).min_by_key(|error| error.abs_diff(pressed));
        nearest.filter(|error| error.abs_diff(pressed) <= length * SNAP / 1000).unwrap_or(pressed)
    }
}
