use std::rc::Rc;

use crate::engine::{Direction, MoveReport, Outcome, Replay};
use crate::game::{Finish, Game, Slot};
use crate::recording::Recording;
use crate::view::{Ghost, Sprites};

/// The game in front of the player, with all about it that does not outlast the visit.
#[derive(Clone, Debug)]
pub struct Table {
    pub slot: Slot,
    pub game: Game,
    pub replay: Replay,
    pub sprites: Sprites,
    pub rival: Option<Rc<Ghost>>,
    pub last_event: LastEvent,
    /// The goal was reached since this game was opened.
    pub just_won: bool,
    /// The result dialog is showing, or is about to.
    pub result_open: bool,
    /// While the clock runs, the steady time up to which `game.elapsed_ms` counts.
    pub(super) counted_until: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LastEvent {
    Opened,
    Moved(MoveReport),
    NothingMoved(Direction),
    Undone,
    /// The player asked to see the result again.
    Recalled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A timed game waits for Start.
    Ready,
    Playing,
    Paused,
    /// The goal was reached and the game waits for Continue.
    Won,
    Over(Outcome),
}

impl Table {
    pub(super) fn new(slot: Slot, game: Game, replay: Replay) -> Self {
        // Outside Puzzle a win is announced only at the move that makes it.
        let announces = game.outcome.is_some_and(|outcome| outcome != Outcome::Won || replay.rules().stops_at_goal);
        Self {
            slot,
            sprites: Sprites::of(replay.board()),
            rival: None,
            last_event: LastEvent::Opened,
            just_won: false,
            result_open: announces && !game.result_seen,
            counted_until: None,
            game,
            replay,
        }
    }

    pub fn phase(&self) -> Phase {
        let is_timed = self.game.time_limit_ms().is_some();
        match self.game.outcome {
            Some(outcome) => Phase::Over(outcome),
            None if self.result_open => Phase::Won,
            None if is_timed && !self.game.started => Phase::Ready,
            None if self.game.paused || is_timed && !self.is_running() => Phase::Paused,
            None => Phase::Playing,
        }
    }

    pub fn is_running(&self) -> bool {
        self.counted_until.is_some()
    }

    /// A pause must not be thinking time.
    pub fn is_covered(&self) -> bool {
        matches!(self.phase(), Phase::Ready | Phase::Paused)
    }

    pub fn can_undo(&self) -> bool {
        self.game.has_undo() && !self.is_covered()
    }

    pub fn can_end_run(&self) -> bool {
        self.game.setup.mode().info().neon && self.game.is_waiting()
    }

    pub fn elapsed_ms(&self, steady_ms: u64) -> u64 {
        let uncounted = self.counted_until.map_or(0, |counted| steady_ms.saturating_sub(counted));
        self.game.elapsed_ms.saturating_add(uncounted).min(self.game.time_limit_ms().unwrap_or(u64::MAX))
    }

    /// What the result dialog shows: the recorded result, or a win that waits for Continue.
    pub fn result(&self) -> Finish {
        let recorded = self.game.finish.clone().filter(|_| self.game.outcome.is_some());
        recorded.unwrap_or_else(|| Finish::of(&self.game, &self.replay, Outcome::Won, 0))
    }

    pub fn recording(&self, steady_ms: u64) -> Recording {
        Recording { elapsed_ms: self.elapsed_ms(steady_ms), ..self.game.recording(self.replay.clone()) }
    }
}
