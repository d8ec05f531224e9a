//! Lets the model player play on from a move, many times over. That is slow, but shows what the network only guesses.

use serde::{Deserialize, Serialize};

use super::CERTAIN;
use super::estimator::Estimator;
use super::player::Whim;
use crate::coach::Position;
use crate::coach::bitboard::Bitboard;
use crate::coach::dice::Dice;
use crate::engine::Direction;

/// How many games are played on from each move, and how far before the network values them.
#[derive(Clone, Copy)]
pub struct Plan {
    /// Each plan has its own, so that the spawns that made a move look bad are not the ones that confirm it.
    pub seed: u64,
    pub games: u64,
    pub moves: u32,
}

/// What a chance must rest on before it is shown beside another.
pub const THOROUGH: Plan = Plan {
    seed: 3,
    games: 256,
    moves: 40,
};

/// The game that is shown is the middle one of these.
const SHOWN: Plan = Plan {
    seed: 4,
    games: 15,
    moves: 20,
};

/// What came of the games after one move.
#[derive(Clone, Copy, Debug)]
pub struct Future {
    pub direction: Direction,
    pub chance: u16,
    /// The square of the chance's standard error.
    pub variance: u64,
    /// The share of the games that were blocked within the plan's moves, in percent.
    pub blocked_percent: u64,
    /// The moves of the blocked games in all. Where no game gets through, the direction that lasts longer is the better.
    pub lost_moves: u64,
}

/// The future of each direction that moves, in the order of `Direction::ALL`.
#[derive(Clone, Copy)]
pub struct Futures([Option<Future>; 4]);

impl Futures {
    pub fn of(&self, direction: Direction) -> Option<Future> {
        self.0[direction as usize]
    }

    pub fn best_but(&self, left_out: Option<Direction>) -> Option<Future> {
        let others = self
            .0
            .into_iter()
            .flatten()
            .filter(|future| Some(future.direction) != left_out);
        others
            .rev()
            .max_by_key(|future| (future.chance, future.lost_moves))
    }

    pub fn chances(&self) -> [Option<u16>; 4] {
        self.0.map(|future| future.map(|future| future.chance))
    }
}

impl Future {
    pub fn lead(&self, other: &Self) -> i32 {
        i32::from(self.chance) - i32::from(other.chance)
    }

    /// Whether the lead is at least `margin`, and too large to be the play-outs' own luck: three standard errors.
    pub fn clearly_leads(&self, other: &Self, margin: i32) -> bool {
        self.lead(other)
            >= margin
                .max(3 * (self.variance + other.variance).isqrt() as i32)
                .max(1)
    }
}

/// A move of an imagined game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ImaginedMove {
    pub direction: Direction,
    /// After the move and its spawn, or before the spawn if the move made the goal.
    pub position: Position,
}

impl Estimator<'_> {
    /// Every direction meets the same random numbers. Mirrored moves are played out as one board, and so tie.
    pub fn futures(&self, board: Bitboard, plan: Plan) -> Futures {
        // A player who follows the engine's network is slower to imagine, so it gets fewer games in the same time.
        let plan = if self.player.network().is_some() {
            Plan {
                games: plan.games * 5 / 8,
                ..plan
            }
        } else {
            plan
        };
        let canonical = |after: Bitboard| after.symmetries().into_iter().fold(after, Ord::min);
        Futures(Direction::ALL.map(|direction| {
            let after = board.slides()[direction as usize].board;
            (after != board).then(|| self.future(direction, canonical(after), plan))
        }))
    }

    fn future(&self, direction: Direction, after: Bitboard, plan: Plan) -> Future {
        let mut sum = 0;
        let mut squares = 0;
        let mut blocked = 0;
        let mut lost_moves = 0;
        for number in 0..plan.games {
            let mut moves = 0;
            let ending = self.play_out(after, plan, number, |_, _| moves += 1);
            let chance = u64::from(ending.unwrap_or(0));
            sum += chance;
            squares += chance * chance;
            if ending.is_none() {
                blocked += 1;
                lost_moves += moves;
            }
        }
        Future {
            direction,
            chance: (sum / plan.games) as u16,
            variance: (squares - sum * sum / plan.games) / (plan.games * plan.games),
            blocked_percent: (100 * blocked + plan.games / 2) / plan.games,
            lost_moves,
        }
    }

    /// A typical way for the game to go on, beginning with this move.
    pub fn line(&self, board: Bitboard, first: Direction) -> Vec<ImaginedMove> {
        let after = board.slides()[first as usize].board;
        let play = |number| {
            let mut line = Vec::new();
            let mut direction = first;
            let ending = self.play_out(after, SHOWN, number, |board, reply| {
                line.push(ImaginedMove {
                    direction,
                    position: Position::from_bitboard(board),
                });
                direction = reply.map_or(direction, |reply| Direction::ALL[reply]);
            });
            (ending, line)
        };
        let mut games: Vec<_> = (0..SHOWN.games).map(play).collect();
        games.sort_by_key(|(ending, line)| (*ending, line.len()));
        games.swap_remove(games.len() / 2).1
    }

    /// The chance where the game stops, or `None` if it is blocked. `watch` sees each position, and the move made in it.
    #[inline]
    fn play_out(
        &self,
        mut after: Bitboard,
        plan: Plan,
        number: u64,
        mut watch: impl FnMut(Bitboard, Option<usize>),
    ) -> Option<u16> {
        let mut dice = Dice::new(plan.seed, number);
        for _ in 0..plan.moves {
            if self.player.has_won(after) {
                watch(after, None);
                return Some(CERTAIN);
            }
            let board = dice.spawn(after);
            let choice = self.player.choose(board, Whim::roll(&mut dice));
            watch(board, choice.map(|(direction, _)| direction));
            after = choice?.1;
        }
        Some(self.estimate(after))
    }
}
