//! The wording of every refusal.

use std::fmt::{self, Display, Formatter};

use super::cause::{Cause, Claim, Excerpt, Expected, Format, JsonFault, RecordFault};
use crate::engine::Mode;

/// Why a file or link was not opened. It displays as words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Cause);

impl Refusal {
    #[doc(hidden)]
    pub fn why(&self) -> &Cause {
        &self.0
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl std::error::Error for Refusal {}

const UPDATE: &str = "Update Corner 2048 to open it.";

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Cause::*;
        match &self.0 {
            TooLarge { format, limit_bytes } => {
                let what = if *format == Format::Backup { "backup" } else { "file" };
                write!(f, "This {what} is past the limit of {} MiB.", limit_bytes >> 20)
            }
            TooManyMoves => f.write_str("This game is past the limit of 1,000,000 moves."),
            NewerVersion { format, version } => {
                write!(f, "This {format} is version {version}, which is newer than this release reads. {UPDATE}")
            }
            ImpossibleMove { number, why } => write!(f, "Move {number} is impossible: {why}."),

            Empty => f.write_str("There is nothing to read: the file or text is empty."),
            BadJson { fault, line, column } => write!(f, "{fault} at line {line}, column {column}."),
            NotAnObject(format) => {
                write!(f, "This JSON is not a {format}: it should be an object with a “format” field.")
            }
            UnknownFormat { wanted, found } => write!(f, "This is not a Corner 2048 {wanted}: its “format” is {found}."),
            BackupAsGame => f.write_str("This is a backup, not one game. Open it with Import on the page."),
            GameAsBackup => f.write_str("This is one game, not a backup. Open it with Import."),
            MissingField(key) => write!(f, "“{key}” is missing."),
            RepeatedField(key) => write!(f, "“{key}” is given twice, with different values."),
            BadValue { key, expected, found } => write!(f, "“{key}” must be {expected}, not {found}."),

            BadMoveLetter { number, found } => {
                write!(f, "Move {number} in “moves” is {found}, but a move is L, R, U or D.")
            }
            MisshapenBoard(size) => write!(f, "“board” must be {} rows of {} cells.", size.rows(), size.columns()),
            Disagrees { claim, claimed, replayed } => {
                let claimed = claimed.as_ref().map_or("missing".into(), Excerpt::to_string);
                write!(f, "{claim} is {claimed} in the file, but replaying the moves gives {replayed}.")
            }
            TooManySpawns { replayed } => write!(f, "“spawns” lists more than the {replayed} that the replay gives."),
            WrongTimeCount { moves } => write!(f, "“times” must have one entry for each of the {moves} moves."),

            BadReplayHeader => f.write_str("The replay's header must look like “4x4-1_”."),
            BadReplayBoard(shape) => write!(f, "The replay's board is {shape}, but boards run from 2x2 to 8x8."),
            BadReplayOpening => f.write_str("The replay must begin with two starting tiles on different cells."),
            BadRecord { number, fault } => match fault {
                RecordFault::Character(found) => {
                    write!(f, "Record {number} of the replay has the character {found}, which the format does not use.")
                }
                RecordFault::CutShort => write!(f, "The replay is cut short in record {number}."),
                RecordFault::Tile => write!(f, "Record {number} of the replay spawns a tile that is neither a 2 nor a 4."),
                RecordFault::OutsideBoard => write!(f, "Record {number} of the replay spawns a tile outside the board."),
            },

            LinkCutShort => f.write_str(
                "This challenge link was cut short, as chat apps sometimes do. Ask for the whole link, or for the game's file.",
            ),
            LinkDamaged => {
                f.write_str("This challenge link is damaged: some of its characters were changed. Ask for it again.")
            }
            LinkInNewerMode => write!(f, "This challenge is in a mode that this release does not have. {UPDATE}"),

            UnknownAddress(path) => write!(f, "There is no mode or page called {path}."),
            SeedInDaily => f.write_str("The Daily Challenge takes a “date”, not a “seed”."),
            DateOutsideDaily => f.write_str("Only the Daily Challenge takes a “date”."),
            FutureDate(date) => {
                write!(f, "The date {date} is in the future. A new Daily opens at midnight UTC.")
            }
            GameNotSaved => f.write_str("That game is not saved on this device."),

            BadBackupChecksum => f.write_str(
                "The backup was changed or damaged after it was saved: its “checksum” does not match its items.",
            ),
        }
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameFile => "game file",
            Self::Backup => "backup",
            Self::Link => "challenge link",
        })
    }
}

impl Display for JsonFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => "The JSON is cut short",
            Self::Broken => "The JSON is broken",
            Self::NotJson => "This is neither JSON nor a replay: reading stopped",
        })
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Version => "1",
            Self::Mode => {
                return write!(
                    f,
                    "one of {}",
                    Vec::from_iter(Mode::all().map(Mode::id)).join(", ")
                );
            }
            Self::Seed => "a whole number from 0 to 4294967295",
            Self::Date => "a real date written YYYY-MM-DD",
            Self::PuzzleSize => "4x4 or 5x5",
            Self::PuzzleGoal => "a power of two from 128 to 8192",
            Self::Moves => "a string of the letters L, R, U and D",
            Self::Result => "won, blocked, time, moves, ended or null",
            Self::Milliseconds => "a number of milliseconds",
            Self::Times => "a list of milliseconds",
            Self::List => "a list",
            Self::Boolean => "true or false",
            Self::SavedGame => "the name of a saved game",
        })
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(key) => write!(f, "“{key}”"),
            Self::Cell { row, column } => write!(f, "Row {row}, column {column} of “board”"),
            Self::Spawn(number) => write!(f, "Entry {number} of “spawns”"),
        }
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "“{}”", self.0)
    }
}
