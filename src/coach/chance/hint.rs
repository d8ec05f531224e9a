use serde::{Deserialize, Serialize};

use super::estimator::Estimator;
use super::playouts::THOROUGH;
use super::{CERTAIN, Goal};
use crate::coach::explain::{Reason, explain};
use crate::coach::{Coach, Effort, Position};
use crate::engine::Direction;

/// A direction this far behind the best is given a reason.
const WORTH_A_REASON: i32 = 300;

/// How the four directions compare on the way to a goal. The arrays are in the order of `Direction::ALL`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chances {
    pub goal: Goal,
    /// A direction with the highest chance. `None` where the board is blocked.
    pub best: Option<Direction>,
    /// Out of [`CERTAIN`]. `None` where a direction moves nothing.
    pub chances: [Option<u16>; 4],
    /// Why a direction is worse than `best`, where it clearly is.
    pub reasons: [Option<Reason>; 4],
}

impl Coach {
    /// The chance of the goal after each direction, found as for a review's turning point, in some tens of milliseconds.
    pub fn chances(&mut self, position: Position, goal: Goal) -> Chances {
        if position.largest() >= goal.exponent() {
            // Every move is sure of a goal that is already made, so the engine chooses.
            let advice = self.advise(position, Effort::Review);
            let chances = advice.values.map(|value| value.map(|_| CERTAIN));
            return Chances {
                goal,
                best: advice.best,
                chances,
                reasons: Default::default(),
            };
        }
        let futures = Estimator::new(self, goal).futures(position.to_bitboard(), THOROUGH);
        let best = futures.best_but(None);
        let reason = |direction| {
            let worse = futures.of(direction)?;
            let better = best?;
            better
                .clearly_leads(&worse, WORTH_A_REASON)
                .then(|| explain(position, goal, &worse, &better))
        };
        Chances {
            goal,
            best: best.map(|best| best.direction),
            chances: futures.chances(),
            reasons: Direction::ALL.map(reason),
        }
    }
}
