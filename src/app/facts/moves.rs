//! A game's plays are written on pages. The latest page is part of its save, and each full one is sealed and stored
//! once, so that saving a move costs the same at any length.

use serde::{Deserialize, Serialize};

use super::Shelf;
use crate::app::game::{GameId, Play};
use crate::formats::compact::Checksum;

/// A page is sealed once its text has this many bytes, which is about 200 moves.
const FULL_BYTES: usize = 512;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// The name of the page before it.
    pub earlier: Option<GameId>,
    pub text: String,
}

impl Page {
    /// A first page with all of these plays on it, however many.
    pub fn of_plays(plays: &[Play]) -> Self {
        let mut page = Self::default();
        for play in plays {
            play.write(&mut page.text);
        }
        page
    }

    /// It follows from the content, so games that begin alike share their pages.
    pub fn name(&self) -> GameId {
        let earlier = self
            .earlier
            .map(|name| name.to_string())
            .unwrap_or_default();
        GameId(Checksum::of(&earlier).and(" ").and(&self.text).0)
    }

    pub fn is_full(&self) -> bool {
        self.text.len() >= FULL_BYTES
    }

    /// Turns to a new page, and returns what must be stored of this one, unless it is empty.
    pub fn seal(&mut self, shelf: Shelf) -> Option<Moves> {
        if self.text.is_empty() {
            return None;
        }
        let next = Self {
            earlier: Some(self.name()),
            text: String::new(),
        };
        Some(Moves {
            shelf,
            pages: vec![std::mem::replace(self, next)],
        })
    }
}

/// Sealed pages. Play stores them one at a time, and a backup bundles those of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub shelf: Shelf,
    pub pages: Vec<Page>,
}
