//! What passes between the page and the coach's worker, as JSON.

use serde::{Deserialize, Serialize};

use crate::coach::{Advice, MoveReview, Summary};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// A position code.
    Hint(String),
    /// A `.vrs` replay.
    Review(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// In percent.
    Downloading(u32),
    Failed(String),
    Advice(Advice),
    /// The next moves of a review. The summary ends it.
    Judged {
        moves: Vec<MoveReview>,
        summary: Option<Summary>,
    },
}
