//! Merging every copy of one game, wherever each is kept.
//!
//! The outcome depends only on the lines of play that the copies hold, so order and repetition do not matter. A line
//! goes only where another goes on from it or took it back. Lines that have parted ways become games of their own.

use std::cmp::Reverse;

use super::Entry;
use crate::app::game::{Finish, GameId, Line, Relation, SavedGame, Slot};
use crate::app::set::Set;

/// Where a copy was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Slot(Slot),
    Archive,
    /// On its way to the archive.
    Queue,
    Backup,
    BackupSlot(Slot),
}

/// One copy of a game that counts in the records: whole, or only its entry.
#[derive(Clone, Debug)]
pub struct Version {
    found: Found,
    entry: Entry,
    /// Unknown for a game that the first release abandoned or deleted.
    line: Option<Line>,
    game: Option<SavedGame>,
}

/// One line of play, as it is to be kept.
#[derive(Debug)]
pub struct Merged {
    pub entry: Entry,
    pub replay: Replay,
    /// A game that is to take this slot.
    pub resumed: Option<(Slot, SavedGame)>,
    /// A running game that has no slot to take.
    pub set_aside: Option<SavedGame>,
}

#[derive(Debug)]
pub enum Replay {
    AlreadyStored,
    Store(Box<SavedGame>),
    None,
}

impl Version {
    pub fn of_game(game: SavedGame, found: Found) -> Self {
        Self { found, entry: Entry::of_filed(&game), line: Some(game.line()), game: Some(game) }
    }

    pub fn of_entry(mut entry: Entry, found: Found) -> Self {
        entry.standing = None;
        Self { found, line: entry.line.take(), entry, game: None }
    }

    pub fn id(&self) -> GameId {
        self.entry.id
    }

    pub fn family(&self) -> GameId {
        self.entry.family()
    }

    fn is_here(&self) -> bool {
        !matches!(self.found, Found::Backup | Found::BackupSlot(_))
    }

    fn slot(&self) -> Option<Slot> {
        if let Found::Slot(slot) = self.found { Some(slot) } else { None }
    }

    fn replay(&self) -> Option<&SavedGame> {
        self.game.as_ref().filter(|game| game.is_replay())
    }

    fn relation_to(&self, other: &Self) -> Relation {
        // The first release listed no undos, but its games keep the result that they were reopened from.
        let reopened = |game: &Self, from: &Self| {
            from.replay().zip(game.game.as_ref()).is_some_and(|(from, game)| game.finish == from.finish)
        };
        match self.line.as_ref().zip(other.line.as_ref()).map(|(ours, theirs)| ours.relation_to(theirs)) {
            Some(Relation::Same) => Relation::Same,
            _ if reopened(self, other) => Relation::Later,
            _ if reopened(other, self) => Relation::Earlier,
            relation => relation.unwrap_or(Relation::Apart),
        }
    }

    /// Of copies with the same moves, the one to carry on with.
    fn standing(&self) -> impl Ord + use<> {
        // An ending from another device ends the game here too. One filed here is left for its own tab to finish storing.
        let is_over =
            self.game.as_ref().is_some_and(|game| game.outcome.is_some()) && (self.slot().is_some() || !self.is_here());
        let undos = self.line.as_ref().map(Line::undos);
        (is_over, self.slot().is_some(), undos, self.is_here(), self.entry.revision, self.game.is_some())
    }
}

/// The copies of one line, the furthest first.
struct Group(Vec<Version>);

/// Merges the copies of one family of games. `is_taken` knows the ids that other values use, and `is_free` whether a
/// game, over or not, may take a slot.
pub fn merge(
    versions: Vec<Version>,
    is_taken: impl Fn(GameId) -> bool,
    mut is_free: impl FnMut(Slot, bool) -> bool,
) -> Vec<Merged> {
    let own_ids: Vec<GameId> = versions.iter().filter(|version| version.is_here()).map(Version::id).collect();
    let groups = group(versions);

    // A game in a slot keeps its id, and after it any other that is already here.
    let mut ids: Vec<Option<GameId>> = vec![None; groups.len()];
    let claims: [&dyn Fn(&Version) -> bool; 4] = [
        &|version| version.slot().is_some(),
        &|version| version.found == Found::Archive,
        &|version| version.is_here(),
        &|version| !own_ids.contains(&version.id()),
    ];
    for has_claim in claims {
        for (index, Group(members)) in groups.iter().enumerate() {
            let mut wanted = members.iter().filter(|member| has_claim(member)).map(Version::id);
            ids[index] = ids[index].or_else(|| wanted.find(|&id| !ids.contains(&Some(id)) && !is_taken(id)));
        }
    }

    let mut results = Vec::new();
    let mut merged = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let is_unused = |id: &GameId| !ids.contains(&Some(*id)) && !own_ids.contains(id) && !is_taken(*id);
        let family = group.0[0].family();
        let id = ids[index].or_else(|| family.and_variants().find(is_unused)).unwrap_or(family);
        ids[index] = Some(id);
        let finish = group.finish(&results, &groups).cloned();
        results.extend(finish.clone());
        merged.push(group.settle(id, finish, &groups, &mut is_free));
    }
    merged
}

