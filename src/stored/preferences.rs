use serde::{Deserialize, Serialize};

use crate::game::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn id(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }

    fn parse(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

impl std::fmt::Display for Theme {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id())
    }
}

serde_as_text!(Theme);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub motion: bool,
    pub vibration: bool,
    pub direction_buttons: bool,
    pub letter_keys: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            sound: false,
            motion: true,
            vibration: false,
            direction_buttons: false,
            letter_keys: true,
        }
    }
}

/// Where the player has been.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Most recently opened first.
    pub recent: Vec<Slot>,
    /// Until the first move ever, the page explains the game.
    pub has_played: bool,
}
