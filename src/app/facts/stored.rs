//! A fact as text: `VERSION:RANK:CHECKSUM:JSON`. Rank and checksum have a fixed width, so that of two texts under one
//! key the one to keep is the one that sorts last.

use std::rc::Rc;

use super::{Fact, Key, Reach};
use crate::formats::compact::Checksum;

/// Raise it when an older release would misread a fact. A new kind of fact, or a field with a default, needs none.
const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq)]
pub struct Stored {
    pub fact: Fact,
    pub key: Key,
    pub rank: u64,
    pub reach: Reach,
    /// As it was read, with any fields that a later release added.
    pub text: String,
}

/// Why a stored value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damage {
    Unreadable,
    NewerRelease,
}

/// A text whose checksum holds.
struct Envelope<'a> {
    rank: u64,
    checksum: Checksum,
    json: &'a str,
}

impl<'a> Envelope<'a> {
    fn open(text: &'a str) -> Result<Self, Damage> {
        let (version, rest) = text.split_once(':').ok_or(Damage::Unreadable)?;
        match version.parse::<u32>() {
            Ok(VERSION) => Self::check(rest).ok_or(Damage::Unreadable),
            Ok(version) if version > VERSION => Err(Damage::NewerRelease),
            _ => Err(Damage::Unreadable),
        }
    }

    fn check(text: &'a str) -> Option<Self> {
        let (rank, rest) = text.split_once(':')?;
        let (claimed, json) = rest.split_once(':')?;
        let checksum = Checksum::of(rank).and(json);
        let rank = u64::from_str_radix(rank, 16).ok()?;
        (checksum.hex() == claimed).then_some(Self {
            rank,
            checksum,
            json,
        })
    }
}

impl Stored {
    pub fn new(fact: Fact) -> Rc<Self> {
        let (_, rank, _) = fact.filing(Checksum(0));
        Self::with_rank(fact, rank)
    }

    /// For a choice, which replaces those of a lower rank.
    pub fn with_rank(fact: Fact, rank: u64) -> Rc<Self> {
        let json =
            serde_json::to_string(&fact).expect("facts hold only strings, numbers and lists");
        let rank_text = format!("{rank:016x}");
        let checksum = Checksum::of(&rank_text).and(&json);
        let (key, _, reach) = fact.filing(checksum);
        let text = [&VERSION.to_string(), &rank_text, &checksum.hex(), &json]
            .map(String::as_str)
            .join(":");
        Rc::new(Self {
            fact,
            key,
            rank,
            reach,
            text,
        })
    }

    pub fn decode(text: &str) -> Result<Rc<Self>, Damage> {
        let Envelope {
            rank,
            checksum,
            json,
        } = Envelope::open(text)?;
        // The checksum holds, so this is what was written: a kind or a mode that this release does not have.
        let fact: Fact = serde_json::from_str(json).map_err(|_| Damage::NewerRelease)?;
        if !fact.is_sound() {
            return Err(Damage::Unreadable);
        }
        let (key, _, reach) = fact.filing(checksum);
        Ok(Rc::new(Self {
            fact,
            key,
            rank,
            reach,
            text: text.into(),
        }))
    }

    /// The same fact on another generation of its shelf.
    pub fn in_generation(self: &Rc<Self>, generation: u32) -> Rc<Self> {
        match self.fact.shelf() {
            Some(shelf) if shelf.generation != generation => {
                Self::new(self.fact.clone().in_generation(generation))
            }
            _ => self.clone(),
        }
    }

    /// Tells this text from any other under its key.
    pub fn checksum(&self) -> &str {
        self.text.split(':').nth(2).unwrap_or_default()
    }

    /// The one rule for writing: whether a text is to take the place of another under its key.
    pub fn replaces(text: &str, stored: &str) -> bool {
        match Envelope::open(stored) {
            Ok(_) => text > stored,
            Err(Damage::Unreadable) => true,
            Err(Damage::NewerRelease) => false,
        }
    }
}
