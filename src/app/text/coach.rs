//! What the page says for the coach.

use super::numbers;
use super::words::capitalised;
use crate::app::coaching::{Failure, Study};
use crate::app::learn::{Exercise, Try};
use crate::app::store::{Obstacle, RetryProgress, Wait};
use crate::coach::{Chances, GoodMove, Grade, Kind, MoveReview, Objection, StoryEnd, TurningPoint};
use crate::engine::Direction;
pub use crate::wording::{headline, pace, percent, reason, tip};

pub fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::Unreachable => {
            "The coach could not be downloaded. It needs a connection the first time, and then works offline."
        }
        Failure::Stalled => "The coach could not be downloaded: the connection has stalled.",
        Failure::NoWorkers => "This browser will not run the coach: it does not allow Web Workers.",
        Failure::DamagedWeights => "The coach arrived damaged.",
        Failure::BadRequest => "The coach could not read this game.",
    }
}

pub fn wait(wait: Wait) -> String {
    match wait {
        Wait::Downloading(percent) => format!("Fetching the coach… {percent}%"),
        Wait::Thinking => "The coach is thinking…".into(),
        Wait::Failed(why) => failure(why).into(),
    }
}

pub fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Rules(why) => format!("This game cannot be reviewed. {why}"),
        Obstacle::NoMoves => "This game cannot be reviewed. It has no moves.".into(),
    }
}

/// The engine's verdict on a move.
pub fn move_verdict(judged: &MoveReview) -> String {
    let phrase = match judged.grade {
        Grade::Best => "the best move",
        Grade::Good => "close to the best",
        Grade::Inaccuracy => "an inaccuracy",
        Grade::Mistake => "a mistake",
        Grade::Blunder => "a blunder",
    };
    let better = if judged.grade.is_error() { format!(" Better: {}.", judged.best.name()) } else { String::new() };
    format!(
        "Move {}: {} is {phrase} for the engine.{better} It expects {} more points, and this move gives up {}.{:02}%.",
        numbers::grouped(&judged.number),
        capitalised(judged.played.name()),
        numbers::grouped(&judged.outlook),
        judged.loss / 100,
        judged.loss % 100,
    )
}

pub fn objection(objection: &Objection) -> String {
    format!(
        "{} Your chance of {} fell from {} to {}.",
        reason(&objection.reason.grounds),
        objection.goal,
        percent(objection.better_chance),
        percent(objection.chance)
    )
}

/// Why this direction is worse than the best, where it clearly is.
pub fn reason_against(chances: &Chances, direction: Direction) -> Option<String> {
    chances.reasons[direction as usize].as_ref().map(|found| reason(&found.grounds))
}

/// The reason against the most tempting of the clearly worse moves.
pub fn hint_reason(chances: &Chances) -> Option<String> {
    let faulted = Direction::ALL.into_iter().filter(|&direction| chances.reasons[direction as usize].is_some());
    let nearest = faulted.max_by_key(|&direction| chances.chances[direction as usize])?;
    reason_against(chances, nearest)
}

pub fn praise(good: &GoodMove) -> String {
    format!(
        "{} gave {}, and the next best {}. {}",
        capitalised(good.played.name()),
        percent(good.chance),
        percent(good.next_best_chance),
        reason(&good.reason.grounds)
    )
}

/// The question, or the verdict on the latest try.
pub fn exercise(exercise: &Exercise, study: Option<&Study>) -> String {
    match exercise.latest {
        None => "Which way?".into(),
        Some(Try::Right(direction)) => format!("{} it is. {}", capitalised(direction.name()), exercise.why),
        Some(Try::Stuck(direction)) => format!("Nothing moves {}.", direction.name()),
        Some(Try::Wrong(direction)) => match study {
            Some(study) => {
                let why = reason_against(&study.chances, direction).unwrap_or_default();
                format!("Not {}. {why} Here is what follows.", direction.name())
            }
            None => format!("Not {}.", direction.name()),
        },
    }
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

/// The question at a turning point, or the verdict on the latest try.
pub fn retry(point: &TurningPoint, progress: RetryProgress) -> String {
    let named = |direction: Direction| capitalised(direction.name());
    match progress {
        RetryProgress::Asking => format!("You played {}. Find a better move.", named(point.played)),
        RetryProgress::Shown(better) => format!("{} was better.", named(better)),
        RetryProgress::Found(found) if found == point.better => format!("{} it is.", named(found)),
        RetryProgress::Found(found) => {
            format!("{} is as good as the coach’s choice, {}.", named(found), point.better.name())
        }
        RetryProgress::Missed(tried) => match point.chances[tried as usize] {
            None => format!("Nothing moves {}. Try another way.", tried.name()),
            Some(_) if tried == point.played => format!("{} is what you played. Try another way.", named(tried)),
            Some(chance) => {
                format!("{} gives {}, and there is better. Try another way.", named(tried), percent(chance))
            }
        },
    }
}
