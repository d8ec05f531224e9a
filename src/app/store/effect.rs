use std::rc::Rc;

use super::select::Card;
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::records::Entry;
use crate::app::schema::Key;
use crate::app::view::Request;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Write what the state now holds under this key, or remove the key if it holds nothing.
    Save(Key),
    /// Only this many of the slot's saved moves still stand.
    Rewind(Slot, usize),
    /// Put this game, which has ended or left its slot, in the archive.
    File(Box<SavedGame>),
    FileEntry(Box<Entry>),
    /// Get this game from the archive, and answer with `Action::Fetched`.
    Fetch(GameId),

    /// Show this hash in the address bar, as a new step in the browser's history or in place of the current one.
    Navigate {
        hash: String,
        replace: bool,
    },
    Cue(Cue),
    /// A link, or a message that ends in one.
    Share {
        text: String,
        is_bare_link: bool,
    },
    Download(OutgoingFile),
    Draw(Box<Card>),
    /// Read this one of the files that were chosen, and answer with `Action::FileRead`.
    ReadFile(usize),
    /// Let the browser draw, and answer with `Action::CheckMore`.
    CheckMore,
    /// Replaces any request under way.
    AskCoach(Request),
    CancelCoach,
    /// The worker has failed or hangs, so the next request needs a new one.
    DropCoach,
    KeepCoachOffline,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutgoingFile {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Rc<Vec<u8>>,
}

/// A moment for sound and vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    /// With the exponent of the largest tile made.
    Merge(u32),
    /// A tile that the player has never made before.
    First,
    Win,
    End,
}
