//! The records pages.

use super::run::training_figures;
use super::{Figure, Run, leaderboard};
use crate::app::facts::Review;
use crate::app::game::{Best, Category, Milestone};
use crate::app::records::{FirstTile, Listed, Statistics};
use crate::app::store::State;
use crate::app::text::{dates, modes, numbers, words};
use crate::app::view::Plot;
use crate::engine::{Mode, Ranking, Score, SidePanel};
use crate::t;

/// The table under a chart lists this many games; the history has the rest.
const TABLE_ROWS: usize = 20;
/// A smaller change than this, in percent, is called level.
const LEAST_TREND: u32 = 3;

/// A name in the page's markup, a label and a count.
pub fn totals(state: &State) -> [(&'static str, String, u64); 8] {
    let records = &state.records;
    let today = state.now.today();
    let totals = records.totals();
    let (races_won, races_lost) = state.race_tally();
    [
        ("finished", t!("total-finished"), totals.finished),
        ("wins", t!("total-wins"), totals.wins),
        ("moves", t!("total-moves"), totals.moves),
        (
            "dailies",
            t!("total-dailies"),
            records.completed_dates(today).len() as u64,
        ),
        (
            "streak",
            t!("total-streak"),
            records.streaks(today).current.into(),
        ),
        (
            "days",
            t!("total-days"),
            records.days_played(state.now.own_date()).len() as u64,
        ),
        ("races-won", t!("total-races-won"), races_won as u64),
        ("races-lost", t!("total-races-lost"), races_lost as u64),
    ]
}

/// Every mode, and the kinds of puzzle that have been played.
pub fn categories(state: &State) -> Vec<Category> {
    let mut categories = Category::all();
    categories.retain(|&category| {
        category == Category::of_mode(category.mode) || !state.best_of(category).is_empty()
    });
    categories
}

pub fn latest_category(state: &State) -> Category {
    let latest = state
        .records
        .entries()
        .filter_map(Listed::of)
        .map(|game| {
            (
                game.entry.has_result(),
                game.finish.when,
                game.entry.setup(),
            )
        })
        .max_by_key(|&(has_result, when, _)| (has_result, when));
    latest.map_or(Category::of_mode(Mode::Classic), |(.., setup)| {
        Category::of(setup)
    })
}

/// One category's figures and charts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CategoryModel {
    /// Whether the player is getting better.
    pub trend: String,
    pub figures: Vec<(String, String)>,
    /// In a trial: an exponent, and the best time from the tile below to that one.
    pub best_segments: Vec<(u32, String)>,
    pub results: Option<Plot>,
    pub accuracy: Option<Plot>,
    /// A date, a result and an accuracy, newest first.
    pub latest: Vec<[String; 3]>,
    pub recent_games: usize,
    /// An exponent, and the percentage of the recent games that reached it.
    pub reached: Vec<(u32, usize)>,
    /// An exponent, the date on which it was first made, and the fastest time to it.
    pub firsts: Vec<(u32, String, String)>,
    pub leaderboard: Option<Vec<Run>>,
}

/// `None` before the category's first game.
pub fn category(state: &State, category: Category) -> Option<CategoryModel> {
    let statistics = state.records.statistics(category);
    let games = &statistics.measured;
    let is_unplayed = statistics.recent_games == 0
        && statistics.reviewed.is_empty()
        && statistics.first_tiles.is_empty()
        && games.is_empty();
    if is_unplayed {
        return None;
    }

    let mode = category.mode.info();
    let unit = Unit::of(category);
    let runs = state.records.runs(category);
    let mut figures = main_figures(state, category, &statistics);
    if mode.is_timed() {
        figures.extend(training_figures(&runs, category));
    }
    let best_segment =
        |exponent| Some((exponent, numbers::stopwatch(runs.best_segment(exponent)?)));
    let best_segments = match unit {
        Unit::Time => Milestone::EXPONENTS.filter_map(best_segment).collect(),
        Unit::Points => Vec::new(),
    };
    let newest = games.iter().rev().take(TABLE_ROWS);
    let share = |&(exponent, count)| (exponent, percent(count, statistics.recent_games));
    let has_leaderboard = mode.side_panel == SidePanel::Leaderboard;
    Some(CategoryModel {
        trend: trend(statistics.trend.as_ref(), unit),
        figures,
        best_segments,
        results: results_plot(games, unit),
        accuracy: accuracy_plot(&statistics.reviewed),
        latest: newest.map(|game| result_row(game, unit)).collect(),
        recent_games: statistics.recent_games,
        reached: statistics.reached.iter().map(share).collect(),
        firsts: statistics.first_tiles.iter().map(first_row).collect(),
        leaderboard: has_leaderboard.then(|| leaderboard(state, category)),
    })
}

/// What a category's results are counted in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Points,
    /// Milliseconds, of which fewer are better.
    Time,
}

impl Unit {
    fn of(category: Category) -> Self {
        match category.mode.info().ranking {
            Ranking::Time => Self::Time,
            Ranking::Score | Ranking::LargestTile => Self::Points,
        }
    }

    fn show(self, figure: &Score) -> String {
        match (self, figure.to_u64()) {
            (Self::Time, Some(ms)) => numbers::stopwatch(ms),
            _ => numbers::score(figure),
        }
    }

