//! What decided a game, and what to try in the next.

use serde::{Deserialize, Serialize};

use super::{Occasion, Pace, Race, StoryEnd, TurningPoint};
use crate::coach::{CERTAIN, Goal, Kind};
use crate::engine::Outcome;

/// Pauses are worth a tip once they take one part in this many of a game's time.
const TELLING_PAUSES: u64 = 5;

/// Against the clock, a mean move longer than this costs more than any habit.
const SLOW_MOVE_MS: u64 = 1000;

/// Below this accuracy nobody is told to play the same way again.
const CAREFUL: u8 = 70;

const WINNING_TILE: u32 = 2048;

/// All that a story's headline says, for a program that wants to word it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gist {
    pub goal: Goal,
    pub decider: Decider,
    /// The chance of the goal after the last move.
    pub last_chance: Option<u16>,
    /// The largest tile of a game that was won, and then played until it was blocked.
    pub winning_tile: Option<u32>,
}

/// What decided a game. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decider {
    /// The goal was likely until this move, and never again.
    LostTheLead {
        number: u32,
        kind: Option<Kind>,
    },
    /// This move cost the most.
    Turned {
        number: u32,
        kind: Option<Kind>,
        before: u16,
        after: u16,
    },
    /// A beginner's game, whose largest tile was mostly out of the corners.
    NoCorner {
        tile: u32,
    },
    /// With the time that it took, in a game against the clock.
    Made {
        moves: u32,
        ms: Option<u64>,
    },
    OutOfTime,
    OutOfMoves,
    /// The game was won, but is judged toward a larger tile.
    Won,
    Unfinished,
    BadLuck,
    SmallSlips,
}

/// What a tip advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Counsel {
    Habit(Kind),
    KeepOrder,
    PlayFaster,
    PlayTheSame,
    MergeAtTheEnd,
    PauseLess,
    PlanLess,
}

impl Gist {
    pub(super) fn of(
        end: StoryEnd,
        occasion: Occasion,
        chances: &[u16],
        deciding: Option<&TurningPoint>,
        largest_tile: u32,
    ) -> Self {
        let last_chance = chances.last().copied();
        let decider = match (end, deciding) {
            (StoryEnd::LostByMove, Some(point)) => turn_of_the_game(chances, point),
            (StoryEnd::Unfinished, Some(point)) if last_chance < Some(point.better_chance / 2) => {
                turn_of_the_game(chances, point)
            }
            (StoryEnd::Made { number }, _) => Decider::Made {
                moves: number,
                ms: None,
            },
            (StoryEnd::OutOfTime, _) => Decider::OutOfTime,
            (StoryEnd::OutOfMoves, _) => Decider::OutOfMoves,
            (StoryEnd::Unfinished, _) if occasion.outcome == Some(Outcome::Won) => Decider::Won,
            (StoryEnd::Unfinished, _) => Decider::Unfinished,
            (StoryEnd::LostByLuck, _) => Decider::BadLuck,
            (StoryEnd::LostBySmallSlips | StoryEnd::LostByMove, _) => Decider::SmallSlips,
        };
        let winning_tile = (end.is_lost() && largest_tile >= WINNING_TILE).then_some(largest_tile);
        Self {
            goal: occasion.goal,
            decider,
            last_chance,
            winning_tile,
        }
    }
}

fn turn_of_the_game(chances: &[u16], point: &TurningPoint) -> Decider {
    let number = point.number;
    let kind = point.reason.kind;
    let is_on_course = |&chance: &u16| chance > CERTAIN / 2;
    let (earlier, later) = chances.split_at(number as usize - 1);
    let was_on_course =
        is_on_course(&point.better_chance) && earlier.last().is_some_and(is_on_course);
    if was_on_course && !later.iter().any(is_on_course) {
        Decider::LostTheLead { number, kind }
    } else {
        Decider::Turned {
            number,
            kind,
            before: point.better_chance,
            after: point.chance,
        }
    }
}

impl Counsel {
    /// The tip is about what the headline is about. In a race that was not lost on the board, that is the pace.
    pub(super) fn of(
        decider: Decider,
        end: StoryEnd,
        race: Option<Race>,
        pace: Option<&Pace>,
        costliest: Option<Kind>,
        accuracy: u8,
    ) -> Self {
        let race = race.filter(|_| !end.is_lost());
        if let Some(counsel) = race
            .zip(pace)
            .and_then(|(race, pace)| Self::on_pace(race, pace))
        {
            return counsel;
        }
        let was_careless =
            accuracy < CAREFUL || matches!(end, StoryEnd::LostByMove | StoryEnd::LostBySmallSlips);
        let kind = match decider {
            Decider::NoCorner { .. } => Some(Kind::LeftCorner),
            Decider::LostTheLead { kind, .. } | Decider::Turned { kind, .. } => kind,
            Decider::Made { ms: Some(_), .. } => return Self::PlayFaster,
            Decider::BadLuck | Decider::SmallSlips => None,
            _ => costliest,
        };
        match kind {
            Some(kind) => Self::Habit(kind),
            None if was_careless => Self::KeepOrder,
            None if race == Some(Race::Clock) => Self::PlayFaster,
            None => Self::PlayTheSame,
        }
    }

    fn on_pace(race: Race, pace: &Pace) -> Option<Self> {
        match race {
            Race::MoveLimit => Some(Self::MergeAtTheEnd),
            Race::Clock if pace.pause_ms * TELLING_PAUSES > pace.all_ms() => Some(Self::PauseLess),
            Race::Clock if pace.all_ms() > pace.moves() * SLOW_MOVE_MS => Some(Self::PlanLess),
            Race::Clock | Race::ToGoal => None,
        }
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Habit(kind) => Some(kind),
            _ => None,
        }
    }
}
