//! The chance after every move, and the part of its changes that the spawns made.

use crate::coach::CERTAIN;
use crate::coach::chance::yardstick::Yardstick;
use crate::coach::turn::Turn;

#[derive(Default)]
pub struct Chart {
    pub chances: Vec<u16>,
    /// How far each move seems behind the best of the others, so below 0 if it is ahead. `None` without a real choice.
    pub shortfalls: Vec<Option<i32>>,
    pub by_spawns: i32,
}

impl Chart {
    pub fn add(&mut self, yardstick: &Yardstick, turn: &Turn) {
        if yardstick.player.has_won(turn.after()) {
            self.chances.push(CERTAIN);
            self.shortfalls.push(None);
            return;
        }
        let mut glance = yardstick.glance(turn.before());
        let chance = glance[turn.played as usize].take().unwrap_or(0);
        self.chances.push(chance);
        self.shortfalls.push(glance.into_iter().flatten().max().map(|other| i32::from(other) - i32::from(chance)));
        self.by_spawns += i32::from(yardstick.after_spawn(turn.with_spawn(turn.after()))) - i32::from(chance);
    }

    /// What the moves gave or took: all the change from the first move to `last_chance` that the spawns did not make.
    pub fn by_moves(&self, last_chance: u16) -> i32 {
        self.chances.first().map_or(0, |&first| i32::from(last_chance) - i32::from(first) - self.by_spawns)
    }

    /// How much a slip mattered to this game: twice its weight if the chance never again stood as high as before it, and
    /// half if it later reached what the better move offered.
    pub fn gravity(&self, index: usize, better_chance: u16, weight: i32) -> i32 {
        let later = self.chances[index + 1..].iter().copied().max().unwrap_or(0);
        if later >= better_chance {
            weight / 2
        } else if later < self.chances[index.saturating_sub(1)] {
            weight * 2
        } else {
            weight
        }
    }

    /// The least difference between two moves that is worth telling. It is smaller where the goal was never likely.
    pub fn margin(&self) -> i32 {
        const MARGIN_AT_EVEN_ODDS: i32 = 900;
        const MIN_MARGIN: i32 = 50;
        let peak = self.chances.iter().fold(0, |peak, &chance| chance.max(peak)).min(CERTAIN / 2);
        (MARGIN_AT_EVEN_ODDS * i32::from(peak) / i32::from(CERTAIN / 2)).max(MIN_MARGIN)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_graver_the_less_the_game_recovered() {
        let gravity = |later| Chart { chances: vec![6000, 3000, later], ..Chart::default() }.gravity(1, 7000, 4000);
        assert_eq!([5900, 6500, 7000].map(gravity), [8000, 4000, 2000]);
    }
}