    fn show_best(self, best: &Best) -> Option<String> {
        let ranking = match self {
            Self::Points => Ranking::Score,
            Self::Time => Ranking::Time,
        };
        Figure::best(ranking, best).map(|figure| figure.shown)
    }
}

fn date_of(game: &Listed) -> String {
    dates::short(game.finish.when.day)
}

fn or_dash(text: Option<String>) -> String {
    text.unwrap_or("–".into())
}

/// The best and the averages, as far as they exist.
fn main_figures(
    state: &State,
    category: Category,
    statistics: &Statistics,
) -> Vec<(String, String)> {
    let unit = Unit::of(category);
    let mut figures = Vec::new();
    if let Some(best) = unit.show_best(&state.best_of(category)) {
        figures.push((t!("label-best"), best));
    }
    if let Some(average) = &statistics.recent_average
        && !category.mode.info().is_timed()
    {
        figures.push((t!("total-recent-average"), unit.show(average)));
    }
    if let Some(average) = &statistics.average {
        figures.push((t!("total-average"), unit.show(average)));
    }
    figures
}

fn result_row((game, figure): &(Listed, Score), unit: Unit) -> [String; 3] {
    let accuracy = game.entry.review.map(|review| match review.accuracy {
        accuracy if is_current(review) => accuracy.to_string(),
        accuracy => t!("accuracy-old", accuracy = accuracy),
    });
    [date_of(game), unit.show(figure), or_dash(accuracy)]
}

fn first_row(first: &FirstTile) -> (u32, String, String) {
    let fastest = first.fastest_ms.map(numbers::stopwatch);
    (first.exponent, dates::short(first.day), or_dash(fastest))
}

fn results_plot(games: &[(Listed, Score)], unit: Unit) -> Option<Plot> {
    let (first, _) = games.first()?;
    let (last, _) = games.last()?;
    let figures: Vec<Score> = games.iter().map(|(_, figure)| figure.clone()).collect();
    let top = figures.iter().max()?;
    let best = match unit {
        Unit::Points => top,
        Unit::Time => figures.iter().min()?,
    };
    let best_index = figures.iter().position(|figure| figure == best)?;
    let (best_game, _) = &games[best_index];
    let caption = t!(
        "chart-games",
        count = games.len(),
        best = unit.show(best),
        date = date_of(best_game)
    );
    Some(Plot {
        top_label: unit.show(top),
        ..Plot::of_games(&figures, best_index, [first, last].map(date_of), caption)
    })
}

fn accuracy_plot(reviewed: &[Listed]) -> Option<Plot> {
    let accuracy = |game: &Listed| {
        game.entry
            .review
            .map_or(0, |review| u64::from(review.accuracy))
    };
    let figures: Vec<u64> = reviewed.iter().map(accuracy).collect();
    let top = *figures.iter().max()?;
    let best = figures.iter().position(|&figure| figure == top)?;
    // A change of a few points would not show on a scale from 0.
    let floor = figures.iter().min()?.saturating_sub(1) / 10 * 10;
    let above: Vec<Score> = figures
        .iter()
        .map(|figure| (figure - floor).into())
        .collect();

    let last = reviewed.last()?;
    let mut caption = vec![t!(
        "chart-accuracy",
        floor = floor,
        top = top,
        count = reviewed.len(),
        latest = accuracy(last)
    )];
    if !last.entry.review.is_some_and(is_current) {
        caption.push(t!("chart-old-scale"));
    }
    let span = [reviewed.first()?, last].map(date_of);
    Some(Plot {
        top_label: top.to_string(),
        ..Plot::of_games(&above, best, span, words::sentences(caption))
    })
}

pub(super) fn is_current(review: Review) -> bool {
    review.coach_version >= Review::COACH_VERSION
}

/// Rounded to the nearest whole.
fn percent(part: usize, whole: usize) -> usize {
    (part * 100 + whole / 2) / whole.max(1)
}

/// For each category that has one: its name, its best by what it is ranked by, and its largest tile.
pub fn bests(state: &State) -> Vec<(String, String, u32)> {
    let row = |(category, best): (Category, Best)| {
        let shown = Unit::of(category).show_best(&best)?;
        Some((modes::category(category), shown, best.tile))
    };
    state.bests().into_iter().filter_map(row).collect()
}

fn trend(averages: Option<&(usize, Score, Score)>, unit: Unit) -> String {
    let Some((games, recent, before)) = averages else {
        return t!("trend-none");
    };
    let change = recent.distance(before);
    let percent = numbers::per_mille(&change, before) / 10;
    let share = numbers::whole_percent(percent);
    match (recent > before, unit) {
        _ if percent < LEAST_TREND => t!("trend-level", games = games),
        (true, Unit::Points) if change > *before => t!("trend-doubled", games = games),
        (true, Unit::Points) => t!("trend-higher", games = games, share = share),
        (false, Unit::Points) => t!("trend-lower", games = games, share = share),
        (true, Unit::Time) if change > *before => t!("trend-far-slower", games = games),
        (true, Unit::Time) => t!("trend-slower", games = games, share = share),
        (false, Unit::Time) => t!("trend-faster", games = games, share = share),
    }
}
