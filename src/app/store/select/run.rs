//! What a timed run tells about its pace.

use std::cmp::{Ordering, Reverse};

use super::Figure;
use crate::app::game::Category;
use crate::app::records::Listed;
use crate::app::records::runs::{AVERAGES, Average, Runs, measure, segment};
use crate::app::store::State;
use crate::app::text::numbers;
use crate::app::view::Plot;
use crate::coach::Occasion;
use crate::engine::Ranking;
use crate::formats::Recording;
use crate::t;
use crate::wording::locale;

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
    /// `Greater` where the run is ahead, and `Equal` also where there is nothing to compare.
    pub order: Ordering,
}

/// Each large tile so far and the next one, against the best run.
pub fn splits(state: &State) -> Vec<Split> {
    let open = &state.open;
    if !open.mode().is_timed() {
        return Vec::new();
    }
    let rules = open.replay.rules();
    let mut last = (open.game.largest() + 1).max(FIRST_SPLIT);
    if rules.stops_at_goal {
        last = last.min(rules.goal);
    }
    (FIRST_SPLIT..=last)
        .map(|exponent| split(state, exponent))
        .collect()
}

fn split(state: &State, exponent: u32) -> Split {
    let open = &state.open;
    let moves = open.replay.first_move_reaching(exponent);
    let ms = moves.map(|moves| open.log.ms_at(moves));
    let best = open.best_run().and_then(|run| run.ms_to_make(exponent));
    let (order, gap) = match (ms, best) {
        (Some(ms), Some(best)) => gap_to_best(ms, best),
        (None, Some(_)) => (Ordering::Equal, t!("split-best")),
        (_, None) => (Ordering::Equal, String::new()),
    };
    Split {
        exponent,
        ms,
        time: ms.or(best).map_or("–".into(), numbers::stopwatch),
        gap,
        order,
    }
}

fn gap_to_best(ms: u64, best: u64) -> (Ordering, String) {
    let order = numbers::time_order(ms, best);
    let gap = numbers::seconds(ms.abs_diff(best));
    let text = match order {
        Ordering::Greater => format!("−{gap}"),
        Ordering::Less => format!("+{gap}"),
        Ordering::Equal => t!("gap-level"),
    };
    (order, text)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunReport {
    /// A label and a figure: the gap to the best, the averages, the speed and the longest hesitations.
    pub figures: Vec<(String, String)>,
    /// In a trial.
    pub segments: Vec<SegmentRow>,
    pub pace: Plot,
    /// The latest runs without a long rest between them, oldest first, each with its bar in thousandths.
    pub sitting: Vec<(String, u32)>,
}

/// The stretch of a run that ends in one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SegmentRow {
    pub split: Split,
    pub time: String,
    pub best: String,
    pub is_best: bool,
}

pub(super) fn run_report(state: &State, behind_best: Option<String>) -> RunReport {
    let open = &state.open;
    let run = open.recording();
    let category = Category::of(open.game.setup);
    let runs = state.records.runs(category);
    let is_trial = open.mode().ranking == Ranking::Time;

    let mut figures = Vec::from_iter(behind_best.map(|gap| (t!("run-behind"), gap)));
    if open.slot().is_own() {
        figures.extend(training_figures(&runs, category));
    }
    let tenths = run.times.len() as u64 * 10_000 / run.elapsed_ms.max(1);
    figures.push((t!("run-speed"), locale().decimal(tenths as f64 / 10.0, 1)));
    figures.extend(hesitations(&run));
    RunReport {
        figures,
        segments: if is_trial {
            segments(state, &runs)
        } else {
            Vec::new()
        },
        pace: if is_trial {
            Plot::splits(&run, open.best_run())
        } else {
            Plot::pace(&run, open.best_run())
        },
        sitting: if open.slot().is_own() {
            sitting(state, &runs)
        } else {
            Vec::new()
        },
    }
}

/// The rolling averages, the sum of the best segments and the count of runs, as far as there are any.
pub(super) fn training_figures(runs: &Runs, category: Category) -> Vec<(String, String)> {
    let mode = category.mode.info();
    let is_trial = mode.ranking == Ranking::Time;
    let mut figures = Vec::new();
    for count in AVERAGES {
        let shown = match runs.average(count) {
            Average::TooFewRuns => continue,
            Average::TooManyBlocked => t!("run-no-average"),
            Average::Of(ms) if is_trial => numbers::stopwatch(ms),
            Average::Of(points) => numbers::grouped(&points),
        };
        figures.push((t!("run-average", count = count), shown));
    }
    if let Some(ms) = runs.sum_of_best(mode.rules.goal).filter(|_| is_trial) {
        figures.push((t!("run-sum-of-best"), numbers::stopwatch(ms)));
    }
    if runs.restarted() > 0 {
        let all = runs.finished().count() + runs.restarted();
        figures.push((
            t!("run-restarted"),
            t!("one-of", number = runs.restarted(), all = all),
        ));
    }
    figures
}

fn hesitations(run: &Recording) -> Vec<(String, String)> {
    // The move that time ran out on was waited for too.
    let times = run
        .times
        .iter()
        .copied()
        .chain([Some(Occasion::of(run).last_wait_ms)]);
    let mut waits: Vec<(u32, u32)> = times
        .zip(1..)
        .filter_map(|(ms, number)| Some((ms?, number)))
        .collect();
    waits.retain(|&(ms, _)| ms >= SHORTEST_HESITATION_MS);
    waits.sort_unstable_by_key(|&wait| Reverse(wait));
    waits.truncate(HESITATIONS);
    waits
        .into_iter()
        .map(|(ms, number)| (t!("run-wait", number = number), numbers::seconds(ms.into())))
        .collect()
}

fn segments(state: &State, runs: &Runs) -> Vec<SegmentRow> {
    let or_dash = |ms: Option<u64>| ms.map_or("–".into(), numbers::stopwatch);
    let row = |split: Split| {
        let own = segment(&state.open.game.milestones, split.exponent);
        let best = runs.best_segment(split.exponent);
        let is_best = own.is_some() && own == best && runs.finished().count() > 1;
        SegmentRow {
            split,
            time: or_dash(own),
            best: or_dash(best),
            is_best,
        }
    };
    splits(state)
        .into_iter()
        .filter(|split| split.ms.is_some())
        .map(row)
        .collect()
}

fn sitting(state: &State, runs: &Runs) -> Vec<(String, u32)> {
    let mut latest = Vec::new();
    let mut later = state.now.unix_ms;
    for run in runs.finished().rev().take(RUNS_SHOWN) {
        if later.saturating_sub(run.finish.when.at) >= SITTING_GAP_MS {
            break;
        }
        later = run.finish.when.at;
        latest.push(run);
    }
    let figure = |run: &Listed| measure(run.entry.setup(), run.finish);
    let top = latest
        .iter()
        .filter_map(|run| figure(run))
        .max()
        .unwrap_or(0);
    let row = |run: &Listed| match figure(run) {
        Some(figure) => (
            Figure::of(run.entry.setup(), run.finish).shown,
            numbers::per_mille(&figure.into(), &top.into()),
        ),
        None => (t!("run-blocked"), 0),
    };
    latest.into_iter().rev().map(row).collect()
}
