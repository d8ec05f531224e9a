//! Taking in what was played elsewhere: before a reload, in another tab, or on the device that a backup came from.

use super::ledger::counts;
use super::{Loaded, Reducer, Table};
use crate::game::{Finish, Game, Slot};
use crate::records::{Best, Category, Entry};
use crate::stored::{Backup, Damage, Item, Key, Settings};

impl Reducer<'_> {
    pub(super) fn load(&mut self, loaded: Loaded) {
        match loaded {
            Loaded::Item(item) => self.adopt(item),
            Loaded::Contested(Item::Game(slot, stored)) => {
                let unsaved = self.state.game(slot).cloned();
                self.adopt(Item::Game(slot, stored));
                if let Some(unsaved) = unsaved {
                    self.merge_game(slot, unsaved);
                }
            }
            Loaded::Contested(item) => self.adopt(item),
            Loaded::Damaged(key, damage) => {
                self.forget_damage(key);
                self.state.damaged.push((key, damage));
            }
            Loaded::Gone(key) => {
                self.forget_damage(key);
                self.state.shelf.retain(|(slot, _)| Key::Game(*slot) != key);
                // The game on the table stays, and is saved again if it is played on.
                if key == Key::Game(self.state.table.slot) {
                    self.state.table.counted_until = None;
                }
            }
        }
    }

    fn forget_damage(&mut self, key: Key) {
        self.state.damaged.retain(|(other, _)| *other != key);
    }

    /// Storage is the truth: what it holds replaces what this tab had.
    fn adopt(&mut self, item: Item) {
        let key = item.key();
        self.forget_damage(key);
        match item {
            Item::Settings(settings) => self.state.settings = settings,
            Item::Place(place) => self.state.place = place,
            Item::Best(category, best) => drop(self.state.records.raise(category, best)),
            Item::Game(slot, game) => self.put_game(slot, *game),
            Item::Rival(slot, challenge) => self.set_rival(slot, challenge),
            Item::Watched(text) => self.state.watched = Some(text),
            Item::Entry(entry) => self.enter(*entry),
            Item::Replay(_) => {}
        }
    }

    /// Bests are raised from entries and games too, which mends a best whose own write was lost.
    fn enter(&mut self, entry: Entry) {
        if let Some(finish @ Finish { hinted: false, .. }) = &entry.finish {
            self.state
                .records
                .raise(Category::of(entry.setup), Best { score: finish.score.clone(), tile: finish.largest() });
        }
        self.state.records.merge(entry);
    }

    fn put_game(&mut self, slot: Slot, game: Game) {
        if counts(slot, &game) {
            self.enter(Entry::of(&game));
        }
        let table = &mut self.state.table;
        if slot != table.slot {
            self.state.shelf.retain(|(other, _)| *other != slot);
            self.state.shelf.push((slot, game));
        } else if let Some(replay) = game.replay(Some(table.replay.clone())) {
            let previous = std::mem::replace(table, Table::new(slot, game, replay));
            table.sprites = previous.sprites;
            table.sprites.reset(table.replay.board());
            table.rival = previous.rival;
            self.state.question = None;
            if previous.game.setup != table.game.setup {
                self.seat_rival();
            }
        } else {
            self.state.damaged.push((Key::Game(slot), Damage::Unreadable));
        }
    }

    /// Brings in a game without losing either it or the one that is here.
    fn merge_game(&mut self, slot: Slot, mut incoming: Game) {
        if incoming.is_untouched() {
            return;
        }
        let known_revision = self.state.records.entry(incoming.id).map(|entry| entry.revision);
        let takes_slot = match self.state.game(slot) {
            Some(here) if here.id == incoming.id => {
                let (ours, theirs) = (here.log.moves(), incoming.log.moves());
                if incoming.revision <= here.revision && theirs.len() <= ours.len() {
                    return;
                }
                incoming.undo_used |= here.undo_used;
                incoming.revision = incoming.revision.max(here.revision.saturating_add(1));
                theirs.starts_with(ours)
            }
            // It was here once, and New game replaced it.
            _ if !slot.is_practice() && known_revision > Some(incoming.revision) => return,
            here => here.is_none_or(Game::is_untouched) && !self.state.is_damaged(Key::Game(slot)),
        };
        if takes_slot {
            self.put_game(slot, incoming);
            self.save_anew(slot);
            return;
        }
        if counts(slot, &incoming) && self.state.game(slot).is_none_or(|here| here.id != incoming.id) {
            self.enter(Entry::of(&incoming));
            self.archive_entry(incoming.id);
        }
        let aside = Slot::Copy(incoming.id);
        if slot != aside && (incoming.outcome.is_none() || slot.is_practice()) {
            self.merge_game(aside, incoming);
        }
    }

    /// Merges a backup. Every step is idempotent, so restoring twice changes nothing more.
    pub(super) fn restore(&mut self, backup: Backup) {
        self.state.problem = None;
        let mut replays = Vec::new();
        for item in backup.items {
            let key = item.key();
            match item {
                Item::Settings(settings) if self.state.settings == Settings::default() => self.configure(settings),
                Item::Best(category, best) => self.raise_best(category, best),
                Item::Game(slot, game) => self.merge_game(slot, *game),
                Item::Rival(..) | Item::Watched(_) if self.state.stored(key).is_none() => {
                    self.adopt(item);
                    self.save(key);
                }
                Item::Entry(entry) => self.restore_entry(*entry),
                Item::Replay(game) => replays.push(game),
                _ => {}
            }
        }
        for game in replays {
            if self.state.records.entry(game.id).is_some_and(|entry| !entry.deleted && entry.finish == game.finish) {
                self.archive_replay(&game);
            }
        }
    }

    /// A game stays deleted only where both sides deleted it.
    fn restore_entry(&mut self, entry: Entry) {
        let id = entry.id;
        let here = self.state.records.entry(id).cloned();
        let deleted = [here.as_ref(), Some(&entry)]
            .into_iter()
            .flatten()
            .filter(|side| side.finish.is_some())
            .all(|side| side.deleted);
        self.enter(entry);
        if let Some(merged) = self.state.records.entry_mut(id) {
            merged.deleted &= deleted;
        }
        self.archive_entry(id);
    }
}
