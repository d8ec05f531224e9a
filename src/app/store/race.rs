//! Playing against a recorded game: a challenger's, or the player's own best.

use std::rc::Rc;

use super::{Dialog, Effect, Reducer, State};
use crate::app::game::{Challenge, Finish, GameId, Slot};
use crate::app::records::{Category, ranking};
use crate::app::route::Address;
use crate::app::schema::Key;
use crate::app::view::Ghost;
use crate::engine::{Outcome, Setup};
use crate::formats::{Refusal, values};

impl State {
    /// The races won and lost.
    pub fn race_tally(&self) -> (usize, usize) {
        let count = |wanted| self.verdicts.values().filter(|&&verdict| verdict == wanted).count();
        (count(1), count(-1))
    }

    /// Whether the player made this result, or with `or_went_on` a longer game that may have begun with it. A link can
    /// be passed on to anyone, or come back to its sender.
    fn has_made(&self, setup: Setup, result: &Finish, or_went_on: bool) -> bool {
        let goes_on = or_went_on && matches!(result.outcome, Outcome::Won | Outcome::Ended);
        let recorded =
            self.records.entries().filter(|entry| entry.setup == setup).filter_map(|entry| entry.finish.as_ref());
        let saved =
            self.games().filter(|(_, game)| game.setup == setup).map(|(_, game)| (game.score(), game.move_count()));
        let mut own = recorded.map(|finish| (&finish.score, finish.moves)).chain(saved);
        own.any(|(score, moves)| (score, moves) == (&result.score, result.moves) || goes_on && moves > result.moves)
            || self.learning.notes.contains(&note_of_sending(setup, result))
    }

    /// The player's result that the open game's challenge answers.
    pub(super) fn answered(&self) -> Option<&Finish> {
        let challenge = self.open.challenge()?;
        challenge.answers.as_ref().filter(|own| self.has_made(challenge.setup, own, true))
    }
}

/// A practice game is gone after New game, so a note recalls that its result was sent.
pub(super) fn note_of_sending(setup: Setup, result: &Finish) -> String {
    format!("sent:{}:{}:{setup}:", result.moves, result.score)
}

impl Reducer<'_> {
    /// Returns another address for it, where its link would bring back what the player has dismissed or left.
    pub(super) fn open_race(&mut self, text: &str) -> Result<Option<Address>, Refusal> {
        let challenge = Challenge::read(text)?;
        let setup = values::not_in_future(challenge.setup, self.now.today())?;
        let is_own = self.state.is_own_daily(setup);
        let id = challenge.id();
        let slot = if is_own { Slot::Own(setup.game_mode()) } else { Slot::Race(id) };
        let answered = challenge.answers.as_ref().filter(|own| self.state.has_made(setup, own, true));
        if is_own {
            self.open_own_daily(setup)
        } else {
            self.open_slot_with(slot, setup)
        }
        let earlier = self.state.open.challenge().map(Challenge::id);
        if earlier.is_some_and(|earlier| earlier != id && !self.state.verdicts.contains_key(&earlier)) {
            self.toast("This challenger takes the last one’s place. Open that link again to compare with it.".into());
        }
        self.set_rival(slot, Some(text.into()));
        self.save(Key::Rival(slot));
        match answered {
            Some(own) => {
                self.raise_verdict(id, ranking::compare(setup, own, &challenge.finish) as i32);
                self.show_dialog(Dialog::Answer);
            }
            None if is_own => {
                self.tally_race();
                self.state.open.show_result();
            }
            None => {}
        }
        Ok((is_own || answered.is_some()).then_some(Address::Game(slot)))
    }

    pub(super) fn set_rival(&mut self, slot: Slot, challenge: Option<String>) {
        match challenge {
            Some(challenge) => self.state.rivals.insert(slot, challenge),
            None => self.state.rivals.remove(&slot),
        };
        if self.state.open.slot == slot {
            self.call_rival();
        }
    }

    /// A Daily's challenger goes with it into the slot where it waits, and comes back with it.
    pub(super) fn move_rival(&mut self, from: Slot, to: Slot) {
        if let Some(challenge) = self.state.rivals.remove(&from) {
            self.set_rival(to, Some(challenge));
            self.save(Key::Rival(from));
            self.save(Key::Rival(to));
        }
    }

    pub(super) fn leave_race(&mut self) {
        self.drop_dialog();
        self.set_rival(self.state.open.slot, None);
        self.save(Key::Rival(self.state.open.slot));
    }

    pub(super) fn call_rival(&mut self) {
        let open = &mut self.state.open;
        let challenge = self.state.rivals.get(&open.slot).and_then(|text| Challenge::read(text).ok());
        open.rival = challenge.filter(|challenge| challenge.setup == open.game.setup).map(|challenge| {
            let ghost = challenge.recording.clone().map(Ghost::new);
            (challenge, ghost)
        });
    }

    pub(super) fn tally_race(&mut self) {
        let (Some(challenge), Some(own)) = (self.state.open.challenge(), self.state.open.result()) else { return };
        if own.moves > 0 && !self.state.has_made(challenge.setup, &challenge.finish, false) {
            self.raise_verdict(challenge.id(), ranking::compare(challenge.setup, &own, &challenge.finish) as i32);
        }
    }

    /// A race counts once, by the player's best try at it.
    pub(super) fn raise_verdict(&mut self, race: GameId, verdict: i32) {
        if self.state.verdicts.get(&race) < Some(&verdict) {
            self.state.verdicts.insert(race, verdict);
            self.save(Key::Verdict(race));
        }
    }

    /// In a timed mode, fetches the player's best game apart from this one.
    pub(super) fn call_pace(&mut self) {
        let open = &mut self.state.open;
        let best = || self.state.records.best_game(Category::of(open.game.setup), open.game.id);
        let wanted = open.mode().is_timed().then(best).flatten().map(|best| best.entry.id);
        if wanted != open.pace.as_ref().map(|(id, _)| *id) {
            open.pace = wanted.map(|id| (id, None));
            self.effects.extend(wanted.map(Effect::Fetch));
        }
    }

    pub(super) fn race_this_game(&mut self) {
        let Some(challenge) = Challenge::of(Rc::new(self.state.open.recording()), "") else { return };
        match self.open_race(&challenge.write(usize::MAX)) {
            Ok(_) => self.go_to(&Address::Game(self.state.open.slot)),
            Err(refusal) => self.report(refusal.to_string()),
        }
    }
}
