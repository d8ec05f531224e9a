use corner::app::store::select::{self, ReviewModel};
use corner::app::store::{Action, ReviewAction, State, Wait};
use corner::app::text::coach::{self, percent};
use corner::app::text::numbers::{clock, grouped};
use corner::app::text::words;
use corner::coach::{Decider, Goal, GoodMove, Pace, Story, TurningPoint};
use corner::engine::Look;
use corner::t;
use corner::wording::space_after;
use icondata_lu::{LuChevronRight, LuGraduationCap, LuListVideo};
use yew::prelude::*;

use super::chance_card::chance_card;
use crate::features::coach_wait::CoachWait;
use crate::runtime::{use_dispatch, use_selector};
use crate::ui::{Button, Select, Table, mini_board, picture, pointer, svg_icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub review: ReviewModel,
}

#[function_component]
pub fn StoryView(Props { review }: &Props) -> Html {
    let onaction = use_dispatch().with(Action::Review);
    let wait = *use_selector(State::coach_wait);
    let has_failed = matches!(wait, Wait::Failed(_));
    let headline = match &review.story {
        Some(story) => coach::headline(&story.gist),
        None => t!("review-waiting"),
    };
    let goals = review.goals.clone();
    html! {
        <main class="page story">
            <header>
                <h1 class="eyebrow">{ words::facts([t!("review-title"), review.name.clone()]) }</h1>
                <p class="headline" role="status">{ headline }</p>
            </header>
            <div class="columns">
                <div class="gist">
                    { deciding_board(review, &onaction) }
                    if let Some(story) = &review.story {
                        { next_step(story, review, &onaction) }
                    }
                </div>
                <div>
                    if has_failed {
                        <CoachWait />
                    }
                    if let Some(pace) = review.story.as_ref().and_then(|story| story.pace.as_ref()) {
                        { legs(pace) }
                    }
                    { chance_card(review, &onaction) }
                    if let Some(story) = &review.story {
                        { findings(story, &review.points, &onaction) }
                    }
                    <div
                        class="fields"
                    >
                        <Select
                            label={t!("target-tile")}
                            options={goals.iter().map(Goal::to_string).collect::<Vec<_>>()}
                            chosen={goals.iter().position(|&goal| goal == review.chart.goal).unwrap_or(0)}
                            onchoose={onaction.reform(move |index: usize| ReviewAction::PickGoal(goals[index]))}
                        />
                        <Button
                            label={t!("move-by-move")}
                            icon={LuListVideo}
                            onclick={onaction.reform(|()| ReviewAction::ShowMove(0))}
                        />
                    </div>
                </div>
            </div>
        </main>
    }
}

/// The position that the headline is about, or else the last.
fn deciding_board(review: &ReviewModel, onaction: &Callback<ReviewAction>) -> Html {
    let Some(point) = &review.deciding else {
        return html!(
            <div class="deciding">{ picture(&review.last_board, Look::Warm) }</div>
        );
    };
    let number = point.number;
    html! {
        <div class="deciding" onclick={onaction.reform(move |_| ReviewAction::OpenPoint(number))}>
            { picture(&point.position.to_board(), Look::Warm) }
            { pointer(point.played, "played") }
        </div>
    }
}

