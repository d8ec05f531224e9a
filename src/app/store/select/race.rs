//! The player's result beside a challenger's.

use std::cmp::Ordering;

use super::friends::as_known;
use super::result::distance;
use crate::app::game::ranking::{self, Measure};
use crate::app::game::{Challenge, Finish};
use crate::app::route::{Address, Screen, Source};
use crate::app::store::State;
use crate::app::text::{numbers, words};
use crate::engine::Ranking;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub verdict: String,
    /// The heading of the challenger's column.
    pub name: String,
    /// A name, the player's figure and the challenger's.
    pub rows: [[String; 3]; 4],
    pub note: String,
    /// Where the challenger's game can be watched, unless it is only a claim.
    pub replay: Option<Address>,
}

/// The open race's challenge against the player's earlier result.
pub fn answer(state: &State) -> Option<Comparison> {
    let challenge = state.open.challenge()?;
    Some(race(state, state.answered()?, challenge))
}

pub(super) fn race(state: &State, own: &Finish, challenge: &Challenge) -> Comparison {
    let challenge = &as_known(state, challenge);
    let Challenge {
        setup,
        finish: theirs,
        name,
        ..
    } = challenge;
    let who = challenge.who();
    let whom = if name.is_empty() {
        "the challenger"
    } else {
        name
    };
    let margin = distance(*setup, own, theirs).unwrap_or_default();
    let verdict = match ranking::decide(*setup, own, theirs) {
        None => "A dead heat".into(),
        Some((Measure::Goal, Ordering::Greater)) => {
            format!("You beat {whom}, who did not make the goal")
        }
        Some((Measure::Goal, _)) => format!("{who} made the goal"),
        Some((Measure::Tile, Ordering::Greater)) => format!("You beat {whom} with a larger tile"),
        Some((Measure::Tile, _)) => format!("{who} made a larger tile"),
        Some((_, Ordering::Greater)) => format!("You beat {whom} by {margin}"),
        Some(_) => format!("{who} is ahead by {margin}"),
    };
    let row =
        |name: &str, figure: &dyn Fn(&Finish) -> String| [name.into(), figure(own), figure(theirs)];
    let clock = if setup.info().ranking == Ranking::Time {
        numbers::stopwatch
    } else {
        numbers::clock
    };
    let rows = [
        row("Score", &|finish| numbers::score(&finish.score)),
        row("Largest tile", &|finish| numbers::tile(finish.largest(), 6)),
        row("Moves", &|finish| numbers::grouped(&finish.moves)),
        row("Time", &|finish| clock(finish.elapsed_ms)),
    ];
    let (won, lost) = state.race_tally();
    let caveat = if challenge.recording.is_some() {
        ""
    } else {
        " This game was too long for a link, so its result is unchecked."
    };
    let their_help = words::caveats(theirs.caveats).join(", ");
    let verdict = if their_help.is_empty() {
        verdict
    } else {
        format!("{verdict} (their game: {their_help})")
    };
    Comparison {
        verdict,
        name: if name.is_empty() {
            "Challenger".into()
        } else {
            name.clone()
        },
        rows,
        note: format!("Your races: {won} won, {lost} lost.{caveat}"),
        replay: challenge
            .recording
            .as_ref()
            .map(|_| Address::Page(Screen::Replay(Source::Rival(state.open.slot())))),
    }
}
