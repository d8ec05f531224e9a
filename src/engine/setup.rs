use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::{Mode, Rules, Size};

/// A mode and a seed, with a puzzle's size and goal: all that decides a game besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    mode: Mode,
    seed: u32,
    size: Size,
    goal: u32,
}

impl Setup {
    pub const PUZZLE_SIZES: [Size; 2] = [Size::FOUR, Size::FIVE];
    /// The exponents of 128 to 8192.
    pub const PUZZLE_GOALS: RangeInclusive<u32> = 7..=13;

    /// `None` for a Daily whose seed is not a date written as `YYYYMMDD`. A puzzle gets 4×4 and 2048.
    pub fn new(mode: Mode, seed: u32) -> Option<Self> {
        let setup = Self::unchecked(mode, seed);
        (mode != Mode::Daily || setup.date().is_some()).then_some(setup)
    }

    fn unchecked(mode: Mode, seed: u32) -> Self {
        let Rules { size, goal, .. } = mode.info().rules;
        Self { mode, seed, size, goal }
    }

    /// The year is held to 0 through 9999, which is what a seed can spell.
    pub fn daily(date: NaiveDate) -> Self {
        let digits = match date.year() {
            ..0 => 101,
            year @ 0..=9999 => year as u32 * 10_000 + date.month() * 100 + date.day(),
            _ => 99_991_231,
        };
        Self::unchecked(Mode::Daily, digits)
    }

    /// The game that a mode starts afresh: today's in Daily, otherwise the one with this seed.
    pub fn fresh(mode: Mode, seed: u32, today: NaiveDate) -> Self {
        if mode == Mode::Daily { Self::daily(today) } else { Self::unchecked(mode, seed) }
    }

    /// `None` unless the size and the goal's exponent are ones that puzzles offer.
    pub fn puzzle(size: Size, goal: u32, seed: u32) -> Option<Self> {
        (Self::PUZZLE_SIZES.contains(&size) && Self::PUZZLE_GOALS.contains(&goal)).then_some(Self {
            mode: Mode::Puzzle,
            seed,
            size,
            goal,
        })
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn seed(self) -> u32 {
        self.seed
    }

    /// The date of a Daily.
    pub fn date(self) -> Option<NaiveDate> {
        let year = self.seed / 10_000;
        if self.mode != Mode::Daily || year > 9999 {
            return None;
        }
        NaiveDate::from_ymd_opt(year as i32, self.seed / 100 % 100, self.seed % 100)
    }

    pub fn rules(self) -> Rules {
        Rules { size: self.size, goal: self.goal, ..self.mode.info().rules }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let mode = Mode::from_id(parts.next()?)?;
        let numbers: Vec<u32> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        match (mode, numbers.as_slice()) {
            (Mode::Puzzle, &[seed, side, goal]) => Self::puzzle(Size::new(side as usize, side as usize)?, goal, seed),
            (Mode::Puzzle, _) => None,
            (_, &[seed]) => Self::new(mode, seed),
            _ => None,
        }
    }
}

/// `MODE.SEED`, and for a puzzle `puzzle.SEED.SIDE.GOAL_EXPONENT`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.mode.id(), self.seed)?;
        if self.mode == Mode::Puzzle {
            write!(f, ".{}.{}", self.size.rows(), self.goal)?;
        }
        Ok(())
    }
}

serde_as_text!(Setup);
