use std::cmp::Ordering;
use std::fmt;

/// An exact whole number of any size.
///
/// A score only adds powers of two, compares and prints, which is too little to justify a big-number crate in the download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Base 2³², least significant first, with no zero at the end.
    limbs: Vec<u32>,
}

impl Score {
    /// More digits than a million moves can reach. Reading takes quadratic time, so longer text is refused.
    const MAX_DIGITS: usize = 50_000;

    pub fn power_of_two(exponent: u32) -> Self {
        let mut score = Self::default();
        score.add_power_of_two(exponent);
        score
    }

    pub(super) fn add_power_of_two(&mut self, exponent: u32) {
        let first = (exponent / 32) as usize;
        if self.limbs.len() < first {
            self.limbs.resize(first, 0);
        }
        self.multiply_add(first, 1, 1 << (exponent % 32));
    }

    fn multiply_add(&mut self, first_limb: usize, factor: u32, addend: u32) {
        let mut carry = u64::from(addend);
        for limb in &mut self.limbs[first_limb..] {
            if carry == 0 && factor == 1 {
                return;
            }
            carry += u64::from(*limb) * u64::from(factor);
            *limb = carry as u32;
            carry >>= 32;
        }
        if carry != 0 {
            self.limbs.push(carry as u32);
        }
    }

    /// Reads plain decimal digits.
    pub fn parse(digits: &str) -> Option<Self> {
        if digits.is_empty() || digits.len() > Self::MAX_DIGITS {
            return None;
        }
        let mut score = Self::default();
        for digit in digits.chars() {
            score.multiply_add(0, 10, digit.to_digit(10)?);
        }
        Some(score)
    }

    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    pub fn to_u64(&self) -> Option<u64> {
        (self.limbs.len() <= 2).then(|| self.limbs.iter().rev().fold(0, |high, &limb| high << 32 | u64::from(limb)))
    }

    /// The sum of the two.
    pub fn plus(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        sum.limbs.resize(self.limbs.len().max(other.limbs.len()), 0);
        for (index, &limb) in other.limbs.iter().enumerate() {
            sum.multiply_add(index, 1, limb);
        }
        sum
    }

    /// How far apart the two are.
    pub fn distance(&self, other: &Self) -> Self {
        let (mut larger, smaller) = (self.max(other).clone(), self.min(other));
        let mut borrow = 0;
        for (index, limb) in larger.limbs.iter_mut().enumerate() {
            let difference = i64::from(*limb) - i64::from(smaller.limbs.get(index).copied().unwrap_or(0)) - borrow;
            *limb = difference as u32;
            borrow = i64::from(difference < 0);
        }
        larger.trim();
        larger
    }

    /// Divides in place and returns the remainder. A divisor of 0 counts as 1.
    pub fn divide(&mut self, divisor: u32) -> u32 {
        let divisor = u64::from(divisor.max(1));
        let mut remainder = 0;
        for limb in self.limbs.iter_mut().rev() {
            let part = remainder << 32 | u64::from(*limb);
            *limb = (part / divisor) as u32;
            remainder = part % divisor;
        }
        self.trim();
        remainder as u32
    }

    fn trim(&mut self) {
        while self.limbs.last() == Some(&0) {
            self.limbs.pop();
        }
    }
}

impl From<u64> for Score {
    fn from(value: u64) -> Self {
        let mut score = Self { limbs: vec![value as u32, (value >> 32) as u32] };
        score.trim();
        score
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.limbs.len().cmp(&other.limbs.len()).then_with(|| self.limbs.iter().rev().cmp(other.limbs.iter().rev()))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.clone();
        let mut groups = Vec::new();
        while !rest.is_zero() {
            groups.push(rest.divide(1_000_000_000));
        }
        write!(f, "{}", groups.pop().unwrap_or(0))?;
        groups.iter().rev().try_for_each(|group| write!(f, "{group:09}"))
    }
}

serde_as_text!(Score);
