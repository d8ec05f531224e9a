//! Says why one move is worse than another, in the words that players use. Every sentence is checked on the board.

mod faults;
pub(super) mod shape;

use serde::{Deserialize, Serialize};

use self::faults::Pair;
use super::chance::playouts::{Future, THOROUGH};
use super::{Goal, Position};
use crate::wording::{capitalised, percent};

/// Blocked games are cited only where their shares differ by this many percent.
const TELLING_BLOCKS: u64 = 5;

/// The habit that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    LeftCorner,
    /// The largest tile was out of the corners, and could have gone into one.
    MissedCorner,
    UnlockedRow,
    TrappedTile,
    BrokenChain,
    MissedMerge,
    ForcedMove,
    RiskedBlock,
}

/// Why a move is worse than another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// `None` where no habit tells the two moves apart. The text then compares the games that follow them.
    pub kind: Option<Kind>,
    /// It ends by saying why the better move is an exception, if that breaks a rule of thumb.
    pub text: String,
}

pub(super) fn explain(position: Position, goal: Goal, worse: &Future, better: &Future) -> Reason {
    let pair = Pair::new(position.to_bitboard(), worse, better);
    let futures = compare_futures(goal, worse, better);
    let (kind, fault) = pair.fault().unzip();
    let exception = pair.rule_broken_by_better().map(|rule| {
        format!("{} {rule}, which is usually wrong, but here it pays: {futures}.", capitalised(better.direction.name()))
    });
    let sentences: Vec<String> = fault.into_iter().chain(exception).collect();
    let text =
        if sentences.is_empty() { format!("The difference shows later: {futures}.") } else { sentences.join(" ") };
    Reason { kind, text }
}

fn compare_futures(goal: Goal, worse: &Future, better: &Future) -> String {
    let (worse_name, better_name) = (worse.direction.name(), better.direction.name());
    if worse.blocked_percent >= better.blocked_percent + TELLING_BLOCKS {
        let (moves, more, fewer) = (THOROUGH.moves, worse.blocked_percent, better.blocked_percent);
        format!(
            "of the games played on from {worse_name}, {more}% are blocked within {moves} moves, and from {better_name} {fewer}%"
        )
    } else {
        let (lower, higher) = (percent(worse.chance), percent(better.chance));
        format!(
            "games played on from {worse_name} have a chance of {lower} of making {goal}, and from {better_name} {higher}"
        )
    }
}

/// How many things make advice hard to take: that no habit speaks for it, and that it breaks a rule of thumb.
pub(super) fn oddities(position: Position, worse: &Future, better: &Future) -> u32 {
    let pair = Pair::new(position.to_bitboard(), worse, better);
    u32::from(pair.fault().is_none()) + u32::from(pair.rule_broken_by_better().is_some())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