fn next_step(story: &Story, review: &ReviewModel, onaction: &Callback<ReviewAction>) -> Html {
    let first_point = review
        .deciding
        .as_ref()
        .or(review.points.first())
        .map(|point| point.number);
    let is_for_beginner = matches!(story.gist.decider, Decider::NoCorner { .. });
    let next_game = t!("next-game");
    html! {
        <>
            <p class="tip">
                { svg_icon(LuGraduationCap) }
                <span>
                    <b>{ &next_game }</b>
                    { space_after(&next_game) }
                    { coach::tip(story.tip.counsel) }
                </span>
            </p>
            <div class="buttons wide choices">
                <Button
                    label={t!("play-again")}
                    class="primary"
                    onclick={onaction.reform(|()| ReviewAction::PlayAgain)}
                />
                if let Some(card) = story.tip.kind.map(select::lesson_on) {
                    <a class="button" href={card.address.to_string()}>
                        { t!("lesson-link", title = (card.lesson.title)()) }
                    </a>
                }
                if let Some(number) = first_point.filter(|_| !is_for_beginner) {
                    <Button
                        label={t!("find-the-better-move")}
                        onclick={onaction.reform(move |()| ReviewAction::OpenPoint(number))}
                    />
                }
            </div>
            if let Some(report) = &review.focus {
                <p class="muted">{ report }</p>
            }
            if review.is_mine == Some(true) {
                <p class="muted">{ t!("marked-as-mine") }</p>
            } else if review.is_mine == Some(false) {
                <Button
                    label={t!("this-game-is-mine")}
                    class="quiet"
                    onclick={onaction.reform(|()| ReviewAction::MarkAsMine)}
                />
            }
        </>
    }
}

fn findings(story: &Story, points: &[TurningPoint], onaction: &Callback<ReviewAction>) -> Html {
    let is_lost = !story.turning_points.is_empty();
    html! {
        <>
            if !points.is_empty() {
                <ul class="moments">
                    for (index, point) in points.iter().enumerate() {
                        { point_row(index + 1, point, is_lost, onaction) }
                    }
                </ul>
            }
            { story.good_move.as_ref().map(|good| good_move(good, onaction)) }
        </>
    }
}

fn point_row(
    order: usize,
    point: &TurningPoint,
    is_lost: bool,
    onaction: &Callback<ReviewAction>,
) -> Html {
    let number = point.number;
    let what = if is_lost {
        t!("move-number", number = number)
    } else {
        t!("close-call", number = number)
    };
    let fall = t!(
        "chance-fell",
        before = percent(point.better_chance),
        after = percent(point.chance)
    );
    html! {
        <li data-turning-point={is_lost.then(|| number.to_string())}>
            <button
                type="button"
                class="moment"
                onclick={onaction.reform(move |_| ReviewAction::OpenPoint(number))}
            >
                { mini_board(&point.position.to_board(), Look::Warm) }
                <span class="facts">
                    <strong>{ format!("{order}. {what}") }</strong>
                    <span class="muted">{ fall }</span>
                </span>
                { svg_icon(LuChevronRight) }
            </button>
        </li>
    }
}

fn good_move(good: &GoodMove, onaction: &Callback<ReviewAction>) -> Html {
    let moves_before = good.number as usize - 1;
    html! {
        <button
            type="button"
            class="moment"
            onclick={onaction.reform(move |_| ReviewAction::ShowMove(moves_before))}
        >
            { mini_board(&good.position.to_board(), Look::Warm) }
            <span class="facts">
                <strong class="good">{ t!("well-played", number = good.number) }</strong>
                <span class="muted">{ coach::praise(good) }</span>
            </span>
            { svg_icon(LuChevronRight) }
        </button>
    }
}

fn legs(pace: &Pace) -> Html {
    let is_timed = pace.legs.iter().any(|leg| leg.ms.is_some());
    let headings: Vec<String> = [t!("column-part"), t!("label-moves")]
        .into_iter()
        .chain(is_timed.then(|| t!("label-time")))
        .collect();
    html! {
        <section class="card">
            <p class="said">{ coach::pace(pace) }</p>
            <Table {headings}>
                for leg in &pace.legs {
                    <tr>
                        <th>
                            { leg.tile.map_or(t!("to-the-end"), |tile| t!("leg-to", tile = tile.to_string())) }
                        </th>
                        <td>{ grouped(&leg.moves) }</td>
                        if let Some(ms) = leg.ms {
                            <td>{ clock(ms) }</td>
                        }
                    </tr>
                }
            </Table>
        </section>
    }
}
