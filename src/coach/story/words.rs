//! The story's first sentence, and its last.

use super::{Occasion, Pace, Race, StoryEnd, Tip, TurningPoint};
use crate::coach::{CERTAIN, Goal, Kind};
use crate::engine::Outcome;
use crate::wording::{counted, grouped, percent};

/// Pauses are worth a tip once they take one part in this many of a game's time.
const TELLING_PAUSES: u64 = 5;

/// Against the clock, a mean move longer than this costs more than any habit.
const SLOW_MOVE_MS: u64 = 1000;

/// Below this accuracy nobody is told to play the same way again.
const CAREFUL: u8 = 70;

const WINNING_TILE: u32 = 2048;

pub fn headline(end: StoryEnd, occasion: Occasion, chances: &[u16], deciding: Option<&TurningPoint>) -> String {
    let goal = occasion.goal;
    let standing =
        chances.last().map_or(String::new(), |&last| format!(", with your chance of {goal} at {}", percent(last)));
    match (end, deciding) {
        (StoryEnd::LostByMove, Some(point)) => turn_of_the_game(goal, chances, point),
        (StoryEnd::Unfinished, Some(point)) if chances.last() < Some(&(point.better_chance / 2)) => {
            turn_of_the_game(goal, chances, point)
        }
        (StoryEnd::Made { number }, _) => format!("You made {goal} in {}.", counted(number.into(), "move")),
        (StoryEnd::OutOfTime, _) => format!("Time ran out{standing}."),
        (StoryEnd::OutOfMoves, _) => format!("The moves ran out{standing}."),
        (StoryEnd::Unfinished, _) if occasion.outcome == Some(Outcome::Won) => format!("You won{standing}."),
        (StoryEnd::Unfinished, _) => format!("The game stops with moves still to play{standing}."),
        (StoryEnd::LostByLuck, _) => format!("The tiles cost you {goal}: no move of yours was to blame."),
        (StoryEnd::LostBySmallSlips | StoryEnd::LostByMove, _) => {
            format!("No one move cost you {goal}: the chance slipped away a little at a time.")
        }
    }
}

/// A game that was won and then played until it blocked is a win first.
pub fn crediting_a_win(headline: String, end: StoryEnd, largest_tile: u32) -> String {
    if end.is_lost() && largest_tile >= WINNING_TILE {
        format!("You made {largest_tile}. {headline}")
    } else {
        headline
    }
}

/// It names no direction, since the turning point asks for the better one.
fn turn_of_the_game(goal: Goal, chances: &[u16], point: &TurningPoint) -> String {
    let when = format!("move {}{}", grouped(&point.number), point.reason.kind.map_or("", slip));
    let is_on_course = |&chance: &u16| chance > CERTAIN / 2;
    let (earlier, later) = chances.split_at(point.number as usize - 1);
    if is_on_course(&point.better_chance) && earlier.last().is_some_and(is_on_course) && !later.iter().any(is_on_course)
    {
        format!("You were on course for {goal} until {when}.")
    } else {
        let (before, after) = (percent(point.better_chance), percent(point.chance));
        format!("The game turned at {when}: your chance of {goal} fell from {before} to {after}.")
    }
}

fn slip(kind: Kind) -> &'static str {
    match kind {
        Kind::LeftCorner => ", when you left the corner",
        Kind::MissedCorner => ", when you could have taken the corner",
        Kind::UnlockedRow => ", when your large tiles came loose",
        Kind::TrappedTile => ", when a small tile was trapped",
        Kind::BrokenChain => ", when your chain broke",
        Kind::MissedMerge => ", when you missed a merge",
        Kind::ForcedMove => ", when you risked a forced move",
        Kind::RiskedBlock => ", when you risked a block",
    }
}

/// In a race that was not lost on the board, pace comes before habits.
pub fn tip(end: StoryEnd, race: Option<Race>, pace: Option<&Pace>, costliest: Option<Kind>, accuracy: u8) -> Tip {
    let race = race.filter(|_| !end.is_lost());
    let was_careless = accuracy < CAREFUL || matches!(end, StoryEnd::LostByMove | StoryEnd::LostBySmallSlips);
    let (kind, text) = match (race.zip(pace).and_then(|(race, pace)| pace_tip(race, pace)), costliest) {
        (Some(text), _) => (None, text),
        (None, Some(kind)) => (Some(kind), habit_tip(kind)),
        (None, None) if was_careless => (None, "Keep your largest tiles in order along one edge."),
        (None, None) if race == Some(Race::Clock) => (None, "Your board held, so try the same play a little faster."),
        (None, None) => (None, "Play the same way, and slow down once fewer than four cells are empty."),
    };
    Tip { kind, text: text.to_owned() }
}

fn pace_tip(race: Race, pace: &Pace) -> Option<&'static str> {
    let all_ms: u64 = pace.legs.iter().filter_map(|leg| leg.ms).sum();
    let moves: u64 = pace.legs.iter().map(|leg| u64::from(leg.moves)).sum();
    match race {
        Race::MoveLimit => Some("Only merges score: use the last ten moves to merge the largest tiles that you can."),
        Race::Clock if pace.pause_ms * TELLING_PAUSES > all_ms => {
            Some("Keep moving while the board is open, and stop to think only when it is crowded.")
        }
        Race::Clock if all_ms > moves * SLOW_MOVE_MS => {
            Some("More moves make more points: while the board is open, swipe toward your corner without planning.")
        }
        Race::Clock | Race::ToGoal => None,
    }
}

fn habit_tip(kind: Kind) -> &'static str {
    match kind {
        Kind::LeftCorner => {
            "Pick a corner for your largest tile, and make no move that shifts it while you have another."
        }
        Kind::MissedCorner => "When your largest tile is out of its corner, look first for a move that puts it back.",
        Kind::UnlockedRow => "Fill the row that holds your largest tile before you move along it.",
        Kind::TrappedTile => "Before a move, see whether it shuts a small tile in among large ones.",
        Kind::BrokenChain => "Keep each large tile next to the one that is a size up.",
        Kind::MissedMerge => "When the board is filling up, look for the largest merge before any other move.",
        Kind::ForcedMove => "Before you fill whole rows, check that you will still have a move that keeps your corner.",
        Kind::RiskedBlock => "With three empty cells or fewer, picture the worst new tile before you move.",
    }
}
