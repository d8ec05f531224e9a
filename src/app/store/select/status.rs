//! The line under the board: whatever matters most about this game right now.

use std::cmp::Ordering;

use crate::app::store::{Hint, LastEvent, State};
use crate::app::text::{numbers, words};
use crate::app::view::Ghost;
use crate::engine::{AtGoal, Cell, Deal, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Text(String),
    Over { text: &'static str, offers_today: bool },
    NewDaily(&'static str),
    Daily(String),
    Hint(Hint),
    Ghost { name: &'static str, score: Score, order: Ordering, gap: String },
}

pub fn status(state: &State) -> Status {
    let (open, game) = (&state.open, &state.open.game);
    let against = |name, ghost: &Ghost| Status::Ghost {
        name,
        score: ghost.score().clone(),
        order: game.score().cmp(ghost.score()),
        gap: words::gap(game.score(), ghost.score()),
    };
    let pace = open.pace.as_ref().and_then(|(_, ghost)| ghost.as_ref()).filter(|_| game.started);
    if let Some(outcome) = game.outcome {
        Status::Over { text: words::result_title(outcome), offers_today: state.is_daily_stale() }
    } else if state.is_daily_stale() {
        Status::NewDaily(if state.is_challenge_waiting() {
            "A friend’s challenge is waiting."
        } else {
            "A new Daily is out."
        })
    } else if let Some(hint) = state.hint() {
        Status::Hint(hint)
    } else if let Some(rival) = &open.rival {
        against("Challenger", rival)
    } else if let Some(best) = pace {
        against("Best pace", best)
    } else if open.slot.is_own() && game.mode().deal == Deal::Daily {
        Status::Daily(format!(
            "Attempt {} · next in {}",
            game.attempt,
            numbers::countdown(state.now.ms_until_midnight())
        ))
    } else {
        Status::Text(quiet_line(state))
    }
}

fn quiet_line(state: &State) -> String {
    let (open, game) = (&state.open, &state.open.game);
    if game.mode().deal == Deal::Chosen {
        let newest = match (&open.last_event, open.replay.moves().len().checked_sub(1)) {
            (LastEvent::Moved(report), _) => report.spawns.last().copied(),
            (_, Some(last)) => open.replay.steps(last).next().and_then(|step| step.report.spawns.last().copied()),
            (_, None) => open.replay.opening().last().copied(),
        };
        let newest = newest.map(|spawn| words::spawn(spawn, open.replay.board().size()));
        format!("Seed {} · new {}", game.setup.seed(), newest.unwrap_or_default())
    } else if open.replay.rules().stones.is_some() {
        String::new()
    } else if !state.recent.has_played {
        "Swipe or use the arrows. Equal tiles merge.".into()
    } else if open.slot.is_practice() {
        "This game does not count in your records.".into()
    } else if game.is_untouched() {
        game.mode().summary.into()
    } else {
        String::new()
    }
}

pub fn stone_countdown(state: &State) -> Option<String> {
    let open = &state.open;
    open.replay.rules().stones.filter(|_| open.game.outcome.is_none())?;
    let moves = open.replay.frame().moves_until_stone();
    Some(
        moves.map_or("No more stones".into(), |moves| {
            format!("Next stone in {}", numbers::counted(moves.into(), "move"))
        }),
    )
}

/// What kind of game this is, unless it is simply the player's own.
pub fn badge(state: &State) -> Option<&'static str> {
    match (state.open.rival.is_some(), state.open.slot.is_practice()) {
        (true, false) => Some("Race"),
        (true, true) => Some("Practice race"),
        (false, true) => Some("Practice"),
        (false, false) => None,
    }
}

/// A tile to cheer without stopping play: its exponent, the words, and whether it is the goal.
pub fn celebration(state: &State) -> Option<(u32, String, bool)> {
    let open = &state.open;
    let (exponent, _) = open.celebrated.filter(|_| open.result_from.is_none())?;
    let (tile, is_goal) = (Cell::Tile(exponent), exponent == open.replay.rules().goal);
    let is_first_anywhere = state.records.bests().iter().filter(|(_, best)| best.tile >= exponent).count() == 1;
    let scope = if is_first_anywhere { "" } else { " in this mode" };
    Some(match open.mode().at_goal {
        AtGoal::PlayOn if is_goal => (exponent, format!("Goal reached: {tile}! Play on."), true),
        _ => (exponent, format!("Your first {}{scope}!", numbers::tile(exponent, 6)), false),
    })
}
