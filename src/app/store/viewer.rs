//! The replay viewer: which game it shows, and where in it.

use std::rc::Rc;

use super::{Reducer, Review, Trouble};
use crate::app::route::{Screen, Source};
use crate::app::view::Playback;
use crate::coach::Goal;
use crate::engine::Direction;
use crate::formats::Recording;

/// Timers overflow past some days, and nobody watches a longer think than this.
const LONGEST_WAIT_MS: u64 = 600_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Viewer {
    pub source: Source,
    /// `None` while the archive is being asked.
    pub playback: Option<Result<Playback, Trouble>>,
    /// Once the review's screen has been opened.
    pub review: Option<Review>,
    /// The goal that the player picked for the review, in place of the game's own.
    pub(super) goal: Option<Goal>,
    /// While playing, the steady time of the next move.
    pub(super) step_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playhead {
    /// Pauses, after this many moves.
    To(usize),
    By(isize),
    PlayOrPause,
    /// An index into [`SPEEDS`](crate::app::view::SPEEDS).
    Speed(usize),
}

impl Viewer {
    pub fn shown(&self) -> Option<&Playback> {
        self.playback.as_ref()?.as_ref().ok()
    }
}

impl Reducer<'_> {
    /// Gives the viewer the game that the screen names, keeping the place where it has that game already.
    pub(super) fn open_viewer(&mut self) {
        let (Screen::Replay(source) | Screen::Review(source)) = self.state.screen else {
            self.state.viewer = None;
            return self.cancel_coach();
        };
        if self.state.viewer.as_ref().is_none_or(|viewer| viewer.source != source) {
            self.cancel_coach();
            self.state.viewer = Some(Viewer { source, playback: None, review: None, goal: None, step_at: None });
            self.follow_viewer();
        } else if self.state.viewer.as_ref().is_some_and(|viewer| viewer.review.is_none()) {
            self.start_review();
        }
    }

    /// Gives the viewer its game, if it has none yet and that can now be had.
    pub(super) fn follow_viewer(&mut self) {
        let waiting = self.state.viewer.as_ref().filter(|viewer| viewer.shown().is_none());
        let Some(source) = waiting.map(|viewer| viewer.source) else { return };
        let playback = match self.state.recording(source) {
            Ok(recording) => Some(Ok(Playback::new(Rc::new(recording)))),
            Err(lack) => self.ask_for(lack).map(Err),
        };
        if let Some(viewer) = &mut self.state.viewer {
            viewer.playback = playback;
        }
        self.start_review();
    }

    pub(super) fn move_playhead(&mut self, playhead: Playhead) {
        self.change_playback(|playback| match playhead {
            Playhead::To(position) => playback.pause_at(position),
            Playhead::By(moves) => playback.pause_at(playback.position().saturating_add_signed(moves)),
            Playhead::PlayOrPause => playback.toggle(),
            Playhead::Speed(speed) => playback.speed = speed,
        });
    }

    pub(super) fn step_playback(&mut self) {
        self.change_playback(|playback| playback.seek(playback.position() + 1));
    }

    fn change_playback(&mut self, change: impl FnOnce(&mut Playback)) {
        if let Some(Viewer { playback: Some(Ok(playback)), step_at, .. }) = &mut self.state.viewer {
            change(playback);
            let wait_ms = playback.wait_ms().map(|ms| u64::from(ms).min(LONGEST_WAIT_MS));
            *step_at = wait_ms.map(|ms| self.now.steady_ms.saturating_add(ms));
        }
    }

    pub(super) fn play_from_here(&mut self) {
        if let Some(playback) = self.state.viewer.as_ref().and_then(Viewer::shown) {
            self.branch(playback.recording.cut_at(playback.position()));
        }
    }

    /// Opens a turning point as practice, with another move in place of this one.
    pub(super) fn play_on_from(&mut self, number: usize, direction: Direction) {
        let Some(playback) = self.state.viewer.as_ref().and_then(Viewer::shown) else { return };
        let mut branch = Recording::clone(&playback.recording);
        branch.replay.truncate(number.saturating_sub(1));
        if branch.replay.play(direction).is_ok() {
            self.branch(branch.cut_at(number));
        }
    }
}
