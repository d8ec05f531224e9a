//! The line under the board: whatever matters most about this game right now.

use std::cmp::Ordering;

use super::daily::day;
use super::friends::as_known;
use super::race::challenger;
use crate::app::game::{Challenge, SavedGame, Slot};
use crate::app::route::{Address, Screen};
use crate::app::store::{Hint, LastEvent, State, Wait};
use crate::app::text::{coach, modes, numbers, words};
use crate::app::view::Ghost;
use crate::engine::{AtGoal, Cell, Deal, Score};
use crate::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Text(String),
    Over {
        text: String,
        offers_today: bool,
    },
    /// Until the first move ever.
    Welcome,
    NewDaily,
    Daily(String),
    Hint(Hint),
    Ghost {
        text: String,
        score: Score,
        order: Ordering,
        gap: String,
    },
}

pub fn status(state: &State) -> Status {
    let open = &state.open;
    let game = &open.game;
    let best_run = open.pace.as_ref().and_then(|(_, ghost)| ghost.as_ref());
    if let Some(outcome) = game.outcome {
        let text = if open.look_back.is_some() {
            t!("look-back")
        } else {
            words::result_title(outcome)
        };
        Status::Over {
            text,
            offers_today: state.is_daily_stale(),
        }
    } else if state.is_daily_stale() {
        Status::NewDaily
    } else if let Some(hint) = state.hint() {
        Status::Hint(hint)
    } else if let Some((challenge, ghost)) = &open.rival {
        race_line(game, &as_known(state, challenge), ghost.as_ref())
    } else if let Some(best_run) = best_run.filter(|_| game.started) {
        against(game, &t!("best-run"), best_run)
    } else if open.slot().is_own() && game.mode().deal == Deal::Daily {
        Status::Daily(match game.attempt {
            1 => numbers::next_daily(state.now.ms_until_midnight()),
            number => t!("status-attempt", number = number),
        })
    } else if !state.recent().has_played && open.slot().is_own() && !open.is_covered() {
        Status::Welcome
    } else {
        Status::Text(quiet_line(state))
    }
}

/// A challenge that came without its moves has no ghost.
fn race_line(game: &SavedGame, challenge: &Challenge, ghost: Option<&Ghost>) -> Status {
    let name = challenger(&challenge.name);
    let mut remarks = words::caveats(challenge.finish.caveats);
    if ghost.is_none() {
        remarks.push(t!("fact-unchecked"));
    }
    let achievement = words::achievement(game.setup, &challenge.finish);
    let result = words::with_remarks(achievement, remarks);
    let introduction = t!("race-introduction", result = result, name = &name);
    match ghost {
        None => Status::Text(introduction),
        Some(ghost) if game.started => against(game, &name, ghost),
        Some(_) => Status::Ghost {
            text: introduction,
            score: Score::default(),
            order: Ordering::Equal,
            gap: String::new(),
        },
    }
}

/// How far ahead of the ghost the game is: in time where that is ranked, and otherwise in points.
fn against(game: &SavedGame, name: &str, ghost: &Ghost) -> Status {
    let text = |figure: String| t!("labelled", label = name, figure = figure);
    let score = ghost.score().clone();
    match ghost.time_at(game.score()) {
        Some(their_ms) => Status::Ghost {
            text: text(numbers::stopwatch(their_ms)),
            order: their_ms.cmp(&game.last_move_ms),
            gap: words::time_gap(game.last_move_ms, their_ms),
            score,
        },
        None => Status::Ghost {
            text: text(numbers::score(&score)),
            order: game.score().cmp(&score),
            gap: words::gap(game.score(), &score),
            score,
        },
    }
}

