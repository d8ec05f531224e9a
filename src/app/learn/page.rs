use percent_encoding::percent_decode_str;

use super::LESSONS;

/// What an address under `#/learn` or `#/analysis` opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Overview,
    /// An index into [`LESSONS`].
    Lesson(usize),
    Drills,
    /// With the position as it was given.
    Analysis(String),
}

impl Page {
    /// Reads an address without its `#/`.
    pub fn of(address: &str) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let field = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        let lesson = field("lesson=").and_then(|id| LESSONS.iter().position(|lesson| lesson.id == id));
        match lesson {
            _ if path.to_ascii_lowercase().contains("analysis") => {
                Self::Analysis(percent_decode_str(field("board=").unwrap_or_default()).decode_utf8_lossy().into())
            }
            Some(index) => Self::Lesson(index),
            None if field("drills").is_some() => Self::Drills,
            None => Self::Overview,
        }
    }
}
