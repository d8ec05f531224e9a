//! The chart of a game's chances, with its turning points and marks.

use corner::app::store::ReviewAction;
use corner::app::store::select::ReviewModel;
use corner::app::text::coach::{self, percent};
use corner::app::view::{Pin, Plot};
use corner::coach::{Story, TurningPoint};
use corner::t;
use yew::prelude::*;

use crate::ui::{SLOT, pickable_chart, with_markup};

pub fn chance_card(review: &ReviewModel, onaction: &Callback<ReviewAction>) -> Html {
    let goal = review.chart.goal;
    let chances = &review.chart.chances;
    let marked: Vec<(u32, u16)> = review
        .points
        .iter()
        .map(|point| (point.number, point.better_chance))
        .collect();
    let peak = chances
        .iter()
        .chain(marked.iter().map(|(_, chance)| chance))
        .copied()
        .max()
        .unwrap_or(0);
    let caption = t!("chance-peak", goal = goal.to_string(), peak = percent(peak));
    let is_lost = review
        .story
        .as_ref()
        .is_some_and(|story| story.end.is_lost());
    let (plot, places) = Plot::chances(chances, &marked, is_lost, caption);
    let moves = chances.len();
    let onpick =
        onaction.reform(move |across: u32| ReviewAction::ShowMove(across as usize * moves / 1000));
    html! {
        <section class="card">
            <h2 class="eyebrow" data-review="goal" data-value={goal.to_string()}>
                { coach::chance_heading(goal, review.chart.basis) }
            </h2>
            { pickable_chart(&plot, Some(onpick), pins(&review.points, &places, onaction)) }
            if let Some(story) = &review.story {
                for fall in &story.falls {
                    <p class="muted">{ coach::fall(fall) }</p>
                }
                { marks(story) }
            }
        </section>
    }
}

fn marks(story: &Story) -> Html {
    let accuracy = html! {
        <b data-review="accuracy" data-value={story.accuracy.to_string()}>
            { story.accuracy.to_string() }
        </b>
    };
    html! {
        <p class="marks">
            <span>{ with_markup(t!("accuracy-of", accuracy = SLOT), accuracy) }</span>
            <span data-review="luck" data-value={story.luck.to_string()}>
                { coach::luck(story.luck, story.end) }
            </span>
        </p>
    }
}

/// The turning points on the chart, numbered as in the list below it, which also serves the keyboard.
fn pins(points: &[TurningPoint], places: &[Pin], onaction: &Callback<ReviewAction>) -> Html {
    let across = |(x, _): (u32, u32)| format!("{}%", f64::from(x) / 10.0);
    let down = |(_, y): (u32, u32)| format!("{}%", f64::from(1000 - y) / 10.0);
    let open = |number: u32| {
        onaction.reform(move |event: MouseEvent| {
            event.stop_propagation();
            ReviewAction::OpenPoint(number)
        })
    };
    html! {
        <svg class="pins">
            for pin in places {
                <line
                    x1={across(pin.head)}
                    y1={down(pin.head)}
                    x2={across(pin.target)}
                    y2={down(pin.target)}
                />
            }
            for (index, (point, pin)) in points.iter().zip(places).enumerate() {
                <svg
                    class="pin"
                    x={across(pin.head)}
                    y={down(pin.head)}
                    onclick={open(point.number)}
                >
                    <circle class="reach" r="18" />
                    <circle r="11" />
                    <text>{ (index + 1).to_string() }</text>
                </svg>
            }
        </svg>
    }
}
