use super::Caveats;
use crate::engine::{Outcome, Replay};

/// A game with the facts that cannot be replayed: what files and links carry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    pub replay: Replay,
    /// The active milliseconds spent on each move, where known.
    pub times: Vec<Option<u32>>,
    pub elapsed_ms: u64,
    pub undo_used: bool,
    /// `Time` or `Ended`, where the clock or the player stopped the game.
    pub stop: Option<Outcome>,
    pub caveats: Caveats,
}

impl Recording {
    /// A game of which only the moves are known.
    pub fn untimed(replay: Replay) -> Self {
        Self {
            times: vec![None; replay.moves().len()],
            replay,
            elapsed_ms: 0,
            undo_used: false,
            stop: None,
            caveats: Caveats::default(),
        }
    }

    /// The result, or `None` while play can go on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.stop.or_else(|| self.replay.outcome())
    }

    /// Whether time is limited or ranked in its mode.
    #[doc(hidden)]
    pub fn is_timed(&self) -> bool {
        self.replay
            .setup()
            .is_some_and(|setup| setup.info().is_timed())
    }

    /// The active time at which each move was made. Moves of unknown length share the time that the others leave.
    pub fn move_clock(&self) -> Vec<u64> {
        let unknown = self
            .times
            .iter()
            .filter(|time| time.is_none())
            .count()
            .max(1) as u64;
        let share = self.elapsed_ms.saturating_sub(total_ms(&self.times)) / unknown;
        let mut clock = 0_u64;
        let advance = |time: &Option<u32>| {
            clock = clock.saturating_add(time.map_or(share, u64::from));
            clock
        };
        self.times.iter().map(advance).collect()
    }

    /// The active time at which a move first made this tile.
    pub(crate) fn ms_to_make(&self, exponent: u32) -> Option<u64> {
        let moves = self.replay.first_move_reaching(exponent)?;
        let last_move = moves.checked_sub(1)?;
        self.move_clock().get(last_move).copied()
    }

    /// The game as it stood after this many moves.
    pub(crate) fn cut_at(&self, move_count: usize) -> Self {
        let mut cut = self.clone();
        cut.replay.truncate(move_count);
        cut.times.truncate(move_count);
        cut.elapsed_ms = cut
            .times
            .len()
            .checked_sub(1)
            .map_or(0, |last| self.move_clock()[last]);
        Self {
            undo_used: false,
            stop: None,
            ..cut
        }
    }
}

pub(crate) fn total_ms(times: &[Option<u32>]) -> u64 {
    times.iter().flatten().map(|&time| u64::from(time)).sum()
}
