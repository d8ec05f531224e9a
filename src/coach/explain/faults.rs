//! Finds the habit that the worse of two moves breaks and the better keeps.

use super::Kind;
use super::shape::{self, Edge, are_side_by_side, count, largest, largest_made, largest_ready_pair, pair_distance};
use crate::coach::Position;
use crate::coach::bitboard::Bitboard;
use crate::coach::chance::playouts::Future;
use crate::coach::risk::{CERTAIN, RISK_HORIZON, describe_risk, risk};
use crate::wording::capitalised;

/// The exponent of the smallest tile worth a sentence: 8.
const NOTABLE: u8 = 3;

/// The same for a pair that is still some moves from merging: 32.
const WORTH_FETCHING: u8 = 5;

/// So much more risk of a block, in percent, comes before any habit; and so much is still worth naming where none is.
const GRAVE_RISK: u64 = 20;
const SLIGHT_RISK: u64 = 3;

/// A slight risk is no reason for a gap in chance of more than this many times its size.
const GAP_PER_RISK: u64 = 4;

/// The same for the risk of being forced out of the corner.
const FORCED_RISK: u32 = 8;

/// With more empty cells than this, a merge or two of small tiles is not what matters.
const CROWDED: u32 = 5;

/// Two moves in one position, and the boards that they leave before the spawn.
pub struct Pair {
    before: Bitboard,
    worse: Bitboard,
    better: Bitboard,
    /// How much chance lies between the two.
    gap_percent: u64,
    /// Capitalised, since it begins the sentence.
    worse_name: String,
    better_name: &'static str,
}

type Fault = (Kind, String);

/// A fault with the exponent of the tile at stake.
type WeighedFault = (u8, Fault);

fn tile(exponent: u8) -> u32 {
    1 << exponent
}

impl Pair {
    pub fn new(before: Bitboard, worse: &Future, better: &Future) -> Self {
        let gap_percent = u64::from(better.chance.saturating_sub(worse.chance)) / 100;
        let (worse, better) = (worse.direction, better.direction);
        let [worse_board, better_board] = [worse, better].map(|direction| before.slides()[direction as usize].board);
        Self {
            before,
            gap_percent,
            worse: worse_board,
            better: better_board,
            worse_name: capitalised(worse.name()),
            better_name: better.name(),
        }
    }

    /// The most telling of the faults that hold.
    pub fn fault(&self) -> Option<Fault> {
        let largest_at_stake = || {
            let faults = [self.missed_pair(), self.broken_chain(), self.missed_merge(), self.trapped_tile()];
            faults.into_iter().flatten().max_by_key(|(weight, _)| *weight).map(|(_, fault)| fault)
        };
        (self.left_corner())
            .or_else(|| self.risked_block(GRAVE_RISK))
            .or_else(|| self.forced_move())
            .or_else(|| self.missed_corner())
            .or_else(|| self.unlocked_row())
            .or_else(largest_at_stake)
            .or_else(|| self.risked_block(SLIGHT_RISK.max(self.gap_percent / GAP_PER_RISK)))
            .or_else(|| self.less_room())
            .or_else(|| self.distant_pair())
    }

    /// The rule of thumb that the better move breaks and the worse keeps.
    pub fn rule_broken_by_better(&self) -> Option<String> {
        let home = Edge::home(self.before).filter(|home| home.holds_largest(self.worse))?;
        if !self.better.has_largest_in_corner() {
            return Some("gives up the corner".to_owned());
        }
        (!home.holds_largest(self.better)).then(|| "changes corners".to_owned())
    }

    fn names(&self) -> (&str, &str) {
        (&self.worse_name, self.better_name)
    }

    /// Whether only the better move has the largest tile in a corner, and that is the same tile both ways.
    fn differ_in_corner(&self) -> bool {
        let top = largest(self.before);
        top > NOTABLE
            && largest(self.worse) == top
            && !self.worse.has_largest_in_corner()
            && self.better.has_largest_in_corner()
    }

    fn left_corner(&self) -> Option<Fault> {
        let ((worse, better), top) = (self.names(), tile(largest(self.before)));
        (self.before.has_largest_in_corner() && self.differ_in_corner()).then(|| {
            let text = format!(
                "{worse} takes the {top} out of its corner, where a new tile can land and keep it out; {better} leaves the largest tile in a corner."
            );
            (Kind::LeftCorner, text)
        })
    }

    fn missed_corner(&self) -> Option<Fault> {
        let ((worse, better), top) = (self.names(), tile(largest(self.before)));
        self.differ_in_corner().then(|| {
            let text = format!(
                "{worse} leaves the {top} out of the corners, where it is in the way of smaller ones; {better} puts the largest tile in one."
            );
            (Kind::MissedCorner, text)
        })
    }

    fn risked_block(&self, extra_percent: u64) -> Option<Fault> {
        let (worse, better) = self.names();
        let boards = [self.worse, self.better].map(|board| Position::from_bitboard(board).to_board());
        (1..=RISK_HORIZON).find_map(|spawns| {
            let [taken, avoidable] = boards.each_ref().map(|board| risk(board, spawns));
            (taken >= avoidable + CERTAIN / 100 * extra_percent).then(|| {
                let when = if spawns == 1 { "on the next tile".to_owned() } else { format!("within {spawns} tiles") };
                let danger = match taken {
                    CERTAIN => format!("makes a block certain {when}"),
                    _ => format!("runs {} of a block {when}, however you play on", describe_risk(taken)),
                };
                let instead = if avoidable == 0 { "no such risk".to_owned() } else { describe_risk(avoidable) };
                (Kind::RiskedBlock, format!("{worse} {danger}; {better} has {instead}."))
            })
        })
    }

