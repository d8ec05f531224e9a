//! One player's game as it is kept between visits: plain data, from which the engine's replay is rebuilt on opening.

mod finish;
mod id;
mod move_log;
mod slot;

use serde::{Deserialize, Serialize};

pub use finish::{FIRST_MILESTONE, Finish, Snapshot};
pub use id::GameId;
pub use move_log::MoveLog;
pub use slot::Slot;

use crate::engine::{Outcome, Replay, Score, Setup, UndoRule};
use crate::recording::Recording;

/// Above what a million moves can make. Printing a larger exponent from a damaged entry would hang the page.
pub(crate) const MAX_EXPONENT: u32 = 160_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    pub setup: Setup,
    /// Grows with every change, so that of two copies of a game the newer can be told.
    pub revision: u32,
    /// Which try at this date's Daily this is.
    pub attempt: u32,
    /// The UTC days, counted from 1970, on which a move was made.
    pub days: Vec<i32>,
    pub elapsed_ms: u64,
    /// The active time of the latest move that still stands.
    pub last_move_ms: u64,
    pub undo_used: bool,
    /// The goal was reached at some point, even if an undo took it back.
    pub won: bool,
    pub hinted: bool,
    pub set_best: bool,
    /// Start was pressed, in a timed mode.
    pub started: bool,
    pub paused: bool,
    pub result_seen: bool,
    /// Copied from the replay: the menu shows them without replaying, and opening checks the replay against them.
    pub score: Score,
    pub largest: u32,
    pub outcome: Option<Outcome>,
    /// The recorded result. It stays when an undo reopens the game, until the game ends again.
    pub finish: Option<Finish>,
    /// Stored apart, in pieces, so that saving a move does not cost more as the game grows.
    #[serde(skip)]
    pub log: MoveLog,
}

impl Game {
    pub fn new(id: GameId, setup: Setup, replay: &Replay) -> Self {
        Self {
            id,
            setup,
            revision: 0,
            attempt: 1,
            days: Vec::new(),
            elapsed_ms: 0,
            last_move_ms: 0,
            undo_used: false,
            won: replay.frame().has_reached_goal(),
            hinted: false,
            set_best: false,
            started: !replay.moves().is_empty(),
            paused: false,
            result_seen: false,
            score: replay.score().clone(),
            largest: replay.board().largest(),
            outcome: replay.outcome(),
            finish: None,
            log: MoveLog::default(),
        }
    }

    /// Rebuilds the replay, reusing the moves that it shares with `known`. `None` means that the game is damaged.
    pub fn replay(&self, known: Option<Replay>) -> Option<Replay> {
        let mut replay =
            known.filter(|known| known.setup() == Some(self.setup)).unwrap_or_else(|| Replay::seeded(self.setup));
        let moves = self.log.moves();
        let shared = moves.iter().zip(replay.moves()).take_while(|(ours, theirs)| ours == theirs).count();
        replay.truncate(shared);
        for &direction in &moves[shared..] {
            replay.play(direction).ok()?;
        }
        let agrees = *replay.score() == self.score
            && replay.board().largest() == self.largest
            && (self.stop().is_some() || self.outcome == replay.outcome());
        agrees.then_some(replay)
    }

    /// The game as files and links carry it, given its own replay.
    pub fn recording(&self, replay: Replay) -> Recording {
        Recording {
            replay,
            times: self.log.times().to_vec(),
            elapsed_ms: self.elapsed_ms,
            undo_used: self.undo_used,
            stop: self.stop(),
        }
    }

    /// The result, where the clock or the player gave it.
    pub fn stop(&self) -> Option<Outcome> {
        self.outcome.filter(|outcome| matches!(outcome, Outcome::Time | Outcome::Ended))
    }

    pub fn move_count(&self) -> u32 {
        self.log.moves().len() as u32
    }

    pub fn is_untouched(&self) -> bool {
        self.move_count() == 0 && !self.undo_used && self.finish.is_none()
    }

    /// Begun and not over.
    pub fn is_waiting(&self) -> bool {
        self.move_count() > 0 && self.outcome.is_none()
    }

    pub fn has_undo(&self) -> bool {
        self.move_count() > 0
            && match self.setup.mode().info().undo {
                UndoRule::None => false,
                UndoRule::One => !self.undo_used,
                UndoRule::Unlimited => true,
            }
    }

    pub fn time_limit_ms(&self) -> Option<u64> {
        self.setup.mode().info().time_limit_ms
    }
}
