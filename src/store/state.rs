use chrono::NaiveDate;

use super::{Phase, Table};
use crate::address::{Address, Screen, Source};
use crate::engine::{Mode, Replay, Setup, Size};
use crate::formats::{challenge, verify};
use crate::game::{Game, GameId, Slot};
use crate::recording::Recording;
use crate::records::{Best, Category, Records};
use crate::stored::{Damage, Key, Place, Settings, encode, encode_whole_game};

/// Holds the table until the first address is opened. Its game is never saved.
pub(super) const NOWHERE: Slot = Slot::Copy(GameId(0));

#[derive(Clone, Debug)]
pub struct State {
    pub screen: Screen,
    pub table: Table,
    /// Every saved game but the one on the table.
    pub(super) shelf: Vec<(Slot, Game)>,
    /// The encoded challenge that each slot is played against.
    pub(super) rivals: Vec<(Slot, String)>,
    /// The text of the `.vrs` replay that was imported last.
    pub(super) watched: Option<String>,
    /// Tells one imported replay from the next, which share an address.
    pub replays_imported: u32,
    pub records: Records,
    pub settings: Settings,
    pub place: Place,
    pub question: Option<Question>,
    pub problem: Option<String>,
    /// Stored values that cannot be read. Nothing is written over them.
    pub(super) damaged: Vec<(Key, Damage)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame,
    Quit,
}

impl Default for State {
    fn default() -> Self {
        let setup = Setup::fresh(Mode::Classic, 0, NaiveDate::default());
        let replay = Replay::seeded(setup);
        Self {
            screen: Screen::Play,
            table: Table::new(NOWHERE, Game::new(GameId(0), setup, &replay), replay),
            shelf: Vec::new(),
            rivals: Vec::new(),
            watched: None,
            replays_imported: 0,
            records: Records::default(),
            settings: Settings::default(),
            place: Place::default(),
            question: None,
            problem: None,
            damaged: Vec::new(),
        }
    }
}

impl State {
    /// Every saved game, the one on the table first.
    pub fn games(&self) -> impl Iterator<Item = (Slot, &Game)> {
        let shelved = self.shelf.iter().map(|(slot, game)| (*slot, game));
        std::iter::once((self.table.slot, &self.table.game)).chain(shelved).filter(|(slot, _)| *slot != NOWHERE)
    }

    pub fn game(&self, slot: Slot) -> Option<&Game> {
        self.games().find(|(other, _)| *other == slot).map(|(_, game)| game)
    }

    /// The saved puzzles and practice games, most recently opened first.
    pub fn side_games(&self) -> Vec<(Slot, &Game)> {
        let opened = self.place.recent.iter().filter_map(|&slot| Some((slot, self.game(slot)?)));
        let never_opened = self.games().filter(|(slot, _)| !self.place.recent.contains(slot));
        opened.chain(never_opened).filter(|(slot, _)| !slot.is_own()).collect()
    }

    pub(super) fn rival(&self, slot: Slot) -> Option<&String> {
        self.rivals.iter().find(|(other, _)| *other == slot).map(|(_, challenge)| challenge)
    }

    /// The bests of the game on the table.
    pub fn best(&self) -> Best {
        self.records.best(Category::of(self.table.game.setup))
    }

    /// Whether the game on the table set the best that its mode is ranked by.
    pub fn holds_new_best(&self) -> bool {
        let (game, best) = (&self.table.game, self.best());
        let score = game.finish.as_ref().filter(|_| game.outcome.is_some()).map_or(&game.score, |finish| &finish.score);
        game.set_best && if game.setup.mode().info().neon { game.largest >= best.tile } else { *score >= best.score }
    }

    /// Inputs reach the game only on its own screen, with no question open.
    pub(super) fn is_at_table(&self) -> bool {
        self.screen == Screen::Play && self.question.is_none()
    }

