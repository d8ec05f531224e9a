//! What a game's result says.

use super::figures::{Figure, next_tile};
use super::race::{Race, race};
use super::run::{RunReport, run_report};
use crate::app::game::{Finish, Slot};
use crate::app::records::{Category, Medal, Order, ranking};
use crate::app::store::{Phase, Review, State};
use crate::app::text::{numbers, words};
use crate::engine::{Cell, Deal, Outcome, Ranking, Score, Setup, SidePanel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultModel {
    pub slot: Slot,
    pub outcome: Outcome,
    pub name: String,
    pub is_triumph: bool,
    pub medal: Option<Medal>,
    /// What the mode is ranked by.
    pub lead: Figure,
    /// `1,001 moves · 8:29`
    pub facts: String,
    /// `Your 3rd best of 23`
    pub place: Option<String>,
    pub new_best: Option<String>,
    /// The exponent of the largest tile.
    pub tile: u32,
    /// A win's headline, or how near the next tile was.
    pub headline: String,
    pub detail: String,
    pub run: Option<RunReport>,
    pub race: Option<Race>,
    pub leaderboard: Option<Vec<Run>>,
    pub has_streak: bool,
    pub can_continue: bool,
    pub can_undo: bool,
    pub can_review: bool,
    pub can_challenge: bool,
    pub can_be_raced: bool,
    pub offers_new_puzzle: bool,
}

/// A row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub tile: u32,
    pub score: String,
    pub moves: String,
    pub is_open_game: bool,
}

pub fn leaderboard(state: &State, category: Category) -> Vec<Run> {
    let runs = state.records.leaderboard(category).into_iter();
    runs.map(|run| Run {
        tile: run.finish.largest(),
        score: numbers::score(&run.finish.score),
        moves: numbers::grouped(&run.finish.moves),
        is_open_game: run.entry.id == state.open.game.id,
    })
    .collect()
}

/// The figure that leads, and the facts that follow it.
pub(super) fn figures(setup: Setup, finish: &Finish) -> (Figure, String) {
    let lead = Figure::of(setup, finish);
    let facts = [
        (lead.id != "score").then(|| format!("{} points", numbers::score(&finish.score))),
        Some(numbers::counted(finish.moves.into(), "move")),
        (lead.id != "elapsed").then(|| numbers::clock(finish.elapsed_ms)),
    ];
    (lead, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// How far apart two results are in what they are ranked by, where that is points or time.
pub(super) fn distance(setup: Setup, one: &Finish, other: &Finish) -> Option<String> {
    match ranking::decide(setup, one, other)?.0 {
        ranking::Measure::Score => Some(numbers::score(&one.score.distance(&other.score))),
        ranking::Measure::Time => Some(numbers::seconds(one.elapsed_ms.abs_diff(other.elapsed_ms))),
        ranking::Measure::Goal | ranking::Measure::Tile => None,
    }
}

/// A win takes the screen, except where every good run is one.
pub fn is_triumph(state: &State) -> bool {
    state.open.game.outcome.is_none_or(|outcome| outcome == Outcome::Won) && state.open.mode().ranking != Ranking::Time
}

/// Whether the open game set the best that its mode is ranked by, and it still stands.
pub(super) fn holds_best(state: &State, finish: &Finish) -> bool {
    let (game, best) = (&state.open.game, state.best());
    let is_unbeaten = match game.mode().ranking {
        Ranking::Score => finish.score >= best.score,
        Ranking::Time => best.time.is_some() && ranking::time(game.setup, finish) == best.time,
        Ranking::LargestTile => finish.largest() >= best.tile,
    };
    game.set_best && !finish.hinted && is_unbeaten
}

pub fn result(state: &State) -> Option<ResultModel> {
    let (open, game, setup) = (&state.open, &state.open.game, state.open.game.setup);
    let (finish, category, counts) = (open.result()?, Category::of(setup), !open.slot.is_practice());
    let mut others = state.records.finished(category, Order::Rank);
    others.retain(|other| counts && !finish.hinted && other.entry.id != game.id);
    let better = others.iter().filter(|other| ranking::compare(setup, other.finish, &finish).is_gt()).count();
    let margin = others.first().and_then(|best| distance(setup, &finish, best.finish));
    let won_before = state.records.entries().any(|it| it.won && it.id != game.id && Category::of(it.setup) == category);

    let (lead, facts) = figures(setup, &finish);
    let goal = Cell::Tile(setup.rules().goal);
    let (headline, detail) = match finish.outcome {
        Outcome::Won if finish.hinted => {
            (format!("You made {goal}"), format!("with a hint, so it sets no best · {facts}"))
        }
        Outcome::Won if counts && !won_before && !others.is_empty() => {
            (format!("Your first {goal}"), format!("after {} · {facts}", numbers::counted(others.len() as u64, "game")))
        }
        Outcome::Won if counts && !won_before => (format!("Your first {goal}"), facts.clone()),
        Outcome::Won => (format!("You made {goal}"), facts.clone()),
        _ => nearness(&finish),
    };
    Some(ResultModel {
        slot: open.slot,
        outcome: finish.outcome,
        name: words::attempt_name(setup, open.slot.is_own().then_some(game.attempt)),
        is_triumph: is_triumph(state),
        medal: Medal::earned(setup, finish.largest()),
        lead,
        facts,
        place: (!others.is_empty()).then(|| words::place(better + 1, others.len() + 1)),
        new_best: holds_best(state, &finish).then(|| {
            margin.as_ref().filter(|_| better == 0).map_or("New best".into(), |margin| format!("New best, by {margin}"))
        }),
        run: (game.mode().is_timed() && finish.moves > 0).then(|| run_report(state, margin.filter(|_| better > 0))),
        tile: finish.largest(),
        headline,
        detail,
        race: open.challenge().map(|challenge| race(state, &finish, challenge)),
        leaderboard: (counts && game.mode().side_panel == SidePanel::Leaderboard).then(|| leaderboard(state, category)),
        has_streak: counts && game.mode().deal == Deal::Daily,
        can_continue: open.phase() == Phase::Won,
        can_undo: state.can_undo(),
        can_review: Review::obstacle(&open.replay).is_none(),
        // After the time was up, the first release's Undo took a move out of the game.
        can_challenge: finish.moves > 0 && finish.moves == game.move_count(),
        can_be_raced: open.can_be_raced(),
        offers_new_puzzle: finish.outcome == Outcome::Won && game.mode().deal == Deal::Chosen,
    })
}

fn nearness(finish: &Finish) -> (String, String) {
    let (next, percent) = next_tile(&finish.board.0);
    let tiles = finish.board.0.cells().iter().filter_map(|cell| cell.exponent());
    let sum = tiles.fold(Score::default(), |sum, exponent| sum.plus(&Score::power_of_two(exponent)));
    let next = numbers::tile(next, 6);
    let headline = match percent {
        85.. => format!("So close to {next}."),
        40.. => format!("{percent}% of the way to {next}."),
        _ => format!("You made {}. Next is {next}.", numbers::tile(finish.largest(), 6)),
    };
    (headline, format!("The tiles on your board add up to {}.", numbers::score(&sum)))
}
