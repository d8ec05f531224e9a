use std::rc::Rc;

use chrono::NaiveDate;

use super::select::NoticeKind;
use super::{Dialog, Health, HistoryFilter, Playhead};
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::records::Entry;
use crate::app::route::Address;
use crate::app::schema::{Damage, Key, Settings, Value};
use crate::app::text::dates;
use crate::app::view::Reply;
use crate::coach::Goal;
use crate::engine::Direction;
use crate::formats::Recording;

/// The world at the moment of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// The calendar's time, which jumps when the system clock is set.
    pub unix_ms: i64,
    /// How far the player's own clock is ahead of UTC.
    pub zone_ms: i64,
    /// A time that only runs forward, from any start. Active time is measured on it.
    pub steady_ms: u64,
    /// Fresh randomness, in case the action begins a game.
    pub seed: u32,
    pub id: u64,
}

impl Now {
    const DAY_MS: i64 = 86_400_000;

    /// The UTC date, by which the Daily goes.
    pub fn today(self) -> NaiveDate {
        dates::at(self.unix_ms)
    }

    /// The player's own date at a time.
    pub fn date_at(self, unix_ms: i64) -> NaiveDate {
        dates::at(unix_ms.saturating_add(self.zone_ms))
    }

    pub fn own_date(self) -> NaiveDate {
        self.date_at(self.unix_ms)
    }

    pub fn ms_until_midnight(self) -> u64 {
        (Self::DAY_MS - self.unix_ms.rem_euclid(Self::DAY_MS)) as u64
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
    /// Goes back to the move that the coach offers back.
    Rewind,
    NewGame,
    /// R is easy to hit, so it asks more readily than the button.
    NewGameByKey,
    Quit,
    EndRun,
    Pause,
    /// Start or Resume.
    Resume,
    AskForHint,
    /// Takes the open game as a challenge.
    RaceThisGame,
    LeaveRace,

    ShowDialog(Dialog),
    /// Closes the topmost dialog, as "no" to a question and as Continue after a win.
    CloseDialog,
    /// Says yes to the open dialog.
    Confirm,
    /// The puzzle form's fields, as typed.
    StartPuzzle {
        size: String,
        goal: String,
        seed: String,
    },
    Configure(Settings),
    FilterHistory(HistoryFilter),
    Dismiss(NoticeKind),
    Report(String),
    Toast(String),

    Export(Subject),
    ExportVrs,
    Screenshot,
    Share,
    ShareResult,
    Challenge,

    /// A link to open, or a game to check.
    Paste(String),
    /// Files were chosen or dropped, each with its name and size. [`Effect::ReadFile`](super::Effect::ReadFile) asks for one.
    ChooseFiles(Vec<(String, u64)>),
    FileRead(Result<Vec<u8>, String>),
    CheckMore,

    MovePlayhead(Playhead),
    PlayFromHere,
    StartReview(Option<Goal>),
    /// Opens the reviewed game after this many moves.
    ShowMove(usize),
    /// A verb and its detail, from Learn's screens.
    Learn(String, String),
    CoachReplied(Reply),
    Fetched(GameId, Result<Rc<Recording>, &'static str>),

    /// The time that [`State::next_tick`](super::State::next_tick) named has come.
    Tick,
    /// Another window has the keys.
    LoseFocus,
    Hide,
    Show,
    UpdateReady,
    Loaded(Vec<News>),
    Archived(Entries),
    /// The parts of a backup that are not in the archive.
    Restore(Vec<Value>),
    StorageChecked(Health),
}

/// The game that is to leave the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The one in the viewer if that is showing, and otherwise the open game.
    Shown,
    History(GameId),
}

/// What storage holds that this tab has not seen: at start-up, or from another tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Changed(Value),
    /// It changed while this tab had changes of its own that it could not save.
    Contested(Value),
    /// From the second copy, in IndexedDB.
    Mirrored(Value),
    Damaged(Key, Damage),
    Gone(Key),
}

/// What the archive holds, after a read or a write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entries {
    /// The ids whose entries these replace, or `None` for all.
    pub replaced: Option<Vec<GameId>>,
    /// Those stored, and then those still on their way.
    pub entries: Vec<Entry>,
    pub damaged: Vec<(Key, Damage)>,
    /// Games that have gone further elsewhere, or that came in a backup.
    pub resumed: Vec<(Slot, SavedGame)>,
}
