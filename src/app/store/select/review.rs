//! What a review shows.

use std::rc::Rc;

use crate::app::coaching::Chart;
use crate::app::store::{Retry, State};
use crate::app::text::{self, numbers, words};
use crate::coach::{Goal, Position, Story, TurningPoint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewModel {
    /// The game's name and score.
    pub name: String,
    pub chart: Rc<Chart>,
    /// It comes after the chart.
    pub story: Option<Rc<Story>>,
    pub points: Vec<TurningPoint>,
    /// The goals to choose from, the chart's among them.
    pub goals: Vec<Goal>,
}

/// `None` until the chart has come.
pub fn review(state: &State) -> Option<ReviewModel> {
    let review = state.review()?;
    let chart = review.chart.clone()?;
    let game = &state.viewer()?.shown()?.recording.replay;
    let name = game.setup().map_or("Imported replay".into(), words::game_name);

    // A puzzle's own goal can be smaller than any that can be picked.
    let own_goal = game.setup().and_then(|setup| Goal::of_exponent(setup.rules().goal));
    let mut goals: Vec<Goal> = Goal::choices().chain(own_goal).chain([chart.goal]).collect();
    goals.sort();
    goals.dedup();
    Some(ReviewModel {
        name: format!("{name} · {}", numbers::score(game.score())),
        chart,
        story: review.story.clone(),
        points: review.points().to_vec(),
        goals,
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPointModel {
    pub title: String,
    pub point: TurningPoint,
    pub goal: Goal,
    pub retry: Retry,
    /// The question, or the verdict on the latest try.
    pub said: String,
    /// The move number of the turning point after this one.
    pub next: Option<u32>,
    pub can_play_on: bool,
}

pub fn turning_point(state: &State) -> Option<TurningPointModel> {
    let (retry, point) = state.retry()?;
    let review = state.review()?;
    let points = review.points();
    let index = points.iter().position(|other| other.number == point.number)?;
    let mut title = format!("Move {}", numbers::grouped(&point.number));
    if points.len() > 1 {
        title += &format!(" · {} of {}", index + 1, points.len());
    }
    Some(TurningPointModel {
        title,
        point: point.clone(),
        goal: review.story.as_ref()?.goal,
        retry,
        said: text::coach::retry(point, retry.progress),
        next: points.get(index + 1).map(|next| next.number),
        can_play_on: state.viewer()?.shown()?.recording.replay.setup().is_some(),
    })
}

/// The viewer's position for the analysis board, unless it is the present board of a running game that counts.
pub fn position_to_analyse(state: &State) -> Option<Position> {
    let playback = state.viewer.as_ref()?.shown()?;
    let board = playback.frame.board();
    let mut games = state.records.placed_games();
    let is_present = games.any(|game| !game.slot.is_practice() && game.outcome.is_none() && game.board.0 == *board);
    Position::from_board(board).filter(|_| !is_present && playback.recording.replay.rules().is_plain())
}
