//! Gathering everything that is stored into a backup, whether or not this release understands it.

use super::backup_file::Writer;
use super::pieces::slot_of_piece;
use super::queue::Item;
use super::sync::{ERASING_KEY, SIGNAL_KEY};
use super::{Archive, Platform, Session, Unavailable, mirror};
use crate::app::schema::{Key, encode};

/// Under this prefix the archive keeps the values that came in a backup and could not be read, each with its own key.
pub(super) const KEPT: &str = "kept:";
const VALUES_PER_PART: u32 = 200;

impl<P: Platform> Session<P> {
    /// Hands over the file's text in parts. Says what the backup lacks, if it is not whole.
    pub async fn back_up(&self, mut write: impl FnMut(String)) -> Option<&'static str> {
        let _turn = self.turn.lock().await;
        let storage = self.platform.storage();
        self.catch_up();
        self.tab.borrow_mut().queue.adopt(storage);
        self.note_archive_changed();
        // What could not be written is in the queue, and goes into the backup from there.
        let _ = self.sync_in_turn().await;

        let mut file = Writer::new();
        let has_entries = {
            let tab = self.tab.borrow();
            for key in tab.state.backup_keys() {
                tab.state.stored(key).into_iter().for_each(|value| file.add(&key.to_string(), &value));
            }
            let games = tab.queue.items().iter().filter(|owed| matches!(owed.item, Item::Game(_)));
            games.for_each(|owed| file.add(&owed.key, &owed.text));
            for name in storage.keys().unwrap_or_default() {
                let Ok(Some(value)) = storage.get(&name) else { continue };
                let is_understood = match Key::parse(&name).or(slot_of_piece(&name).map(Key::Game)) {
                    Some(key) if !key.is_archived() => !tab.state.is_damaged(key),
                    _ => [SIGNAL_KEY, ERASING_KEY].contains(&&*name) || Item::decode(&name, &value).is_some(),
                };
                if !is_understood {
                    file.add(&name, &value);
                }
            }
            tab.mirror.is_read && !tab.entries_are_stale
        };
        let is_whole = has_entries && self.add_archive(&mut file, &mut write).await.is_ok();
        let state = self.state();
        let is_in_slot = |id| state.games().any(|(_, game)| game.id == id);
        let entries = state.records().entries().filter(|entry| is_whole || entry.needs_no_archive(is_in_slot));
        for (index, entry) in (1..).zip(entries) {
            file.add(&Key::of_entry(entry).to_string(), &encode(Key::of_entry(entry), entry));
            if index % VALUES_PER_PART == 0 {
                write(file.take_part());
            }
        }
        write(file.finish());
        (!is_whole)
            .then_some("The browser would not open the history, so this backup lacks finished games and some totals. Try again later.")
    }

    async fn add_archive(&self, file: &mut Writer, write: &mut impl FnMut(String)) -> Result<(), Unavailable> {
        let mut after = String::new();
        loop {
            let part = self.platform.archive().range(&after, "\u{ffff}", VALUES_PER_PART).await?;
            let Some((last, _)) = part.last() else { return Ok(()) };
            after.clone_from(last);
            for (name, value) in part.iter().filter(|(name, _)| !name.starts_with(mirror::PREFIX)) {
                let is_entry = |key: Key| !matches!(key, Key::Replay(_)) && !self.state().is_damaged(key);
                match name.starts_with(KEPT).then(|| serde_json::from_str::<[String; 2]>(value)) {
                    Some(Ok([key, value])) => file.add(&key, &value),
                    _ if Key::parse(name).is_some_and(is_entry) => {}
                    _ => file.add(name, value),
                }
            }
            write(file.take_part());
        }
    }
}
