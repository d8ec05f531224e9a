use std::fmt;

use num_bigint::BigUint;

/// An exact whole number of any size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(Number);

/// Only a value past 64 bits is `Large`, so the derived comparisons are those of the numbers, and an ordinary move
/// allocates nothing for its points.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Number {
    Small(u64),
    Large(BigUint),
}

impl Score {
    /// More digits than a million moves can reach. Reading takes quadratic time, so longer text is refused.
    const MAX_DIGITS: usize = 50_000;

    fn of(number: BigUint) -> Self {
        Self(u64::try_from(&number).map_or(Number::Large(number), Number::Small))
    }

    fn widened(&self) -> BigUint {
        match &self.0 {
            Number::Small(small) => BigUint::from(*small),
            Number::Large(large) => large.clone(),
        }
    }

    pub fn power_of_two(exponent: u32) -> Self {
        1_u64
            .checked_shl(exponent)
            .map_or_else(|| Self::of(BigUint::from(1_u8) << exponent), Self::from)
    }

    pub(super) fn add(&mut self, other: &Self) {
        match (&mut self.0, &other.0) {
            (Number::Small(sum), Number::Small(small)) if sum.checked_add(*small).is_some() => {
                *sum += small
            }
            (Number::Small(sum), _) => *self = Self::of(other.widened() + *sum),
            (Number::Large(sum), Number::Small(small)) => *sum += *small,
            (Number::Large(sum), Number::Large(large)) => *sum += large,
        }
    }

    /// Reads plain decimal digits.
    pub fn parse(digits: &str) -> Option<Self> {
        let is_plain =
            digits.len() <= Self::MAX_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_plain.then(|| digits.parse().ok().map(Self::of))?
    }

    pub fn is_zero(&self) -> bool {
        self.0 == Number::Small(0)
    }

    pub fn to_u64(&self) -> Option<u64> {
        if let Number::Small(small) = self.0 {
            Some(small)
        } else {
            None
        }
    }

    /// The sum of the two.
    pub fn plus(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        sum.add(other);
        sum
    }

    /// How far apart the two are.
    pub fn distance(&self, other: &Self) -> Self {
        Self::of(self.max(other).widened() - self.min(other).widened())
    }

    /// Divides in place and returns the remainder. A divisor of 0 counts as 1.
    pub fn divide(&mut self, divisor: u32) -> u32 {
        let whole = self.widened();
        let divisor = divisor.max(1);
        let remainder = (&whole % divisor).iter_u32_digits().next().unwrap_or(0);
        *self = Self::of(whole / divisor);
        remainder
    }
}

impl Default for Score {
    fn default() -> Self {
        Self::from(0)
    }
}

impl From<u64> for Score {
    fn from(value: u64) -> Self {
        Self(Number::Small(value))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Number::Small(small) => write!(f, "{small}"),
            Number::Large(large) => write!(f, "{large}"),
        }
    }
}

as_text!(Score, "score");
