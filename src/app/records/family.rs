//! From the facts of one family to its games.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::lines::{self, Group};
use super::{Entry, Line, Records};
use crate::app::facts::{
    Deletion, Fact, Facts, ImportedReplay, Key, Landmark, OldBest, Overlap, Review, Save, SaveId,
    Shelf, Summary, Tally,
};
use crate::app::game::{Best, GameId, Point};

/// The facts of one family, by kind, with the deleted ones set apart.
pub struct Family {
    id: GameId,
    saves: Vec<Rc<Save>>,
    overlaps: Vec<Overlap>,
    summaries: Vec<Rc<Summary>>,
    reviews: Vec<Review>,
    pub replay: Option<Rc<ImportedReplay>>,
    pub old_best: Option<Rc<OldBest>>,
    pub dead: Vec<Key>,
}

fn deletions(facts: &Facts, family: GameId) -> Vec<&Deletion> {
    let deletions = facts
        .of_family(family)
        .filter_map(|stored| match &stored.fact {
            Fact::Deletion(deletion) => Some(deletion),
            _ => None,
        });
    deletions.collect()
}

fn is_deleted(fact: &Fact, deletions: &[&Deletion]) -> bool {
    let save = match fact {
        Fact::Save(save) => Some(save.id),
        _ => None,
    };
    fact.shelf().is_some_and(|shelf| {
        deletions
            .iter()
            .any(|deletion| deletion.covers(shelf.generation, save))
    })
}

impl Family {
    pub fn gather(facts: &Facts, id: GameId) -> Self {
        let deletions = deletions(facts, id);
        let mut family = Self {
            id,
            saves: Vec::new(),
            overlaps: Vec::new(),
            summaries: Vec::new(),
            reviews: Vec::new(),
            replay: None,
            old_best: None,
            dead: Vec::new(),
        };
        for stored in facts.of_family(id) {
            match &stored.fact {
                fact if is_deleted(fact, &deletions) => family.dead.push(stored.key.clone()),
                Fact::Save(save) => family.saves.push(save.clone()),
                Fact::Overlap(overlap) => family.overlaps.push(overlap.clone()),
                Fact::Summary(summary) => family.summaries.push(summary.clone()),
                Fact::Review(review) => family.reviews.push(*review),
                Fact::Replay(replay) => family.replay = Some(replay.clone()),
                Fact::OldBest(best) => family.old_best = Some(best.clone()),
                _ => {}
            }
        }
        family
    }

    pub fn entries(&self) -> Vec<Entry> {
        let lines = lines::group(&self.saves, &self.overlaps);
        let mut entries: Vec<Entry> = lines
            .into_iter()
            .filter_map(|(end, group)| self.entry(end, group))
            .collect();
        self.add_summaries(&mut entries);
        name_apart(&mut entries);
        for entry in &mut entries {
            entry.review = self.review_of(&entry.tally);
        }
        entries.shrink_to_fit();
        entries
    }

    fn entry(&self, end: Point, group: Group) -> Option<Entry> {
        let tip = self.tip(end, &group)?;
        let game = &tip.game;
        // The tip comes last, so that it wins a tie.
        let moments = group
            .saves
            .iter()
            .copied()
            .chain([&tip])
            .map(|save| (save, save.game.record()));
        let (holder, record) =
            moments.max_by(|(_, one), (_, other)| one.compare(other, game.setup))?;

        let mut tally = Tally {
            id: game.id,
            released_id: tip.released_id,
            setup: game.setup,
            attempt: game.attempt,
            started_at: game.begun.at,
            days: BTreeSet::new(),
            moves: game.moves,
            won: false,
            is_finished: game.is_finished(),
            top: Best::default(),
            record: Some(record.finish),
        };
        for save in &group.saves {
            tally.days.extend(&save.game.days);
            tally.won |= save.game.won;
            tally.is_finished |= save.game.has_ended;
            tally.top.raise(&save.game.top);
        }
        let line = Line {
            record_at: (holder.clone(), record.plays),
            saves: group.saves.iter().map(|save| save.id).collect(),
            path: group.path,
            tip,
        };
        Some(Entry {
            family: self.id,
            tally,
            line: Some(line),
            review: None,
        })
    }

    /// The latest save at the line's end, with what the other saves know that no one may take back.
    fn tip(&self, end: Point, group: &Group) -> Option<Rc<Save>> {
        let at_end = || {
            group
                .saves
                .iter()
                .copied()
                .filter(|save| save.game.point == end)
        };
        let latest = at_end().max_by_key(|save| (save.game.revision, save.id, save.shelf))?;
        let mut game = latest.game.clone();
        for save in at_end() {
            game.elapsed_ms = game.elapsed_ms.max(save.game.elapsed_ms);
            game.caveats.hint |= save.game.caveats.hint;
        }
        // A second tab must not be a second undo.
        game.undo_used |=
            game.outcome.is_none() && self.saves.iter().any(|save| save.game.undo_used);
        // Earlier releases set an own game aside as a practice game with the same id.
        if let Some(own) = group
            .saves
            .iter()
            .find(|save| !save.game.slot.is_practice())
        {
            game.slot = own.game.slot;
            game.file_name = None;
            game.caveats.imported = false;
        }
        if game == latest.game {
            return Some(latest.clone());
        }
        Some(Rc::new(Save {
            game,
            ..Save::clone(latest)
        }))
    }

