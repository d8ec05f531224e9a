//! Taking in what was played elsewhere: before a reload, in another tab, or on the device that a backup came from.

use super::saving::counts;
use super::{Dialog, Effect, Entries, News, OpenGame, Reducer};
use crate::app::game::{Finish, Relation, SavedGame, Slot};
use crate::app::records::{Best, Category, Entry};
use crate::app::schema::{Damage, Key, Settings, Value};

/// How a second game came to want a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Via {
    Storage,
    /// From storage, while this tab's own game is not saved.
    Contest,
    Mirror,
}

impl Reducer<'_> {
    pub(super) fn load(&mut self, news: News) {
        match news {
            News::Changed(Value::Game(slot, game)) => self.meet(slot, *game, Via::Storage),
            News::Contested(Value::Game(slot, game)) => self.meet(slot, *game, Via::Contest),
            News::Mirrored(Value::Game(slot, game)) => self.meet(slot, *game, Via::Mirror),
            News::Changed(value) | News::Contested(value) => {
                self.state.damaged.remove(&value.key());
                self.adopt(value);
            }
            News::Mirrored(value) => {
                self.save(value.key());
                self.adopt(value);
            }
            News::Damaged(key, damage) => drop(self.state.damaged.insert(key, damage)),
            News::Gone(key) => {
                self.state.damaged.remove(&key);
                match key {
                    Key::Game(slot) => {
                        self.state.closed.remove(&slot);
                        // The open game stays, and is saved again if it is played on.
                        self.state.open.counted_until.take_if(|_| slot == self.state.open.slot);
                    }
                    Key::Rival(slot) => self.set_rival(slot, None),
                    Key::Watched(id) => drop(self.state.watched.remove(&id)),
                    _ => {}
                }
            }
        }
    }

    fn adopt(&mut self, value: Value) {
        match value {
            Value::Settings(settings) => self.state.settings = settings,
            Value::Recent(recent) => self.state.recent = recent,
            Value::Best(category, best) => drop(self.state.records.raise(category, best)),
            Value::Game(slot, game) => self.put_game(slot, *game),
            Value::Rival(slot, challenge) => self.set_rival(slot, Some(challenge)),
            Value::Notes(notes) => self.add_notes(&notes),
            Value::Verdict(id, verdict) => drop(self.state.verdicts.insert(id, verdict)),
            Value::Watched(id, text) => drop(self.state.watched.insert(id, text)),
            Value::Entry(entry) => self.enter(*entry),
            Value::Replay(_) => {}
        }
    }

    /// Decides which of two games has the slot, and keeps the other unless the player gave it up.
    fn meet(&mut self, slot: Slot, other: SavedGame, via: Via) {
        let key = Key::Game(slot);
        if via != Via::Mirror {
            self.state.damaged.remove(&key);
        } else if self.state.is_unreadable(key) {
            self.keep_as_practice(Slot::Copy(other.id), other);
            return;
        }
        let is_retired = |game: &SavedGame| {
            !slot.is_practice() && self.state.records.entry(game.id).is_some_and(|entry| entry.is_past(game))
        };
        let is_blank = |here: &&SavedGame| here.revision == 0 && here.is_untouched();
        let Some(here) = self.state.game(slot).filter(|here| !is_blank(here)) else {
            if via != Via::Mirror {
                self.put_game(slot, other);
            } else if !is_retired(&other) {
                self.take_slot(slot, other);
            }
            return;
        };

        let (newer, older) = if via == Via::Mirror { (here, &other) } else { (&other, here) };
        // What the first release stored says too little of its undos and new games, so it is taken at its word.
        let is_trusted = newer.is_from_first_release() && via != Via::Contest && !is_retired(newer);
        let (storage_wins, keeps_loser) = if here.id == other.id {
            match newer.line().relation_to(&older.line()) {
                _ if is_trusted && newer.revision > older.revision => (true, false),
                Relation::Same => (newer.revision >= older.revision, false),
                Relation::Later => (true, false),
                Relation::Earlier => (false, false),
                Relation::Apart => (via == Via::Contest || newer.revision >= older.revision, true),
            }
        } else {
            let standing = |game: &SavedGame| (!is_retired(game), game.revision);
            let wins = standing(newer) >= standing(older)
                || is_trusted && (via == Via::Storage || older.is_untouched())
                || via == Via::Contest && !newer.is_untouched() && !is_retired(newer);
            // Whoever stored a new game had seen the one before it, unless that was never saved.
            let was_seen = wins && (via == Via::Storage || via == Via::Mirror && slot.is_practice());
            let loser = if wins { older } else { newer };
            (wins, via == Via::Contest || !was_seen && !is_retired(loser))
        };

        let other_wins = storage_wins != (via == Via::Mirror);
        let loser = keeps_loser.then(|| if other_wins { here.clone() } else { other.clone() });
        match (other_wins, via) {
            (true, Via::Mirror) => self.take_slot(slot, other),
            (true, _) => self.put_game(slot, other),
            (false, _) => self.save_anew(slot),
        }
        if let Some(loser) = loser {
            self.set_aside(slot, loser);
        }
    }

    /// A game that lost its slot still counts as far as it went, and can be played on as practice.
    fn set_aside(&mut self, slot: Slot, game: SavedGame) {
        self.file(slot, game.clone());
        if game.outcome.is_none() || slot.is_practice() {
            self.keep_as_practice(Slot::Copy(game.id), game);
        }
    }

    /// Bests are raised from entries and games too, which mends a best whose own write was lost.
    fn enter(&mut self, entry: Entry) {
        if let Some(finish @ Finish { hinted: false, .. }) = &entry.finish {
            self.state.records.raise(Category::of(entry.setup), Best::of(entry.setup, finish));
        }
        self.state.records.merge(entry);
    }

    pub(super) fn put_game(&mut self, slot: Slot, mut game: SavedGame) {
        let is_open = slot == self.state.open.slot;
        // The history shows the board of a won game, which the first release did not store.
        let needs_replay = is_open || game.won && game.outcome.is_none() && game.board().is_none();
        let replay = needs_replay.then(|| game.replay(Some(&self.state.open.replay))).flatten();
        match &replay {
            Some(replay) => game.follow(replay),
            None if is_open => {
                self.state.damaged.insert(Key::Game(slot), Damage::Unreadable);
                return;
            }
            None => {}
        }
        if counts(slot, &game) {
            self.enter(Entry::of(&game));
        }
        let Some(replay) = replay.filter(|_| is_open) else { return drop(self.state.closed.insert(slot, game)) };
        // The coach's verdicts were on this tab's line of play.
        (self.state.learning.objection, self.state.learning.unjudged) = (None, Vec::new());
        let previous = std::mem::replace(&mut self.state.open, OpenGame::new(slot, game, replay));
        let open = &mut self.state.open;
        (open.tiles, open.rival, open.pace) = (previous.tiles, previous.rival, previous.pace);
        open.tiles.reset(open.replay.board());
        self.state.dialog.take_if(|dialog| matches!(dialog, Dialog::NewGame | Dialog::Quit | Dialog::EndRun));
        if previous.game.setup != self.state.open.game.setup {
            self.call_rival();
        }
    }

    /// The archive's word replaces this tab's, apart from the games that are still in their slots.
    pub(super) fn take_entries(&mut self, Entries { replaced, entries, damaged, resumed }: Entries) {
        match &replaced {
            Some(ids) => self.state.records.forget(|id| ids.binary_search(&id).is_ok()),
            None => {
                self.state.records.forget(|_| true);
                self.state.damaged.retain(|key, _| !key.is_archived());
                self.merge_namesakes(&entries);
                self.file_stragglers(&entries);
            }
        }
        damaged.into_iter().for_each(|(key, damage)| _ = self.state.damaged.insert(key, damage));
        entries.into_iter().for_each(|entry| self.enter(entry));
        for (slot, game) in resumed {
            match self.state.game(slot) {
                Some(here) if here.id == game.id => match game.line().relation_to(&here.line()) {
                    Relation::Same | Relation::Later => self.take_slot(slot, game),
                    Relation::Earlier => {}
                    Relation::Apart => self.set_aside(slot, game),
                },
                _ if self.state.has_room(slot, game.outcome.is_some()) => self.take_slot(slot, game),
                _ => self.set_aside(slot, game),
            }
        }
        let running = self.state.games().filter(|(slot, game)| counts(*slot, game));
        for entry in running.map(|(_, game)| Entry::of(game)).collect::<Vec<_>>() {
            self.enter(entry);
        }
        self.call_pace();
    }

    /// A tab that could not save may have played on in a game that another tab filed. Only the archive can part them.
    fn merge_namesakes(&mut self, filed: &[Entry]) {
        for (_, game) in self.state.games().filter(|(slot, game)| counts(*slot, game)) {
            if filed.iter().any(|entry| entry.id == game.id && entry.is_of_other_line(game)) {
                self.effects.push(Effect::FileEntry(Box::new(Entry::of_filed(game))));
            }
        }
    }

    /// A game that ended while there was no room to hold it, in a tab that then closed, is only in its slot.
    fn file_stragglers(&mut self, filed: &[Entry]) {
        for (_, game) in self.state.games().filter(|(slot, game)| counts(*slot, game) && game.is_replay()) {
            if !filed.iter().any(|entry| entry.family() == game.family() && entry.finish.is_some()) {
                self.effects.push(Effect::File(Box::new(game.clone())));
            }
        }
    }

    /// Every step is idempotent, so restoring twice changes nothing more.
    pub(super) fn restore(&mut self, values: Vec<Value>) {
        self.state.problem = None;
        for value in values {
            let key = value.key();
            match value {
                Value::Best(category, best) => self.raise_best(category, best),
                Value::Game(slot, game) => drop(self.keep_as_practice(slot, *game)),
                Value::Settings(_) if self.state.settings != Settings::default() => {}
                Value::Notes(notes) => {
                    self.add_notes(&notes);
                    self.save(key);
                }
                Value::Verdict(id, verdict) => self.raise_verdict(id, verdict),
                Value::Rival(..) | Value::Watched(..) if self.state.stored(key).is_some() => {}
                Value::Settings(_) | Value::Rival(..) | Value::Watched(..) => {
                    self.adopt(value);
                    self.save(key);
                }
                Value::Recent(_) | Value::Entry(_) | Value::Replay(_) => {}
            }
        }
    }
}
