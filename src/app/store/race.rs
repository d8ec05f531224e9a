//! Playing against a recorded game: a challenger's, or the player's own best.

use std::rc::Rc;

use super::{Effect, Reducer, State};
use crate::app::game::{GameId, Slot};
use crate::app::records::Category;
use crate::app::route::{Address, Source};
use crate::app::schema::Key;
use crate::app::view::Ghost;
use crate::formats::compact::Checksum;
use crate::formats::{Refusal, challenge, values};

impl State {
    /// Whether a challenge for today's Daily waits behind the player's unfinished older one.
    pub fn is_challenge_waiting(&self) -> bool {
        let rival = || self.recording(Source::Rival(self.open.slot))?.replay.setup()?.date();
        self.is_daily_stale() && rival() == Some(self.now.today())
    }
}

impl Reducer<'_> {
    pub(super) fn open_race(&mut self, challenge: &str) -> Result<(), Refusal> {
        let rival = challenge::decode(challenge)?;
        let (Some(setup), Some(challenge)) = (rival.replay.setup(), challenge::encode(&rival)) else { return Ok(()) };
        let setup = values::not_in_future(setup, self.now.today())?;
        // A race that began as the player's own Daily stays that after midnight.
        let own = Slot::Own(setup.game_mode());
        let began_as_own = self.state.rivals.get(&own) == Some(&challenge)
            && self.state.game(own).is_some_and(|game| game.setup == setup && game.is_waiting());
        let slot = if began_as_own || setup.date() == Some(self.now.today()) {
            own
        } else {
            Slot::Race(GameId(Checksum::of(&challenge).0))
        };
        self.set_rival(slot, challenge);
        self.save(Key::Rival(slot));
        self.open_slot_with(slot, setup);
        Ok(())
    }

    pub(super) fn set_rival(&mut self, slot: Slot, challenge: String) {
        self.state.rivals.insert(slot, challenge);
        if self.state.open.slot == slot {
            self.call_rival();
        }
    }

    pub(super) fn call_rival(&mut self) {
        let recording = self.state.recording(Source::Rival(self.state.open.slot));
        let open = &mut self.state.open;
        open.rival =
            recording.filter(|rival| rival.replay.setup() == Some(open.game.setup)).map(Rc::new).map(Ghost::new);
    }

    /// In a timed mode, fetches the player's best game apart from this one.
    pub(super) fn call_pace(&mut self) {
        let open = &mut self.state.open;
        let best = || self.state.records.best_game(Category::of(open.game.setup), open.game.id);
        let wanted = open.mode().time_limit_ms.and_then(|_| best()).map(|best| best.entry.id);
        if wanted != open.pace.as_ref().map(|(id, _)| *id) {
            open.pace = wanted.map(|id| (id, None));
            self.effects.extend(wanted.map(Effect::Fetch));
        }
    }

    pub(super) fn race_this_game(&mut self) {
        let Some(challenge) = challenge::encode(&self.state.open.recording()) else { return };
        match self.open_race(&challenge) {
            Ok(()) => self.go_to(&Address::Game(self.state.open.slot)),
            Err(refusal) => self.report(refusal.to_string()),
        }
    }
}
