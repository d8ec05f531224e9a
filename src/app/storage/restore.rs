//! Merging a backup with what is here, some games at a time.

use litemap::LiteMap;

use super::backup::KEPT;
use super::backup_file::{Backup, Pair};
use super::queue::Item;
use super::{Archive, Platform, Session, Unavailable};
use crate::app::game::{GameId, Slot};
use crate::app::records::union::{Found, Version};
use crate::app::schema::{Key, Value};
use crate::app::store::{Action, ArchiveStatus};
use crate::app::text::numbers::counted;
use crate::formats::compact::Checksum;

const FAMILIES_PER_WRITE: usize = 200;

/// A backup's items by what becomes of them.
#[derive(Default)]
struct Sorted<'a> {
    /// The games that count, and their entries.
    families: LiteMap<GameId, Vec<Pair<'a>>>,
    values: Vec<Value>,
    unknown: Vec<Pair<'a>>,
}

fn version(name: &str, text: &str) -> Option<Version> {
    match Key::parse(name) {
        Some(key @ Key::Game(slot)) if !slot.is_practice() => match Value::decode(key, text).ok()? {
            Value::Game(_, game) if !game.is_untouched() => Some(Version::of_game(*game, Found::BackupSlot(slot))),
            _ => None,
        },
        _ => Item::decode(name, text).map(|item| item.into_version(Found::Backup)),
    }
}

fn sort(pairs: Vec<Pair>) -> Sorted {
    let mut sorted = Sorted::default();
    for pair in pairs {
        let (name, text) = pair.read();
        if let Some(version) = version(&name, &text) {
            sorted.families.entry(version.family()).or_default().push(pair);
        } else if let Some(Ok(value)) = Key::parse(&name).map(|key| Value::decode(key, &text)) {
            sorted.values.push(value);
        } else {
            sorted.unknown.push(pair);
        }
    }
    sorted
}

impl<P: Platform> Session<P> {
    /// Returns what to tell the player, once it is stored or has failed.
    pub async fn restore(&self, bytes: Vec<u8>) -> Result<String, String> {
        let backup = Backup::open(bytes).map_err(|refusal| refusal.to_string())?;
        let sorted = sort(backup.pairs().map_err(|refusal| refusal.to_string())?);
        let _turn = self.turn.lock().await;
        self.tab.borrow_mut().queue.adopt(self.platform.storage());
        self.note_archive_changed();
        let not_begun = "The browser will not open or store the history, so nothing was restored. Try again later.";
        self.sync_in_turn().await.map_err(|_| not_begun)?;

        let practice_games = || -> Vec<(Slot, u32)> {
            let state = self.state();
            let played = state.games().filter(|(slot, game)| slot.is_practice() && !game.is_untouched());
            played.map(|(slot, game)| (slot, game.move_count())).collect()
        };
        let (finished, practice) = (self.state().records().totals().finished, practice_games());
        let unknown = sorted.unknown.len();
        let stored = self.store_items(sorted).await;
        let added = counted(self.state().records().totals().finished.saturating_sub(finished), "finished game");
        if stored.is_err() {
            self.note_archive(ArchiveStatus::Failing);
        }
        let Some(resumed) = stored.ok().filter(|_| !self.state().health().has_unsaved) else {
            return Err(format!(
                "The backup was only partly restored, because the browser would not store more: {added} added. \
                 Make room on the device, then restore it again."
            ));
        };

        let others = [
            (resumed, "running game", "resumed"),
            (
                practice_games().iter().filter(|game| !practice.contains(game)).count(),
                "game",
                "kept as practice, under All modes",
            ),
            (unknown, "item", "that this release cannot read kept for a later one"),
        ];
        let others = others.into_iter().filter(|(count, ..)| *count > 0);
        let others: String =
            others.map(|(count, noun, fate)| format!(" {} {fate}.", counted(count as u64, noun))).collect();
        Ok(format!("Backup restored: {added} added.{others}"))
    }

    /// Returns how many running games took a slot.
    async fn store_items(&self, Sorted { families, values, unknown }: Sorted<'_>) -> Result<usize, Unavailable> {
        let mut resumed = 0;
        for some in families.as_slice().chunks(FAMILIES_PER_WRITE) {
            let versions = some
                .iter()
                .flat_map(|(_, pairs)| pairs)
                .map(|pair| pair.read())
                .filter_map(|(name, text)| version(&name, &text));
            resumed += self.merge_into_archive(versions.collect()).await?;
        }
        self.dispatch(Action::Restore(values));
        for some in unknown.chunks(FAMILIES_PER_WRITE) {
            self.keep_unknown(some).await?;
        }
        self.merge_into_archive(Vec::new()).await?;
        Ok(resumed)
    }

    /// Under its own key such a value could block a game here, so it waits apart, and goes into every later backup.
    async fn keep_unknown(&self, pairs: &[Pair<'_>]) -> Result<(), Unavailable> {
        let (names, values): (Vec<String>, Vec<String>) =
            pairs.iter().map(|pair| pair.read()).map(|(name, value)| (name.into_owned(), value.into_owned())).unzip();
        let archived = self.platform.archive().get(&names).await?;
        let mut changes = Vec::new();
        for ((name, value), archived) in names.iter().zip(&values).zip(archived) {
            if ![archived, self.platform.storage().get(name).ok().flatten()].contains(&Some(value.clone())) {
                let key = format!("{KEPT}{}", Checksum::of(name).and(value).hex());
                changes.push((key, serde_json::to_string(&[name, value]).ok()));
            }
        }
        self.platform.archive().write(&changes).await
    }
}