fn quiet_line(state: &State) -> String {
    let open = &state.open;
    let game = &state.open.game;
    if game.mode().deal == Deal::Chosen {
        let newest = match (&open.last_event, open.replay.moves().len().checked_sub(1)) {
            (LastEvent::Moved(report), _) => report.spawns.last().copied(),
            (_, Some(last)) => open
                .replay
                .steps(last)
                .next()
                .and_then(|step| step.report.spawns.last().copied()),
            (_, None) => open.replay.opening().last().copied(),
        };
        let newest = newest.map(|spawn| words::spawn(spawn, open.replay.board().size()));
        let seed = t!("status-seed", seed = game.setup.seed().to_string());
        words::facts([seed].into_iter().chain(newest))
    } else if open.replay.rules().stones.is_some() {
        String::new()
    } else if open.slot() == Slot::COACHED {
        match state.coach_wait() {
            wait @ Wait::Downloading(_) if state.coached.is_waiting() => coach::wait(wait),
            _ => t!("status-coached"),
        }
    } else if open.slot() == Slot::FINISH_IT {
        t!("status-finish-it")
    } else if let Some(kind) = state.focus_in_play() {
        coach::focus(kind)
    } else if open.slot().is_practice() {
        t!("status-practice")
    } else if game.is_untouched() {
        modes::summary(game.setup.mode())
    } else {
        String::new()
    }
}

pub fn stone_countdown(state: &State) -> Option<String> {
    let open = &state.open;
    open.replay
        .rules()
        .stones
        .filter(|_| open.game.outcome.is_none())?;
    let moves = open.replay.frame().moves_until_stone();
    Some(moves.map_or(t!("no-more-stones"), |moves| {
        t!("next-stone", moves = moves)
    }))
}

/// The link that ends the line under a Daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyLink {
    /// What is said in place of the usual line.
    pub reminder: Option<String>,
    pub label: String,
    pub address: Address,
}

/// Until the open Daily is begun, an earlier one that can still be finished comes first.
///
/// `is_untouched` is an argument because the page keeps this result from move to move, until the argument changes.
pub fn daily_link(state: &State, is_untouched: bool) -> DailyLink {
    if let Some(setup) = state.older_daily().filter(|_| is_untouched) {
        return DailyLink {
            reminder: Some(t!("status-unfinished", game = words::game_name(setup))),
            label: t!("play-on"),
            address: Address::Game(Slot::Seeded(setup)),
        };
    }
    let date = state.now.today();
    let today = day(state, date);
    let has_friends = !state.records.friends().results_of(date).is_empty();
    let (label, address) = if has_friends {
        (t!("friends"), Address::Page(Screen::Friends(None)))
    } else if today.is_completed {
        (t!("days-result"), today.address)
    } else {
        (t!("calendar"), Address::Page(Screen::Calendar))
    };
    DailyLink {
        reminder: None,
        label,
        address,
    }
}

/// What kind of game this is, unless it is simply the player's own.
pub fn badge(state: &State) -> Option<String> {
    match (state.open.rival.is_some(), state.open.slot().is_practice()) {
        _ if state.open.slot() == Slot::COACHED => Some(t!("coached")),
        _ if state.open.slot() == Slot::FINISH_IT => Some(t!("finish-it")),
        (true, false) => Some(t!("race")),
        (true, true) => Some(t!("practice-race")),
        (false, true) => Some(t!("practice")),
        (false, false) => None,
    }
}

/// A tile to cheer without stopping play: its exponent, the words, and whether it is the goal.
pub fn celebration(state: &State) -> Option<(u32, String, bool)> {
    let open = &state.open;
    let (exponent, _) = open.celebrated.filter(|_| open.result_from.is_none())?;
    let tile = Cell::Tile(exponent);
    let is_goal = exponent == open.replay.rules().goal;
    Some(match open.mode().at_goal {
        AtGoal::PlayOn if is_goal => (exponent, t!("cheer-goal", tile = tile.to_string()), true),
        _ => (
            exponent,
            t!("cheer-first", tile = numbers::tile(exponent, 6)),
            false,
        ),
    })
}
