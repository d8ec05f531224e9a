use chrono::NaiveDate;

use crate::address::Address;
use crate::calendar::date_at;
use crate::engine::Direction;
use crate::game::{GameId, Slot};
use crate::recording::Recording;
use crate::stored::{Backup, Damage, Item, Key, Settings};

/// The world at the moment of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// The calendar's time, which jumps when the system clock is set.
    pub unix_ms: i64,
    /// A time that only runs forward, from any start. Active time is measured on it.
    pub steady_ms: u64,
    /// Fresh randomness, in case the action begins a game.
    pub seed: u32,
    pub id: u64,
}

impl Now {
    pub fn today(self) -> NaiveDate {
        date_at(self.unix_ms)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The address changed to this hash.
    Open(String),
    /// Goes to an address from inside the page.
    Visit(Address),
    Move(Direction),
    Undo,
    NewGame,
    /// R is easy to hit, so it asks more readily than the button.
    NewGameByKey,
    Quit,
    /// Yes or no to the open [`Question`](super::Question).
    Answer(bool),
    Pause,
    /// Start or Resume.
    Resume,
    EndRun,
    /// Closes the result dialog, as Continue where that applies.
    CloseResult,
    ShowResult,
    /// Time has passed.
    Tick,
    Hide,
    Show,
    UseHint,
    Configure(Settings),
    /// Opens a checked game as practice, or a seedless one in the viewer.
    Import(Box<Recording>),
    PlayFrom(Box<Recording>, usize),
    /// Takes the game on the table as a challenge.
    RaceThisGame,
    Reviewed {
        id: GameId,
        moves: u32,
        accuracy: u8,
    },
    Delete(GameId),
    Restore(Backup),
    Loaded(Vec<Loaded>),
    /// Shows a problem, or with `None` dismisses it.
    Report(Option<String>),
}

/// News from storage: at start-up, or written by another tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loaded {
    Item(Item),
    /// Storage changed while this tab had changes of its own that it could not save.
    Contested(Item),
    Damaged(Key, Damage),
    Gone(Key),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Write what the state now holds under this key, or remove the key if it holds nothing.
    Save(Key),
    /// Only this many of the slot's saved moves still stand.
    Rewind(Slot, usize),
    /// Put this value in the archive, or with `None` take the key out.
    Archive(Key, Option<String>),
    /// Show this hash in the address bar, as a new step in the browser's history or in place of the current one.
    Navigate {
        hash: String,
        replace: bool,
    },
    Cue(Cue),
}

/// A moment for sound and vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    /// With the exponent of the largest tile made.
    Merge(u32),
    Win,
    End,
}