    /// A summary counts as a game unless another game has all that it tells of.
    fn add_summaries(&self, entries: &mut Vec<Entry>) {
        let mut paths: Vec<BTreeSet<Landmark>> = entries
            .iter()
            .map(|entry| {
                entry
                    .line
                    .iter()
                    .flat_map(|line| line.path.clone())
                    .collect()
            })
            .collect();
        let mut summaries = self.summaries.clone();
        summaries.sort_by_key(|summary| {
            let Tally {
                is_finished,
                won,
                moves,
                ..
            } = summary.tally;
            Reverse((summary.end.map(|end| end.point), is_finished, won, moves))
        });
        for summary in summaries {
            let tells_of = |(entry, path): &(&mut Entry, &BTreeSet<Landmark>)| match summary.end {
                Some(end) => has_passed(path, end),
                None => accounts_for(entry, &summary.tally),
            };
            match entries.iter_mut().zip(&paths).find(tells_of) {
                Some((entry, _)) if summary.end.is_none() => {
                    entry.tally.moves = entry.tally.moves.max(summary.tally.moves);
                    entry.tally.days.extend(&summary.tally.days);
                }
                Some(_) => {}
                None => {
                    entries.push(Entry {
                        family: self.id,
                        tally: summary.tally.clone(),
                        line: None,
                        review: None,
                    });
                    paths.push(summary.path.clone());
                }
            }
        }
    }

    /// A won game keeps its review while it goes on.
    fn review_of(&self, tally: &Tally) -> Option<Review> {
        let moves = tally.record.as_ref()?.moves;
        let applies = |review: &Review| review.moves == moves || tally.won && review.moves < moves;
        self.reviews.iter().copied().filter(applies).max()
    }
}

fn has_passed(path: &BTreeSet<Landmark>, end: Landmark) -> bool {
    path.iter().any(|passed| {
        passed.point == end.point || passed.save == end.save && passed.point > end.point
    })
}

/// Whether a game is the one that an earlier release kept only this tally of.
fn accounts_for(entry: &Entry, bare: &Tally) -> bool {
    let game = &entry.tally;
    entry.is_own()
        && game.released_id == bare.released_id
        && game.is_finished >= bare.is_finished
        && game.won >= bare.won
}

/// Games that parted begin with one id. The one that was saved last takes another.
fn name_apart(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| {
        (
            entry.line.is_none(),
            entry.game().map(|game| (game.played, game.point)),
        )
    });
    let mut taken = BTreeSet::new();
    for entry in entries {
        let fallback = entry.line.as_ref().map_or(entry.id(), |line| line.tip.id.0);
        let mut ids = std::iter::once(entry.id()).chain(fallback.and_variants());
        let id = ids.find(|&id| taken.insert(id)).unwrap_or(fallback);
        if let Some(line) = entry.line.as_mut().filter(|line| line.tip.game.id != id) {
            Rc::make_mut(&mut line.tip).game.id = id;
        }
        entry.tally.id = id;
    }
}

impl Records {
    pub fn is_deleted(&self, fact: &Fact) -> bool {
        fact.shelf()
            .is_some_and(|shelf| is_deleted(fact, &deletions(&self.facts, shelf.family)))
    }

    pub fn has_deletion(&self, family: GameId) -> bool {
        !deletions(&self.facts, family).is_empty()
    }

    /// The shelves of a family that deletions have cleared whole.
    pub fn cleared_shelves(&self, family: GameId) -> Vec<Shelf> {
        let free = self.free_shelf(family, &[]);
        (0..free.generation)
            .map(|generation| Shelf { family, generation })
            .collect()
    }

    /// The first shelf of a family on which no deletion covers its moves or any of these saves.
    pub fn free_shelf(&self, family: GameId, saves: &[SaveId]) -> Shelf {
        let is_in_the_way = |deletion: &&Deletion| {
            deletion.covers(0, None) || saves.iter().any(|&save| deletion.covers(0, Some(save)))
        };
        let in_the_way = deletions(&self.facts, family)
            .into_iter()
            .filter(is_in_the_way);
        let generation = in_the_way
            .map(|deletion| deletion.shelf.generation.saturating_add(1))
            .max();
        Shelf {
            family,
            generation: generation.unwrap_or(0),
        }
    }

    /// The facts that delete a game, an imported replay or an old best.
    pub fn deletion_of(&self, id: GameId) -> Vec<Fact> {
        let entry = self.entry(id);
        let family = entry.map_or(id, |entry| entry.family);
        let shelves = self
            .facts
            .of_family(family)
            .filter_map(|stored| stored.fact.shelf());
        let Some(shelf) = shelves.max() else {
            return Vec::new();
        };
        let Some(entry) = entry else {
            return vec![Fact::Deletion(Deletion { shelf, only: None })];
        };
        let Some(line) = &entry.line else {
            return Vec::new();
        };

        let mut facts = Vec::new();
        if entry.is_own() {
            let end = Some(line.tip.end());
            let summary = Summary {
                family,
                tally: entry.tally.clone(),
                end,
                path: line.path.clone(),
            };
            facts.push(Fact::Summary(Rc::new(summary)));
        }
        let has_others = self
            .family(family)
            .iter()
            .any(|other| other.line.is_some() && other.id() != id);
        facts.push(Fact::Deletion(Deletion {
            shelf,
            only: has_others.then(|| line.saves.clone()),
        }));
        facts
    }

    /// Whether an earlier release's summary of this revision of a game would add nothing.
    pub(in crate::app) fn accounts_for(&self, summary: &Summary, revision: u32) -> bool {
        let is_as_far = |entry: &Entry| {
            entry.tally.moves >= summary.tally.moves
                || entry.game().is_some_and(|game| game.revision > revision)
        };
        self.family(summary.family)
            .iter()
            .any(|entry| accounts_for(entry, &summary.tally) && is_as_far(entry))
    }
}
