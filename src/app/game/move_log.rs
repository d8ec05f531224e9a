use super::Play;
use crate::engine::{Direction, Replay, Setup};
use crate::formats::Recording;

/// The moves of a game that still stand, and the active milliseconds spent on each where those are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog {
    moves: Vec<Direction>,
    times: Vec<Option<u32>>,
}

impl MoveLog {
    pub fn of_recording(recording: &Recording) -> Self {
        let moves = recording.replay.moves().to_vec();
        let mut times = recording.times.clone();
        times.resize(moves.len(), None);
        Self { moves, times }
    }

    pub fn of_plays(plays: &[Play]) -> Self {
        let mut log = Self::default();
        for &play in plays {
            log.apply(play);
        }
        log
    }

    pub fn apply(&mut self, play: Play) {
        match play {
            Play::Move(direction, time) => {
                self.moves.push(direction);
                self.times.push(time);
            }
            Play::Undo => {
                self.moves.pop();
                self.times.pop();
            }
            Play::Stop => {}
        }
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn times(&self) -> &[Option<u32>] {
        &self.times
    }

    pub fn plays(&self) -> impl Iterator<Item = Play> {
        self.moves
            .iter()
            .zip(&self.times)
            .map(|(&direction, &time)| Play::Move(direction, time))
    }

    /// The active time that the first moves took, as far as it is known.
    pub fn ms_at(&self, move_count: usize) -> u64 {
        self.times
            .iter()
            .take(move_count)
            .flatten()
            .map(|&time| u64::from(time))
            .sum()
    }

    /// Plays the moves, reusing those that it shares with `known`. `None` means that one of them is impossible.
    pub fn replay(&self, setup: Setup, known: Option<&Replay>) -> Option<Replay> {
        let known = known.filter(|known| known.setup() == Some(setup));
        let mut replay = known.cloned().unwrap_or_else(|| Replay::seeded(setup));
        let pairs = self.moves.iter().zip(replay.moves());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        replay.truncate(shared);
        for &direction in &self.moves[shared..] {
            replay.play(direction).ok()?;
        }
        Some(replay)
    }
}
