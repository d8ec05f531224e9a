//! The archive's protocol. Nothing is written there without first reading what it would replace.

use std::rc::Rc;

use litemap::LiteMap;

use super::local::may_overflow;
use super::queue::{self, Item};
use super::{Archive, Change, Platform, Session, Unavailable, mirror, starting_with};
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::records::Entry;
use crate::app::records::union::{self, Found, Replay, Version};
use crate::app::schema::{Damage, Key, Value, decode_game_head, encode, encode_whole_game};
use crate::app::set::Set;
use crate::app::store::{Action, ArchiveStatus, Entries, News};
use crate::formats::Recording;

/// IndexedDB has no events between tabs, so a write to this localStorage key stands in for them.
pub const SIGNAL_KEY: &str = "signal";
/// Present from Erase until the archive has been cleared, which may take until another visit.
pub(super) const ERASING_KEY: &str = "erasing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Changed,
    Erased,
}

impl Signal {
    fn text(self) -> &'static str {
        match self {
            Self::Changed => "changed",
            Self::Erased => "erased",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        [Self::Changed, Self::Erased].into_iter().find(|signal| signal.text() == text)
    }
}

/// What comes of a merge.
struct Plan {
    changes: Vec<Change>,
    entries: Entries,
    /// A backup's running games that have no slot to take.
    practice: Vec<Value>,
}

impl<P: Platform> Session<P> {
    /// Brings back the play that localStorage lost when the browser was killed.
    pub async fn recover(&self) {
        self.catch_up();
        let _turn = self.turn.lock().await;
        if self.read_mirror().await.is_err() {
            self.note_archive(ArchiveStatus::Failing);
        }
    }

    /// Reads and writes all that the archive is owed. After a failure, call it again later.
    pub async fn sync(&self) -> Result<(), Unavailable> {
        let _turn = self.turn.lock().await;
        self.sync_in_turn().await
    }

    pub(super) async fn sync_in_turn(&self) -> Result<(), Unavailable> {
        let synced = async {
            self.read_mirror().await?;
            self.read_entries().await?;
            self.merge_into_archive(Vec::new()).await.map(drop)
        };
        let synced = synced.await;
        self.note_archive(if synced.is_ok() { ArchiveStatus::Working } else { ArchiveStatus::Failing });
        synced
    }

    pub(super) fn note_archive(&self, status: ArchiveStatus) {
        let mut tab = self.tab.borrow_mut();
        let is_news = std::mem::replace(&mut tab.health.archive, status) != status || !tab.local.unsaved.is_empty();
        drop(tab);
        if is_news {
            self.catch_up();
        }
    }

    /// Another tab has written to the archive.
    pub fn note_archive_changed(&self) {
        self.tab.borrow_mut().entries_are_stale = true;
    }

    fn signal(&self, signal: Signal) {
        let storage = self.platform.storage();
        let _ = storage.set(SIGNAL_KEY, signal.text()).and_then(|()| storage.remove(SIGNAL_KEY));
    }

    async fn read_mirror(&self) -> Result<(), Unavailable> {
        if self.tab.borrow().mirror.is_read {
            return Ok(());
        }
        let (storage, archive) = (self.platform.storage(), self.platform.archive());
        if storage.get(ERASING_KEY).is_ok_and(|mark| mark.is_some()) {
            archive.clear().await?;
            storage.remove(ERASING_KEY)?;
        }
        let stored = starting_with(archive, mirror::PREFIX).await?;
        self.catch_up();
        let (values, ids) = {
            let tab = &mut *self.tab.borrow_mut();
            let values = tab.mirror.read(stored, &tab.local);
            let ids = values.iter().flat_map(|value| match value {
                Value::Game(slot, game) => [Some(game.id), tab.state.game(*slot).map(|here| here.id)],
                _ => [None, None],
            });
            let ids: Vec<GameId> = ids.flatten().collect();
            (values, ids)
        };
        // Their entries tell which of these games have been replaced since.
        let keys: Vec<Key> = ids.into_iter().flat_map(|id| [Key::Entry(id), Key::LaterEntry(id)]).collect();
        let entries = self.get(&keys).await.inspect_err(|_| self.tab.borrow_mut().mirror.is_read = false)?;
        let mut news: Vec<News> = entries.into_iter().filter_map(|(_, value)| value.ok()).map(News::Changed).collect();

        let mut tab = self.tab.borrow_mut();
        let is_behind = values.iter().any(|value| match value {
            Value::Game(slot, game) => tab.state.game(*slot).is_some_and(|here| here.revision < game.revision),
            _ => false,
        });
        for value in values {
            let (key, is_local) = (value.key(), tab.local.seen.contains_key(&value.key()));
            match &value {
                Value::Game(slot, game) if !is_local && may_overflow(*slot, Some(game)) => {
                    tab.local.overflow.insert(*slot);
                }
                Value::Game(..) | Value::Best(..) => {}
                _ if is_local && !is_behind && !tab.state.is_damaged(key) => continue,
                _ => {}
            }
            news.push(News::Mirrored(value));
        }
        drop(tab);
        self.dispatch(Action::Loaded(news));
        Ok(())
    }

