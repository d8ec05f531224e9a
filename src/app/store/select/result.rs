//! What a game's result says.

use std::cmp::Ordering;

use super::figures::Figure;
use super::friends::standing;
use super::race::{Comparison, race};
use super::run::{RunReport, run_report};
use crate::app::game::{Best, Category, Finish, Slot, ranking};
use crate::app::learn::LESSONS;
use crate::app::records::{Listed, Medal, Order, Status};
use crate::app::route::Address;
use crate::app::store::{Phase, Review, State};
use crate::app::text::{numbers, words};
use crate::engine::{Cell, Deal, Outcome, Ranking, Score, Setup, SidePanel};
use crate::t;

/// In thousandths of the next tile.
const NEARLY_ENOUGH: u32 = 925;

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
    /// `No. 3 of your 23 games`
    pub place: Option<String>,
    pub new_best: Option<String>,
    /// `636 below your best`. A timed run has it in its report.
    pub behind_best: Option<String>,
    /// The exponent of the largest tile.
    pub tile: u32,
    /// A win's headline, or how near the next tile was.
    pub headline: String,
    pub detail: String,
    pub run: Option<RunReport>,
    pub race: Option<Comparison>,
    pub leaderboard: Option<Vec<Run>>,
    /// It is an own attempt at a Daily.
    pub is_daily: bool,
    /// Among the friends who played that Daily, with the address of their table.
    pub standing: Option<(String, Address)>,
    /// It is the first loss of someone who has had no lesson.
    pub offers_lesson: bool,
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
        is_open_game: run.entry.id() == state.open.game.id,
    })
    .collect()
}

/// The figure that leads, and the facts that follow it.
pub(super) fn figures(setup: Setup, finish: &Finish) -> (Figure, String) {
    let lead = Figure::of(setup, finish);
    let facts = [
        (lead.id != "score").then(|| words::points(&finish.score)),
        Some(words::moves(finish.moves)),
        (lead.id != "elapsed").then(|| numbers::clock(finish.elapsed_ms)),
    ];
    (lead, words::facts(facts.into_iter().flatten()))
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
    state
        .open
        .game
        .outcome
        .is_none_or(|outcome| outcome == Outcome::Won)
        && state.open.mode().ranking != Ranking::Time
}

/// How a result stands to a best, in what its mode is ranked by: `Greater` where it is better, and by how much where
/// that is points or time. `None` where it has no such figure, as in a trial that fell short.
fn against(setup: Setup, finish: &Finish, best: &Best) -> Option<(Ordering, Option<String>)> {
    Some(match setup.info().ranking {
        Ranking::Score => {
            let margin = (!best.score.is_zero())
                .then(|| numbers::score(&finish.score.distance(&best.score)));
            (finish.score.cmp(&best.score), margin)
        }
        Ranking::LargestTile => (finish.largest().cmp(&best.tile), None),
        Ranking::Time => {
            let ms = ranking::time(setup, finish)?;
            match best.time {
                Some(best) => (best.cmp(&ms), Some(numbers::seconds(ms.abs_diff(best)))),
                None => (Ordering::Greater, None),
            }
        }
    })
}

/// The best of the other games, where this result of the open game has beaten it and is now the best of its mode. A
/// first game has beaten nothing.
pub(super) fn beaten_best(state: &State, finish: &Finish) -> Option<Best> {
    let game = &state.open.game;
    let order = |best: &Best| against(game.setup, finish, best).map(|(order, _)| order);
    let others = state
        .records
        .best_apart_from(Category::of(game.setup), game.id);
    let counts = !game.slot.is_practice() && !finish.caveats.hint && !finish.score.is_zero();
    let has_rival = Figure::best(game.mode().ranking, &others).is_some();
    let beats_others = order(&others) == Some(Ordering::Greater);
    let is_best = order(&state.best()) == Some(Ordering::Equal);
    (counts && has_rival && beats_others && is_best).then_some(others)
}

