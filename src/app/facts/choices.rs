//! What a player can change. The latest choice outranks the earlier ones, and no choice ever removes a game.

use serde::{Deserialize, Serialize};

use super::SaveId;
use crate::app::game::{GameId, SavedGame, Slot};

/// Past this many, the slots that were opened longest ago leave the list. Their games stay.
const RECENT_SLOTS: usize = 30;

/// Which game a slot shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub slot: Slot,
    pub occupant: Occupant,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Nobody,
    /// A game without a move is stored nowhere else, so it leaves nothing behind.
    Unplayed(Box<SavedGame>),
    /// The game that this save is part of.
    Played {
        family: GameId,
        save: SaveId,
    },
}

/// The challenge that a slot's games of this seed are raced against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub slot: Slot,
    pub seed: u32,
    /// As it is written in its link. `None` once the player has left the race.
    pub challenge: Option<String>,
}

/// Where the player has been, and what they have been told once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// Most recently opened first.
    pub slots: Vec<Slot>,
    /// Until the first move ever, the page explains the game.
    pub has_played: bool,
    /// The player has dismissed the note that this browser may clear the records.
    pub knows_of_clearing: bool,
    #[serde(default)]
    pub was_asked_for_name: bool,
    /// The coach has been fetched, so using it costs no download.
    #[serde(default)]
    pub has_coach: bool,
    #[serde(default)]
    pub focus: Option<Focus>,
}

impl Recent {
    pub fn put_first(&mut self, slot: Slot) {
        self.slots.retain(|&other| other != slot);
        self.slots.insert(0, slot);
        self.slots.truncate(RECENT_SLOTS);
    }
}

/// One of the browser's two stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    Local,
    Archive,
}

/// The one mistake that the player is trying not to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub kind: crate::coach::Kind,
    /// Unix milliseconds.
    pub since: i64,
}
