//! The weights file: a header, the stages' scales and curves, then every stem with its patterns, entropy-coded.

mod contexts;
pub mod rans;
#[cfg(feature = "cli")]
mod write;

use std::fmt;

use self::contexts::Neighbours;
use self::rans::Decoder;
#[cfg(feature = "cli")]
pub use self::write::write;
use super::network::{CURVES, KNOTS, MAX_SLOTS, Network, RUN_LENGTH, RUNS, Run};
use super::tuples::{PATTERNS_PER_STEM, STAGES, STEMS};

const MAGIC: &[u8; 8] = b"CornerNT";
const VERSION: u32 = 1;

/// No scale is larger, which keeps the search's sums within 32 bits.
pub const MAX_SCALE: u32 = 1_000_000;

const RUNS_PER_STEM: usize = PATTERNS_PER_STEM / RUN_LENGTH;

/// Stands for a weight that does not fit one byte, and is followed by two.
const ESCAPE: i8 = i8::MIN;

/// Why a weights file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightsError {
    NotWeights,
    Version(u32),
    CutShort,
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotWeights => f.write_str("This is not a weights file of the coach."),
            Self::Version(found) => {
                write!(
                    f,
                    "The coach's weights file has version {found}, but this release reads version {VERSION}."
                )
            }
            Self::CutShort => f.write_str("The coach's weights file is cut short."),
            Self::Damaged => f.write_str("The coach's weights file is damaged."),
        }
    }
}

impl std::error::Error for WeightsError {}

/// FNV-1a, which any change of a single byte alters.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

fn take_u32(bytes: &mut &[u8]) -> Option<u32> {
    let (&number, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(number))
}

pub fn read(file: &[u8]) -> Result<Network, WeightsError> {
    let mut rest = file.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
    let mut field = || take_u32(&mut rest).ok_or(WeightsError::CutShort);
    let version = field()?;
    if version != VERSION {
        return Err(WeightsError::Version(version));
    }
    let length = field()?;
    let expected_checksum = field()?;
    if rest.len() < length as usize {
        return Err(WeightsError::CutShort);
    }
    if rest.len() > length as usize || checksum(rest) != expected_checksum {
        return Err(WeightsError::Damaged);
    }
    read_body(rest).ok_or(WeightsError::Damaged)
}

fn read_body(mut body: &[u8]) -> Option<Network> {
    let slot_count = take_u32(&mut body)
        .map(|count| count as usize)
        .filter(|&count| count <= MAX_SLOTS)?;
    let scales = (0..STAGES).map(|_| take_u32(&mut body).filter(|&scale| scale <= MAX_SCALE));
    let scales = scales.collect::<Option<Vec<_>>>()?;
    let (curves, body) = body.split_at_checked(2 * KNOTS * CURVES)?;
    let knots: Vec<u16> = curves
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u16::from_le_bytes)
        .collect();
    let curves = knots.as_chunks().0.to_vec().try_into().ok()?;

    let mut decoder = Decoder::new(body, contexts::COUNT)?;
    let mut runs = Vec::with_capacity(RUNS);
    let mut slots = Vec::with_capacity(slot_count);
    let mut neighbours = Neighbours::default();
    for _ in 0..STEMS {
        read_stem(&mut decoder, &mut neighbours, &mut runs, &mut slots)?;
        if slots.len() > slot_count {
            return None;
        }
    }
    let network = Network {
        scales: scales.try_into().ok()?,
        curves,
        runs: runs.try_into().ok()?,
        slots,
    };
    decoder.is_finished().then_some(network)
}

fn read_stem(
    decoder: &mut Decoder,
    neighbours: &mut Neighbours,
    runs: &mut Vec<Run>,
    slots: &mut Vec<i16>,
) -> Option<()> {
    let stem = read_weight(decoder, contexts::STEM);
    let stem_only = Run::new(slots.len(), 0);
    slots.push(stem);

    let run_count = usize::from(decoder.symbol(neighbours.run_count_context()));
    let unlisted_runs = RUNS_PER_STEM.checked_sub(run_count)?;
    neighbours.begin_stem(run_count);
    for run in 0..run_count {
        let length = decoder.symbol(neighbours.length_context(run));
        if usize::from(length) >= RUN_LENGTH {
            return None;
        }
        runs.push(if length == 0 {
            stem_only
        } else {
            Run::new(slots.len(), length)
        });
        let mut weights = [0; RUN_LENGTH];
        for cell in 0..usize::from(length) {
            weights[cell] = read_weight(
                decoder,
                neighbours.weight_context(run, &weights[..cell], length),
            );
            slots.push(stem.saturating_add(weights[cell]));
        }
        if length > 0 {
            slots.push(stem);
        }
        neighbours.end_run(run, weights, length);
    }
    runs.extend(std::iter::repeat_n(stem_only, unlisted_runs));
    Some(())
}

#[inline]
fn read_weight(decoder: &mut Decoder, context: usize) -> i16 {
    match decoder.symbol(context) as i8 {
        ESCAPE => i16::from_le_bytes(contexts::ESCAPED.map(|context| decoder.symbol(context))),
        weight => weight.into(),
    }
}
