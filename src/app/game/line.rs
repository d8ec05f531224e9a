//! Two copies of a game share an id and can still have parted ways. Only their moves can tell.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Direction;
use crate::formats::compact::Checksum;

/// A game's head is rewritten at every move, so it cannot list every undo of a long puzzle.
const UNDOS_REMEMBERED: usize = 100;

/// How one line of play stands to another of the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It goes on from the other, or took the other's moves back.
    Later,
    Earlier,
    Apart,
}

/// The moves that Undo took back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undone {
    count: u32,
    /// Each as the number of moves before it, and its direction. The first release kept no list.
    latest: Vec<(u32, Direction)>,
    /// The checksum of each finished line that was reopened, since a puzzle can be wound back further than that list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    endings: Vec<String>,
}

impl Undone {
    pub(super) fn unlisted(undo_used: bool) -> Self {
        Self { count: undo_used.into(), ..Self::default() }
    }

    pub(super) fn reopen(&mut self, finished: &[Direction]) {
        self.endings.push(checksum(finished));
        self.endings.drain(..self.endings.len().saturating_sub(UNDOS_REMEMBERED));
    }

    pub(super) fn push(&mut self, moves_kept: u32, direction: Direction) {
        self.count = self.count.saturating_add(1);
        self.latest.push((moves_kept, direction));
        self.latest.drain(..self.latest.len().saturating_sub(UNDOS_REMEMBERED));
    }
}

fn checksum(moves: &[Direction]) -> String {
    Checksum::of(&moves.iter().map(|direction| direction.letter()).collect::<String>()).hex()
}

/// A game's moves without their times, and the moves that it gave up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    moves: Letters,
    undone: Undone,
}

impl Line {
    pub(super) fn new(moves: &[Direction], undone: Undone) -> Self {
        Self { moves: Letters(moves.to_vec()), undone }
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves.0
    }

    pub fn undos(&self) -> u32 {
        self.undone.count
    }

    /// An order that is the same on every device, with each line after those that it may have come from.
    pub(in crate::app) fn precedes(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|line| line.moves().iter().map(|&direction| direction as u8));
        (self.undos(), ours.len()).cmp(&(other.undos(), theirs.len())).then_with(|| ours.cmp(theirs)).is_lt()
    }

    pub fn relation_to(&self, other: &Self) -> Relation {
        let (ours, theirs) = (self.moves(), other.moves());
        if ours == theirs {
            Relation::Same
        } else if self.took_back(other) {
            Relation::Later
        } else if other.took_back(self) || theirs.starts_with(ours) {
            Relation::Earlier
        } else if ours.starts_with(theirs) {
            Relation::Later
        } else {
            Relation::Apart
        }
    }

    /// Whether this game was once at the end of the other line, and has undone its way out of it.
    fn took_back(&self, other: &Self) -> bool {
        if self.undos() <= other.undos() {
            return false;
        }
        if self.undone.latest.is_empty() {
            return other.moves().split_last().is_none_or(|(_, before)| self.moves().starts_with(before));
        }
        if !self.undone.endings.is_empty() && self.undone.endings.contains(&checksum(other.moves())) {
            return true;
        }
        let mut former = self.moves().to_vec();
        self.undone.latest.iter().rev().any(|&(kept, direction)| {
            former.truncate(kept as usize);
            former.push(direction);
            former.starts_with(other.moves())
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Letters(Vec<Direction>);

impl Letters {
    fn parse(text: &str) -> Option<Self> {
        text.chars().map(Direction::from_letter).collect::<Option<_>>().map(Self)
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.letter().fmt(f))
    }
}

serde_as_text!(Letters);

#[cfg(test)]
mod tests {
    use super::*;

    /// A `<` is an undo.
    fn played(inputs: &str) -> Line {
        let (mut moves, mut undone) = (Vec::new(), Undone::default());
        for input in inputs.chars() {
            match Direction::from_letter(input) {
                Some(direction) => moves.push(direction),
                None => undone.push(moves.len() as u32 - 1, moves.pop().unwrap()),
            }
        }
        Line::new(&moves, undone)
    }

    #[test]
    fn a_line_is_later_by_going_on_or_by_undoing() {
        for (later, earlier) in [("LDR", "LD"), ("LDR<", "LDR"), ("LDR<U", "LDR"), ("LDR<<<UU", "LD"), ("LDRU", "LDR<")]
        {
            assert_eq!(played(later).relation_to(&played(earlier)), Relation::Later, "{later} and {earlier}");
            assert_eq!(played(earlier).relation_to(&played(later)), Relation::Earlier, "{earlier} and {later}");
        }
        assert_eq!(played("LDR<R").relation_to(&played("LDR<")), Relation::Later);
        assert_eq!(played("LDR<R").relation_to(&played("LDR")), Relation::Same);
    }

    #[test]
    fn an_undo_elsewhere_does_not_swallow_another_line() {
        for (one, other) in [("LDR", "LDU"), ("LU<DR", "LDU"), ("LDR<U", "LDRR"), ("LDR<U", "LDU<R")] {
            assert_eq!(played(one).relation_to(&played(other)), Relation::Apart, "{one} and {other}");
        }
    }
}
