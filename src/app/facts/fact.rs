//! Every kind of fact. A new kind is a variant here; the compiler then asks how to file it and how to fold it.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Area, Deletion, Friend, ImportedReplay, Moves, Note, OldBest, Overlap, Place, Recent, Review,
    Rival, Save, Sender, Settings, Shelf, Summary,
};
use crate::app::game::{DayResult, GameId, MAX_EXPONENT, SenderId, Slot, Verdict};
use crate::formats::compact::Checksum;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Save(Rc<Save>),
    Moves(Moves),
    Overlap(Overlap),
    Summary(Rc<Summary>),
    Deletion(Deletion),
    Review(Review),
    Replay(Rc<ImportedReplay>),
    OldBest(Rc<OldBest>),
    /// How the player's best try at a challenge went.
    Verdict {
        race: GameId,
        verdict: Verdict,
    },
    Sender(Sender),
    /// A friend's.
    DayResult(Rc<DayResult>),
    Friend(Friend),
    Note(Note),
    Place(Place),
    Rival(Rival),
    Settings(Settings),
    Recent(Recent),
    /// The values of earlier releases that have been read, by their checksums.
    Upgraded {
        area: Area,
        checksums: BTreeSet<GameId>,
    },
}

/// How far a fact travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisDevice,
    Backups,
}

/// Where a fact is stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(String);

impl Fact {
    /// Its key, its rank and its reach. A choice gets its rank when it is made.
    pub(super) fn filing(&self, checksum: Checksum) -> (Key, u64, Reach) {
        use Reach::{Backups, ThisDevice};
        let content = checksum.hex();
        let in_family = |family, name: String| Key(format!("{}{name}", Key::family(family)));
        let on_shelf = |shelf: Shelf, name: String| {
            in_family(shelf.family, format!("{}:{name}", shelf.generation))
        };
        match self {
            Self::Save(save) => (
                on_shelf(save.shelf, format!("save:{}", save.id)),
                save.game.revision.into(),
                Backups,
            ),
            Self::Moves(moves) => (
                Key(format!("{}{content}", Key::moves(moves.shelf))),
                0,
                Backups,
            ),
            Self::Overlap(overlap) => (
                in_family(overlap.family, format!("overlap:{content}")),
                0,
                Backups,
            ),
            Self::Summary(summary) => (
                in_family(summary.family, format!("summary:{content}")),
                0,
                Backups,
            ),
            Self::Deletion(deletion) => (
                on_shelf(deletion.shelf, format!("deletion:{content}")),
                0,
                ThisDevice,
            ),
            Self::Review(review) => (
                in_family(review.family, format!("review:{content}")),
                0,
                Backups,
            ),
            Self::Replay(replay) => (on_shelf(replay.shelf, "replay".into()), 0, Backups),
            Self::OldBest(best) => (on_shelf(best.shelf, "best".into()), 0, Backups),
            Self::Verdict { race, verdict } => (
                Key::named(format_args!("verdict:{race}")),
                *verdict as u64,
                Backups,
            ),
            Self::Sender(sender) => (Key::named(format_args!("sender:{}", sender.id)), 0, Backups),
            Self::DayResult(_) => (Key::named(format_args!("result:{content}")), 0, Backups),
            Self::Friend(friend) => (Key::friend(friend.sender), 0, Backups),
            Self::Note(_) => (Key::named(format_args!("note:{content}")), 0, Backups),
            Self::Place(place) => (Key::place(place.slot), 0, Backups),
            Self::Rival(rival) => (Key::rival(rival.slot, rival.seed), 0, Backups),
            Self::Settings(_) => (Key::settings(), 0, Backups),
            Self::Recent(_) => (Key::recent(), 0, ThisDevice),
            Self::Upgraded { area, .. } => (Key::upgraded(*area), 0, ThisDevice),
        }
    }

    /// The shelf of a fact that goes when its game is deleted.
    pub fn shelf(&self) -> Option<Shelf> {
        match self {
            Self::Save(save) => Some(save.shelf),
            Self::Moves(moves) => Some(moves.shelf),
            Self::Replay(replay) => Some(replay.shelf),
            Self::OldBest(best) => Some(best.shelf),
            _ => None,
        }
    }

    /// The same fact on another generation of its shelf.
    pub fn in_generation(mut self, generation: u32) -> Self {
        match &mut self {
            Self::Save(save) => Rc::make_mut(save).shelf.generation = generation,
            Self::Moves(moves) => moves.shelf.generation = generation,
            Self::Replay(replay) => Rc::make_mut(replay).shelf.generation = generation,
            Self::OldBest(best) => Rc::make_mut(best).shelf.generation = generation,
            _ => {}
        }
        self
    }

    /// False for a fact that parses but cannot be true.
    pub(super) fn is_sound(&self) -> bool {
        match self {
            Self::Save(save) => {
                save.game.slot.can_hold(save.game.setup) && save.game.top.tile <= MAX_EXPONENT
            }
            Self::DayResult(result) => result.is_sound(),
            Self::OldBest(old) => old.best.tile <= MAX_EXPONENT,
            _ => true,
        }
    }
}

impl Key {
    /// What the key of every fact but moves starts with. These are all read at each start.
    pub const INDEX: &str = "fact:";
    /// What the keys of moves start with. These are read when their game is wanted.
    pub const MOVES: &str = "page:";

    fn named(name: fmt::Arguments) -> Self {
        Self(format!("{}{name}", Self::INDEX))
    }

    pub fn settings() -> Self {
        Self::named(format_args!("settings"))
    }

    pub fn recent() -> Self {
        Self::named(format_args!("recent"))
    }

    pub fn friend(sender: SenderId) -> Self {
        Self::named(format_args!("friend:{sender}"))
    }

    pub fn place(slot: Slot) -> Self {
        Self::named(format_args!("place:{slot}"))
    }

    pub fn rival(slot: Slot, seed: u32) -> Self {
        Self::named(format_args!("rival:{slot}:{seed}"))
    }

    pub fn upgraded(area: Area) -> Self {
        let area = match area {
            Area::Local => "local",
            Area::Archive => "archive",
        };
        Self::named(format_args!("upgraded:{area}"))
    }

    /// What the keys of a family's facts start with, apart from its moves.
    pub fn family(family: GameId) -> String {
        format!("{}game:{family}:", Self::INDEX)
    }

    /// What the keys of a shelf's moves start with.
    pub fn moves(shelf: Shelf) -> String {
        format!("{}{}:{}:", Self::MOVES, shelf.family, shelf.generation)
    }

    /// Whether a name in storage is that of a fact, of this release or a later one.
    pub fn is_one(name: &str) -> bool {
        name.starts_with(Self::INDEX) || name.starts_with(Self::MOVES)
    }

    pub fn is_of_moves(&self) -> bool {
        self.0.starts_with(Self::MOVES)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::borrow::Borrow<str> for Key {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