fn group(versions: Vec<Version>) -> Vec<Group> {
    let (mut lined, mut bare) = (Vec::<Version>::new(), Vec::new());
    for version in versions {
        match &version.line {
            Some(line) => {
                let place =
                    lined.partition_point(|other| other.line.as_ref().is_some_and(|other| !line.precedes(other)));
                lined.insert(place, version);
            }
            None => bare.push(version),
        }
    }
    let mut groups: Vec<Group> = Vec::new();
    for version in lined {
        let passes = |Group(members): &mut Group| match version.relation_to(&members[0]) {
            Relation::Same => version.standing() > members[0].standing(),
            relation => relation == Relation::Later,
        };
        let passed: Vec<Version> = groups.extract_if(.., passes).flat_map(|Group(members)| members).collect();
        let mut members = vec![version];
        members.extend(passed);
        match groups.iter_mut().find(|Group(others)| members[0].relation_to(&others[0]) != Relation::Apart) {
            Some(Group(others)) => others.extend(members),
            None => groups.push(Group(members)),
        }
    }
    for version in bare {
        match place_of_bare(&version, &groups) {
            Some(index) => groups[index].0.push(version),
            None => groups.push(Group(vec![version])),
        }
    }
    groups
}

/// An entry without moves belongs with its result, or with the game that it was made from, or with an unfinished game
/// that it may have gone on from.
fn place_of_bare(bare: &Version, groups: &[Group]) -> Option<usize> {
    let entry = &bare.entry;
    let holding = |test: &dyn Fn(&Version) -> bool| groups.iter().position(|Group(members)| members.iter().any(test));
    let could_continue = |Group(members): &Group| {
        let is_unfinished = members.iter().all(|member| member.entry.finish.is_none());
        members.iter().any(|member| member.id() == entry.id)
            && (entry.finish.is_none() || is_unfinished && entry.moves + 1 >= members[0].entry.moves)
    };
    holding(&|other| entry.finish.is_some() && other.entry.finish == entry.finish)
        .or_else(|| holding(&|other| explains(other, bare) && other.entry.revision == entry.revision))
        .or_else(|| holding(&|other| explains(other, bare)))
        .or_else(|| groups.iter().position(could_continue))
}

/// On one device an id means one line, so a copy of a later revision has all that an entry could add.
fn explains(version: &Version, bare: &Version) -> bool {
    version.line.is_some()
        && (version.id(), version.is_here()) == (bare.id(), bare.is_here())
        && version.entry.revision >= bare.entry.revision
}

impl Group {
    /// A result is recorded once, though several lines may have been reopened from it, or one has come back to it.
    fn finish(&self, recorded: &[Finish], family: &[Self]) -> Option<&Finish> {
        let head = &self.0[0];
        let results = self.0.iter().filter_map(|member| {
            let finish = member.entry.finish.as_ref().filter(|finish| !recorded.contains(finish))?;
            // An entry lists the moves of its result only once that is deleted.
            let is_own = finish.moves == head.entry.moves
                && member.relation_to(head) == Relation::Same
                && (member.game.is_some() || member.entry.deleted);
            (is_own || !family.iter().any(|other| !std::ptr::eq(other, self) && other.ends_like(finish)))
                .then_some((finish, is_own))
        });
        let best = results.max_by_key(|&(finish, is_own)| {
            let is_whole = self.0.iter().filter_map(Version::replay).any(|game| game.finish.as_ref() == Some(finish));
            (finish.solves(head.entry.setup), is_own, finish.undo_used, finish.moves, is_whole, Reverse(finish.at))
        });
        best.map(|(finish, _)| finish)
    }

    fn ends_like(&self, finish: &Finish) -> bool {
        let mut results = self.0.iter().filter_map(|member| member.entry.finish.as_ref());
        self.0[0].entry.moves == finish.moves
            && results.any(|own| (own.moves, &own.score, &own.board) == (finish.moves, &finish.score, &finish.board))
    }

