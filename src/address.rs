//! The page's hash addresses.

use std::fmt;

use chrono::NaiveDate;

use crate::calendar::iso_date;
use crate::engine::{Cell, Mode, Setup};
use crate::formats::cause::{Cause, Excerpt, Expected};
use crate::formats::{Refusal, values};
use crate::game::{GameId, Slot};

/// Where the replay viewer gets its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    History(GameId),
    Slot(Slot),
    Rival(Slot),
    ImportedReplay,
}

/// What fills the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Modes,
    Records,
    History,
    Calendar,
    Replay(Source),
    Review(Source),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    LastMode,
    LastPuzzle,
    Game(Slot),
    /// Holds the encoded challenge.
    Race(String),
    Page(Screen),
}

impl Address {
    /// The address of a mode's own game.
    pub fn of_mode(mode: Mode) -> Self {
        if mode == Mode::Puzzle { Self::LastPuzzle } else { Self::Game(Slot::Own(mode)) }
    }

    /// The hash of the link in a pasted message, unless the text is JSON that only mentions one.
    pub fn hash_in(text: &str) -> Option<&str> {
        if text.contains('{') {
            return None;
        }
        let link = text.split(char::is_whitespace).find(|word| word.starts_with("http") && word.contains("#/"))?;
        link.find("#/").map(|start| &link[start..])
    }

    /// Reads `location.hash`. A puzzle without a seed gets `random_seed`.
    pub fn parse(hash: &str, today: NaiveDate, random_seed: u32) -> Result<Self, Refusal> {
        let hash = percent_decode(hash);
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let path = path.trim_matches(['#', '/', ' ']);
        let query = Query(query);
        Ok(match &*path.to_ascii_lowercase() {
            "" => Self::LastMode,
            "modes" => Self::Page(Screen::Modes),
            "records" => Self::Page(Screen::Records),
            "history" => Self::Page(Screen::History),
            "calendar" => Self::Page(Screen::Calendar),
            "replay" => Self::Page(Screen::Replay(query.source()?)),
            "review" => Self::Page(Screen::Review(query.source()?)),
            "race" => Self::Race(query.get("c").unwrap_or_default().into()),
            "practice" => Self::Game(query.slot("game")?),
            id => {
                let mode = Mode::from_id(id).ok_or_else(|| Cause::UnknownAddress(Excerpt::of(path)))?;
                query.game(mode, today, random_seed)?
            }
        })
    }
}

/// Unknown parameters are ignored, since sites add their own to shared links.
struct Query<'a>(&'a str);

impl Query<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        let mut pairs = self.0.split(['&', '?']).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    fn game(&self, mode: Mode, today: NaiveDate, random_seed: u32) -> Result<Address, Refusal> {
        let [seed, date, size, target] = ["seed", "date", "size", "target"].map(|name| self.get(name));
        let setup = match (mode, seed, date) {
            (Mode::Daily, None, Some(date)) => values::not_in_future(Setup::daily(values::date(date)?), today)?,
            (_, _, Some(_)) if mode != Mode::Daily => {
                return Err(Cause::DateOutsideDaily.into());
            }
            (Mode::Puzzle, ..) if seed.or(size).or(target).is_some() => {
                values::puzzle(size.unwrap_or("4"), target.unwrap_or("2048"), seed.unwrap_or(&random_seed.to_string()))?
            }
            (_, Some(seed), _) => values::seeded(mode, seed)?,
            (_, None, _) => return Ok(Address::of_mode(mode)),
        };
        Ok(Address::Game(if setup.date() == Some(today) { Slot::Own(mode) } else { Slot::Seeded(setup) }))
    }

    fn slot(&self, name: &str) -> Result<Slot, Refusal> {
        let text = self.get(name).unwrap_or_default();
        Slot::parse(text).ok_or_else(|| values::refuse(name, Expected::SavedGame, text))
    }

    fn source(&self) -> Result<Source, Refusal> {
        if self.get("file").is_some() {
            Ok(Source::ImportedReplay)
        } else if self.get("rival").is_some() {
            self.slot("rival").map(Source::Rival)
        } else if let Some(id) = self.get("game").and_then(GameId::parse) {
            Ok(Source::History(id))
        } else {
            self.slot("game").map(Source::Slot)
        }
    }
}

fn percent_decode(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut index = 0;
    while let Some(&byte) = text.as_bytes().get(index) {
        let escaped =
            text.get(index + 1..index + 3).filter(|_| byte == b'%').and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(byte));
        index += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::LastMode | Self::Page(Screen::Play) => Ok(()),
            Self::LastPuzzle => f.write_str("puzzle"),
            Self::Game(Slot::Own(mode)) => f.write_str(mode.id()),
            Self::Game(Slot::Seeded(setup)) => match (setup.mode(), setup.date()) {
                (_, Some(date)) => write!(f, "daily?date={}", iso_date(date)),
                (Mode::Puzzle, _) => write!(
                    f,
                    "puzzle?size={}&target={}&seed={}",
                    setup.rules().size,
                    Cell::Tile(setup.rules().goal),
                    setup.seed()
                ),
                (mode, _) => write!(f, "{}?seed={}", mode.id(), setup.seed()),
            },
            Self::Game(slot) => write!(f, "practice?game={slot}"),
            Self::Race(challenge) => write!(f, "race?c={challenge}"),
            Self::Page(Screen::Modes) => f.write_str("modes"),
            Self::Page(Screen::Records) => f.write_str("records"),
            Self::Page(Screen::History) => f.write_str("history"),
            Self::Page(Screen::Calendar) => f.write_str("calendar"),
            Self::Page(Screen::Replay(source)) => write!(f, "replay?{source}"),
            Self::Page(Screen::Review(source)) => write!(f, "review?{source}"),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::History(id) => write!(f, "game={id}"),
            Self::Slot(slot) => write!(f, "game={slot}"),
            Self::Rival(slot) => write!(f, "rival={slot}"),
            Self::ImportedReplay => f.write_str("file"),
        }
    }
}