    fn forced_move(&self) -> Option<Fault> {
        let ((worse, better), top) = (self.names(), tile(largest(self.worse)));
        let [taken, avoidable] = [self.worse, self.better].map(shape::forced_percent);
        let are_cornered = self.worse.has_largest_in_corner() && self.better.has_largest_in_corner();
        (are_cornered && taken >= avoidable + FORCED_RISK).then(|| {
            let instead = if avoidable == 0 { "it cannot".to_owned() } else { format!("the risk is {avoidable}%") };
            let text = format!(
                "{worse} lets the next tile force the {top} out of its corner {taken}% of the time, by leaving no other move; after {better} {instead}."
            );
            (Kind::ForcedMove, text)
        })
    }

    fn unlocked_row(&self) -> Option<Fault> {
        let (worse, better) = self.names();
        let home =
            Edge::home(self.better).filter(|home| home.holds_largest(self.before) && home.holds_largest(self.worse))?;
        (largest(self.before) > NOTABLE && home.is_locked(self.better) && !home.is_locked(self.worse)).then(|| {
            let text = format!(
                "{worse} leaves the {} unlocked, so a move along it can shift the large tiles; after {better} it is full and cannot slide.",
                home.name
            );
            (Kind::UnlockedRow, text)
        })
    }

    fn trapped_tile(&self) -> Option<WeighedFault> {
        let (worse, better) = self.names();
        let (wall, small) = shape::deepest_trap(self.worse).filter(|&(wall, _)| wall >= NOTABLE)?;
        shape::deepest_trap(self.better).is_none_or(|(other, _)| other < wall).then(|| {
            let (article, small, size) = (if small == 3 || small == 13 { "an" } else { "a" }, tile(small), tile(wall));
            let text = format!(
                "{worse} leaves {article} {small} walled in by tiles of {size} and more, where it cannot merge; {better} buries no tile so deep."
            );
            (wall, (Kind::TrappedTile, text))
        })
    }

    /// The highest link of the chain, from one size of tile to the next, in which the two boards differ.
    fn broken_chain(&self) -> Option<WeighedFault> {
        let (worse, better) = self.names();
        let sizes: Vec<u8> =
            (NOTABLE..=largest(self.better)).rev().filter(|&size| count(self.better, size) > 0).collect();
        let links = sizes.windows(2).map(|link| (link[0], link[1]));
        let mut shared = links.filter(|&(high, low)| count(self.worse, high) > 0 && count(self.worse, low) > 0);
        let is_linked = |board, (high, low)| are_side_by_side(board, high, low);
        let link = shared.find(|&link| is_linked(self.better, link) != is_linked(self.worse, link))?;
        is_linked(self.better, link).then(|| {
            let (high, low) = (tile(link.0), tile(link.1));
            let text = format!(
                "{worse} leaves the {low} apart from the {high} that it must grow into; after {better} they are side by side."
            );
            (link.1, (Kind::BrokenChain, text))
        })
    }

    fn missed_merge(&self) -> Option<WeighedFault> {
        let ((worse, better), made) = (self.names(), largest_made(self.before, self.better));
        (made > largest_made(self.before, self.worse).max(NOTABLE)).then(|| {
            let text =
                format!("{worse} leaves two {}s unmerged, taking up a cell; {better} merges them.", tile(made - 1));
            (made - 1, (Kind::MissedMerge, text))
        })
    }

    fn missed_pair(&self) -> Option<WeighedFault> {
        let (worse, better) = self.names();
        let pair = largest_ready_pair(self.better).filter(|&pair| pair >= NOTABLE && count(self.worse, pair) > 1)?;
        (Some(pair) > largest_ready_pair(self.worse) && pair >= largest_made(self.before, self.worse)).then(|| {
            let text = format!("{worse} leaves the {}s apart; {better} lines two up, ready to merge.", tile(pair));
            (pair, (Kind::MissedMerge, text))
        })
    }

    /// The largest pair that the two moves leave at different distances.
    fn distant_pair(&self) -> Option<Fault> {
        let (worse, better) = self.names();
        let distances = |size| Some((size, pair_distance(self.worse, size)?, pair_distance(self.better, size)?));
        let mut pairs = (WORTH_FETCHING..=largest(self.better)).rev().filter_map(distances);
        let (size, left, possible) = pairs.find(|(_, left, possible)| left != possible)?;
        (possible < left).then(|| {
            let text = format!(
                "{worse} leaves the two {}s {left} steps apart, where they are hard to merge; after {better} they are nearer.",
                tile(size)
            );
            (Kind::MissedMerge, text)
        })
    }

    fn less_room(&self) -> Option<Fault> {
        let (worse, better) = self.names();
        let (left, possible) = (self.worse.empty_count(), self.better.empty_count());
        (left < possible && left <= CROWDED).then(|| {
            let cells = if left == 1 { "cell" } else { "cells" };
            let text = format!(
                "{worse} merges less on a crowded board, and leaves {left} empty {cells}; {better} leaves {possible}."
            );
            (Kind::MissedMerge, text)
        })
    }
}
