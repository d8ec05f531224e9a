//! Keeping a tab and the archive in step.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Platform, Reader, Session, Unavailable};
use crate::app::facts::{Damage, Fact, Key, Save, Shelf, Stored};
use crate::app::store::{Action, ArchiveStatus, Damaged};

impl<P: Platform> Session<P> {
    /// Reads and writes all that is due. After a failure, call it again later.
    pub async fn sync(&self) -> Result<(), Unavailable> {
        let _turn = self.turn.lock().await;
        self.sync_in_turn().await
    }

    pub(super) async fn sync_in_turn(&self) -> Result<(), Unavailable> {
        let is_pressing = std::mem::take(&mut self.tab.borrow_mut().is_pressing);
        let synced = self.read_and_write(is_pressing).await;
        self.tab.borrow_mut().is_pressing |= is_pressing && synced.is_err();
        self.note_archive(if synced.is_ok() {
            ArchiveStatus::Working
        } else {
            ArchiveStatus::Failing
        });
        synced
    }

    /// Reading comes first, since an archive that is full can still be read.
    async fn read_and_write(&self, is_pressing: bool) -> Result<(), Unavailable> {
        self.finish_erasing().await?;
        let has_read = self.read_index().await?;
        self.upgrade_archive().await?;
        self.fetch_wanted().await?;
        if is_pressing || has_read {
            self.find_overlaps().await?;
        }
        self.tab.borrow_mut().health.has_history = true;
        self.publish_health();
        self.write_pending().await?;
        if is_pressing || has_read {
            self.sweep().await?;
            self.renew_cache().await?;
        }
        Ok(())
    }

    pub(super) fn note_archive(&self, status: ArchiveStatus) {
        self.tab.borrow_mut().health.archive = status;
        self.publish_health();
    }

    /// Takes in every fact but the moves. Says whether that was due.
    async fn read_index(&self) -> Result<bool, Unavailable> {
        if !std::mem::take(&mut self.tab.borrow_mut().is_behind) {
            return Ok(false);
        }
        let mut reader = Reader::of(Key::INDEX);
        loop {
            let read = reader.next(self.platform.archive()).await;
            let Some(values) = read.inspect_err(|_| self.tab.borrow_mut().is_behind = true)? else {
                return Ok(true);
            };
            let facts = self.take_from_archive(values);
            if !facts.is_empty() {
                self.dispatch(Action::Loaded(facts));
            }
        }
    }

    /// Notes that the archive has these values, and returns the facts among them that this tab lacks.
    fn take_from_archive(&self, values: Vec<(String, String)>) -> Vec<Rc<Stored>> {
        let mut new = Vec::new();
        for (name, text) in values {
            let known = self
                .state()
                .records()
                .facts()
                .get(&name)
                .filter(|known| known.text == text)
                .cloned();
            match known.map_or_else(|| Stored::decode(&text), Ok) {
                Ok(stored) => {
                    self.confirm(&stored);
                    if self.state().records().facts().lacks(&stored) {
                        new.push(stored);
                    }
                }
                Err(damage) => {
                    // This tab's copy, if it has one, can mend it.
                    let copy = self
                        .state()
                        .records()
                        .facts()
                        .get(&name)
                        .map(|copy| copy.key.clone());
                    self.tab.borrow_mut().pending.extend(copy);
                    self.apply(Action::Damaged(Damaged { slot: None, damage }));
                }
            }
        }
        new
    }

    /// The archive has this fact. If that is a save, it also has the pages that the save goes on from.
    fn confirm(&self, stored: &Stored) {
        let tab = &mut *self.tab.borrow_mut();
        let facts = tab.state.records().facts();
        if facts
            .get(stored.key.as_str())
            .is_none_or(|known| known.text <= stored.text)
        {
            tab.pending.remove(&stored.key);
        }
        if let Fact::Save(save) = &stored.fact
            && facts
                .moves_on(save.shelf)
                .any(|moves| tab.pending.contains(&moves.key))
        {
            for key in facts.keys_of_pages(save.shelf, &save.page) {
                tab.pending.remove(key);
            }
        }
    }

    async fn read_moves(&self, shelves: &BTreeSet<Shelf>) -> Result<Vec<Rc<Stored>>, Unavailable> {
        let mut facts = Vec::new();
        for &shelf in shelves {
            let values = Reader::of(&Key::moves(shelf))
                .all(self.platform.archive())
                .await?;
            facts.extend(self.take_from_archive(values));
        }
        Ok(facts)
    }

