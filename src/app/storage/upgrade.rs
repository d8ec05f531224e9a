//! Taking in what earlier releases have stored on this device. A tab of one may still be writing, so each value is
//! noted by its checksum, and read again when it changes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::restore::KEPT;
use super::{Archive, Platform, Reader, Session, Storage, Unavailable};
use crate::app::facts::{Area, Damage, Fact, Key, Stored};
use crate::app::game::GameId;
use crate::app::records::Records;
use crate::app::released::{self, Name, Profile, Value};
use crate::app::store::{Action, Damaged};
use crate::formats::compact::Checksum;

const GAMES_AT_ONCE: usize = 200;

/// Values by their keys.
pub type Texts = BTreeMap<String, String>;

/// What earlier releases have in localStorage.
pub fn released_in(storage: &dyn Storage) -> Texts {
    let keys = storage
        .keys()
        .unwrap_or_default()
        .into_iter()
        .filter(|key| Name::parse(key).is_some());
    keys.filter_map(|key| Some((key.clone(), storage.get(&key).ok()??)))
        .collect()
}

/// Whether play needs this value at once. The rest need the history to be understood, or take long to read.
fn is_needed_at_once(name: Name) -> bool {
    !matches!(
        name,
        Name::Entry(_) | Name::Filed | Name::Best(_) | Name::Watched
    )
}

/// The values of an area that are new since it was last read.
struct Unread {
    profile: Profile,
    /// The fact to store once they have been taken in. `None` where there are none.
    mark: Option<Rc<Stored>>,
    damaged: Vec<Damaged>,
}

impl Unread {
    fn among(texts: &Texts, area: Area, records: &Records) -> Self {
        let key = Key::upgraded(area);
        let known = match records.facts().get(key.as_str()).map(|stored| &stored.fact) {
            Some(Fact::Upgraded { checksums, .. }) => checksums.clone(),
            _ => BTreeSet::new(),
        };
        let mut unread = Self {
            profile: Profile::default(),
            mark: None,
            damaged: Vec::new(),
        };
        let mut checksums = BTreeSet::new();
        for (key, text) in texts {
            let Some(name) = Name::parse(key).filter(|name| !matches!(name, Name::Piece(_))) else {
                continue;
            };
            let checksum = GameId(Checksum::of(key).and(text).0);
            if !known.contains(&checksum) {
                let prefix = if key.starts_with(Name::SECOND_COPY) {
                    Name::SECOND_COPY
                } else {
                    ""
                };
                match Value::read(name, text, &|piece| {
                    texts.get(&format!("{prefix}{piece}")).cloned()
                }) {
                    Ok(value) => unread.profile.add(value),
                    Err(damage) => {
                        let slot = if let Name::Game(slot) = name {
                            Some(slot)
                        } else {
                            None
                        };
                        unread.damaged.push(Damaged { slot, damage });
                        continue;
                    }
                }
            }
            checksums.insert(checksum);
        }
        if !checksums.is_subset(&known) {
            unread.mark = Some(Stored::with_rank(
                Fact::Upgraded { area, checksums },
                records.facts().next_rank(&key),
            ));
        }
        unread
    }
}

impl<P: Platform> Session<P> {
    /// The running games and the settings, which are in localStorage.
    pub(super) fn upgrade_local(&self) {
        let mut texts = released_in(self.platform.storage());
        texts.retain(|key, _| Name::parse(key).is_some_and(is_needed_at_once));
        let mut unread = Unread::among(&texts, Area::Local, self.state().records());
        if let Some(mark) = unread.mark.take() {
            let mut facts = unread.profile.games_and_choices(self.state().records());
            facts.push(mark);
            self.apply(Action::Add(facts));
        }
        self.report_damage(unread);
    }

    fn report_damage(&self, unread: Unread) {
        let impossible = unread.profile.damaged.iter().map(|&slot| Damaged {
            slot: Some(slot),
            damage: Damage::Unreadable,
        });
        for damaged in impossible.chain(unread.damaged) {
            self.apply(Action::Damaged(damaged));
        }
    }

