use serde::{Deserialize, Serialize};

use super::key::is_in_first_release;
use crate::app::game::Slot;

/// Where the player has been, and what they have been told once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Recent {
    /// Most recently opened first.
    pub slots: Vec<Slot>,
    /// Until the first move ever, the page explains the game.
    pub has_played: bool,
    /// The player has dismissed the note that this browser may clear the records.
    pub knows_of_clearing: bool,
}

/// The first release cannot read a `recent` that names a later mode, so the whole list is in `opened`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    recent: Vec<String>,
    opened: Option<Vec<String>>,
    has_played: bool,
    knows_of_clearing: bool,
}

impl From<Stored> for Recent {
    fn from(Stored { recent, opened, has_played, knows_of_clearing }: Stored) -> Self {
        let slots = opened.unwrap_or(recent).iter().filter_map(|name| Slot::parse(name)).collect();
        Self { slots, has_played, knows_of_clearing }
    }
}

impl From<Recent> for Stored {
    fn from(Recent { slots, has_played, knows_of_clearing }: Recent) -> Self {
        let is_old = |slot: &&Slot| match slot {
            Slot::Own(mode) => is_in_first_release(*mode),
            Slot::Seeded(setup) => is_in_first_release(setup.game_mode()),
            Slot::Copy(_) | Slot::Race(_) => true,
        };
        let recent: Vec<String> = slots.iter().filter(is_old).map(Slot::to_string).collect();
        let opened = (recent.len() < slots.len()).then(|| slots.iter().map(Slot::to_string).collect());
        Self { recent, opened, has_played, knows_of_clearing }
    }
}
