//! The Daily, wherever it is shown beside a game.

use chrono::NaiveDate;

use crate::app::game::Slot;
use crate::app::records::Medal;
use crate::app::route::{Address, Source};
use crate::app::store::State;
use crate::engine::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// The day's result if it has one that was not deleted, and otherwise its game.
    pub address: Address,
    pub is_completed: bool,
    pub medal: Option<Medal>,
}

pub fn day(state: &State, date: NaiveDate) -> Day {
    let result = state.records.daily_result(date);
    // An attempt with a medal that can still go on is for playing, not for looking back on.
    let replay = result
        .filter(|entry| entry.line.is_some() && (entry.tally.is_finished || !entry.is_running()));
    let address = match replay {
        Some(entry) => {
            let moves = entry.tally.record.as_ref().map_or(0, |finish| finish.moves);
            Address::ReplayAt(Source::History(entry.id()), moves as usize)
        }
        None => Address::Game(Slot::Seeded(Setup::daily(date))),
    };
    Day {
        address,
        is_completed: result.is_some(),
        medal: state.records.daily_medal(date),
    }
}
