//! From released values to facts.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::games::{self, Converted};
use super::layout::{self, Entry, Game, Value};
use super::notes;
use crate::app::facts::{
    Fact, ImportedReplay, Key, Occupant, OldBest, Place, Recent, Review, Rival, Shelf, Stored,
};
use crate::app::game::{Best, Category, Challenge, GameId, Slot};
use crate::app::records::Records;
use crate::formats::verify;

/// The values of one device or one backup, apart from its filed games, which are many and are taken one at a time.
///
/// Its steps go in the order of its methods, and each must see the records with the facts of the steps before it.
#[derive(Default)]
pub struct Profile {
    games: Vec<(Slot, Box<Game>)>,
    entries: Vec<Entry>,
    bests: Vec<(Category, Best)>,
    others: Vec<Value>,
    /// The slots whose games were read, but whose moves do not give their scores.
    pub damaged: Vec<Slot>,
}

/// `None` for a game whose moves are impossible.
pub fn facts_of_filed(game: &Game) -> Option<Vec<Rc<Stored>>> {
    let converted = games::of_filed(game)?;
    Some(if converted.save.game.is_untouched() {
        Vec::new()
    } else {
        stored(converted.into_facts())
    })
}

fn stored(facts: impl IntoIterator<Item = Fact>) -> Vec<Rc<Stored>> {
    facts.into_iter().map(Stored::new).collect()
}

impl Profile {
    pub fn add(&mut self, value: Value) {
        match value {
            Value::Game(slot, game) => self.games.push((slot, game)),
            Value::Entry(entry) => self.entries.push(*entry),
            Value::Best(category, best) => self.bests.push((category, best)),
            other => self.others.push(other),
        }
    }

    /// The ids under which the archive may hold whole games.
    pub fn finished_ids(&self) -> Vec<GameId> {
        self.entries
            .iter()
            .filter(|entry| entry.finish.is_some() && !entry.deleted)
            .map(|entry| entry.id)
            .collect()
    }

    /// The games in slots and their places, the games that were given up, and all the small values.
    pub fn games_and_choices(&mut self, records: &Records) -> Vec<Rc<Stored>> {
        let mut facts = Vec::new();
        for (slot, game) in &self.games {
            // A deleted game stayed on its board until New game.
            let is_deleted = self
                .deleted()
                .any(|entry| entry.id == game.id && entry.finish == game.finish);
            if is_deleted && game.outcome.is_some() {
                continue;
            }
            let is_replaced = self
                .entries
                .iter()
                .any(|entry| entry.id == game.id && entry.revision > game.revision);
            match games::of_slot(*slot, game) {
                Some(converted) => {
                    facts.extend(placed(converted, game.moved_at, is_replaced, records))
                }
                None => self.damaged.push(*slot),
            }
        }
        for entry in self.entries.iter().filter(|entry| !entry.deleted) {
            let converted =
                games::of_line(entry).filter(|converted| !converted.save.game.is_untouched());
            facts.extend(stored(
                converted.map(Converted::into_facts).unwrap_or_default(),
            ));
        }
        for value in &self.others {
            facts.extend(small_facts(value, records));
        }
        facts
    }

    /// A game that was deleted, undone and played on is not among them.
    fn deleted(&self) -> impl Iterator<Item = &Entry> {
        let is_outdated = |entry: &Entry| {
            let mut others = self.entries.iter();
            others.any(|other| {
                other.id == entry.id && other.revision > entry.revision && !other.deleted
            })
        };
        self.entries
            .iter()
            .filter(move |entry| entry.deleted && !is_outdated(entry))
    }

    /// The bests that those releases showed: the stored ones, and the results of deleted games.
    fn shown_bests(&self) -> BTreeMap<Category, Best> {
        let mut bests = BTreeMap::<Category, Best>::new();
        for (category, best) in &self.bests {
            bests.entry(*category).or_default().raise(best);
        }
        for entry in self.deleted() {
            bests
                .entry(Category::of(entry.setup))
                .or_default()
                .raise(&games::summary(entry).tally.top);
        }
        bests
    }

    /// On the device itself: deletes the games that were taken in before their entries said that they were deleted.
    pub fn deletions(&self, records: &Records) -> Vec<Rc<Stored>> {
        let mut facts = Vec::new();
        for deleted in self
            .deleted()
            .filter(|entry| !records.has_deletion(entry.family()))
        {
            let is_that_game = |entry: &&crate::app::records::Entry| {
                let result = entry
                    .tally
                    .record
                    .as_ref()
                    .map(|finish| (finish.moves, &finish.score));
                let deleted_result = deleted
                    .finish
                    .as_ref()
                    .map(|finish| (finish.moves, &finish.score));
                entry.tally.released_id == Some(deleted.id)
                    && result == deleted_result
                    && !entry.is_running()
            };
            if let Some(entry) = records.family(deleted.family()).iter().find(is_that_game) {
                facts.extend(stored(records.deletion_of(entry.id())));
            }
        }
        facts
    }

