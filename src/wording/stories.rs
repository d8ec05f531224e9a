//! A story's first sentence, its tip and its pace.

use super::{counted, grouped, percent};
use crate::coach::{Counsel, Decider, Fall, Gist, Kind, Pace};

/// It names no direction, since the turning point asks for the better one.
pub fn headline(gist: &Gist) -> String {
    let goal = gist.goal;
    let standing = match gist.last_chance {
        Some(chance) => format!(", with your chance of {goal} at {}", percent(chance)),
        None => String::new(),
    };
    let sentence = match gist.decider {
        Decider::LostTheLead { number, kind } => {
            format!(
                "You were on course for {goal} until {}.",
                moment(number, kind)
            )
        }
        Decider::Turned {
            number,
            kind,
            before,
            after,
        } => format!(
            "The game turned at {}: your chance of {goal} fell from {} to {}.",
            moment(number, kind),
            percent(before),
            percent(after)
        ),
        Decider::NoCorner { tile } => {
            format!("You made {tile}, but your largest tile kept drifting out of the corners.")
        }
        Decider::Made { ms: Some(ms), .. } => format!("You made {goal} in {}.", seconds(ms)),
        Decider::Made { moves, ms: None } => {
            format!("You made {goal} in {}.", counted(moves.into(), "move"))
        }
        Decider::OutOfTime => format!("Time ran out{standing}."),
        Decider::OutOfMoves => format!("The moves ran out{standing}."),
        Decider::Won => format!("You won{standing}."),
        Decider::Unfinished => format!("The game stops with moves still to play{standing}."),
        Decider::BadLuck => format!("The tiles cost you {goal}: no move of yours was to blame."),
        Decider::SmallSlips => {
            format!("No one move cost you {goal}: the chance slipped away a little at a time.")
        }
    };
    match gist.winning_tile {
        Some(tile) => format!("You made {tile}. {sentence}"),
        None => sentence,
    }
}

fn moment(number: u32, kind: Option<Kind>) -> String {
    let when = match kind {
        None => "",
        Some(Kind::LeftCorner) => ", when you left the corner",
        Some(Kind::MissedCorner) => ", when you could have taken the corner",
        Some(Kind::UnlockedRow) => ", when you left your edge free to slide",
        Some(Kind::TrappedTile) => ", when a small tile was trapped",
        Some(Kind::BrokenChain) => ", when you left a gap in your chain",
        Some(Kind::MissedMerge) => ", when you missed a merge",
        Some(Kind::PairApart) => ", when you did not bring two equal tiles together",
        Some(Kind::ForcedMove) => ", when you risked a forced move",
        Some(Kind::RiskedBlock) => ", when you risked running out of moves",
    };
    format!("move {}{when}", grouped(&number))
}

pub fn fall(fall: &Fall) -> String {
    let cause = if fall.is_bad_luck {
        "Unlucky new tiles"
    } else {
        "Your moves"
    };
    format!(
        "{cause} took your chance from {} to {} between moves {} and {}.",
        percent(fall.before),
        percent(fall.after),
        grouped(&fall.from_move),
        grouped(&fall.to_move)
    )
}

pub fn tip(counsel: Counsel) -> &'static str {
    match counsel {
        Counsel::Habit(kind) => habit_tip(kind),
        Counsel::KeepOrder => "Keep your largest tiles in order along one edge.",
        Counsel::PlayFaster => "Your board held, so try the same play a little faster.",
        Counsel::PlayTheSame => {
            "Play the same way, and slow down once fewer than four cells are empty."
        }
        Counsel::MergeAtTheEnd => {
            "Only merges score: use the last ten moves to merge the largest tiles that you can."
        }
        Counsel::PauseLess => {
            "Keep moving while the board is open, and stop to think only when it is crowded."
        }
        Counsel::PlanLess => {
            "Speed counts here: while the board is open, swipe toward your corner without planning."
        }
    }
}

fn habit_tip(kind: Kind) -> &'static str {
    match kind {
        Kind::LeftCorner => {
            "Keep your largest tile in a corner. Only move it when you have no other swipe."
        }
        Kind::MissedCorner => {
            "When your largest tile is out of its corner, look first for a move that puts it back."
        }
        Kind::UnlockedRow => "Fill the row that holds your largest tile before you move along it.",
        Kind::TrappedTile => {
            "Before a move, see whether it shuts a small tile in among large ones."
        }
        Kind::BrokenChain => "Keep each large tile next to the one that is a size up.",
        Kind::MissedMerge => "When the board fills up, check which swipe merges the most.",
        Kind::PairApart => {
            "Bring two large equal tiles together before you deal with the small ones."
        }
        Kind::ForcedMove => {
            "Before you fill whole rows, check that you will still have a move that keeps your corner."
        }
        Kind::RiskedBlock => {
            "With three empty cells or fewer, picture the worst new tile before you move."
        }
    }
}

pub fn pace(pace: &Pace) -> String {
    let moves = counted(pace.moves(), "move");
    let Some(usual_ms) = pace.usual_ms else {
        return format!("{} of your {moves} merged nothing.", pace.idle_moves);
    };
    let pauses = match pace.pauses {
        0 => "with no long pause".to_owned(),
        count => format!(
            "and {} went on {}",
            seconds(pace.pause_ms),
            counted(count.into(), "long pause")
        ),
    };
    format!(
        "You made {moves} in {}. Your usual move took {}, {pauses}.",
        seconds(pace.all_ms()),
        seconds(usual_ms)
    )
}

fn seconds(ms: u64) -> String {
    match (ms + 50) / 100 {
        tenths @ ..100 => format!("{}.{} s", tenths / 10, tenths % 10),
        _ => format!("{} s", (ms + 500) / 1000),
    }
}
