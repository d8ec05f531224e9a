//! Active time, which is measured between timestamps and never by counting ticks, and all else that waits for a time.

use super::{Phase, Reducer, State};
use crate::app::coaching::{Failure, Reply};
use crate::app::route::Screen;
use crate::engine::Outcome;

impl State {
    /// The steady time at which something on screen changes by itself. Time limits are whole seconds, so one tick falls
    /// on the limit itself.
    pub fn next_tick(&self) -> Option<u64> {
        let now = self.now;
        let open = &self.open;
        let shows_countdown = self.screen == Screen::Calendar
            || self.screen == Screen::Play && open.game.setup.date().is_some();
        let next_second = match open.counted_until {
            Some(counted) => Some(counted.saturating_add(1000 - open.elapsed_ms() % 1000)),
            None => ((shows_countdown || self.health.has_unsaved) && !self.is_hidden).then(|| {
                now.steady_ms
                    .saturating_add(1000 - now.unix_ms.rem_euclid(1000) as u64)
            }),
        };
        let due = [
            next_second,
            open.result_from.filter(|&from| from > now.steady_ms),
            open.celebrated.map(|(_, until)| until),
            self.toast.as_ref().map(|(_, until)| *until),
            self.viewer.as_ref().and_then(|viewer| viewer.step_at),
            self.coach.gives_up_at,
            self.learning.coach_moves_at,
        ];
        due.into_iter().flatten().min()
    }
}

impl Reducer<'_> {
    /// Counts the time since the last action, and ends a game that has run out of it.
    pub(super) fn advance_clock(&mut self) {
        let open = &mut self.state.open;
        let Some(counted) = open.counted_until else {
            return;
        };
        open.game.spend(self.now.steady_ms.saturating_sub(counted));
        open.counted_until = Some(counted.max(self.now.steady_ms));
        if open.mode().time_limit_ms == Some(open.game.elapsed_ms) {
            self.drop_dialog();
            self.stop(Outcome::Time);
        }
    }

    pub(super) fn start_clock(&mut self) {
        self.state
            .open
            .counted_until
            .get_or_insert(self.now.steady_ms);
    }

    pub(super) fn stop_clock(&mut self) {
        if self.state.open.counted_until.take().is_some() {
            self.commit();
        }
    }

    pub(super) fn tick(&mut self) {
        let is_due = |at: u64| at <= self.now.steady_ms;
        self.state.toast.take_if(|(_, until)| is_due(*until));
        self.state
            .open
            .celebrated
            .take_if(|(_, until)| is_due(*until));
        let steps = self
            .state
            .viewer
            .as_ref()
            .and_then(|viewer| viewer.step_at)
            .is_some_and(is_due);
        let coach_moves = self.state.learning.coach_moves_at.is_some_and(is_due);
        if self.state.coach.gives_up_at.is_some_and(is_due) {
            self.coach_replied(Reply::Failed(Failure::Stalled));
        }
        if coach_moves {
            self.make_coach_move();
        }
        if steps {
            self.step_playback();
        }
        // Saving a clock that matters keeps a killed tab from winning time back.
        if self.state.open.is_running() && self.state.open.mode().is_timed() {
            self.commit();
        }
        if self.state.open.game.is_untouched() {
            self.turn_daily(false);
        }
    }

    pub(super) fn hide(&mut self) {
        self.state.is_hidden = true;
        self.stop_clock();
    }

    pub(super) fn show(&mut self) {
        self.state.is_hidden = false;
        self.turn_daily(false);
    }

    pub(super) fn pause(&mut self) {
        if self.state.is_playing_screen() && self.state.open.phase() == Phase::Playing {
            self.state.open.counted_until = None;
            self.state.open.game.paused = true;
            self.commit();
        }
    }

    pub(super) fn resume(&mut self) {
        if !self.state.is_playing_screen() || !self.state.open.is_covered() {
            return;
        }
        let is_ready = self.state.open.phase() == Phase::Ready;
        let game = &mut self.state.open.game;
        game.started = game.started || is_ready;
        game.paused = false;
        if game.started && game.mode().is_timed() || !game.is_untouched() {
            self.start_clock();
        }
        self.commit();
    }
}
