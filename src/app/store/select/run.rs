//! What a timed run tells about its pace.

use super::Figure;
use crate::app::game::{Category, ranking};
use crate::app::records::{Order, Status};
use crate::app::store::State;
use crate::app::text::numbers;
use crate::app::view::Plot;
use crate::coach::Occasion;
use crate::engine::Score;

/// The exponent of 128.
const FIRST_SPLIT: u32 = 7;
const HESITATIONS: usize = 3;
const SHORTEST_HESITATION_MS: u32 = 100;
/// A longer rest between two runs ends a sitting.
const SITTING_GAP_MS: i64 = 30 * 60_000;
const RUNS_SHOWN: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub exponent: u32,
    /// `None` until the tile is made.
    pub ms: Option<u64>,
    /// The run's time, or until then the best run's.
    pub time: String,
    /// `−0.80 s` or `level`, or empty where the best run did not make this tile.
    pub gap: String,
    pub is_ahead: bool,
}

/// Each large tile so far and the next one, against the best run.
pub fn splits(state: &State) -> Vec<Split> {
    let open = &state.open;
    let rules = open.replay.rules();
    let last = (open.game.largest() + 1).clamp(FIRST_SPLIT, if rules.stops_at_goal { rules.goal } else { u32::MAX });
    let split = |exponent| {
        let ms = open.replay.first_move_reaching(exponent).map(|moves| open.log.ms_at(moves));
        let best = open.best_run().and_then(|best| {
            best.move_clock().get(best.replay.first_move_reaching(exponent)?.checked_sub(1)?).copied()
        });
        let is_ahead = ms.is_some() && ms <= best;
        let gap = match (ms, best) {
            // Gaps are shown in hundredths.
            (Some(ms), Some(best)) if ms.abs_diff(best) < 10 => "level".into(),
            (Some(ms), Some(best)) => {
                format!("{}{}", if is_ahead { '−' } else { '+' }, numbers::seconds(ms.abs_diff(best)))
            }
            (None, Some(_)) => "best".into(),
            (_, None) => String::new(),
        };
        Split { exponent, ms, time: ms.or(best).map_or("–".into(), numbers::stopwatch), gap, is_ahead }
    };
    (FIRST_SPLIT..=last).filter(|_| open.mode().is_timed()).map(split).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunReport {
    /// A label and a figure: the gap to the best, the speed and the longest hesitations.
    pub figures: Vec<(String, String)>,
    pub pace: Plot,
    /// The latest runs without a long rest between them, oldest first, each with its bar in thousandths.
    pub sitting: Vec<(String, u32)>,
}

pub(super) fn run_report(state: &State, behind_best: Option<String>) -> RunReport {
    let open = &state.open;
    let run = state.open.recording();
    let tenths = run.times.len() as u64 * 10_000 / run.elapsed_ms.max(1);
    let mut figures: Vec<_> = behind_best.map(|gap| ("Off your best".into(), gap)).into_iter().collect();
    figures.push(("Moves a second".into(), format!("{}.{}", tenths / 10, tenths % 10)));
    let mut times = run.times.clone();
    // The move that time ran out on was waited for too.
    times.push(Some(Occasion::of(&run).last_wait_ms));
    for _ in 0..HESITATIONS {
        let longest = times.iter_mut().zip(1_u32..).max_by_key(|(time, _)| **time);
        if let Some((Some(ms), number)) =
            longest.map(|(time, number)| (time.take().filter(|&ms| ms >= SHORTEST_HESITATION_MS), number))
        {
            figures.push((format!("Wait at move {number}"), numbers::seconds(ms.into())));
        }
    }

    let setup = open.game.setup;
    let mut later = state.now.unix_ms;
    let mut runs = state.records.ranked(Category::of(setup), Order::Newest);
    runs.retain(|run| run.status == Status::Finished);
    let is_near = |at: i64, later: i64| later.saturating_sub(at) < SITTING_GAP_MS;
    let length = runs
        .iter()
        .take_while(|run| is_near(run.finish.when.at, std::mem::replace(&mut later, run.finish.when.at)))
        .count();
    runs.truncate(if open.slot().is_own() { length.min(RUNS_SHOWN) } else { 0 });
    let top = runs.iter().map(|run| &run.finish.score).max().cloned().unwrap_or_default();
    let fastest = runs.iter().filter_map(|run| ranking::time(setup, run.finish)).min();
    let bar = |finish| match (fastest, ranking::time(setup, finish)) {
        (Some(fastest), Some(ms)) => numbers::per_mille(&Score::from(fastest), &Score::from(ms)),
        (Some(_), None) => 0,
        (None, _) => numbers::per_mille(&finish.score, &top),
    };
    let sitting = runs.iter().rev().map(|run| (Figure::of(setup, run.finish).shown, bar(run.finish))).collect();
    RunReport { figures, pace: Plot::pace(&run, open.best_run()), sitting }
}
