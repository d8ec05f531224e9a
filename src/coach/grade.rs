use serde::{Deserialize, Serialize};

/// A loss of everything, in hundredths of a percent.
pub const TOTAL_LOSS: u16 = 10_000;

const INACCURACY: u16 = 200;
const MISTAKE: u16 = 500;
const BLUNDER: u16 = 1_000;

/// The verdict on a move, ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(super) fn of(loss: u16, is_best: bool) -> Self {
        match loss {
            _ if is_best => Self::Best,
            ..INACCURACY => Self::Good,
            INACCURACY..MISTAKE => Self::Inaccuracy,
            MISTAKE..BLUNDER => Self::Mistake,
            BLUNDER.. => Self::Blunder,
        }
    }

    /// Whether this is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// The share of the best move's value that a move gives up.
pub fn loss(value: u32, best: u32) -> u16 {
    (u64::from(best.saturating_sub(value)) * u64::from(TOTAL_LOSS) / u64::from(best.max(1))) as u16
}
