//! Why one move is worse than another, as facts about the board. Tiles are given by their values.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::coach::Goal;
use crate::engine::Direction;

/// All that a [`Reason`](super::Reason) says, for a program that wants to word it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grounds {
    pub worse: Direction,
    pub better: Direction,
    /// `None` where no habit tells the two moves apart.
    pub fault: Option<Fault>,
    /// The rule of thumb that the better move breaks, if it does.
    pub exception: Option<Exception>,
    pub outlook: Outlook,
}

/// What the worse move does, and the better one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// It takes the largest tile out of its corner.
    LeftCorner { tile: u32 },
    /// It does not put the largest tile into a corner.
    MissedCorner { tile: u32 },
    /// With perfect play, the board may be blocked within this many new tiles.
    RiskedBlock {
        spawns: u32,
        risk: Risk,
        better_risk: Risk,
    },
    /// The next tile may leave no move that keeps the largest tile in its corner.
    ForcedMove {
        tile: u32,
        percent: u32,
        better_percent: u32,
    },
    /// It leaves the edge with the largest tile free to slide.
    UnlockedRow { side: Direction },
    /// It leaves a tile among others that are all as large as `wall`, or larger.
    TrappedTile { tile: u32, wall: u32 },
    /// It leaves a tile apart from the next larger one.
    BrokenChain { low: u32, high: u32 },
    /// It does not merge two of this tile.
    UnmergedPair { tile: u32 },
    /// It does not merge two of this tile, though it merges as much in all.
    OtherMerge { tile: u32 },
    /// It does not line two of this tile up.
    PairApart { tile: u32 },
    /// It leaves two of this tile further apart.
    DistantPair { tile: u32, steps: u32 },
    /// It merges less on a crowded board.
    LessRoom { empty: u32, better_empty: u32 },
}

/// An exact probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Risk {
    pub cases: u64,
    pub out_of: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Exception {
    GivesUpCorner,
    ChangesCorners,
}

/// How the games that were played on from the two moves differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outlook {
    /// The shares that were blocked within this many moves.
    Blocks {
        moves: u32,
        percent: u32,
        better_percent: u32,
    },
    /// The chances of the goal, out of [`CERTAIN`](crate::coach::CERTAIN).
    Chances {
        goal: Goal,
        chance: u16,
        better_chance: u16,
    },
}

impl Grounds {
    pub fn kind(self) -> Option<Kind> {
        self.fault.map(Fault::kind)
    }
}

impl Fault {
    /// The habit that it belongs to.
    pub fn kind(self) -> Kind {
        match self {
            Self::LeftCorner { .. } => Kind::LeftCorner,
            Self::MissedCorner { .. } => Kind::MissedCorner,
            Self::RiskedBlock { .. } => Kind::RiskedBlock,
            Self::ForcedMove { .. } => Kind::ForcedMove,
            Self::UnlockedRow { .. } => Kind::UnlockedRow,
            Self::TrappedTile { .. } => Kind::TrappedTile,
            Self::BrokenChain { .. } => Kind::BrokenChain,
            Self::UnmergedPair { .. } | Self::LessRoom { .. } => Kind::MissedMerge,
            Self::OtherMerge { .. } | Self::PairApart { .. } | Self::DistantPair { .. } => {
                Kind::PairApart
            }
        }
    }
}
