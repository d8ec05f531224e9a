//! Keeping storage and the records in step with play.

use super::{Effect, Reducer};
use crate::app::game::{Finish, GameId, SavedGame, Slot};
use crate::app::records::{Best, Category, Entry, ranking};
use crate::app::schema::{Damage, Key, Settings};
use crate::engine::{Ending, Outcome, Ranking, Replay};

impl Reducer<'_> {
    pub(super) fn save(&mut self, key: Key) {
        if !self.state.is_unreadable(key) {
            self.effects.push(Effect::Save(key));
        }
    }

    /// Saves a slot whose game is not a continuation of what was saved there.
    pub(super) fn save_anew(&mut self, slot: Slot) {
        self.effects.push(Effect::Rewind(slot, 0));
        self.save(Key::Game(slot));
    }

    /// Marks the open game as changed.
    pub(super) fn commit(&mut self) {
        let (open, records) = (&mut self.state.open, &mut self.state.records);
        open.game.revise(records.entry(open.game.id).map_or(0, |entry| entry.revision));
        if counts(open.slot, &open.game) {
            records.merge(Entry::of(&open.game));
        }
        self.save(Key::Game(self.state.open.slot));
    }

    pub(super) fn raise_best(&mut self, category: Category, reached: Best) {
        if self.state.records.raise(category, reached) {
            self.save(Key::Best(category));
        }
    }

    pub(super) fn raise_best_to_open_game(&mut self) {
        let game = &self.state.open.game;
        if !self.state.open.slot.is_practice() && !game.hinted {
            let time = game.finish.as_ref().and_then(|finish| ranking::time(game.setup, finish));
            self.raise_best(Category::of(game.setup), Best { score: game.score().clone(), tile: game.largest(), time });
        }
    }

    pub(super) fn raise_best_by_move(&mut self) {
        let before = self.state.best();
        self.raise_best_to_open_game();
        let after = self.state.best();
        let game = &mut self.state.open.game;
        game.set_best |= match game.mode().ranking {
            Ranking::Score => after.score > before.score,
            Ranking::Time => after.time != before.time,
            Ranking::LargestTile => after.tile > before.tile,
        };
    }

    /// Sends a game that counts to the archive.
    pub(super) fn file(&mut self, slot: Slot, game: SavedGame) {
        if counts(slot, &game) {
            let entry = Entry::of_filed(&game);
            self.state.records.merge(entry.clone());
            self.effects.extend([Effect::File(Box::new(game)), Effect::FileEntry(Box::new(entry))]);
        }
    }

    /// Files a game that is leaving its slot for good. With its replay, a won game or a run gets its result.
    pub(super) fn retire(&mut self, slot: Slot, mut game: SavedGame, replay: Option<&Replay>) {
        let outcome = match game.mode().ending {
            Ending::Run => Some(Outcome::Ended),
            // A puzzle that is won and open was wound back, and keeps its solution.
            Ending::Open => (game.won && !game.setup.rules().stops_at_goal).then_some(Outcome::Won),
        };
        if let Some((outcome, replay)) = outcome.zip(replay).filter(|_| game.outcome.is_none() && counts(slot, &game)) {
            game.outcome = Some(outcome).filter(|&outcome| outcome == Outcome::Ended);
            game.finish = Some(Finish::of(&game, replay, outcome, self.now.unix_ms));
        }
        game.revise(self.state.records.entry(game.id).map_or(0, |entry| entry.revision));
        self.file(slot, game);
    }

    pub(super) fn note_accuracy(&mut self, id: GameId, moves: u32, accuracy: u8) {
        let Some(entry) = self.state.records.entry_mut(id) else { return };
        let is_this_game = entry.finish.as_ref().map_or(entry.won, |finish| finish.moves == moves);
        if is_this_game && (entry.accuracy, entry.by_chance) != (Some(accuracy), true) {
            (entry.accuracy, entry.by_chance) = (Some(accuracy), true);
            self.effects.push(Effect::FileEntry(Box::new(entry.clone())));
        }
    }

    pub(super) fn delete(&mut self, id: GameId) {
        if let Some(entry) = self.state.records.entry_mut(id).filter(|entry| entry.finish.is_some()) {
            entry.deleted = true;
            self.effects.push(Effect::FileEntry(Box::new(entry.clone())));
        }
    }

    /// A switch flipped by a key shows nowhere else, so it is announced.
    pub(super) fn configure(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.state.settings, settings.clone());
        self.save(Key::Settings);
        let switches = [("Sound", before.sound, settings.sound), ("Motion effects", before.motion, settings.motion)];
        let flipped = switches.into_iter().find(|(_, was_on, is_on)| was_on != is_on && self.state.dialog.is_none());
        if let Some((name, _, is_on)) = flipped {
            self.toast(format!("{name} {}", if is_on { "on" } else { "off" }));
        }
    }

    /// New game is the player's leave to write over this slot's damaged game, and over damaged odds and ends. What comes
    /// from a newer release, and what is in the archive, stays.
    pub(super) fn release_damage(&mut self) {
        let open_key = Key::Game(self.state.open.slot);
        let is_released = |&(key, damage): &(Key, Damage)| {
            damage == Damage::Unreadable && !key.is_archived() && (key == open_key || !matches!(key, Key::Game(_)))
        };
        for (key, _) in self.state.damaged.clone().into_iter().filter(is_released) {
            self.state.damaged.remove(&key);
            self.save(key);
        }
    }
}

pub(super) fn counts(slot: Slot, game: &SavedGame) -> bool {
    !slot.is_practice() && !game.is_untouched()
}
