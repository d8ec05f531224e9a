use std::rc::Rc;

use crate::engine::{Frame, Score};
use crate::formats::Recording;

/// Further than this, going to a checkpoint is quicker than playing on.
const LONGEST_STEP: usize = 256;

/// A recorded game to play against: a challenger's, or the player's own best.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub recording: Rc<Recording>,
    move_clock: Vec<u64>,
    frame: Frame,
}

impl Ghost {
    pub fn new(recording: Rc<Recording>) -> Self {
        Self { move_clock: recording.move_clock(), frame: recording.replay.frame_at(0), recording }
    }

    /// Goes to the player's point in the game: the same time in timed modes, the same move elsewhere.
    pub fn follow(&mut self, move_count: u32, elapsed_ms: u64) {
        let replay = &self.recording.replay;
        let target = if self.recording.is_timed() {
            self.move_clock.partition_point(|&made_at| made_at <= elapsed_ms)
        } else {
            replay.moves().len().min(move_count as usize)
        };
        match replay.moves().get(self.frame.move_count() as usize..target).filter(|moves| moves.len() <= LONGEST_STEP) {
            Some(moves) => moves.iter().for_each(|&direction| drop(self.frame.play(direction))),
            None => self.frame = replay.frame_at(target),
        }
    }

    pub fn score(&self) -> &Score {
        self.frame.score()
    }
}
