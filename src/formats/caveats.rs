use serde::{Deserialize, Serialize};

/// What keeps a game from being its sender's own unaided play. Files, links and pictures all carry it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
#[non_exhaustive]
pub struct Caveats {
    pub hint: bool,
    /// It was played in the coached game.
    pub coach: bool,
    /// It came from a file or from a friend, wholly or in part.
    pub imported: bool,
}

impl Caveats {
    /// Reads ids in any letter case, and passes over those that it does not know.
    pub fn from_ids<T: AsRef<str>>(ids: impl IntoIterator<Item = T>) -> Self {
        let mut caveats = Self::default();
        for id in ids {
            match id.as_ref().to_ascii_lowercase().as_str() {
                "hint" => caveats.hint = true,
                "coach" => caveats.coach = true,
                "imported" => caveats.imported = true,
                _ => {}
            }
        }
        caveats
    }

    /// The names that files and links use.
    pub fn ids(self) -> Vec<&'static str> {
        let all = [
            ("hint", self.hint),
            ("coach", self.coach),
            ("imported", self.imported),
        ];
        all.into_iter()
            .filter(|(_, applies)| *applies)
            .map(|(id, _)| id)
            .collect()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl From<Vec<String>> for Caveats {
    fn from(ids: Vec<String>) -> Self {
        Self::from_ids(ids)
    }
}

impl From<Caveats> for Vec<String> {
    fn from(caveats: Caveats) -> Self {
        caveats.ids().into_iter().map(String::from).collect()
    }
}
