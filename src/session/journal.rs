//! A running game in localStorage: a small head that every move rewrites, and a chain of sealed pieces of its log.
//!
//! A piece is named by the checksum of its text, which includes the name of the piece before. So a piece never changes,
//! damage shows, and a tab that dies between two writes leaves the old head with its old chain intact.

use super::{Storage, Unavailable};
use crate::formats::compact::Checksum;
use crate::game::{Game, Slot};
use crate::stored::{Damage, decode_game_head, encode_game};

const MOVES_PER_PIECE: usize = 256;

/// What is known to be in storage for one slot.
#[derive(Debug)]
pub struct Journal {
    pub slot: Slot,
    /// The names of the sealed pieces, oldest first.
    pieces: Vec<String>,
    /// Storage may hold pieces that the chain has left behind.
    has_litter: bool,
}

impl Journal {
    pub fn new(slot: Slot) -> Self {
        Self { slot, pieces: Vec::new(), has_litter: true }
    }

    fn piece_key(&self, name: &str) -> String {
        format!("moves:{}:{name}", self.slot)
    }

    pub fn read(&mut self, head_text: &str, storage: &dyn Storage) -> Result<Game, Damage> {
        self.rewind(0);
        let head = decode_game_head(head_text)?;
        let (mut game, mut name, mut chain) = (head.game, head.earlier, Vec::new());
        while !name.is_empty() {
            let text =
                storage.get(&self.piece_key(&name)).ok().flatten().filter(|text| Checksum::of(text).hex() == name);
            let (earlier, moves) = text.as_ref().and_then(|text| text.split_once(' ')).ok_or(Damage::Unreadable)?;
            chain.push((std::mem::replace(&mut name, earlier.into()), moves.to_owned()));
        }
        for (_, moves) in chain.iter().rev() {
            game.log.append(moves).ok_or(Damage::Unreadable)?;
        }
        game.log.append(&head.moves).ok_or(Damage::Unreadable)?;
        self.pieces = chain.into_iter().rev().map(|(name, _)| name).collect();
        Ok(game)
    }

    pub fn rewind(&mut self, moves_kept: usize) {
        let whole_pieces = moves_kept / MOVES_PER_PIECE;
        self.has_litter |= self.pieces.len() > whole_pieces;
        self.pieces.truncate(whole_pieces);
    }

    /// Stores the pieces that the game has filled, and returns the head that completes them.
    pub fn seal(&mut self, game: &Game, storage: &dyn Storage) -> Result<String, Unavailable> {
        self.rewind(game.log.moves().len());
        loop {
            let earlier = self.pieces.last().cloned().unwrap_or_default();
            let first = self.pieces.len() * MOVES_PER_PIECE;
            if game.log.moves().len() < first + MOVES_PER_PIECE {
                return Ok(encode_game(game, earlier, first));
            }
            let text = format!("{earlier} {}", game.log.encode(first..first + MOVES_PER_PIECE));
            let name = Checksum::of(&text).hex();
            storage.set(&self.piece_key(&name), &text)?;
            self.pieces.push(name);
        }
    }

    /// Removes the pieces that the chain no longer uses. Call it only once the new head is stored.
    pub fn sweep(&mut self, storage: &dyn Storage) {
        if !std::mem::take(&mut self.has_litter) {
            return;
        }
        let prefix = self.piece_key("");
        for key in storage.keys().unwrap_or_default() {
            if key.strip_prefix(&prefix).is_some_and(|name| !self.pieces.iter().any(|piece| piece == name)) {
                self.has_litter |= storage.remove(&key).is_err();
            }
        }
    }
}
