//! Puts a small board's solver, or its player, in the terms that the rest of the coach asks in.

use super::{Frame, Method, SmallBoards};
use crate::coach::bitboard::Bitboard;
use crate::coach::chance::{Future, Futures, Judge, Plan, Tally, typical_line};
use crate::coach::dice::Dice;
use crate::coach::{Basis, CERTAIN, Goal, ImaginedMove, Position};
use crate::engine::Direction;

const GLANCE: Plan = Plan {
    seed: 7,
    games: 48,
    moves: 30,
};
/// For each of the tiles that could have spawned, of which there are many.
const SPAWN_GLANCE: Plan = Plan {
    games: 16,
    ..GLANCE
};
/// About two standard errors of a glance.
const PLAY_OUT_NOISE: u16 = 400;
const PLAY_OUT_COST: usize = 50;

pub struct SmallJudge<'a> {
    pub(super) boards: &'a SmallBoards,
    pub(super) frame: Frame,
    pub(super) goal: Goal,
}

impl SmallJudge<'_> {
    fn with<T>(&self, ask: impl FnOnce(&mut Method) -> T) -> T {
        self.boards.with(self.frame, self.goal, ask)
    }

    /// The direction that the method likes best, and the board after it.
    fn choose(&self, method: &mut Method, board: Bitboard) -> Option<(usize, Bitboard)> {
        let replies = self.frame.slides(board).into_iter().enumerate();
        let replies = replies.filter_map(|(direction, after)| Some((direction, after?)));
        let mut worth = |after| match self.goal.is_made_on(after) {
            true => f32::MAX,
            false => method.worth(after),
        };
        let weighed = replies.map(|reply| (worth(reply.1), reply));
        Some(weighed.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }

    /// The chance where the game stops, or `None` if it is blocked. `watch` sees each position, and the move made in it.
    fn play_out(
        &self,
        method: &mut Method,
        mut after: Bitboard,
        plan: Plan,
        number: u64,
        mut watch: impl FnMut(Bitboard, Option<usize>),
    ) -> Option<u16> {
        let mut dice = Dice::new(plan.seed, number);
        for moves in 0.. {
            if self.goal.is_made_on(after) {
                if moves < plan.moves {
                    watch(after, None);
                }
                break;
            }
            if moves >= plan.moves
                && let Some(chance) = method.chance(after)
            {
                return Some(chance);
            }
            let board = self.frame.spawn(after, &mut dice);
            let choice = self.choose(method, board);
            if moves < plan.moves {
                watch(board, choice.map(|(direction, _)| direction));
            }
            after = choice?.1;
        }
        Some(CERTAIN)
    }

    fn future(&self, method: &mut Method, direction: usize, after: Bitboard, plan: Plan) -> Future {
        let after = self.frame.canonical(after);
        let mut tally = Tally::default();
        // An exact chance needs no games, unless it is none, when the move that lasts longest is the best.
        let exact = (self.basis() == Basis::PerfectPlay)
            .then(|| method.chance(after))
            .flatten();
        if exact > Some(0) {
            tally.add(exact, 0);
            return tally.future(Direction::ALL[direction]);
        }
        for number in 0..exact.map_or(plan.games, |_| SPAWN_GLANCE.games) {
            let mut moves = 0;
            let ending = self.play_out(method, after, plan, number, |_, _| moves += 1);
            tally.add(ending, moves);
        }
        let future = tally.future(Direction::ALL[direction]);
        match exact {
            Some(chance) => Future {
                chance,
                variance: 0,
                blocked_percent: 0,
                ..future
            },
            None => future,
        }
    }
}

impl Judge for SmallJudge<'_> {
    fn goal(&self) -> Goal {
        self.goal
    }

    fn basis(&self) -> Basis {
        Basis::of(self.frame.size, self.goal)
    }

    fn glance(&self, position: Position) -> [Option<u16>; 4] {
        self.futures(position, GLANCE).chances()
    }

    fn after_spawn(&self, position: Position) -> u16 {
        self.with(|method| match self.choose(method, position.to_bitboard()) {
            Some((direction, after)) => self.future(method, direction, after, SPAWN_GLANCE).chance,
            None => 0,
        })
    }

    fn futures(&self, position: Position, plan: Plan) -> Futures {
        let slides = self.frame.slides(position.to_bitboard());
        self.with(|method| {
            Futures(std::array::from_fn(|direction| {
                Some(self.future(method, direction, slides[direction]?, plan))
            }))
        })
    }

    fn line(&self, position: Position, first: Direction) -> Vec<ImaginedMove> {
        let after = position.after(first).unwrap_or(position).to_bitboard();
        typical_line(first, |plan, number, watch| {
            let show = |board, reply| watch(Position::from_bitboard(self.frame.size, board), reply);
            self.with(|method| self.play_out(method, after, plan, number, show))
        })
    }

    fn noise(&self) -> u16 {
        match self.basis() {
            Basis::PlayOuts => PLAY_OUT_NOISE,
            _ => 0,
        }
    }

    fn cost(&self) -> usize {
        match self.basis() {
            Basis::PlayOuts => PLAY_OUT_COST,
            _ => 1,
        }
    }
}
