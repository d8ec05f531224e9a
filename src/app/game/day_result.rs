//! A Daily result as friends exchange it, and the short link that carries it.
//!
//! The link's text is `1.DATE.SCORE.TILE.ATTEMPT.HELP.SENDER.NAME.CHECKSUM`.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::challenge::clean_name;
use super::{Challenge, Finish, GameId};
use crate::engine::{Mode, Score, Setup};
use crate::formats::cause::{Cause, Format};
use crate::formats::compact::Checksum;
use crate::formats::{Caveats, Refusal};

const VERSION: u64 = 1;
/// It keeps the link within 150 characters. Only a long name in emoji or in an Asian script is cut.
const LONGEST_NAME_BYTES: usize = 60;
/// The exponent of 131072, the largest tile that fits on a Daily's board.
const LARGEST_TILE: u32 = 17;

/// Who sent a link: a random number that a device makes when it first shares one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SenderId(u64);

impl SenderId {
    const DIGITS: usize = 12;

    pub fn from_random(random: u64) -> Self {
        Self(random % (1 << (4 * Self::DIGITS)))
    }

    /// Its last three digits.
    pub fn tag(self) -> String {
        format!("{:03x}", self.0 % 0x1000)
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16)
            .ok()
            .filter(|_| text.len() == Self::DIGITS)
            .map(Self)
    }
}

impl fmt::Display for SenderId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0digits$x}", self.0, digits = Self::DIGITS)
    }
}

as_text!(SenderId, "sender");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayResult {
    pub sender: SenderId,
    /// Empty where none was given.
    pub name: String,
    pub date: NaiveDate,
    pub score: Score,
    /// An exponent.
    pub tile: u32,
    /// The challenges of version 1.0 do not say.
    pub attempt: Option<u32>,
    pub undo_used: bool,
    pub caveats: Caveats,
    /// The whole game, as its challenge link has it. Without that, the result is only a claim.
    pub challenge: Option<String>,
}

impl DayResult {
    pub fn new(
        sender: SenderId,
        name: &str,
        date: NaiveDate,
        attempt: Option<u32>,
        finish: &Finish,
    ) -> Self {
        Self {
            sender,
            name: clean_name(name),
            date,
            score: finish.score.clone(),
            tile: finish.largest(),
            attempt,
            undo_used: finish.undo_used,
            caveats: finish.caveats,
            challenge: None,
        }
    }

    /// `None` unless the challenge is its sender's own attempt at a Daily. `text` is how it is written.
    pub fn of_challenge(challenge: &Challenge, text: &str) -> Option<Self> {
        let date = challenge.setup.date()?;
        let is_practice = challenge.sender.is_some() && challenge.attempt.is_none();
        if is_practice || challenge.finish.caveats.imported {
            return None;
        }
        // A link from version 1.0 names no sender, so the name has to do, or else the game itself.
        let stand_in = if challenge.name.is_empty() {
            challenge.id()
        } else {
            GameId::of_text(&challenge.name)
        };
        let sender = challenge
            .sender
            .unwrap_or(SenderId::from_random(stand_in.0));
        let result = Self::new(
            sender,
            &challenge.name,
            date,
            challenge.attempt,
            &challenge.finish,
        );
        Some(Self {
            challenge: challenge.recording.as_ref().map(|_| text.into()),
            ..result
        })
    }

    pub fn setup(&self) -> Setup {
        Setup::daily(self.date)
    }

    /// Tells its game from any other friend's.
    pub fn game_id(&self) -> Option<GameId> {
        self.challenge.as_deref().map(GameId::of_text)
    }

    pub fn is_sound(&self) -> bool {
        self.tile <= LARGEST_TILE
    }

    pub fn write(&self) -> String {
        let mut name = self.name.clone();
        while name.len() > LONGEST_NAME_BYTES {
            name.pop();
        }
        let help = [
            ('u', self.undo_used),
            ('h', self.caveats.hint),
            ('c', self.caveats.coach),
        ];
        let help: String = help
            .into_iter()
            .filter(|(_, was_had)| *was_had)
            .map(|(letter, _)| letter)
            .collect();
        let fields = [
            VERSION.to_string(),
            self.setup().seed().to_string(),
            self.score.to_string(),
            self.tile.to_string(),
            self.attempt.unwrap_or(1).to_string(),
            // Some chat apps end a link at two dots in a row.
            format!("n{help}"),
            self.sender.to_string(),
            format!("n{}", BASE64_URL_SAFE_NO_PAD.encode(name)),
        ];
        let text = fields.join(".");
        format!("{text}.{}", seal(&text))
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        // A full stop or bracket after the link often gets copied with it.
        let text = text.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let (body, checksum) = text.rsplit_once('.').ok_or(Cause::LinkCutShort)?;
        let fields: Vec<&str> = body.split('.').collect();
        match fields[0].parse::<u64>() {
            Ok(version) if version > VERSION => Err(Cause::NewerVersion {
                format: Format::Link,
                version,
            }
            .into()),
            _ if seal(body).starts_with(checksum) && checksum != seal(body) => {
                Err(Cause::LinkCutShort.into())
            }
            _ if checksum == seal(body) => {
                Self::of_fields(&fields).ok_or(Cause::LinkDamaged.into())
            }
            _ if fields.len() < 8 => Err(Cause::LinkCutShort.into()),
            _ => Err(Cause::LinkDamaged.into()),
        }
    }

    fn of_fields(fields: &[&str]) -> Option<Self> {
        let [_, date, score, tile, attempt, help, sender, name] = fields else {
            return None;
        };
        let name = BASE64_URL_SAFE_NO_PAD
            .decode(name.strip_prefix('n')?)
            .ok()?;
        let result = Self {
            sender: SenderId::parse(sender)?,
            name: clean_name(&String::from_utf8(name).ok()?),
            date: Mode::Daily.seeded(date.parse().ok()?)?.date()?,
            score: score.parse::<u32>().ok().map(u64::from)?.into(),
            tile: tile.parse().ok()?,
            attempt: Some(attempt.parse().ok()?),
            undo_used: help.contains('u'),
            caveats: Caveats {
                hint: help.contains('h'),
                coach: help.contains('c'),
                imported: false,
            },
            challenge: None,
        };
        result.is_sound().then_some(result)
    }
}

fn seal(text: &str) -> String {
    format!("{:08x}", Checksum::of(text).0 as u32)
}
