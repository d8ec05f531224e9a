use corner::coach::{Grade, MoveReview};
use corner::coaching::{grade_id, move_verdict};
use corner::view::numbers;
use yew::prelude::*;

use super::Review;
use crate::widgets::{Button, Chart, Icon, all, card, tag};

/// More points than this would not show on a phone.
const MOST_POINTS: usize = 500;
/// A press on the chart this near an error, in thousandths of its width, goes to that error.
const SNAP: usize = 15;

/// The outlook collapses in a lost game's last moves. Scaling to those would flatten all that came before.
const LAST_MOVES: usize = 2;

/// The position in which a move was chosen.
fn before(judged: &MoveReview) -> usize {
    judged.number as usize - 1
}

/// The verdict on the move that is about to be played.
pub fn current_move(review: &Review, position: usize) -> Html {
    let judged = review.moves.get(position);
    let text = judged.map(|judged| tag("span", grade_id(judged.grade), move_verdict(judged)));
    html!(<p class="verdict" role="status">{text}</p>)
}

pub fn outlook(review: &Review, position: usize, length: usize, seek: Callback<usize>) -> Html {
    let Some(top) = review.moves.iter().map(|judged| judged.outlook).max() else { return Html::default() };
    let before_the_end = review.moves.iter().rev().skip(LAST_MOVES).map(|judged| judged.outlook);
    let floor = before_the_end.min().map_or(0, |least| least.saturating_sub((top - least) / 5 + 1));
    let point = |judged: &MoveReview| {
        let height = u64::from(judged.outlook.saturating_sub(floor)) * 1000 / u64::from(top - floor).max(1);
        (Chart::across(before(judged), length + 1), height as u32)
    };
    let errors: Vec<usize> = review.moves.iter().filter(|judged| judged.grade.is_error()).map(before).collect();
    let dots =
        |(class, grade)| (class, review.moves.iter().filter(|judged| judged.grade == grade).map(point).collect());
    let step_to = |icon, label, error: Option<&usize>| {
        let (seek, to) = (seek.clone(), error.copied().unwrap_or(position));
        Button::both(icon, label).class("small").on(move || seek.emit(to))
    };
    let buttons = all([
        step_to(Icon::Previous, "Previous error", errors.iter().rfind(|&&error| error < position)),
        step_to(Icon::Next, "Next error", errors.iter().find(|&&error| error > position)),
    ]);
    let [top_label, floor_label] = [top, floor].map(|points| numbers::grouped(&points));
    let chart = Chart {
        // Sampled from the end, so that the line always reaches the last move judged.
        line: review.moves.iter().rev().step_by(length / MOST_POINTS + 1).rev().map(point).collect(),
        marks: [
            ("dot inaccuracy", Grade::Inaccuracy),
            ("dot mistake", Grade::Mistake),
            ("dot blunder", Grade::Blunder),
        ]
        .map(dots)
        .into(),
        cursor: Some(Chart::across(position, length + 1)),
        caption: format!(
            "The points that the coach would expect to add from each position, on a scale from {floor_label} to {top_label}. Dots are errors: the larger, the worse."
        ),
        top_label,
        start_label: "Start".into(),
        end_label: format!("Move {}", numbers::grouped(&length)),
        on_pick: Some(seek.reform(move |across: u32| {
            let pressed = across as usize * length / 1000;
            errors
                .iter()
                .copied()
                .min_by_key(|error| error.abs_diff(pressed))
                .filter(|error| error.abs_diff(pressed) <= length * SNAP / 1000)
                .unwrap_or(pressed)
        })),
    };
    card("Outlook", all([chart.draw(), tag("div", "buttons wide", buttons)]))
}
