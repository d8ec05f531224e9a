//! Playing against a recorded game: a challenger's, or the player's own best.

use std::rc::Rc;

use super::saving::ChosenBy;
use super::{Dialog, Reducer, State};
use crate::app::facts::{Fact, Key, Note, Rival};
use crate::app::game::{Category, Challenge, Finish, GameId, Slot, Verdict, ranking};
use crate::app::route::{Address, Source};
use crate::app::view::Ghost;
use crate::engine::{Outcome, Setup};
use crate::formats::{Refusal, values};

impl State {
    /// The races won and lost.
    pub fn race_tally(&self) -> (usize, usize) {
        self.records.race_tally()
    }

    /// Whether the player made this result, or with `or_went_on` a longer game that may have begun with it. A link can
    /// be passed on to anyone, or come back to its sender.
    fn has_made(&self, setup: Setup, result: &Finish, or_went_on: bool) -> bool {
        let goes_on = or_went_on && matches!(result.outcome, Outcome::Won | Outcome::Ended);
        let is_that = |score, moves| (score, moves) == (&result.score, result.moves) || goes_on && moves > result.moves;
        let sent = note_of_sending(setup, result);
        let mut games = self.records.all_games().filter(|entry| entry.setup() == setup);
        games.any(|entry| {
            // A practice game that was replaced was one try among many.
            let is_kept = entry.is_own() || entry.game().is_some_and(|game| !game.is_left);
            let as_recorded = entry.tally.record.as_ref().is_some_and(|finish| is_that(&finish.score, finish.moves));
            is_kept && (as_recorded || entry.game().is_some_and(|game| is_that(&game.score, game.moves)))
        }) || self.records.notes().any(|note| *note == sent)
    }

    /// The player's result that the open game's challenge answers.
    pub(super) fn answered(&self) -> Option<&Finish> {
        let challenge = self.open.challenge()?;
        challenge.answers.as_ref().filter(|own| self.has_made(challenge.setup, own, true))
    }
}

/// A practice game is gone after New game, so a note recalls that its result was sent.
pub(super) fn note_of_sending(setup: Setup, result: &Finish) -> Note {
    Note::Sent { setup, moves: result.moves, score: result.score.clone() }
}

impl Reducer<'_> {
    /// Returns another address for it, where its link would bring back what the player has dismissed or left.
    pub(super) fn open_race(&mut self, text: &str) -> Result<Option<Address>, Refusal> {
        let challenge = Challenge::read(text)?;
        let setup = values::not_in_future(challenge.setup, self.now.today())?;
        let is_own = self.state.is_own_daily(setup);
        let id = challenge.id();
        let slot = if is_own { Slot::Own(setup.mode()) } else { Slot::Race(id) };
        let answered = challenge.answers.as_ref().filter(|own| self.state.has_made(setup, own, true));
        if is_own {
            self.open_own_daily(setup)
        } else {
            self.open_slot_with(slot, setup)
        }
        let earlier = self.state.open.challenge().map(Challenge::id);
        if earlier.is_some_and(|earlier| earlier != id && self.state.records.verdict(earlier).is_none()) {
            self.toast("This challenger takes the last one’s place. Open that link again to compare with it.".into());
        }
        self.set_rival(slot, setup, Some(text.into()));
        match answered {
            Some(own) => {
                self.raise_verdict(id, ranking::compare(setup, own, &challenge.finish).into());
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

    fn set_rival(&mut self, slot: Slot, setup: Setup, challenge: Option<String>) {
        let seed = setup.seed();
        if self.state.records.rival(slot, seed) != challenge.as_deref() {
            self.choose(&Key::rival(slot, seed), Fact::Rival(Rival { slot, seed, challenge }), ChosenBy::Player);
            self.call_rival();
        }
    }

    pub(super) fn leave_race(&mut self) {
        self.drop_dialog();
        self.set_rival(self.state.open.slot(), self.state.open.game.setup, None);
    }

    pub(super) fn call_rival(&mut self) {
        let open = &mut self.state.open;
        let text = self.state.records.rival(open.slot(), open.game.setup.seed());
        // Reading a challenge replays it, so that is done only when it has changed.
        if text == open.rival_text.as_deref() {
            return;
        }
        open.rival_text = text.map(String::from);
        let challenge = text.and_then(|text| Challenge::read(text).ok());
        open.rival = challenge.filter(|challenge| challenge.setup == open.game.setup).map(|challenge| {
            let ghost = challenge.recording.clone().map(Ghost::new);
            (challenge, ghost)
        });
    }

    pub(super) fn tally_race(&mut self) {
        let (Some(challenge), Some(own)) = (self.state.open.challenge(), self.state.open.result()) else { return };
        if own.moves > 0 && !self.state.has_made(challenge.setup, &challenge.finish, false) {
            self.raise_verdict(challenge.id(), ranking::compare(challenge.setup, &own, &challenge.finish).into());
        }
    }

    /// A race counts once, by the player's best try at it.
    fn raise_verdict(&mut self, race: GameId, verdict: Verdict) {
        self.record([Fact::Verdict { race, verdict }]);
    }

    /// In a timed mode, gets the player's best game apart from this one.
    pub(super) fn call_pace(&mut self) {
        let open = &self.state.open;
        let is_wanted = open.mode().is_timed() && !self.state.health.awaits_history();
        let best = is_wanted.then(|| self.state.records.best_game(Category::of(open.game.setup), open.game.id));
        let Some(id) = best.flatten().map(|best| best.entry.id()) else { return self.state.open.pace = None };
        if matches!(open.pace, Some((known, Some(_))) if known == id) {
            return;
        }
        let ghost = match self.state.recording(Source::History(id)) {
            Ok(recording) => Some(Ghost::new(Rc::new(recording))),
            Err(lack) => {
                self.ask_for(lack);
                None
            }
        };
        self.state.open.pace = Some((id, ghost));
    }

    pub(super) fn race_this_game(&mut self) {
        let Some(challenge) = Challenge::of(Rc::new(self.state.open.recording()), "") else { return };
        match self.open_race(&challenge.write(usize::MAX)) {
            Ok(_) => self.go_to(&Address::Game(self.state.open.slot())),
            Err(refusal) => self.report(refusal.to_string()),
        }
    }
}