pub fn result(state: &State) -> Option<ResultModel> {
    let open = &state.open;
    let game = &open.game;
    let setup = game.setup;
    let finish = open.result()?;
    let category = Category::of(setup);
    let counts = !open.slot().is_practice();
    let Placing {
        place,
        behind_best,
        other_finished_games,
    } = Placing::of(state, &finish);
    let (lead, facts) = figures(setup, &finish);
    let (headline, detail) = match finish.outcome {
        _ if open.slot() == Slot::FINISH_IT => endgame_words(state),
        Outcome::Won => win_words(state, &finish, &facts, other_finished_games),
        _ => nearness(&finish),
    };
    let table = setup.date().map(|date| Address::Page(state.table_of(date)));
    Some(ResultModel {
        slot: open.slot(),
        outcome: finish.outcome,
        name: words::attempt_name(setup, open.slot().is_own().then_some(game.attempt)),
        is_triumph: is_triumph(state),
        medal: Medal::earned(setup, finish.largest()),
        lead,
        facts,
        place,
        new_best: new_best(state, &finish),
        behind_best: behind_best
            .as_ref()
            .filter(|_| !game.mode().is_timed())
            .map(|gap| t!("behind-best", gap = gap)),
        run: (game.mode().is_timed() && finish.moves > 0).then(|| run_report(state, behind_best)),
        tile: finish.largest(),
        headline,
        detail,
        race: open
            .challenge()
            .map(|challenge| race(state, &finish, challenge)),
        leaderboard: (counts && game.mode().side_panel == SidePanel::Leaderboard)
            .then(|| leaderboard(state, category)),
        is_daily: counts && game.mode().deal == Deal::Daily,
        standing: standing(state, setup).filter(|_| counts).zip(table),
        offers_lesson: counts
            && finish.outcome == Outcome::Blocked
            && state.records.totals().finished <= 1
            && !state.notebook().has_finished(&LESSONS[0]),
        can_continue: open.phase() == Phase::Won && open.slot() != Slot::FINISH_IT,
        can_undo: state.can_undo(),
        can_review: Review::obstacle(&open.replay).is_none(),
        can_challenge: finish.moves > 0,
        can_be_raced: open.can_be_raced(),
        offers_new_puzzle: finish.outcome == Outcome::Won && game.mode().deal == Deal::Chosen,
    })
}

/// Where the open game's result stands among the player's others.
#[derive(Default)]
struct Placing {
    place: Option<String>,
    /// In points or time.
    behind_best: Option<String>,
    other_finished_games: usize,
}

impl Placing {
    fn of(state: &State, finish: &Finish) -> Self {
        let game = &state.open.game;
        let is_ranked = !game.slot.is_practice() && !finish.caveats.hint && finish.moves > 0;
        if !is_ranked {
            return Self::default();
        }
        let mut others = state.records.ranked(Category::of(game.setup), Order::Rank);
        others.retain(|other| other.entry.id() != game.id);
        let is_finished = |other: &&Listed| other.status == Status::Finished;
        let is_better =
            |other: &&Listed| ranking::compare(game.setup, other.finish, finish).is_gt();
        let better = others.iter().filter(is_better).count();
        let shortfall =
            against(game.setup, finish, &state.best()).filter(|(order, _)| order.is_lt());
        // The best may be this game's own, from before an undo, or one that an earlier release kept.
        let has_place = !others.is_empty() && (better > 0 || shortfall.is_none());
        Self {
            place: has_place.then(|| words::place(better + 1, others.len() + 1)),
            behind_best: shortfall.and_then(|(_, margin)| margin),
            other_finished_games: others.iter().filter(is_finished).count(),
        }
    }
}

fn new_best(state: &State, finish: &Finish) -> Option<String> {
    let old_best = beaten_best(state, finish)?;
    Some(match against(state.open.game.setup, finish, &old_best) {
        Some((_, Some(margin))) => t!("new-best-by", margin = margin),
        _ => t!("new-best"),
    })
}

fn goal_tile(setup: Setup) -> String {
    Cell::Tile(setup.rules().goal).to_string()
}

/// The headline and the detail of Finish it.
fn endgame_words(state: &State) -> (String, String) {
    let game = &state.open.game;
    let headline = if game.won {
        t!("headline-made", tile = goal_tile(game.setup))
    } else {
        t!("headline-not-finished")
    };
    let (made, tried) = state.endgames_made();
    (headline, t!("endgames-made", made = made, tried = tried))
}

/// The headline and the detail of a win.
fn win_words(state: &State, finish: &Finish, facts: &str, games_before: usize) -> (String, String) {
    let game = &state.open.game;
    let goal = game.setup.rules().goal;
    let mut entries = state.records.entries();
    let has_won_before = entries.any(|entry| entry.id() != game.id && entry.tally.top.tile >= goal);
    let is_first = !has_won_before && !game.slot.is_practice() && !finish.caveats.hint;
    let headline = if is_first {
        t!("headline-first", tile = goal_tile(game.setup))
    } else {
        t!("headline-made", tile = goal_tile(game.setup))
    };
    let detail = if finish.caveats.hint {
        words::facts([t!("won-with-hint"), facts.into()])
    } else if is_first && games_before > 0 {
        words::facts([t!("won-after", games = games_before), facts.into()])
    } else {
        facts.into()
    };
    (headline, detail)
}

/// How near the next tile was.
fn nearness(finish: &Finish) -> (String, String) {
    let tiles = finish
        .board
        .0
        .cells()
        .iter()
        .filter_map(|cell| cell.exponent());
    let sum = tiles.fold(Score::default(), |sum, exponent| {
        sum.plus(&Score::power_of_two(exponent))
    });
    let needed = Score::power_of_two(finish.largest() + 1);
    let next = numbers::tile(finish.largest() + 1, 6);
    let made = t!("you-made", tile = numbers::tile(finish.largest(), 6));
    if sum >= needed {
        (made, t!("had-enough", next = next))
    } else if numbers::per_mille(&sum, &needed) >= NEARLY_ENOUGH {
        (
            t!("so-close", next = next),
            t!("tiles-add-up", sum = numbers::score(&sum)),
        )
    } else {
        (made, t!("next-is", next = next))
    }
}
