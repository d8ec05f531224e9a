//! Perfect play by plain search, which remembers every board that it has met. It is quick enough for 2×4.

use rustc_hash::FxHashMap;

use super::frame::{Frame, by_tile};
use crate::coach::Goal;
use crate::coach::bitboard::Bitboard;

/// All games of 2×4 together meet fewer. More come only from one typed board after another.
const MOST_BOARDS: usize = 3_600_000;

pub struct Memo {
    frame: Frame,
    goal: Goal,
    known: FxHashMap<u64, f32>,
}

impl Memo {
    pub fn new(frame: Frame, goal: Goal) -> Self {
        Self {
            frame,
            goal,
            known: FxHashMap::default(),
        }
    }

    /// The chance of the goal from a board after a move.
    pub fn chance(&mut self, after: Bitboard) -> f32 {
        if self.known.len() > MOST_BOARDS
            && !self.known.contains_key(&self.frame.canonical(after).0)
        {
            self.known.clear();
        }
        self.before_spawn(after)
    }

    fn before_spawn(&mut self, after: Bitboard) -> f32 {
        if self.goal.is_made_on(after) {
            return 1.0;
        }
        // Working on the canonical board gives its reflections the very same rounding.
        let after = self.frame.canonical(after);
        if let Some(&chance) = self.known.get(&after.0) {
            return chance;
        }
        let mut sum = 0.0;
        for (two, four) in self.frame.spawns(after) {
            sum += by_tile(self.before_move(two), self.before_move(four));
        }
        let chance = sum / self.frame.empty_count(after) as f32;
        self.known.insert(after.0, chance);
        chance
    }

    fn before_move(&mut self, board: Bitboard) -> f32 {
        let replies = self.frame.slides(board).into_iter().flatten();
        replies.fold(0.0, |best, after| self.before_spawn(after).max(best))
    }
}
