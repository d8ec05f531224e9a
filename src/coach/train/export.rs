//! Prunes and quantises the model until it fits the download.

use super::calibration;
use super::model::{FIRST_SCALE, FIRST_STEM, Model, UNITS_PER_SHARE};
use super::self_play::Progress;
use crate::coach::network::Curve;
use crate::coach::tuples::STAGES;
use crate::coach::weights::{self, MAX_SCALE};

/// The whole download, with the coach's code and the goals' weights, must stay within 5 MB.
const MAX_FILE_BYTES: usize = 3_930_000;

/// No weight is rounded to a coarser step: one that could bear more is more cheaply dropped.
const MAX_STEP: u32 = 16;

/// The weights file with the finest rounding that fits.
pub fn weights_file(model: &Model, progress: Progress) -> Vec<u8> {
    let curves = calibration::curves(model, progress);
    let fitting = |coarseness| {
        file_at(model, &curves, coarseness).filter(|file| file.len() <= MAX_FILE_BYTES)
    };
    let mut too_fine = 0.0;
    let mut coarseness = 16.0;
    let mut file = loop {
        match fitting(coarseness) {
            Some(file) => break file,
            None => (too_fine, coarseness) = (coarseness, 2.0 * coarseness),
        }
    };
    // Only a model that had to be coarsened has anything to gain from a closer fit.
    while too_fine > 0.0 && coarseness - too_fine > coarseness / 100.0 {
        let middle = (too_fine + coarseness) / 2.0;
        match fitting(middle) {
            Some(finer) => (file, coarseness) = (finer, middle),
            None => too_fine = middle,
        }
    }
    file
}

fn file_at(model: &Model, curves: &[Curve], coarseness: f32) -> Option<Vec<u8>> {
    let weights = model.weights[..FIRST_SCALE].iter().zip(model.errors.iter());
    let rounded: Vec<i16> = weights
        .map(|(&weight, &[_, importance])| round(weight, importance, coarseness))
        .collect();
    let scales: Vec<u32> = (0..STAGES)
        .map(|stage| (model.scale(stage) as u32).min(MAX_SCALE))
        .collect();
    let (patterns, stems) = rounded.split_at(FIRST_STEM);
    weights::write(&scales, curves, stems, patterns)
}

/// A weight's importance is the size of all the errors that it has met: large if it is used often, or in danger.
/// The less it matters, the coarser its step, and the larger it must be to be kept at all.
fn round(weight: f32, importance: f32, coarseness: f32) -> i16 {
    let units = weight * UNITS_PER_SHARE;
    let tolerance = coarseness / importance.sqrt();
    if units.abs() < tolerance {
        return 0;
    }
    let step = (1 << (tolerance as u32).clamp(1, MAX_STEP).ilog2()) as f32;
    ((units / step).round() * step) as i16
}
