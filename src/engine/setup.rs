use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::{Deal, Mode, ModeInfo, Rules, Size};

/// A mode and a seed, with a puzzle's size and goal: all that decides a game besides its moves.
///
/// ```
/// use corner::engine::{Mode, Setup};
///
/// let setup = Setup::new(Mode::Sprint, 42).unwrap();
/// assert_eq!(setup.to_string(), "sprint.42");
/// assert_eq!("sprint.42".parse(), Ok(setup));
/// ```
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

    /// The same as [`Mode::seeded`].
    pub fn new(mode: Mode, seed: u32) -> Option<Self> {
        mode.seeded(seed)
    }

    fn unchecked(mode: Mode, seed: u32) -> Self {
        let Rules { size, goal, .. } = mode.info().rules;
        Self {
            mode,
            seed,
            size,
            goal,
        }
    }

    /// The year is held to 0 through 9999, which is what a seed can spell.
    pub fn daily(date: NaiveDate) -> Self {
        Self::fresh(Mode::Daily, 0, date)
    }

    /// The same as [`Mode::fresh`].
    pub fn fresh(mode: Mode, seed: u32, today: NaiveDate) -> Self {
        mode.fresh(seed, today)
    }

    /// `None` unless the size and the goal's exponent are ones that puzzles offer.
    pub fn puzzle(size: Size, goal: u32, seed: u32) -> Option<Self> {
        Mode::Puzzle.chosen(size, goal, seed)
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// Its mode's row. The size and goal that this game has are in [`Self::rules`].
    pub fn info(self) -> &'static ModeInfo {
        self.mode.info()
    }

    pub fn seed(self) -> u32 {
        self.seed
    }

    /// The date of a Daily.
    pub fn date(self) -> Option<NaiveDate> {
        let year = self.seed / 10_000;
        if self.info().deal != Deal::Daily || year > 9999 {
            return None;
        }
        NaiveDate::from_ymd_opt(year as i32, self.seed / 100 % 100, self.seed % 100)
    }

    pub fn rules(self) -> Rules {
        Rules {
            size: self.size,
            goal: self.goal,
            ..self.info().rules
        }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let mode = Mode::parse(parts.next()?)?;
        let numbers: Vec<u32> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        match (mode.info().deal, numbers.as_slice()) {
            (Deal::Chosen, &[seed, side, goal]) => {
                mode.chosen(Size::new(side as usize, side as usize)?, goal, seed)
            }
            (Deal::Chosen, _) => None,
            (_, &[seed]) => mode.seeded(seed),
            _ => None,
        }
    }
}

impl Mode {
    /// `None` for a Daily whose seed is not a date written as `YYYYMMDD`. A puzzle gets 4×4 and 2048.
    pub fn seeded(self, seed: u32) -> Option<Setup> {
        let setup = Setup::unchecked(self, seed);
        (self.info().deal != Deal::Daily || setup.date().is_some()).then_some(setup)
    }

    /// The game that this mode starts afresh: today's in Daily, otherwise the one with this seed.
    pub fn fresh(self, seed: u32, today: NaiveDate) -> Setup {
        let date_digits = match today.year() {
            ..0 => 101,
            year @ 0..=9999 => year as u32 * 10_000 + today.month() * 100 + today.day(),
            _ => 99_991_231,
        };
        Setup::unchecked(
            self,
            if self.info().deal == Deal::Daily {
                date_digits
            } else {
                seed
            },
        )
    }

    /// For a mode whose deal is [`Deal::Chosen`].
    pub(crate) fn chosen(self, size: Size, goal: u32, seed: u32) -> Option<Setup> {
        let is_offered = Setup::PUZZLE_SIZES.contains(&size) && Setup::PUZZLE_GOALS.contains(&goal);
        is_offered.then_some(Setup {
            mode: self,
            seed,
            size,
            goal,
        })
    }
}

/// `MODE.SEED`, and for a puzzle `puzzle.SEED.SIDE.GOAL_EXPONENT`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.mode.id(), self.seed)?;
        if self.info().deal == Deal::Chosen {
            write!(f, ".{}.{}", self.size.rows(), self.goal)?;
        }
        Ok(())
    }
}

as_text!(Setup, "setup");
