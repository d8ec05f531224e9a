//! What a game's result says.

use std::cmp::Ordering;

use super::figures::{Figure, next_tile};
use crate::app::game::{Finish, Slot};
use crate::app::records::ranking::{self, Measure};
use crate::app::records::{Category, Order};
use crate::app::store::{Phase, Review, State};
use crate::app::text::{numbers, words};
use crate::engine::{Cell, Deal, Outcome, Ranking, Score, Setup, SidePanel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultModel {
    pub slot: Slot,
    pub outcome: Outcome,
    pub name: String,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub verdict: String,
    /// A name, the player's figure and the challenger's.
    pub rows: [[String; 3]; 4],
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
    let facts = format!("{} · {}", numbers::counted(finish.moves.into(), "move"), numbers::clock(finish.elapsed_ms));
    match setup.info().ranking {
        Ranking::Score => (Figure::points("score", "Score", &finish.score), facts),
        Ranking::LargestTile => {
            let points = numbers::score(&finish.score);
            (Figure::tile("largest", "Largest tile", finish.largest()), format!("{points} points · {facts}"))
        }
    }
}

/// Whether the open game set the best that its mode is ranked by, and it still stands.
pub(super) fn holds_best(state: &State, finish: &Finish) -> bool {
    let (game, best) = (&state.open.game, state.best());
    let is_unbeaten = match game.mode().ranking {
        Ranking::Score => finish.score >= best.score,
        Ranking::LargestTile => finish.largest() >= best.tile,
    };
    game.set_best && !finish.hinted && is_unbeaten
}

pub fn result(state: &State) -> Option<ResultModel> {
    let (open, game, setup) = (&state.open, &state.open.game, state.open.game.setup);
    let (finish, category, counts) = (open.result()?, Category::of(setup), !open.slot.is_practice());
    let mut others = state.records.finished(category, Order::Rank);
    others.retain(|other| counts && other.entry.id != game.id);
    let better = others.iter().filter(|other| ranking::compare(setup, other.finish, &finish).is_gt()).count();
    let margin = others.iter().map(|other| &other.finish.score).max().filter(|&best| *best < finish.score);
    let margin = margin.filter(|_| game.mode().ranking == Ranking::Score).map(|best| finish.score.distance(best));
    let won_before = state.records.entries().any(|it| it.won && it.id != game.id && Category::of(it.setup) == category);

    let (lead, facts) = figures(setup, &finish);
    let goal = Cell::Tile(setup.rules().goal);
    let (headline, detail) = match finish.outcome {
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
        name: words::game_name(setup),
        lead,
        facts,
        place: (!others.is_empty()).then(|| words::place(better + 1, others.len() + 1)),
        new_best: holds_best(state, &finish)
            .then(|| margin.map_or("New best".into(), |margin| format!("New best, by {}", numbers::score(&margin)))),
        tile: finish.largest(),
        headline,
        detail,
        race: open.rival.as_ref().map(|rival| race(setup, &finish, &Finish::of_recording(&rival.recording))),
        leaderboard: (counts && game.mode().side_panel == SidePanel::Leaderboard).then(|| leaderboard(state, category)),
        has_streak: counts && game.mode().deal == Deal::Daily,
        can_continue: open.phase() == Phase::Won,
        can_undo: open.can_undo(),
        can_review: Review::obstacle(&open.replay).is_none(),
        can_challenge: finish.moves > 0,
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

fn race(setup: Setup, own: &Finish, theirs: &Finish) -> Race {
    let gap = numbers::score(&own.score.distance(&theirs.score));
    let verdict = match ranking::decide(setup, own, theirs) {
        None => "A dead heat".into(),
        Some((Measure::Goal, Ordering::Greater)) => "You beat the challenger, who did not solve it".into(),
        Some((Measure::Goal, _)) => "The challenger solved it".into(),
        Some((Measure::Tile, Ordering::Greater)) => "You beat the challenger with a larger tile".into(),
        Some((Measure::Tile, _)) => "The challenger made a larger tile".into(),
        Some((Measure::Score, Ordering::Greater)) => format!("You beat the challenger by {gap}"),
        Some((Measure::Score, _)) => format!("The challenger is ahead by {gap}"),
    };
    let row = |name: &str, figure: fn(&Finish) -> String| [name.into(), figure(own), figure(theirs)];
    let rows = [
        row("Score", |finish| numbers::score(&finish.score)),
        row("Largest tile", |finish| numbers::tile(finish.largest(), 6)),
        row("Moves", |finish| numbers::grouped(&finish.moves)),
        row("Time", |finish| numbers::clock(finish.elapsed_ms)),
    ];
    Race { verdict, rows }
}