    async fn fetch_wanted(&self) -> Result<(), Unavailable> {
        let shelves = self.tab.borrow().wanted.clone();
        if !shelves.is_empty() {
            let facts = self.read_moves(&shelves).await?;
            self.tab
                .borrow_mut()
                .wanted
                .retain(|shelf| !shelves.contains(shelf));
            self.dispatch(Action::Fetched(shelves, facts));
        }
        Ok(())
    }

    /// Reads the moves that these saves go on from, where this tab lacks any.
    async fn load_pages(&self, saves: &[Rc<Save>]) -> Result<(), Unavailable> {
        let is_lacking = |save: &&Rc<Save>| {
            !self
                .state()
                .records()
                .facts()
                .has_pages(save.shelf, &save.page)
        };
        let shelves = saves
            .iter()
            .filter(is_lacking)
            .map(|save| save.shelf)
            .collect();
        let facts = self.read_moves(&shelves).await?;
        if !facts.is_empty() {
            self.dispatch(Action::Loaded(facts));
        }
        Ok(())
    }

    pub(super) async fn find_overlaps(&self) -> Result<(), Unavailable> {
        let forks = self.state().records().forks();
        for tips in forks {
            let ends: Vec<_> = tips.iter().map(|tip| tip.end()).collect();
            if self.tab.borrow().compared.contains(&ends) {
                continue;
            }
            self.load_pages(&tips).await?;
            let overlaps = self.state().records().overlaps(&tips);
            self.learn_and_queue(
                overlaps
                    .into_iter()
                    .map(|overlap| Stored::new(Fact::Overlap(overlap)))
                    .collect(),
            );
            self.tab.borrow_mut().compared.insert(ends);
        }
        Ok(())
    }

    /// All goes in one transaction, so the archive never has a save without its pages.
    pub(super) async fn write_pending(&self) -> Result<(), Unavailable> {
        let pending: Vec<Rc<Stored>> = {
            let tab = &mut *self.tab.borrow_mut();
            let records = tab.state.records();
            let is_kept = |key: &Key| {
                records
                    .facts()
                    .get(key.as_str())
                    .is_some_and(|stored| !records.is_deleted(&stored.fact))
            };
            tab.pending.retain(is_kept);
            tab.pending
                .iter()
                .filter_map(|key| records.facts().get(key.as_str()))
                .cloned()
                .collect()
        };
        self.put(&pending).await?;
        let tab = &mut *self.tab.borrow_mut();
        for stored in pending {
            // A newer fact under the same key has its own trip still to make.
            if tab
                .state
                .records()
                .facts()
                .get(stored.key.as_str())
                .is_none_or(|known| known.text == stored.text)
            {
                tab.pending.remove(&stored.key);
            }
        }
        Ok(())
    }

    pub(super) async fn put(&self, facts: &[Rc<Stored>]) -> Result<(), Unavailable> {
        let items: Vec<(&str, &str)> = facts
            .iter()
            .map(|stored| (stored.key.as_str(), stored.text.as_str()))
            .collect();
        self.put_texts(&items).await
    }

    /// Puts facts straight into the archive, and takes them in once they are there.
    pub(super) async fn file(&self, mut facts: Vec<Rc<Stored>>) -> Result<(), Unavailable> {
        if facts.is_empty() {
            return Ok(());
        }
        let put = self.put(&facts).await;
        // A write that did not answer may have been made all the same.
        self.tab.borrow_mut().is_behind |= put.is_err();
        put?;
        facts.retain(|stored| !stored.key.is_of_moves());
        self.dispatch(Action::Loaded(facts));
        Ok(())
    }

    /// Tells other tabs of what went straight into the archive.
    pub(super) fn announce_filing(&self) {
        if !self.notice_erasure() {
            let tab = &mut *self.tab.borrow_mut();
            tab.is_pressing = true;
            tab.local
                .announce_filing(self.platform.now().id, self.platform.storage());
        }
    }

    async fn renew_cache(&self) -> Result<(), Unavailable> {
        let tips = self.tab.borrow().cached_tips();
        if !self.tab.borrow().local.is_short_of_room {
            self.load_pages(&tips).await?;
        }
        self.read_local();
        if self.notice_erasure() {
            return Ok(());
        }
        let unmended: BTreeSet<Damage> = {
            let tab = &mut *self.tab.borrow_mut();
            tab.tidy(self.platform.now().id, self.platform.storage());
            tab.write_queue(self.platform.now().id, self.platform.storage());
            tab.local
                .names()
                .values()
                .filter_map(|key| key.as_ref().err())
                .copied()
                .collect()
        };
        for damage in unmended {
            self.apply(Action::Damaged(Damaged { slot: None, damage }));
        }
        Ok(())
    }
}
