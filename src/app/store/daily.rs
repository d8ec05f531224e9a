//! Which day's Daily has the mode's own slot. One that must give way unfinished waits with the side games.

use super::saving::ChosenBy;
use super::{Reducer, State};
use crate::app::facts::Occupant;
use crate::app::game::{GameId, Slot};
use crate::engine::Setup;

/// A result that has not been dismissed outlasts midnight by up to this long after the game.
const RESULT_WAITS_MS: i64 = 6 * 3_600_000;

impl State {
    /// Whether the player's own Daily is from a day that has passed.
    pub fn is_daily_stale(&self) -> bool {
        self.open.slot().is_own()
            && self
                .open
                .game
                .setup
                .date()
                .is_some_and(|date| date < self.now.today())
    }

    /// The latest past Daily that was begun on its day and can go on.
    pub(super) fn older_daily(&self) -> Option<Setup> {
        let waiting = self
            .records
            .entries()
            .filter(|entry| entry.is_running())
            .map(|entry| entry.setup());
        waiting
            .filter(|setup| setup.date().is_some_and(|date| date < self.now.today()))
            .max_by_key(|setup| setup.date())
    }

    /// The own attempt at this Daily that was last played and can go on.
    fn unfinished_attempt(&self, daily: Setup) -> Option<GameId> {
        let attempts = self
            .records
            .entries()
            .filter(|entry| entry.setup() == daily && entry.is_running());
        attempts
            .filter_map(|entry| entry.game())
            .max_by_key(|game| game.played)
            .map(|game| game.id)
    }

    /// Whether this Daily is the player's own to play: today's, or one that was begun on its day and is unfinished or
    /// has just ended.
    pub(super) fn is_own_daily(&self, daily: Setup) -> bool {
        let shows_result = self.game(Slot::own(daily)).is_some_and(|game| {
            let is_fresh = self.now.unix_ms.saturating_sub(game.played.at) < RESULT_WAITS_MS;
            game.setup == daily && game.outcome.is_some() && !game.result_seen && is_fresh
        });
        daily.date().is_some_and(|date| {
            date == self.now.today()
                || date < self.now.today()
                    && (shows_result || self.unfinished_attempt(daily).is_some())
        })
    }
}

impl Reducer<'_> {
    /// Gives another day's Daily's place to today's, unless it is a past one that is unfinished or still being looked at.
    pub(super) fn turn_daily(&mut self, just_opened: bool) {
        let open = &self.state.open;
        let today = self.now.today();
        let Some(date) = open
            .game
            .setup
            .date()
            .filter(|&date| open.slot().is_own() && date != today)
        else {
            return;
        };
        let is_fresh = self.now.unix_ms.saturating_sub(open.game.played.at) < RESULT_WAITS_MS;
        let is_done =
            open.game.outcome.is_some() && (open.result_from.is_none() || just_opened && !is_fresh);
        // After a date ahead, the clock was wrong then or is now. If it is now, the game comes back with its day.
        if date > today || is_done || open.game.is_untouched() {
            self.switch_daily(Setup::daily(today));
        }
    }

    /// An unfinished Daily stays in front only while the player is in the middle of it, or it is yesterday's and unwon.
    pub(super) fn prefer_todays_daily(&mut self) {
        if !self.state.is_daily_stale() {
            return;
        }
        let game = &self.state.open.game;
        let today = Setup::daily(self.now.today());
        let is_fresh = self.now.unix_ms.saturating_sub(game.played.at) < RESULT_WAITS_MS;
        let is_yesterdays = game.setup.date() == self.now.today().pred_opt();
        let has_begun_todays = self.state.records.next_attempt(today) > 1;
        if has_begun_todays || !is_fresh && (game.won || !is_yesterdays) {
            self.switch_daily(today);
        }
    }

    pub(super) fn open_own_daily(&mut self, daily: Setup) {
        let slot = Slot::own(daily);
        self.open_slot(slot);
        if self.state.game(slot).is_none_or(|game| game.setup != daily) {
            self.switch_daily(daily);
        }
    }

    fn switch_daily(&mut self, daily: Setup) {
        if let Some(id) = self.state.unfinished_attempt(daily) {
            self.put_in_place(id, ChosenBy::Page);
        } else {
            self.deal_daily(daily);
        }
    }

    fn deal_daily(&mut self, daily: Setup) {
        self.stop_clock();
        self.cancel_coach();
        let slot = Slot::own(daily);
        let open = self.deal(slot, daily);
        self.place(
            slot,
            Occupant::Unplayed(Box::new(open.game.clone())),
            ChosenBy::Page,
        );
        self.set_open(open);
    }

    /// A Daily that was dealt before the history had been read may not be the day's first attempt.
    pub(super) fn settle_daily(&mut self) {
        self.turn_daily(true);
        let open = &self.state.open;
        let daily = open.game.setup;
        let is_unplayed_daily =
            open.slot().is_own() && daily.date().is_some() && open.game.is_untouched();
        let is_stand_in = open.is_loading || open.trouble.is_some();
        if is_unplayed_daily
            && !is_stand_in
            && open.game.attempt < self.state.records.next_attempt(daily)
        {
            self.switch_daily(daily);
        }
    }
}
