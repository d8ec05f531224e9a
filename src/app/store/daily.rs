//! Which day's Daily has the mode's own slot. One that must give way unfinished waits under its date.

use super::{Reducer, State};
use crate::app::game::Slot;
use crate::engine::Setup;

/// A result that has not been dismissed outlasts midnight by up to this long after the game.
const RESULT_WAITS_MS: i64 = 6 * 3_600_000;

impl State {
    /// Whether the player's own Daily is from a day that has passed.
    pub fn is_daily_stale(&self) -> bool {
        self.open.slot.is_own() && self.open.game.setup.date().is_some_and(|date| date < self.now.today())
    }

    /// Whether this Daily is the player's own to play: today's, or one that was begun on its day and is unfinished.
    pub(super) fn is_own_daily(&self, daily: Setup) -> bool {
        let is_begun = |slot| {
            let game = self.game(slot).filter(|game| game.setup == daily && game.is_waiting() && !game.hinted);
            game.is_some_and(|game| self.records.entry(game.id).is_some_and(|entry| entry.moves <= game.move_count()))
        };
        daily.date().is_some_and(|date| {
            date == self.now.today() || is_begun(Slot::Seeded(daily)) || is_begun(Slot::Own(daily.game_mode()))
        })
    }
}

impl Reducer<'_> {
    /// Gives another day's Daily's place to today's, unless it is a past one that is unfinished or still being looked at.
    pub(super) fn turn_daily(&mut self, just_opened: bool) {
        let (open, today) = (&self.state.open, self.now.today());
        let Some(date) = open.game.setup.date().filter(|&date| open.slot.is_own() && date != today) else { return };
        let is_fresh =
            open.game.finish.as_ref().is_some_and(|it| self.now.unix_ms.saturating_sub(it.at) < RESULT_WAITS_MS);
        let is_done = open.game.outcome.is_some() && (open.result_from.is_none() || just_opened && !is_fresh);
        // After a date ahead, the clock was wrong then or is now. If it is now, the game comes back with its day.
        if date > today || is_done || open.game.is_untouched() {
            self.switch_daily(open.game.setup.game_mode().fresh(0, today));
        }
    }

    pub(super) fn open_own_daily(&mut self, daily: Setup) {
        self.open_slot(Slot::Own(daily.game_mode()));
        if self.state.open.game.setup != daily {
            self.switch_daily(daily);
        }
    }

    fn switch_daily(&mut self, daily: Setup) {
        let (own, leaving) = (self.state.open.slot, self.state.open.game.clone());
        self.replace_game(!leaving.is_waiting());
        if leaving.is_waiting() {
            let waiting = Slot::Seeded(leaving.setup);
            if self.keep_as_practice(waiting, leaving) {
                self.move_rival(own, waiting);
            }
        }
        let parked = Slot::Seeded(daily);
        if let Some(game) = self.state.closed.get(&parked).filter(|game| game.is_waiting() && !game.hinted).cloned() {
            self.move_rival(parked, own);
            self.remove_slot(parked);
            self.take_slot(own, game);
            self.commit();
        }
    }
}
