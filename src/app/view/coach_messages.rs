//! What passes between the page and the coach's worker. It travels as lists of texts, worded by the worker, so that the
//! first download need not know the coach's types.

use crate::engine::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// A position code, and the tile that the game stops at if it has one.
    Hint { position: String, goal: String },
    /// The same, for the analysis board or an exercise.
    Study { position: String, goal: String },
    /// A position code, and the letter of the move that was made in it.
    Watch { position: String, played: String },
    /// A `.vrs` replay, and its `Occasion` as JSON.
    Review { vrs: String, occasion: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// In percent.
    Downloading(u32),
    Failed(String),
    Advice(Advice),
    /// A `Telling` or a `Study` as JSON, which only the coach's own program reads. The accuracy comes with the whole story.
    Told {
        telling: String,
        accuracy: Option<u8>,
    },
    /// For each move the engine's grade, a space and its verdict. This ends a review.
    Judged(Vec<String>),
    /// Empty for a move that the coach lets pass.
    Objection(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub best: Option<Direction>,
    pub goal: String,
    /// Why the next best way is worse, where it clearly is.
    pub reason: String,
    /// In the order of `Direction::ALL`.
    pub chances: Vec<String>,
}

impl Request {
    pub fn texts(&self) -> [&str; 3] {
        match self {
            Self::Hint { position, goal } => ["hint", position, goal],
            Self::Study { position, goal } => ["study", position, goal],
            Self::Watch { position, played } => ["watch", position, played],
            Self::Review { vrs, occasion } => ["review", vrs, occasion],
        }
    }
}

impl Reply {
    pub fn into_texts(self) -> Vec<String> {
        match self {
            Self::Downloading(percent) => vec!["downloading".into(), percent.to_string()],
            Self::Objection(text) => vec!["objection".into(), text],
            Self::Failed(why) => vec!["failed".into(), why],
            Self::Advice(Advice { best, goal, reason, chances }) => {
                [vec!["advice".into(), best.map(Direction::letter).into_iter().collect(), goal, reason], chances]
                    .concat()
            }
            Self::Told { telling, accuracy } => {
                vec!["told".into(), telling, accuracy.map(|it| it.to_string()).unwrap_or_default()]
            }
            Self::Judged(verdicts) => [vec!["judged".into()], verdicts].concat(),
        }
    }

    pub fn of_texts(texts: Vec<String>) -> Option<Self> {
        let mut texts = texts.into_iter();
        Some(match &*texts.next()? {
            "downloading" => Self::Downloading(texts.next()?.parse().ok()?),
            "objection" => Self::Objection(texts.next()?),
            "failed" => Self::Failed(texts.next()?),
            "advice" => Self::Advice(Advice {
                best: texts.next()?.chars().next().and_then(Direction::from_letter),
                goal: texts.next()?,
                reason: texts.next()?,
                chances: texts.collect(),
            }),
            "told" => {
                Self::Told { telling: texts.next()?, accuracy: texts.next()?.parse::<u32>().ok().map(|it| it as u8) }
            }
            "judged" => Self::Judged(texts.collect()),
            _ => return None,
        })
    }
}
