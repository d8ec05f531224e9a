//! The Daily, wherever it is shown beside a game.

use chrono::NaiveDate;

use crate::app::game::Slot;
use crate::app::records::Medal;
use crate::app::route::{Address, Screen, Source};
use crate::app::store::State;
use crate::engine::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// The day's result if it has one, and otherwise its game.
    pub address: Address,
    pub is_completed: bool,
    pub medal: Option<Medal>,
}

pub fn day(state: &State, date: NaiveDate) -> Day {
    let (result, game) = (state.records.daily_result(date), Address::Game(Slot::Seeded(Setup::daily(date))));
    Day {
        address: result.map_or(game, |result| Address::Page(Screen::Replay(Source::History(result.entry.id)))),
        is_completed: result.is_some(),
        medal: result.and_then(|result| Medal::earned(result.entry.setup, result.finish.largest())),
    }
}
