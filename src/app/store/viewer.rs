//! The replay viewer: which game it shows, and where in it.

use std::rc::Rc;

use super::{Reducer, Review, Trouble};
use crate::app::route::{Address, Screen, Source};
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
    /// Where to start, until the game has come.
    start_at: usize,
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

    /// The address of one of its screens, which keeps the goal or the place for a reload and for Back.
    pub(super) fn address(&self, screen: Screen) -> Address {
        let position = self.shown().map_or(self.start_at, Playback::position);
        match (screen, self.goal) {
            (Screen::Review(source), Some(goal)) => Address::ReviewToward(source, goal),
            (Screen::Replay(source), _) if position > 0 => Address::ReplayAt(source, position),
            _ => Address::Page(screen),
        }
    }
}

impl Reducer<'_> {
    /// Gives the viewer the game that the screen names, keeping the place where it has that game already.
    pub(super) fn open_viewer(&mut self) {
        let (Screen::Replay(source) | Screen::Review(source)) = self.state.screen else {
            self.state.viewer = None;
            return self.cancel_coach();
        };
        if self
            .state
            .viewer
            .as_ref()
            .is_none_or(|viewer| viewer.source != source)
        {
            self.cancel_coach();
            self.state.viewer = Some(Viewer {
                source,
                playback: None,
                review: None,
                goal: None,
                start_at: 0,
                step_at: None,
            });
            self.follow_viewer();
        } else if self
            .state
            .viewer
            .as_ref()
            .is_some_and(|viewer| viewer.review.is_none())
            || self.state.has_coach_failed()
        {
            self.start_review();
        }
    }

    /// Gives the viewer its game, if it has none yet and that can now be had.
    pub(super) fn follow_viewer(&mut self) {
        let waiting = self
            .state
            .viewer
            .as_ref()
            .filter(|viewer| viewer.shown().is_none());
        let Some(source) = waiting.map(|viewer| viewer.source) else {
            return;
        };
        let playback = match self.state.recording(source) {
            Ok(recording) => Some(Ok(Playback::new(Rc::new(recording)))),
            Err(lack) => self.ask_for(lack).map(Err),
        };
        if let Some(viewer) = &mut self.state.viewer {
            viewer.playback = playback;
            let position = viewer.start_at;
            self.start_replay_at(position);
        }
        self.start_review();
    }

    pub(super) fn start_replay_at(&mut self, position: usize) {
        let Some(viewer) = &mut self.state.viewer else {
            return;
        };
        viewer.start_at = position;
        if let Some(Ok(playback)) = &mut viewer.playback {
            playback.pause_at(position);
            viewer.step_at = None;
        }
    }

    pub(super) fn move_playhead(&mut self, playhead: Playhead) {
        self.change_playback(|playback| match playhead {
            Playhead::To(position) => playback.pause_at(position),
            Playhead::By(moves) => {
                playback.pause_at(playback.position().saturating_add_signed(moves))
            }
            Playhead::PlayOrPause => playback.toggle(),
            Playhead::Speed(speed) => playback.speed = speed,
        });
    }

    pub(super) fn step_playback(&mut self) {
        self.change_playback(|playback| playback.seek(playback.position() + 1));
    }

    fn change_playback(&mut self, change: impl FnOnce(&mut Playback)) {
        if let Some(Viewer {
            playback: Some(Ok(playback)),
            step_at,
            ..
        }) = &mut self.state.viewer
        {
            change(playback);
            let wait_ms = playback
                .wait_ms()
                .map(|ms| u64::from(ms).min(LONGEST_WAIT_MS));
            *step_at = wait_ms.map(|ms| self.now.steady_ms.saturating_add(ms));
        }
        if let Some(viewer) = self
            .state
            .viewer()
            .filter(|viewer| viewer.step_at.is_none())
        {
            self.show_address(&viewer.address(self.state.screen));
        }
    }

    pub(super) fn play_from_here(&mut self) {
        if let Some(playback) = self.state.viewer.as_ref().and_then(Viewer::shown) {
            self.branch(playback.recording.cut_at(playback.position()));
        }
    }

    /// Opens a turning point as practice, with another move in place of this one.
    pub(super) fn play_on_from(&mut self, number: usize, direction: Direction) {
        let Some(playback) = self.state.viewer.as_ref().and_then(Viewer::shown) else {
            return;
        };
        let mut branch = Recording::clone(&playback.recording);
        branch.replay.truncate(number.saturating_sub(1));
        if branch.replay.play(direction).is_ok() {
            self.branch(branch.cut_at(number));
        }
    }
}
