//! What the page says for the coach.

use super::numbers;
use crate::app::coaching::{Failure, Study};
use crate::app::learn::{Exercise, Habit, Try};
use crate::app::store::{Obstacle, RetryProgress, Wait};
use crate::coach::{Chances, GoodMove, Kind, Objection, Story, StoryEnd, TurningPoint};
use crate::engine::Direction;
pub use crate::wording::{arrow, fall, headline, pace, percent, reason, tip};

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

/// The story's verdict on the move with this index. `point` is its turning point, if it is one.
pub fn move_verdict(
    story: &Story,
    index: usize,
    played: Direction,
    point: Option<&TurningPoint>,
) -> String {
    let number = index as u32 + 1;
    let opening = format!("Move {}: {}", numbers::grouped(&number), arrow(played));
    if let Some(point) = point {
        return format!("{opening} was a mistake. {}", reason(&point.reason.grounds));
    }
    if story
        .good_move
        .as_ref()
        .is_some_and(|good| good.number == number)
    {
        return format!("{opening} was well played.");
    }
    let chance = story.chances.get(index).copied().unwrap_or(0);
    format!(
        "{opening} left you a chance of {} of making {}.",
        percent(chance),
        story.goal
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
    chances.reasons[direction as usize]
        .as_ref()
        .map(|found| reason(&found.grounds))
}

/// The reason against the most tempting of the clearly worse moves.
pub fn hint_reason(chances: &Chances) -> Option<String> {
    let faulted = Direction::ALL
        .into_iter()
        .filter(|&direction| chances.reasons[direction as usize].is_some());
    let nearest = faulted.max_by_key(|&direction| chances.chances[direction as usize])?;
    reason_against(chances, nearest)
}

pub fn praise(good: &GoodMove) -> String {
    format!(
        "{} gave {}, and the next best {}. {}",
        arrow(good.played),
        percent(good.chance),
        percent(good.next_best_chance),
        reason(&good.reason.grounds)
    )
}

/// The question, or the verdict on the latest try.
pub fn exercise(exercise: &Exercise, study: Option<&Study>) -> String {
    match exercise.latest {
        None => "Which way?".into(),
        Some(Try::Right(direction)) => {
            let found = study
                .and_then(|study| hint_reason(&study.chances))
                .filter(|_| exercise.why.is_empty());
            format!(
                "Correct: swipe {}. {}",
                direction.name(),
                found.as_deref().unwrap_or(exercise.why)
            )
        }
        Some(Try::Stuck(direction)) => format!("You can’t swipe {} here.", direction.name()),
        Some(Try::Wrong(direction)) => {
            let why = study.and_then(|study| reason_against(&study.chances, direction));
            format!("Not that way. {}", why.unwrap_or_default())
        }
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
        Kind::BrokenChain => "A gap in the chain",
        Kind::MissedMerge => "Missing a merge",
        Kind::PairApart => "Not bringing equal tiles together",
        Kind::ForcedMove => "Allowing a forced move",
        Kind::RiskedBlock => "Risking the end of the game",
    }
}

/// The question at a turning point, or the verdict on the latest try.
pub fn retry(point: &TurningPoint, progress: RetryProgress) -> String {
    match progress {
        RetryProgress::Asking => format!("You swiped {}. Find a better move.", point.played.name()),
        RetryProgress::Shown(better) => format!("It was better to swipe {}.", better.name()),
        RetryProgress::Found(found) if found == point.better => {
            format!("Correct: swipe {}.", found.name())
        }
        RetryProgress::Found(found) => {
            format!(
                "Correct: {} is as good as the coach’s {}.",
                arrow(found),
                arrow(point.better)
            )
        }
        RetryProgress::Missed(tried) => match point.chances[tried as usize] {
            None => format!("You can’t swipe {} here.", tried.name()),
            Some(_) if tried == point.played => {
                format!("{} is what you played. Try another.", arrow(tried))
            }
            Some(chance) => format!(
                "{} gives you {}. Another swipe is better.",
                arrow(tried),
                percent(chance)
            ),
        },
    }
}

/// What to keep in mind, in one short line.
pub fn focus(kind: Kind) -> &'static str {
    match kind {
        Kind::LeftCorner => "Keep your largest tile in its corner.",
        Kind::MissedCorner => "Put your largest tile back in a corner.",
        Kind::UnlockedRow => "Keep your largest tile’s row full.",
        Kind::TrappedTile => "Don’t trap small tiles among large ones.",
        Kind::BrokenChain => "Keep your large tiles in order.",
        Kind::MissedMerge => "Check which swipe merges the most.",
        Kind::PairApart => "Bring equal tiles together.",
        Kind::ForcedMove => "Always leave yourself a safe swipe.",
        Kind::RiskedBlock => "Slow down when the board is crowded.",
    }
}

pub fn focus_report(kind: Kind, was_kept: bool) -> String {
    let verdict = if was_kept {
        "No costly slip there this time."
    } else {
        "That cost you again."
    };
    format!("Your focus: {} {verdict}", focus(kind))
}

pub fn trend(habit: &Habit) -> String {
    let lately = habit.lately;
    match habit.before {
        Some(before) => format!(
            "In {} of {} games, now {} of {}",
            before.seen, before.games, lately.seen, lately.games
        ),
        None => format!("Seen in {}", numbers::counted(lately.seen as u64, "game")),
    }
}
