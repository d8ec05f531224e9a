//! From an address to what is on screen.

use super::saving::ChosenBy;
use super::{Dialog, Effect, Reducer};
use crate::app::game::{Challenge, Slot};
use crate::app::route::{Address, LearnPage, Screen, Source};
use crate::engine::Mode;
use crate::formats::cause::Cause;
use crate::formats::{Refusal, values};

impl Reducer<'_> {
    pub(super) fn open_address(&mut self, hash: &str) {
        let opened = Address::parse(hash, self.now.today(), self.now.seed)
            .and_then(|address| self.open(address))
            .unwrap_or_else(|refusal| {
                self.open_slot(self.last_slot());
                self.report(refusal.to_string());
                Address::Game(self.state.open.slot())
            });
        if opened.to_string() != hash {
            self.show_address(&opened);
        }
    }

    /// Puts an address in the address bar, in place of the one that is there.
    pub(super) fn show_address(&mut self, address: &Address) {
        self.effects.push(Effect::Navigate {
            hash: address.to_string(),
            replace: true,
        });
    }

    /// Whether what an address opens depends on games that localStorage may not hold.
    fn needs_history(&self, address: &Address) -> bool {
        match address {
            Address::Resume(_) | Address::FriendResult(_) | Address::Learn(LearnPage::Drills) => {
                true
            }
            Address::Race(text) => Challenge::read(text)
                .is_ok_and(|it| it.answers.is_some() || it.setup.date().is_some()),
            Address::Game(Slot::Seeded(setup)) => {
                setup.date().is_some_and(|date| date < self.now.today())
            }
            Address::Game(Slot::FINISH_IT) => true,
            Address::Game(slot) => !self.can_open(*slot),
            Address::LastGame => self
                .slots_left()
                .next()
                .is_some_and(|slot| !self.can_open(slot)),
            _ => false,
        }
    }

    /// Moves on from inside the page, as a new step in the browser's history.
    pub(super) fn go_to(&mut self, address: &Address) {
        match self.open(address.clone()) {
            Ok(opened) => self.effects.push(Effect::Navigate {
                hash: opened.to_string(),
                replace: false,
            }),
            Err(refusal) => self.report(refusal.to_string()),
        }
    }

    /// Returns the address that will bring the player back to what was opened.
    fn open(&mut self, address: Address) -> Result<Address, Refusal> {
        self.state.problem = None;
        self.state.follows_last_game = address == Address::LastGame;
        self.state.awaited = None;
        if self.state.health.awaits_history() && self.needs_history(&address) {
            self.stop_clock();
            self.drop_dialog();
            self.state.awaited = Some(address.clone());
            return Ok(address);
        }
        let slot = match &address {
            &Address::Page(screen) => {
                self.open_page(screen);
                return Ok(self
                    .state
                    .viewer()
                    .map_or(address, |viewer| viewer.address(screen)));
            }
            Address::ReviewToward(source, goal) => {
                self.open_page(Screen::Review(*source));
                self.review_toward(*goal);
                return Ok(address);
            }
            Address::ReplayAt(source, position) => {
                self.open_page(Screen::Replay(*source));
                self.start_replay_at(*position);
                return Ok(address);
            }
            Address::Learn(page) => {
                let was_open = self.state.screen == Screen::Learn;
                self.open_page(Screen::Learn);
                return Ok(Address::Learn(self.open_learn(page.clone(), was_open)));
            }
            Address::FriendResult(text) => return self.open_result_link(text),
            Address::Race(challenge) => {
                return self
                    .open_race(challenge)
                    .map(|settled| settled.unwrap_or(address));
            }
            Address::Game(Slot::Seeded(setup)) if self.state.is_own_daily(*setup) => {
                self.open_own_daily(*setup);
                // An older Daily keeps its date, since the Daily's own address leads to today's.
                return Ok(if self.state.is_daily_stale() {
                    address
                } else {
                    Address::Game(self.state.open.slot())
                });
            }
            Address::Resume(id) => self
                .put_in_place(*id, ChosenBy::Player)
                .ok_or(Cause::GameNotSaved)?,
            Address::LastGame => self.last_slot(),
            Address::LastChosen(mode) => {
                let is_of_mode =
                    |slot: &Slot| matches!(slot, Slot::Seeded(setup) if setup.mode() == *mode);
                let last = self.state.recent().slots.iter().copied().find(is_of_mode);
                last.unwrap_or_else(|| Slot::Seeded(mode.fresh(self.now.seed, self.now.today())))
            }
            Address::Game(slot @ Slot::Seeded(setup)) => {
                values::not_in_future(*setup, self.now.today()).map(|_| *slot)?
            }
            Address::Game(slot) if self.can_open(*slot) => *slot,
            Address::Game(_) => return Err(Cause::GameNotSaved.into()),
        };
        let watched_rival = self.state.screen == Screen::Replay(Source::Rival(slot));
        self.open_slot(slot);
        if matches!(address, Address::Resume(_)) && self.state.is_daily_stale() {
            return Ok(Address::Game(Slot::Seeded(self.state.open.game.setup)));
        }
        self.prefer_todays_daily();
        if watched_rival
            && self.state.answered().is_some()
            && (slot.is_own() || self.state.open.game.is_untouched())
        {
            self.show_dialog(Dialog::Answer);
        }
        Ok(Address::Game(slot))
    }

    pub(super) fn open_page(&mut self, screen: Screen) {
        // The brand's link leads back to the last game, also where the visit began on another page.
        let last = self.last_slot();
        if last != self.state.open.slot()
            && self.state.recent().slots.first() != Some(&self.state.open.slot())
        {
            self.stop_clock();
            self.bring_up(last, self.setup_for(last, None));
        }
        self.stop_clock();
        self.state.open.celebrated = None;
        if !matches!(
            self.state.screen,
            Screen::History | Screen::Replay(_) | Screen::Review(_)
        ) {
            self.state.history_filter.scroll = 0;
        }
        self.show_screen(screen);
    }

    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.drop_dialog();
        self.state.screen = screen;
        self.open_viewer();
    }

    pub(super) fn can_open(&self, slot: Slot) -> bool {
        match slot {
            Slot::Own(_) | Slot::COACHED | Slot::FINISH_IT => true,
            Slot::Seeded(setup) => setup.date().is_none_or(|date| date <= self.now.today()),
            Slot::Copy(_) | Slot::Race(_) => self.state.records.game_in(slot).is_some(),
        }
    }

    /// The slots that the player has left, the latest first. A seed link that was only looked at is not among them.
    fn slots_left(&self) -> impl Iterator<Item = Slot> {
        let was_only_seen = |slot: Slot| {
            matches!(slot, Slot::Seeded(_))
                && slot.is_practice()
                && self.state.game(slot).is_none_or(|game| game.is_untouched())
        };
        self.state
            .recent()
            .slots
            .iter()
            .copied()
            .filter(move |&slot| !was_only_seen(slot))
    }

    pub(super) fn last_slot(&self) -> Slot {
        self.slots_left()
            .find(|&slot| self.can_open(slot))
            .unwrap_or(Slot::Own(Mode::Classic))
    }
}