    /// The reviews, and a summary of each entry that no game accounts for.
    pub fn reviews_and_summaries(&self, records: &Records) -> Vec<Rc<Stored>> {
        let mut facts = Vec::new();
        for entry in &self.entries {
            if let Some(accuracy) = entry.accuracy {
                facts.push(Fact::Review(Review {
                    family: entry.family(),
                    coach_version: if entry.by_chance { 2 } else { 1 },
                    moves: entry
                        .finish
                        .as_ref()
                        .map_or(entry.moves, |finish| finish.moves),
                    accuracy,
                }));
            }
            let summary = games::summary(entry);
            let tells_anything = summary.tally.moves > 0 || summary.tally.is_finished;
            if tells_anything && !records.accounts_for(&summary, entry.revision) {
                facts.push(Fact::Summary(Rc::new(summary)));
            }
        }
        stored(facts)
    }

    /// The parts of each best that no game accounts for. A game that was deleted in this release accounts for its best,
    /// so that the best does not come back. One that an earlier release deleted does not, since its best stayed.
    pub fn old_bests(&self, records: &Records) -> Vec<Rc<Stored>> {
        let deleted_earlier: BTreeSet<GameId> = self.deleted().map(Entry::family).collect();
        let old_best = |(category, best): (&Category, &Best)| {
            let mut known = records.best(*category);
            for entry in records
                .entries()
                .filter(|entry| entry.category() == *category && entry.line.is_none())
            {
                if records.has_deletion(entry.family) && !deleted_earlier.contains(&entry.family) {
                    known.raise(&entry.tally.top);
                }
            }
            let best = best.beyond(&known);
            // Opening a game noted its first 2 or 4 as the best tile.
            let is_real = !best.score.is_zero() || best.time.is_some() || best.tile > 2;
            let id = GameId::of_text(&format!(
                "{category} {} {} {:?}",
                best.score, best.tile, best.time
            ));
            is_real.then(|| {
                Fact::OldBest(Rc::new(OldBest {
                    shelf: Shelf::first(id),
                    category: *category,
                    best,
                }))
            })
        };
        stored(self.shown_bests().iter().filter_map(old_best))
    }
}

/// A slot's game and its place. A game takes the place from any that was last played before it.
fn placed(
    converted: Converted,
    moved_at: Option<i64>,
    is_replaced: bool,
    records: &Records,
) -> Vec<Rc<Stored>> {
    let save = converted.save.clone();
    let slot = save.game.slot;
    let next_rank = records.facts().next_rank(&Key::place(slot));
    let place = |occupant, rank| Stored::with_rank(Fact::Place(Place { slot, occupant }), rank);
    if save.game.is_untouched() {
        let occupant = Occupant::Unplayed(Box::new(save.game.clone()));
        return Vec::from_iter((next_rank == 1).then(|| place(occupant, next_rank)));
    }
    let mut facts = stored(converted.into_facts());
    if !is_replaced {
        let rank = moved_at
            .and_then(|at| u64::try_from(at).ok())
            .unwrap_or(next_rank);
        facts.push(place(
            Occupant::Played {
                family: save.shelf.family,
                save: save.id,
            },
            rank,
        ));
    }
    facts
}

fn small_facts(value: &Value, records: &Records) -> Vec<Rc<Stored>> {
    let choice = |fact, key| vec![Stored::with_rank(fact, records.facts().next_rank(&key))];
    match value {
        Value::Settings(settings) => choice(Fact::Settings(settings.clone()), Key::settings()),
        Value::Recent(recent) => choice(Fact::Recent(convert_recent(recent)), Key::recent()),
        Value::Notes(text) => stored(notes::read(text).into_iter().map(Fact::Note)),
        Value::Verdict(race, verdict) => stored([Fact::Verdict {
            race: *race,
            verdict: (*verdict).into(),
        }]),
        Value::Rival(slot, text) => {
            Vec::from_iter(rival(*slot, text).map(|fact| Stored::with_rank(fact, 1)))
        }
        Value::Watched(text) => match verify(text.as_bytes()) {
            Ok(recording) => stored(ImportedReplay::facts(
                text,
                &recording,
                "Replay".into(),
                None,
            )),
            Err(_) => Vec::new(),
        },
        Value::Filed(game) => facts_of_filed(game).unwrap_or_default(),
        Value::Piece | Value::Game(..) | Value::Entry(_) | Value::Best(..) => Vec::new(),
    }
}

fn rival(slot: Slot, text: &str) -> Option<Fact> {
    let setup = Challenge::read(text).ok()?.setup;
    // An unfinished Daily waited under its date, and took its challenger along.
    let slot = if matches!(slot, Slot::Seeded(_)) && setup.date().is_some() {
        Slot::own(setup)
    } else {
        slot
    };
    Some(Fact::Rival(Rival {
        slot,
        seed: setup.seed(),
        challenge: Some(text.into()),
    }))
}

fn convert_recent(old: &layout::Recent) -> Recent {
    let mut recent = Recent {
        has_played: old.has_played,
        knows_of_clearing: old.knows_of_clearing,
        ..Recent::default()
    };
    for slot in old
        .opened
        .as_ref()
        .unwrap_or(&old.recent)
        .iter()
        .rev()
        .filter_map(|name| Slot::parse(name))
    {
        recent.put_first(slot);
    }
    recent
}