    async fn get(&self, keys: &[Key]) -> Result<Vec<(Key, Result<Value, Damage>)>, Unavailable> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let texts = self.platform.archive().get(&keys.iter().map(Key::to_string).collect::<Vec<_>>()).await?;
        Ok(keys.iter().zip(texts).filter_map(|(&key, text)| Some((key, Value::decode(key, &text?)))).collect())
    }

    async fn read_entries(&self) -> Result<(), Unavailable> {
        if !std::mem::take(&mut self.tab.borrow_mut().entries_are_stale) {
            return Ok(());
        }
        let stored = starting_with(self.platform.archive(), Key::ENTRIES).await;
        let mut read = Entries::default();
        for (name, text) in stored.inspect_err(|_| self.note_archive_changed())? {
            match Key::parse(&name).map(|key| (key, Value::decode(key, &text))) {
                Some((_, Ok(Value::Entry(entry)))) => read.entries.push(*entry),
                Some((key, Err(damage))) => read.damaged.push((key, damage)),
                _ => {}
            }
        }
        self.take_entries(read);
        Ok(())
    }

    /// Hands the archive's entries to the store, with those that are still on their way from any tab.
    fn take_entries(&self, mut entries: Entries) {
        let held = queue::held(self.platform.storage());
        for owed in held.iter().chain(self.tab.borrow().queue.items()) {
            entries.entries.push(match &owed.item {
                Item::Entry(entry) => entry.clone(),
                Item::Game(game) => Entry::of_filed(game),
            });
        }
        self.dispatch(Action::Archived(entries));
    }

    /// Merges the queue and these games from a backup with what the archive and the slots hold of their families, and
    /// stores the outcome together with the mirror's changes. Returns how many running games took a slot.
    pub(super) async fn merge_into_archive(&self, mut versions: Vec<Version>) -> Result<usize, Unavailable> {
        // A game that is filed during the read must not leave the mirror before it enters the archive.
        let (owed, stored, mirrored) = loop {
            let (owed, keys) = self.relatives(&versions);
            let stored = self.get(&keys).await?;
            let mirrored = self.mirrored_revisions(&keys).await?;
            // The slots go into the merge and the mirror, so they must be as storage has them now.
            self.catch_up();
            if self.tab.borrow().queue.items().len() == owed {
                break (owed, stored, mirrored);
            }
        };
        if self.tab.borrow().is_halted {
            return Ok(0);
        }
        versions
            .extend(self.tab.borrow().queue.items().iter().map(|owed| owed.item.clone().into_version(Found::Queue)));
        let Plan { mut changes, entries, practice } = self.plan(versions, stored);
        // Once stored, the entry of such a game reads as given up here, and restoring again would not bring the game.
        if !practice.is_empty() {
            self.dispatch(Action::Restore(practice));
        }
        let changes_entries = !changes.is_empty();
        {
            let tab = &mut *self.tab.borrow_mut();
            // An entry that is ahead of its game's second copy would say, after a kill, that the game was replaced.
            let is_entered = |id| entries.entries.iter().any(|entry| entry.id == id);
            let entered = tab.state.games().filter(|(slot, game)| !slot.is_practice() && is_entered(game.id));
            let ahead = entered.filter(|(slot, game)| mirrored.get(slot) < Some(&game.revision));
            tab.mirror.stale.extend(ahead.map(|(slot, _)| Key::Game(slot)));
            changes.extend(tab.mirror.changes(&tab.state));
            tab.is_pressing = false;
        }
        if !changes.is_empty() {
            self.platform.archive().write(&changes).await?;
        }
        self.tab.borrow_mut().mirror.confirm();
        self.tab.borrow_mut().queue.confirm(owed, self.platform.storage());
        let resumed = entries.resumed.iter().filter(|(_, game)| game.outcome.is_none()).count();
        if entries.replaced.as_ref().is_some_and(|ids| !ids.is_empty()) {
            self.take_entries(entries);
        }
        if changes_entries {
            self.signal(Signal::Changed);
        }
        Ok(resumed)
    }

    /// How far the second copy has come in each slot whose game's entry is among these keys.
    async fn mirrored_revisions(&self, keys: &[Key]) -> Result<LiteMap<Slot, u32>, Unavailable> {
        let is_entered = |(slot, game): (Slot, &SavedGame)| keys.contains(&Key::Entry(game.id)).then_some(slot);
        let slots: Vec<Slot> = self.state().games().filter_map(is_entered).collect();
        if slots.is_empty() {
            return Ok(LiteMap::new());
        }
        let names: Vec<String> = slots.iter().map(|&slot| format!("{}{}", mirror::PREFIX, Key::Game(slot))).collect();
        let heads = self.platform.archive().get(&names).await?;
        let revision = |(slot, head): (Slot, Option<String>)| {
            Some((slot, decode_game_head(Key::Game(slot), &head?).ok()?.game.revision))
        };
        Ok(slots.into_iter().zip(heads).filter_map(revision).collect())
    }

    /// The length of the queue, and every key under which the archive could hold a relative of it or of these versions.
    fn relatives(&self, versions: &[Version]) -> (usize, Vec<Key>) {
        let tab = self.tab.borrow();
        let owed = tab.queue.items().iter().map(|owed| match &owed.item {
            Item::Entry(entry) => (entry.id, entry.family()),
            Item::Game(game) => (game.id, game.family()),
        });
        let (mut ids, families): (Set<_>, Set<_>) =
            versions.iter().map(|version| (version.id(), version.family())).chain(owed).unzip();
        if !families.is_empty() {
            ids.extend(
                tab.state.records().entries().filter(|entry| families.contains(&entry.family())).map(|it| it.id),
            );
        }
        ids.extend(families.iter().copied());
        let keys = ids.iter().flat_map(|&id| [Key::Entry(id), Key::LaterEntry(id), Key::Replay(id)]);
        (tab.queue.items().len(), keys.collect())
    }

    fn plan(&self, versions: Vec<Version>, stored: Vec<(Key, Result<Value, Damage>)>) -> Plan {
        let state = self.state();
        let (mut before, mut replays, mut foreign) = (LiteMap::<_, Box<Entry>>::new(), Set::default(), Set::default());
        let mut families: LiteMap<GameId, Vec<Version>> = LiteMap::new();
        let mut add = |version: Version| families.entry(version.family()).or_default().push(version);
        for (key, value) in stored {
            match (key, value) {
                (_, Ok(Value::Entry(entry))) => {
                    before.insert(entry.id, entry.clone());
                    add(Version::of_entry(*entry, Found::Archive));
                }
                (_, Ok(Value::Replay(game))) => {
                    replays.insert(game.id);
                    add(Version::of_game(*game, Found::Archive));
                }
                (Key::Entry(id) | Key::LaterEntry(id) | Key::Replay(id), _) => drop(foreign.insert(id)),
                _ => {}
            }
        }
        versions.into_iter().for_each(add);
        for (slot, game) in state.games().filter(|(slot, game)| !slot.is_practice() && !game.is_untouched()) {
            if let Some(family) = families.get_mut(&game.family()) {
                family.push(Version::of_game(game.clone(), Found::Slot(slot)));
            }
        }

        let (mut changes, mut entries, mut replaced) = (Vec::new(), Entries::default(), Set::default());
        let (mut taken_slots, mut practice) = (Set::default(), Vec::new());
        for (family, versions) in families {
            replaced.extend(versions.iter().map(Version::id));
            let is_other = |id| state.records().entry(id).is_some_and(|entry| entry.family() != family);
            let is_free = |slot, is_over| state.has_room(slot, is_over) && taken_slots.insert(slot);
            for merged in union::merge(versions, |id| foreign.contains(&id) || is_other(id), is_free) {
                let (id, key) = (merged.entry.id, Key::of_entry(&merged.entry));
                if before.remove(&id).as_deref() != Some(&merged.entry) {
                    changes.push((key.to_string(), Some(encode(key, &merged.entry))));
                }
                let key = Key::Replay(id);
                match (merged.replay, replays.remove(&id)) {
                    (Replay::Store(game), _) => changes.push((key.to_string(), Some(encode_whole_game(key, &game)))),
                    (Replay::None, true) => changes.push((key.to_string(), None)),
                    _ => {}
                }
                replaced.insert(id);
                entries.entries.push(merged.entry);
                entries.resumed.extend(merged.resumed);
                practice.extend(merged.set_aside.map(|game| Value::Game(Slot::Copy(id), Box::new(game))));
            }
        }
        // What is left has turned out to be the beginning of another game.
        changes.extend(before.values().map(|entry| (Key::of_entry(entry).to_string(), None)));
        changes.extend(replays.iter().map(|&id| (Key::Replay(id).to_string(), None)));
        entries.replaced = Some(replaced.iter().copied().collect());
        Plan { changes, entries, practice }
    }

    /// Answers with a finished game of the history, checked by replay.
    pub async fn fetch(&self, id: GameId) {
        let recording = self.recording(id).await.map(Rc::new);
        self.dispatch(Action::Fetched(id, recording));
    }

    async fn recording(&self, id: GameId) -> Result<Recording, &'static str> {
        const DAMAGED: &str = "The save of that game is damaged, so it cannot be opened.";
        let finish = self.state().records().entry(id).and_then(|entry| entry.finish.clone());
        let held = queue::held(self.platform.storage());
        let owed = held.iter().chain(self.tab.borrow().queue.items()).find_map(|owed| match &owed.item {
            Item::Game(game) if game.id == id && game.is_replay() && game.finish == finish => Some(game.clone()),
            _ => None,
        });
        let game = match owed {
            Some(game) => game,
            None => match self.get(&[Key::Replay(id)]).await.map(|mut found| found.pop().map(|(_, value)| value)) {
                Ok(Some(Ok(Value::Replay(game)))) => *game,
                Ok(Some(Err(Damage::NewerRelease))) => return Err("That game comes from a newer release."),
                Ok(Some(_)) => return Err(DAMAGED),
                Ok(None) => return Err("That game is not in the history on this device."),
                Err(Unavailable) => return Err("The browser will not open the history just now. Try again shortly."),
            },
        };
        game.replay(None).map(|replay| game.recording(replay)).ok_or(DAMAGED)
    }

    /// Removes everything. Says whether it did, in which case the page must start over.
    pub async fn erase(&self) -> bool {
        let _turn = self.turn.lock().await;
        self.tab.borrow_mut().is_halted = true;
        let storage = self.platform.storage();
        let is_cleared = self.platform.archive().clear().await.is_ok();
        if !is_cleared && storage.set(ERASING_KEY, "1").is_err() {
            self.tab.borrow_mut().is_halted = false;
            self.dispatch(Action::Report("The browser refused to erase the history, so nothing was erased.".into()));
            return false;
        }
        for key in storage.keys().unwrap_or_default().iter().filter(|key| is_cleared || *key != ERASING_KEY) {
            let _ = storage.remove(key);
        }
        self.signal(Signal::Erased);
        true
    }

    /// Another tab has erased everything, so this one must write nothing back before it starts over.
    pub fn halt(&self) {
        self.tab.borrow_mut().is_halted = true;
    }
}