    /// Hints are for 4×4 puzzles and practice games: never a mode's own game, a race or today's Daily.
    pub fn offers_hint(&self, today: NaiveDate) -> bool {
        let (slot, setup) = (self.table.slot, self.table.game.setup);
        matches!(slot, Slot::Seeded(_) | Slot::Copy(_))
            && setup.rules().size == Size::FOUR
            && setup.rules().is_plain()
            && setup.date().is_none_or(|date| date < today)
    }

    pub fn can_hint(&self, today: NaiveDate) -> bool {
        self.offers_hint(today) && self.table.phase() == Phase::Playing
    }

    /// Whether the player's own Daily is from a day that has passed.
    pub fn is_daily_stale(&self, today: NaiveDate) -> bool {
        self.table.slot.is_own() && self.table.game.setup.date().is_some_and(|date| date < today)
    }

    /// Whether a challenge for today's Daily waits behind the player's unfinished older one.
    pub fn is_challenge_waiting(&self, today: NaiveDate) -> bool {
        let rival = || self.recording(Source::Rival(self.table.slot))?.replay.setup();
        self.is_daily_stale(today) && rival() == Some(Setup::daily(today))
    }

    /// What Share sends: the mode, or in a puzzle or practice game the seed.
    pub fn shared_address(&self) -> Address {
        Address::Game(if self.table.slot.is_own() { self.table.slot } else { Slot::Seeded(self.table.game.setup) })
    }

    /// The game for the viewer, unless it is in the archive, gone or damaged.
    pub fn recording(&self, source: Source) -> Option<Recording> {
        match source {
            Source::History(_) => None,
            Source::Slot(slot) => {
                let game = self.game(slot)?;
                Some(game.recording(game.replay(Some(self.table.replay.clone()))?))
            }
            Source::Rival(slot) => challenge::decode(self.rival(slot)?).ok(),
            Source::ImportedReplay => verify(self.watched.as_ref()?.as_bytes()).ok(),
        }
    }

    pub fn is_damaged(&self, key: Key) -> bool {
        self.damaged.iter().any(|(other, _)| *other == key)
    }

    /// What to tell the player about damaged storage. Another mode's game is reported when that mode is opened.
    pub fn damage_notice(&self) -> Option<String> {
        let table_key = Key::Game(self.table.slot);
        let of_table = self.damaged.iter().find(|(key, _)| *key == table_key);
        let (key, damage) = of_table.or_else(|| self.damaged.iter().find(|(key, _)| !matches!(key, Key::Game(_))))?;
        let cause = match damage {
            Damage::Unreadable => "is damaged",
            Damage::NewerRelease => "comes from a newer release",
        };
        let consequence = if *key == table_key { " Until then, this game is not saved." } else { "" };
        Some(format!("The save of your {} {cause}. It stays untouched until New game.{consequence}", key.describe()))
    }

    /// The stored form of what the state holds under a key, with a game in one piece.
    pub fn stored(&self, key: Key) -> Option<String> {
        match key {
            Key::Settings => Some(encode(&self.settings)),
            Key::Place => Some(encode(&self.place)),
            Key::Best(category) => Some(encode(&self.records.best(category))),
            Key::Game(slot) => self.game(slot).map(encode_whole_game),
            Key::Rival(slot) => self.rival(slot).map(encode),
            Key::Watched => self.watched.as_ref().map(encode),
            Key::Entry(id) => self.records.entry(id).map(encode),
            Key::Replay(_) => None,
        }
    }

    /// All that belongs in a backup, except the archive's whole games.
    pub fn backup_values(&self) -> Vec<(Key, String)> {
        let mut keys = vec![Key::Settings, Key::Watched];
        keys.extend(self.records.bests().iter().map(|(category, _)| Key::Best(*category)));
        keys.extend(self.games().flat_map(|(slot, _)| [Key::Game(slot), Key::Rival(slot)]));
        keys.extend(self.records.entries().iter().map(|entry| Key::Entry(entry.id)));
        keys.into_iter().filter_map(|key| Some((key, self.stored(key)?))).collect()
    }
}
