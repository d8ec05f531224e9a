//! Removing the moves of deleted games. The deleted saves go last, so a sweep that is cut short is made again.

use std::collections::BTreeSet;

use super::{Archive, Platform, Reader, Removal, Session, Unavailable};
use crate::app::facts::{Fact, Key};
use crate::app::game::GameId;
use crate::app::released::{Name, Value};

impl<P: Platform> Session<P> {
    pub(super) async fn sweep(&self) -> Result<(), Unavailable> {
        let mut dead = Vec::new();
        let mut removals = Vec::new();
        let mut cleared = BTreeSet::new();
        {
            let tab = self.tab.borrow();
            let records = tab.state.records();
            for (&family, keys) in records.dead() {
                // Until the archive has the deletion, other tabs could write the game back.
                if records
                    .facts()
                    .of_family(family)
                    .any(|stored| tab.pending.contains(&stored.key))
                {
                    continue;
                }
                for key in keys {
                    removals.push(Removal::Key(key.to_string()));
                    if let Some(Fact::Save(save)) =
                        records.facts().get(key.as_str()).map(|stored| &stored.fact)
                    {
                        removals.extend(
                            save.released_id
                                .into_iter()
                                .flat_map(Name::keys_of_game)
                                .map(Removal::Key),
                        );
                    }
                }
                for shelf in records.cleared_shelves(family) {
                    removals.push(Removal::Prefix(Key::moves(shelf)));
                    cleared.insert(family);
                }
                dead.extend_from_slice(keys);
            }
        }
        if dead.is_empty() {
            return Ok(());
        }

        let storage = self.platform.storage();
        let local = super::upgrade::released_in(storage).into_iter().collect();
        for key in released_keys_of(&cleared, &local, "") {
            let _ = storage.remove(&key);
        }
        let second_copy = Reader::of(Name::SECOND_COPY)
            .all(self.platform.archive())
            .await?
            .into_iter()
            .collect();
        removals.extend(
            released_keys_of(&cleared, &second_copy, Name::SECOND_COPY)
                .into_iter()
                .map(Removal::Key),
        );
        self.platform.archive().remove(&removals).await?;
        self.tab.borrow_mut().state.forget(&dead);
        Ok(())
    }
}

/// The keys under which earlier releases hold the moves of these families.
fn released_keys_of(
    families: &BTreeSet<GameId>,
    values: &super::upgrade::Texts,
    prefix: &str,
) -> Vec<String> {
    let piece = |key: &str| values.get(&format!("{prefix}{key}")).cloned();
    let mut keys = Vec::new();
    for (key, text) in values {
        let Some(name) = Name::parse(key) else {
            continue;
        };
        let family = Value::read(name, text, &piece)
            .ok()
            .and_then(|value| value.family());
        if family.is_some_and(|family| families.contains(&family)) {
            keys.push(key.clone());
            if let Name::Game(slot) = name {
                keys.extend(
                    values
                        .keys()
                        .filter(|key| Name::parse(key) == Some(Name::Piece(slot)))
                        .cloned(),
                );
            }
        }
    }
    keys
}
