//! How the coach's figures are worded.

use super::numbers;
use super::words::capitalised;
use crate::coach::{Kind, MoveReview, Objection, StoryEnd, TurningPoint};
use crate::engine::Direction;
pub use crate::wording::percent;

/// A try this near the best chance is as good, since the play-outs cannot tell them apart.
const AS_GOOD: u16 = 200;

/// The engine's grade as a class, a space, and its verdict on a move.
pub fn move_verdict(judged: &MoveReview) -> String {
    let (class, phrase) = [
        ("best", "the best move"),
        ("good", "close to the best"),
        ("inaccuracy", "an inaccuracy"),
        ("mistake", "a mistake"),
        ("blunder", "a blunder"),
    ][judged.grade as usize];
    let better = if judged.grade.is_error() { format!(" Better: {}.", judged.best.name()) } else { String::new() };
    format!(
        "{class} Move {}: {} is {phrase} for the engine.{better} It expects {} more points, and this move gives up {}.{:02}%.",
        numbers::grouped(&judged.number),
        capitalised(judged.played.name()),
        numbers::grouped(&judged.outlook),
        judged.loss / 100,
        judged.loss % 100,
    )
}

pub fn objection(Objection { goal, chance, better_chance, reason, .. }: &Objection) -> String {
    format!("{} Your chance of {goal} fell from {} to {}.", reason.text, percent(*better_chance), percent(*chance))
}

/// The middle three fifths of games count as ordinary. A game that the tiles lost may have been lucky as a whole.
pub fn luck(percentile: u8, end: StoryEnd) -> &'static str {
    match (percentile, end) {
        (..20, _) => "poor",
        (81.., StoryEnd::LostByLuck) => "good until the end",
        (81.., _) => "good",
        (_, StoryEnd::LostByLuck) => "even until the end",
        _ => "about even",
    }
}

pub fn habit(kind: Kind) -> &'static str {
    match kind {
        Kind::LeftCorner => "Leaving the corner",
        Kind::MissedCorner => "Not going back to the corner",
        Kind::UnlockedRow => "Unlocking the row",
        Kind::TrappedTile => "Trapping a small tile",
        Kind::BrokenChain => "Breaking the chain",
        Kind::MissedMerge => "Missing a merge",
        Kind::ForcedMove => "Allowing a forced move",
        Kind::RiskedBlock => "Risking a block",
    }
}

/// Whether a try at a turning point finds a better move, and what to say of it.
pub fn try_verdict(point: &TurningPoint, tried: Direction) -> (bool, String) {
    let way = capitalised(tried.name());
    match point.chances[tried as usize] {
        None => (false, format!("Nothing moves {}. Try another way.", tried.name())),
        _ if tried == point.played => (false, format!("{way} is what you played. Try another way.")),
        _ if tried == point.better => (true, format!("{way} it is.")),
        Some(chance) if chance + AS_GOOD >= point.better_chance => {
            (true, format!("{way} is as good as the coach’s choice, {}.", point.better.name()))
        }
        Some(chance) => (false, format!("{way} gives {}, and there is better. Try another way.", percent(chance))),
    }
}
