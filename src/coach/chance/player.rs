//! The model players: for each goal, one who makes it in about half of its games.

use super::goal::{GOALS, Goal};
use super::habits;
use crate::coach::bitboard::Bitboard;
use crate::coach::dice::Dice;
use crate::coach::network::Network;

/// How a player chooses. `noise` is the most that chance adds to a move's appeal.
#[derive(Clone, Copy)]
enum Manner {
    /// Looks two moves ahead and keeps its corner, but has so many lapses in [`MOVES`], in which it looks at one.
    Habits { lapses: u32, noise: i32 },
    /// No habit gets this far, so these players follow the engine's network, without search.
    Network { noise: i32 },
}

const MANNERS: [Manner; GOALS] = [
    Manner::Habits {
        lapses: 1000,
        noise: 1_000_000,
    },
    Manner::Habits {
        lapses: 1000,
        noise: 4_000,
    },
    Manner::Habits {
        lapses: 470,
        noise: 1_900,
    },
    Manner::Habits {
        lapses: 170,
        noise: 850,
    },
    Manner::Habits {
        lapses: 20,
        noise: 50,
    },
    Manner::Network { noise: 850 },
    Manner::Network { noise: 130 },
    Manner::Network { noise: 0 },
    Manner::Network { noise: 0 },
];

const MOVES: u32 = 1000;

/// In one lapse out of this many, the player does not look at all.
const LAPSES_PER_SLIP: u32 = 12;

/// What a move gains in appeal by leaving the largest tile in the corner where it is.
const LOYALTY: i32 = 4_000;

/// What chance has to say in one choice.
#[derive(Clone, Copy)]
pub struct Whim {
    nudges: [u8; 4],
    alertness: u32,
}

impl Whim {
    /// The player at its best.
    pub const NONE: Self = Self {
        nudges: [0; 4],
        alertness: MOVES - 1,
    };

    #[inline]
    pub fn roll(dice: &mut Dice) -> Self {
        Self {
            nudges: dice.bytes(),
            alertness: dice.below(MOVES),
        }
    }
}

#[derive(Clone, Copy)]
pub struct ModelPlayer<'a> {
    pub goal: Goal,
    network: &'a Network,
    manner: Manner,
}

impl<'a> ModelPlayer<'a> {
    pub fn new(goal: Goal, network: &'a Network) -> Self {
        Self {
            goal,
            network,
            manner: MANNERS[goal.index()],
        }
    }

    /// The engine's network, if this player follows it.
    pub fn network(&self) -> Option<&'a Network> {
        matches!(self.manner, Manner::Network { .. }).then_some(self.network)
    }

    #[inline]
    pub fn has_won(&self, board: Bitboard) -> bool {
        self.goal.is_made_on(board)
    }

    /// The direction's index and the board after the move, or `None` where blocked.
    #[inline]
    pub fn choose(&self, board: Bitboard, whim: Whim) -> Option<(usize, Bitboard)> {
        match self.manner {
            Manner::Network { noise } => {
                let tile_sum = board.tile_sum();
                self.favourite(board, whim, noise, |after| {
                    self.network.wary_value(after, tile_sum) as i32
                })
            }
            Manner::Habits { lapses, .. } if whim.alertness < lapses / LAPSES_PER_SLIP => {
                self.favourite(board, whim, 256, |_| 0)
            }
            Manner::Habits { lapses, noise } => {
                let home = habits::home_corner(board);
                self.favourite(board, whim, noise, |after| {
                    let is_loyal = home.is_some() && habits::home_corner(after) == home;
                    let look = if whim.alertness < lapses {
                        habits::appeal
                    } else {
                        habits::appeal_ahead
                    };
                    look(after) + LOYALTY * i32::from(is_loyal)
                })
            }
        }
    }

    /// Nobody overlooks the move that makes the goal.
    #[inline]
    fn favourite(
        &self,
        board: Bitboard,
        whim: Whim,
        noise: i32,
        appeal: impl Fn(Bitboard) -> i32,
    ) -> Option<(usize, Bitboard)> {
        let mut choice = None;
        let mut best = i32::MIN;
        for (direction, after) in board
            .slides()
            .map(|slide| slide.board)
            .into_iter()
            .enumerate()
        {
            if after == board {
                continue;
            }
            if self.has_won(after) {
                return Some((direction, after));
            }
            let appeal = appeal(after) + i32::from(whim.nudges[direction]) * noise / 256;
            if appeal > best {
                choice = Some((direction, after));
                best = appeal;
            }
        }
        choice
    }
}