    /// All the rest. It needs the archive's facts to have been read.
    pub(super) async fn upgrade_archive(&self) -> Result<(), Unavailable> {
        if !std::mem::take(&mut self.tab.borrow_mut().may_need_upgrade) {
            return Ok(());
        }
        let upgraded = async {
            self.upgrade_history().await?;
            self.take_in_kept().await
        };
        upgraded
            .await
            .inspect_err(|_| self.tab.borrow_mut().may_need_upgrade = true)
    }

    async fn upgrade_history(&self) -> Result<(), Unavailable> {
        let archive = self.platform.archive();
        // localStorage comes first, since an older tab moves values from there to the archive.
        self.upgrade_local();
        let local = released_in(self.platform.storage());
        let mut texts = Texts::new();
        for (key, text) in Reader::of(Name::SECOND_COPY).all(archive).await? {
            // Only a game can be further on in the second copy, after a killed browser.
            let is_game = matches!(
                Name::parse(&key),
                Some(Name::Game(_) | Name::Piece(_) | Name::Best(_))
            );
            if is_game || !local.contains_key(&key[Name::SECOND_COPY.len()..]) {
                texts.insert(key, text);
            }
        }
        texts.extend(Reader::of("entry").all(archive).await?);
        for (key, text) in local
            .into_iter()
            .filter(|(key, _)| !Name::parse(key).is_some_and(is_needed_at_once))
        {
            // An entry on its way to the archive has the key of the one that is there.
            let key = if texts.contains_key(&key) {
                format!("{}{key}", Name::SECOND_COPY)
            } else {
                key
            };
            texts.insert(key, text);
        }

        let mut unread = Unread::among(&texts, Area::Archive, self.state().records());
        drop(texts);
        if let Some(mark) = unread.mark.take() {
            self.upgrade_filed_games(&unread.profile.finished_ids())
                .await?;
            let facts = unread.profile.games_and_choices(self.state().records());
            self.learn_and_queue(facts);
            self.find_overlaps().await?;
            for step in [
                Profile::deletions,
                Profile::reviews_and_summaries,
                Profile::old_bests,
            ] {
                let facts = step(&unread.profile, self.state().records());
                self.learn_and_queue(facts);
            }
            self.learn_and_queue(vec![mark]);
            if self.write_pending().await.is_ok() {
                self.announce_filing();
            }
        }
        self.report_damage(unread);
        Ok(())
    }

    async fn upgrade_filed_games(&self, ids: &[GameId]) -> Result<(), Unavailable> {
        for some in ids.chunks(GAMES_AT_ONCE) {
            let keys: Vec<String> = some.iter().copied().map(Name::key_of_replay).collect();
            let mut facts = Vec::new();
            for text in self
                .platform
                .archive()
                .get(&keys)
                .await?
                .into_iter()
                .flatten()
            {
                let read =
                    Value::read(Name::Filed, &text, &|_| None).and_then(|value| match value {
                        Value::Filed(game) => {
                            released::facts_of_filed(&game).ok_or(Damage::Unreadable)
                        }
                        _ => Err(Damage::Unreadable),
                    });
                match read {
                    Ok(converted) => facts.extend(converted),
                    Err(damage) => self.apply(Action::Damaged(Damaged { slot: None, damage })),
                }
            }
            self.learn_and_queue(facts);
            // An archive that is full can still be read, and the games then stay in memory.
            if self.write_pending().await.is_ok() {
                self.tab.borrow_mut().forget_uncached_moves();
            }
        }
        Ok(())
    }

    /// An earlier release that was given a backup of this one filed its facts away unread.
    async fn take_in_kept(&self) -> Result<(), Unavailable> {
        let mut keys = Vec::new();
        let mut items = Vec::new();
        for (key, text) in Reader::of(KEPT).all(self.platform.archive()).await? {
            if let Ok((name, text)) = serde_json::from_str::<(String, String)>(&text)
                && Key::is_one(&name)
                && Stored::decode(&text).is_ok()
            {
                keys.push(super::Removal::Key(key));
                items.push((name, text));
            }
        }
        // Where there is no room, they wait for a later visit.
        if !items.is_empty() && self.restore_items(items).await.is_ok() {
            self.platform.archive().remove(&keys).await?;
        }
        Ok(())
    }
}
