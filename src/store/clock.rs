//! Active time, which is measured between timestamps and never by counting ticks.

use super::{Phase, Reducer};
use crate::engine::Outcome;

impl Reducer<'_> {
    /// Counts the time since the last action, and ends a game that has run out of it.
    pub(super) fn advance_clock(&mut self) {
        let table = &mut self.state.table;
        let Some(counted) = table.counted_until else { return };
        table.game.elapsed_ms = table.elapsed_ms(self.now.steady_ms);
        table.counted_until = Some(counted.max(self.now.steady_ms));
        if table.game.time_limit_ms() == Some(table.game.elapsed_ms) {
            self.state.question = None;
            self.finish(Outcome::Time);
        }
    }

    pub(super) fn start_clock(&mut self) {
        self.state.table.counted_until.get_or_insert(self.now.steady_ms);
    }

    pub(super) fn stop_clock(&mut self) {
        if self.state.table.counted_until.take().is_some() {
            self.commit();
        }
    }

    pub(super) fn tick(&mut self) {
        // Saving a running countdown keeps a killed tab from winning time back.
        if self.state.table.is_running() && self.state.table.game.time_limit_ms().is_some() {
            self.commit();
        }
        if self.state.table.game.is_untouched() {
            self.turn_daily(false);
        }
    }

    pub(super) fn pause(&mut self) {
        if self.state.is_at_table() && self.state.table.phase() == Phase::Playing {
            self.state.table.counted_until = None;
            self.state.table.game.paused = true;
            self.commit();
        }
    }

    pub(super) fn resume(&mut self) {
        if !self.state.is_at_table() || !self.state.table.is_covered() {
            return;
        }
        let game = &mut self.state.table.game;
        (game.started, game.paused) = (true, false);
        if game.time_limit_ms().is_some() || !game.is_untouched() {
            self.start_clock();
        }
        self.commit();
    }
}
