use serde::{Deserialize, Serialize};

use crate::formats::json;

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

/// A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub motion: bool,
    pub vibration: bool,
    pub direction_buttons: bool,
    pub letter_keys: bool,
    pub colour_blind: bool,
    /// A timed game restarts without the question, and its clock starts with the first move.
    pub quick_restart: bool,
    /// Sent with challenges.
    pub name: String,
    /// The settings of a later release as `,"name":value`, kept to be written back.
    #[serde(skip)]
    pub unknown: String,
}

impl Settings {
    /// Keeps what the stored object has beyond these settings.
    pub(super) fn with_unknown_of(mut self, stored: &str) -> Self {
        let known = json::fields(&serde_json::to_string(&self).unwrap_or_default()).unwrap_or_default();
        for (name, value) in json::fields(stored).unwrap_or_default() {
            if known.iter().all(|(other, _)| *other != name) {
                self.unknown += &format!(",{}:{}", serde_json::to_string(&name).unwrap_or_default(), &stored[value]);
            }
        }
        self
    }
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
            colour_blind: false,
            quick_restart: false,
            name: String::new(),
            unknown: String::new(),
        }
    }
}
