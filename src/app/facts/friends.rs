use serde::{Deserialize, Serialize};

use crate::app::game::SenderId;

/// An id that is the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sender {
    /// Unix milliseconds.
    pub made_at: i64,
    pub id: SenderId,
}

/// What the player has chosen about a friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub sender: SenderId,
    /// In place of the name in their links.
    pub name: Option<String>,
    pub is_removed: bool,
}
