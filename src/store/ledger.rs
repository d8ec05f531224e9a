//! Keeping storage and the records in step with play.

use super::state::NOWHERE;
use super::{Effect, Reducer};
use crate::engine::{Outcome, Replay};
use crate::game::{Finish, Game, GameId, Slot};
use crate::records::{Best, Category, Entry};
use crate::stored::{Key, Settings, encode_whole_game};

impl Reducer<'_> {
    pub(super) fn save(&mut self, key: Key) {
        if !self.state.is_damaged(key) && key != Key::Game(NOWHERE) {
            self.effects.push(Effect::Save(key));
        }
    }

    /// Saves a slot whose game is not a continuation of what was saved there.
    pub(super) fn save_anew(&mut self, slot: Slot) {
        self.effects.push(Effect::Rewind(slot, 0));
        self.save(Key::Game(slot));
    }

    /// Marks the game on the table as changed.
    pub(super) fn commit(&mut self) {
        let table = &mut self.state.table;
        table.game.revision = table.game.revision.saturating_add(1);
        let slot = table.slot;
        if counts(slot, &table.game) {
            self.state.records.merge(Entry::of(&table.game));
        }
        self.save(Key::Game(slot));
    }

    pub(super) fn raise_best(&mut self, category: Category, reached: Best) {
        if self.state.records.raise(category, reached) {
            self.save(Key::Best(category));
        }
    }

    pub(super) fn raise_best_to_table(&mut self) {
        let table = &self.state.table;
        if !table.slot.is_practice() && !table.game.hinted {
            self.raise_best(
                Category::of(table.game.setup),
                Best { score: table.game.score.clone(), tile: table.game.largest },
            );
        }
    }

    pub(super) fn raise_best_by_move(&mut self) {
        let before = self.state.best();
        self.raise_best_to_table();
        let after = self.state.best();
        let game = &mut self.state.table.game;
        game.set_best |=
            if game.setup.mode().info().neon { after.tile > before.tile } else { after.score > before.score };
    }

    pub(super) fn archive_table(&mut self, whole: bool) {
        if counts(self.state.table.slot, &self.state.table.game) {
            let game = self.state.table.game.clone();
            self.archive(&game, whole);
        }
    }

    fn archive(&mut self, game: &Game, whole: bool) {
        if whole {
            self.archive_replay(game);
        }
        self.state.records.merge(Entry::of(game));
        self.archive_entry(game.id);
    }

    pub(super) fn archive_replay(&mut self, game: &Game) {
        self.effects.push(Effect::Archive(Key::Replay(game.id), Some(encode_whole_game(game))));
    }

    pub(super) fn archive_entry(&mut self, id: GameId) {
        self.effects.push(Effect::Archive(Key::Entry(id), self.state.stored(Key::Entry(id))));
    }

    /// Enters a game that is leaving its slot for good. With its replay, a won game or a Neon run gets its result.
    pub(super) fn retire(&mut self, slot: Slot, mut game: Game, replay: Option<&Replay>) {
        if !counts(slot, &game) {
            return;
        }
        let outcome =
            if game.setup.mode().info().neon { Some(Outcome::Ended) } else { game.won.then_some(Outcome::Won) };
        // A solved puzzle that was wound back keeps its solution. Any other reopened game is recorded as it now stands.
        let is_open = game.outcome.is_none() && !(slot.is_puzzle() && game.finish.is_some());
        let closing = outcome.zip(replay).filter(|_| is_open);
        if let Some((outcome, replay)) = closing {
            game.outcome = Some(outcome).filter(|&outcome| outcome == Outcome::Ended);
            game.finish = Some(Finish::of(&game, replay, outcome, self.now.unix_ms));
        }
        game.revision = game.revision.saturating_add(1);
        self.archive(&game, closing.is_some());
    }

    pub(super) fn note_accuracy(&mut self, id: GameId, moves: u32, accuracy: u8) {
        let Some(entry) = self.state.records.entry_mut(id) else { return };
        if entry.finish.as_ref().is_some_and(|finish| finish.moves == moves) && entry.accuracy != Some(accuracy) {
            entry.accuracy = Some(accuracy);
            self.archive_entry(id);
        }
    }

    pub(super) fn delete(&mut self, id: GameId) {
        if let Some(entry) = self.state.records.entry_mut(id).filter(|entry| entry.finish.is_some()) {
            entry.deleted = true;
            self.archive_entry(id);
            self.effects.push(Effect::Archive(Key::Replay(id), None));
        }
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        self.state.settings = settings;
        self.save(Key::Settings);
    }

    /// New game is the player's leave to write over damaged values, apart from the games of other slots.
    pub(super) fn release_damage(&mut self) {
        let table_key = Key::Game(self.state.table.slot);
        for (key, damage) in std::mem::take(&mut self.state.damaged) {
            match key {
                Key::Game(_) if key != table_key => self.state.damaged.push((key, damage)),
                Key::Entry(id) => self.archive_entry(id),
                _ => self.save(key),
            }
        }
    }
}

pub(super) fn counts(slot: Slot, game: &Game) -> bool {
    !slot.is_practice() && !game.is_untouched()
}
