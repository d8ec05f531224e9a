use corner::coach::{Grade, Summary};
use corner::coaching::{grade_id, luck};
use corner::engine::MAX_MOVES;
use corner::formats::Recording;
use corner::view::numbers;
use yew::prelude::*;

use super::{Review, obstacle};
use crate::widgets::{Button, Local, alert, all, figure, progress, tag};

pub fn summary(local: &Local<Review>, game: &Recording) -> Html {
    let review = local.get();
    let total = game.replay.moves().len();
    let content = if let Some(obstacle) = obstacle(game) {
        tag("p", "", format!("This game cannot be reviewed. {obstacle}"))
    } else if let Some(error) = &review.error {
        all([
            alert(error),
            Button::text("Try again").primary().on(local.with(1, |review, more| review.attempt += more)),
        ])
    } else if let Some(summary) = &review.summary {
        figures(summary, game)
    } else if let Some(percent) = review.download_percent {
        progress("Fetching the coach. This happens once.", percent as usize, 100)
    } else {
        progress(
            &format!("Judging move {} of {}", numbers::grouped(&review.moves.len()), numbers::grouped(&total)),
            review.moves.len(),
            total,
        )
    };
    html!(<section class="card summary" aria-label="Review" aria-live={review.summary.is_some().then_some("polite")}>{content}</section>)
}

fn figures(summary: &Summary, game: &Recording) -> Html {
    let value = |id: &'static str, value: u32| html!(<span data-review={id} data-value={value.to_string()}>{value.to_string()}</span>);
    let count = |grade, label, id, count| figure(label, tag("span", grade_id(grade), value(id, count)));
    let has_limit = game.replay.rules().move_limit < MAX_MOVES || game.is_timed();
    let caveat = if has_limit {
        " The coach judges the long game, not this mode’s limit."
    } else if game.replay.rules().stops_at_goal {
        " The coach judges the long game, not this puzzle’s goal."
    } else {
        ""
    };
    let figures = all([
        figure("Accuracy", value("accuracy", summary.accuracy.into())),
        figure("Luck percentile", value("luck", summary.luck.into())),
        count(Grade::Inaccuracy, "Inaccuracies", "inaccuracies", summary.inaccuracies),
        count(Grade::Mistake, "Mistakes", "mistakes", summary.mistakes),
        count(Grade::Blunder, "Blunders", "blunders", summary.blunders),
    ]);
    all([tag("dl", "figures", figures), tag("p", "muted", luck(summary) + caveat)])
}