    /// An entry that has gone further than any moves that are known.
    fn bare_leader(&self) -> Option<&Version> {
        let head = &self.0[0];
        let leaders = self.0.iter().filter(|bare| {
            bare.line.is_none()
                && !self.0.iter().any(|member| explains(member, bare))
                && bare.entry.revision > head.entry.revision
                && bare.entry.moves + 1 >= head.entry.moves
        });
        leaders.max_by_key(|bare| (bare.entry.revision, bare.entry.moves))
    }

    fn settle(
        &self,
        id: GameId,
        finish: Option<Finish>,
        family: &[Self],
        is_free: &mut impl FnMut(Slot, bool) -> bool,
    ) -> Merged {
        let (members, head, leader) = (&self.0, &self.0[0], self.bare_leader());
        let everyone = || family.iter().flat_map(|Group(members)| members);
        let renamed = |game: &SavedGame| {
            let mut game = game.clone();
            game.rename(id);
            game
        };

        let mut entry = leader.unwrap_or(head).entry.clone();
        (entry.id, entry.origin) = (id, Some(head.family()).filter(|&family| family != id));
        entry.won = members.iter().any(|member| member.entry.won);
        let days: Set<i32> = members.iter().flat_map(|member| member.entry.days.iter().copied()).collect();
        entry.days = days.iter().copied().collect();

        // Whole games carry no deletion or review. A game stays deleted only where every side that has it deleted it.
        let noted =
            || everyone().filter(|other| other.game.is_none() && finish.is_some() && other.entry.finish == finish);
        let is_deleted = |here: bool| {
            noted().filter(|other| other.is_here() == here).map(|other| other.entry.deleted).reduce(|a, b| a || b)
        };
        entry.deleted = [true, false].into_iter().filter_map(is_deleted).reduce(|a, b| a && b).unwrap_or(false);
        let unfinished = members.iter().filter(|member| member.entry.finish.is_none());
        let reviewed = unfinished.chain(noted()).map(|other| &other.entry).filter(|other| other.accuracy.is_some());
        let latest = reviewed.max_by_key(|other| other.by_chance);
        (entry.accuracy, entry.by_chance) = latest.map_or((None, false), |other| (other.accuracy, other.by_chance));

        let whole =
            everyone().filter(|other| !entry.deleted && other.replay().is_some_and(|game| game.finish == finish));
        let whole = whole.max_by_key(|other| (other.found == Found::Archive, other.found == Found::Backup));
        let replay = match whole {
            Some(stored) if stored.found == Found::Archive && stored.id() == id => Replay::AlreadyStored,
            _ => whole.and_then(Version::replay).map_or(Replay::None, |game| Replay::Store(Box::new(renamed(game)))),
        };
        entry.finish = finish;

        let mut carried = head.game.as_ref().map(renamed);
        let in_slot = members.iter().find(|member| member.slot().is_some());
        let was_given_up = |member: &Version| member.is_here() && member.relation_to(head) == Relation::Same;
        let came_from = members.iter().find_map(|member| match member.found {
            Found::BackupSlot(slot) if member.relation_to(head) == Relation::Same => Some(slot),
            _ => None,
        });
        let (mut resumed, mut set_aside) = (None, None);
        match (in_slot.and_then(|member| member.slot().zip(member.game.as_ref())), came_from) {
            (Some((slot, ours)), _) if head.slot().is_none() => {
                entry.revision = entry.revision.max(ours.revision.saturating_add(1));
                if let Some(mut game) = carried.take() {
                    (game.revision, game.undo_used) = (entry.revision, game.undo_used || ours.undo_used);
                    (game.hinted, game.result_seen) = (game.hinted || ours.hinted, true);
                    resumed = Some((slot, game));
                }
            }
            (None, Some(slot)) if !members.iter().any(was_given_up) => match carried {
                Some(game) if leader.is_none() && is_free(slot, game.outcome.is_some()) => resumed = Some((slot, game)),
                game => set_aside = game.filter(|game| game.outcome.is_none()),
            },
            _ => {}
        }

        let is_kept_whole = head.slot().is_some()
            || resumed.is_some()
            || whole.is_some_and(|whole| whole.relation_to(head) == Relation::Same);
        let ends_alike = |leader: &Version| head.replay().is_some_and(|game| game.finish == leader.entry.finish);
        entry.line = head.line.clone().filter(|_| !is_kept_whole && leader.is_none_or(ends_alike));
        Merged { entry, replay, resumed, set_aside }
    }
}
