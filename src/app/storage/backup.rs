//! Gathering everything that is stored into a backup, whether or not this release understands it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::backup_file::BackupWriter;
use super::restore::KEPT;
use super::upgrade::{Texts, released_in};
use super::{Platform, Reader, Session, Unavailable, erase};
use crate::app::facts::{Fact, Key, Moves, Page, Reach, Shelf, Stored};
use crate::app::game::GameId;
use crate::app::released::{Name, Value};

/// A backup that is being written.
struct Gathering<W> {
    file: BackupWriter,
    write: W,
    /// The pages of the shelf that is being read, by name. They go into the file as one item, which restores quickly.
    bundle: Option<(Shelf, BTreeMap<GameId, Page>)>,
    /// The pages that are in the file, each with the name of the one before it.
    pages: BTreeMap<(Shelf, GameId), Option<GameId>>,
    /// The values that are carried unread. One may be both in its own place and filed away.
    carried: BTreeSet<(String, String)>,
}

impl<W: FnMut(String)> Gathering<W> {
    fn add(&mut self, key: &str, value: &str) {
        self.file.add(key, value);
        self.file.take_part().into_iter().for_each(&mut self.write);
    }

    fn carry(&mut self, key: &str, value: &str) {
        if self.carried.insert((key.into(), value.into())) {
            self.add(key, value);
        }
    }

    fn add_moves(&mut self, moves: &Moves) {
        if self
            .bundle
            .as_ref()
            .is_some_and(|(shelf, _)| *shelf != moves.shelf)
        {
            self.end_bundle();
        }
        for page in &moves.pages {
            let name = page.name();
            if self
                .pages
                .insert((moves.shelf, name), page.earlier)
                .is_none()
            {
                let (_, bundled) = self.bundle.get_or_insert((moves.shelf, BTreeMap::new()));
                bundled.insert(name, page.clone());
            }
        }
    }

    /// Whether the file has every page before this one, or what is left of them after damage.
    fn has_pages(&self, shelf: Shelf, last: &Page) -> bool {
        let mut wanted = last.earlier;
        while let Some(&earlier) = wanted.and_then(|name| self.pages.get(&(shelf, name))) {
            wanted = earlier;
        }
        wanted.is_none()
            || self
                .carried
                .iter()
                .any(|(key, _)| key.starts_with(&Key::moves(shelf)))
    }

    fn end_bundle(&mut self) {
        if let Some((shelf, pages)) = self.bundle.take() {
            let stored = Stored::new(Fact::Moves(Moves {
                shelf,
                pages: pages.into_values().collect(),
            }));
            self.add(stored.key.as_str(), &stored.text);
        }
    }
}

impl<P: Platform> Session<P> {
    /// Hands over the file's text in parts. Says whether it is whole, which it is not if the archive would not open.
    pub async fn back_up(&self, write: impl FnMut(String)) -> bool {
        let _turn = self.turn.lock().await;
        self.catch_up();
        self.read_everything_again();
        // What could not be written is in memory, and goes into the backup from there.
        let _ = self.sync_in_turn().await;
        let has_history = {
            let tab = self.tab.borrow();
            !tab.is_behind && !tab.may_need_upgrade
        };

        // Play may go on while the archive is read. The facts as they are now have all their pages in memory or there.
        let records = self.state().records().clone();
        let mut backup = Gathering {
            file: BackupWriter::new(),
            write,
            bundle: None,
            pages: BTreeMap::new(),
            carried: BTreeSet::new(),
        };
        let is_whole = has_history && self.add_archive(&mut backup).await.is_ok();

        let is_wanted = |stored: &&Rc<Stored>| {
            stored.reach == Reach::Backups && !records.is_deleted(&stored.fact)
        };
        for stored in records.facts().iter().filter(is_wanted) {
            if let Fact::Moves(moves) = &stored.fact {
                backup.add_moves(moves);
            }
        }
        backup.end_bundle();
        for stored in records.facts().iter().filter(is_wanted) {
            let belongs = match &stored.fact {
                Fact::Moves(_) => false,
                // Another tab may have deleted a game meanwhile. It must not be listed where it cannot be opened.
                Fact::Save(save) => backup.has_pages(save.shelf, &save.page),
                Fact::Replay(replay) => backup.has_pages(replay.shelf, &replay.page),
                _ => true,
            };
            if belongs {
                backup.add(stored.key.as_str(), &stored.text);
            }
        }
        self.add_local(&mut backup);
        (backup.write)(backup.file.finish());
        is_whole
    }

    pub(super) fn read_everything_again(&self) {
        let mut tab = self.tab.borrow_mut();
        tab.is_behind = true;
        tab.may_need_upgrade = true;
    }

    /// The moves, and whatever cannot be read.
    async fn add_archive(
        &self,
        backup: &mut Gathering<impl FnMut(String)>,
    ) -> Result<(), Unavailable> {
        let mut reader = Reader::of("");
        while let Some(values) = reader.next(self.platform.archive()).await? {
            for (key, text) in values {
                self.add_archived(backup, &key, &text);
            }
        }
        Ok(())
    }

    fn add_archived(&self, backup: &mut Gathering<impl FnMut(String)>, key: &str, text: &str) {
        let state = self.state();
        let is_known = state
            .records()
            .facts()
            .get(key)
            .is_some_and(|known| known.text == text);
        if key.starts_with(Name::SECOND_COPY) || is_known && key.starts_with(Key::INDEX) {
            return;
        }
        if Key::is_one(key) {
            match Stored::decode(text).as_deref() {
                Ok(Stored {
                    fact: fact @ Fact::Moves(moves),
                    ..
                }) if !state.records().is_deleted(fact) => backup.add_moves(moves),
                Ok(_) => {}
                Err(_) => backup.carry(key, text),
            }
        } else if let Some(Ok([key, text])) = key
            .starts_with(KEPT)
            .then(|| serde_json::from_str::<[String; 2]>(text))
        {
            backup.carry(&key, &text);
        } else if !is_released(key, text, &Texts::new()) {
            backup.carry(key, text);
        }
    }

    /// Whatever cannot be read.
    fn add_local(&self, backup: &mut Gathering<impl FnMut(String)>) {
        let storage = self.platform.storage();
        let released = released_in(storage);
        for key in storage.keys().unwrap_or_default() {
            let Ok(Some(text)) = storage.get(&key) else {
                continue;
            };
            let is_read = erase::is_housekeeping(&key)
                || Key::is_one(&key) && Stored::decode(&text).is_ok()
                || is_released(&key, &text, &released);
            if !is_read {
                backup.carry(&key, &text);
            }
        }
    }
}

/// Whether it is a value of an earlier release that has become facts. A piece has if its game has.
fn is_released(key: &str, text: &str, others: &Texts) -> bool {
    match Name::parse(key) {
        Some(Name::Piece(slot)) => {
            let head = format!("game:{slot}");
            others
                .get(&head)
                .is_none_or(|text| is_released(&head, text, others))
        }
        Some(name) => Value::read(name, text, &|piece| others.get(piece).cloned()).is_ok(),
        None => false,
    }
}
