//! Measures what the finished network's opinions are worth at each stage.
//!
//! All stages share the weights, so the network prizes room and order as highly with a 64 on the board as with a 16384.
//! That ranks moves well, but would make harmless early moves look like errors. So it plays on without learning, and a
//! rising curve is fitted from the sum of the weights to the score that really followed.

use super::model::{Model, UNITS_PER_SHARE};
use super::self_play::{Progress, Step, Student, play_round};
use crate::coach::network::{CURVES, Curve, KNOT_SPACING, KNOTS, MAX_SUM, STAGES_PER_CURVE};
use crate::coach::tuples::POINTS_PER_MOVE;

const MAX_MOVES: u64 = 40_000_000;

/// Each fit takes its targets from the one before, and so sees further ahead.
const FITS: usize = 8;

/// Far more than in training, because a flaw that the sum does not show can take many moves to tell.
const LAMBDA: f32 = 0.98;

/// Each knot starts as if this many boards had been worth nothing, so that a few lucky ones cannot raise it.
const PRIOR_BOARDS: f64 = 20.0;

/// The share of the raw sum that is mixed back in, so that a flat stretch of a curve still ranks boards.
const MIN_SLOPE: f32 = 0.05;

type Shares = [f32; KNOTS];

#[derive(Clone, Copy)]
enum Event {
    /// A move that was made.
    Made(Opinion),
    /// The best move after a batch, which was not necessarily made.
    Next(Opinion),
    Blocked,
}

#[derive(Clone, Copy)]
struct Opinion {
    stage: u16,
    sum: u16,
}

impl Opinion {
    fn of(step: &Step) -> Self {
        Self {
            stage: step.stage as u16,
            sum: ((step.share * UNITS_PER_SHARE) as i32).clamp(0, MAX_SUM) as u16,
        }
    }

    fn curve(self) -> usize {
        usize::from(self.stage) / STAGES_PER_CURVE
    }

    /// The knots on either side, each with its part in the value.
    fn knots(self) -> [(usize, f32); 2] {
        let knot = u32::from(self.sum) / KNOT_SPACING;
        let past = u32::from(self.sum) % KNOT_SPACING;
        let part = past as f32 / KNOT_SPACING as f32;
        [(knot as usize, 1.0 - part), (knot as usize + 1, part)]
    }
}

struct Observer<'a> {
    model: &'a Model,
    events: Vec<Event>,
}

impl Student for Observer<'_> {
    fn model(&self) -> &Model {
        self.model
    }

    fn study(&mut self, batch: &[Step], next: Option<&Step>, _rate: f32) {
        self.events
            .extend(batch.iter().map(Opinion::of).map(Event::Made));
        self.events
            .push(next.map(Opinion::of).map_or(Event::Blocked, Event::Next));
    }
}

pub fn curves(model: &Model, mut progress: Progress) -> Vec<Curve> {
    let mut observer = Observer {
        model,
        events: Vec::new(),
    };
    let goal = progress.moves + progress.moves.min(MAX_MOVES);
    while progress.moves < goal {
        play_round(&mut observer, &mut progress);
    }
    let fitted = (0..FITS).fold(vec![[1.0; KNOTS]; CURVES], |curves, _| {
        observer.fit(&curves)
    });
    let in_units = |shares: &Shares, knot: usize| {
        ((1.0 - MIN_SLOPE) * shares[knot] * UNITS_PER_SHARE
            + MIN_SLOPE * (knot as u32 * KNOT_SPACING) as f32) as u16
    };
    fitted
        .iter()
        .map(|shares| std::array::from_fn(|knot| in_units(shares, knot)))
        .collect()
}

impl Observer<'_> {
    fn fit(&self, curves: &[Shares]) -> Vec<Shares> {
        let scale = |opinion: Opinion| self.model.scale(opinion.stage.into());
        let value = |opinion: Opinion| {
            scale(opinion)
                * opinion
                    .knots()
                    .into_iter()
                    .map(|(knot, part)| part * curves[opinion.curve()][knot])
                    .sum::<f32>()
        };
        let mut tallies = vec![
            [Tally {
                total: 0.0,
                boards: PRIOR_BOARDS
            }; KNOTS];
            CURVES
        ];
        let mut target = 0.0;
        for &event in self.events.iter().rev() {
            target = match event {
                Event::Blocked => 0.0,
                Event::Next(opinion) => POINTS_PER_MOVE as f32 + value(opinion),
                Event::Made(opinion) => {
                    for (knot, part) in opinion.knots() {
                        let tally = &mut tallies[opinion.curve()][knot];
                        tally.total += f64::from(part * target / scale(opinion));
                        tally.boards += f64::from(part);
                    }
                    POINTS_PER_MOVE as f32 + LAMBDA * target + (1.0 - LAMBDA) * value(opinion)
                }
            };
        }
        tallies.iter().map(rising_means).collect()
    }
}

#[derive(Clone, Copy)]
struct Tally {
    total: f64,
    boards: f64,
}

/// The closest curve that never falls: each knot takes the highest, over the stretches that begin at or before it, of
/// the lowest mean of such a stretch that ends at or after it (isotonic regression).
fn rising_means(tallies: &[Tally; KNOTS]) -> Shares {
    let mean = |stretch: &[Tally]| {
        stretch.iter().map(|tally| tally.total).sum::<f64>()
            / stretch.iter().map(|tally| tally.boards).sum::<f64>()
    };
    std::array::from_fn(|knot| {
        let lowest_from = |first| {
            (knot..KNOTS)
                .map(|last| mean(&tallies[first..=last]))
                .fold(f64::MAX, f64::min)
        };
        (0..=knot).map(lowest_from).fold(0.0, f64::max) as f32
    })
}
