//! A simple player, for a board that is too large to solve.

use super::frame::Frame;
use crate::coach::bitboard::Bitboard;
use crate::coach::chance::habits;
use crate::coach::dice::Dice;
use crate::coach::{CERTAIN, Goal};

/// With this few empty cells, the player looks past the next tile.
const CROWDED: u32 = 3;

/// How many whole games show how the player usually fares, and how many of them must have come as far to tell.
const GAMES: u64 = 400;
const ENOUGH_GAMES: usize = 20;
const SEED: u64 = 6;

pub struct Player {
    frame: Frame,
    /// The sums of the tiles at which its lost games ended, from the lowest.
    losses: Vec<u32>,
    wins: usize,
}

impl Player {
    pub fn new(frame: Frame, goal: Goal) -> Self {
        let mut player = Self {
            frame,
            losses: Vec::new(),
            wins: 0,
        };
        for number in 0..GAMES {
            match player.play_whole_game(goal, Dice::new(SEED, number)) {
                Some(tile_sum) => player.losses.push(tile_sum),
                None => player.wins += 1,
            }
        }
        player.losses.sort_unstable();
        player
    }

    /// The sum of the tiles at which it was blocked, or `None` if it made the goal.
    fn play_whole_game(&self, goal: Goal, mut dice: Dice) -> Option<u32> {
        let mut after = self.frame.spawn(Bitboard::default(), &mut dice);
        while !goal.is_made_on(after) {
            let board = self.frame.spawn(after, &mut dice);
            let replies = self.frame.slides(board).into_iter().flatten();
            match replies.max_by_key(|&reply| self.appeal(reply)) {
                Some(reply) => after = reply,
                None => return Some(board.tile_sum()),
            }
        }
        None
    }

    /// The share of its games that made the goal, of those that came as far as this board.
    pub fn usual_chance(&self, after: Bitboard) -> Option<u16> {
        let lost_before = self.losses.partition_point(|&sum| sum < after.tile_sum());
        let games = self.wins + self.losses.len() - lost_before;
        (games >= ENOUGH_GAMES).then(|| (usize::from(CERTAIN) * self.wins / games) as u16)
    }

    #[inline]
    pub fn appeal(&self, after: Bitboard) -> i32 {
        let as_it_stands = |board: Bitboard| habits::appeal_of_part(board, self.frame.size);
        let empty_count = self.frame.empty_count(after);
        if empty_count > CROWDED {
            return as_it_stands(after);
        }
        let best_reply = |(spawned, _): (Bitboard, _)| {
            let replies = self.frame.slides(spawned).into_iter().flatten();
            replies.map(as_it_stands).fold(habits::BLOCKED, i32::max)
        };
        self.frame.spawns(after).map(best_reply).sum::<i32>() / empty_count as i32
    }
}
