use corner::coach::Moment;
use corner::coaching::{grade_id, verdict};
use corner::view::numbers;
use yew::prelude::*;

use super::Review;
use super::retry::Retry;
use crate::widgets::board::{describe, picture};
use crate::widgets::{Button, Local, Shown, all, card, list, tag};

pub fn moments(local: &Local<Review>, game: &Shown, seek: Callback<usize>) -> Html {
    let review = local.get();
    let Some(summary) = &review.summary else { return Html::default() };
    let item = |(index, moment): (usize, &Moment)| {
        let (position, seek) = (moment.number as usize - 1, seek.clone());
        let frame = game.0.replay.frame_at(position);
        let buttons = all([
            Button::text("Retry")
                .class("small primary")
                .on(local.with(Some(index), |review, index| review.retrying = index)),
            Button::text("Show").class("small").on(move || seek.emit(position)),
        ]);
        let text = all([
            tag("h3", "", format!("Move {}", numbers::grouped(&moment.number))),
            tag(
                "p",
                "",
                all([
                    tag("b", grade_id(moment.grade), verdict(moment.played, moment.grade)),
                    format!(" Better: {}.", moment.best.name()).into(),
                ]),
            ),
            tag("p", "muted", moment.reason.as_str()),
            tag("div", "buttons", buttons),
        ]);
        tag("li", "moment", all([picture(frame.board(), false, describe(frame.board())), tag("div", "", text)]))
    };
    let listing = if summary.moments.is_empty() {
        tag("p", "muted", "The coach found no error that decided this game.")
    } else {
        tag("ul", "moments", list(summary.moments.iter().enumerate().map(item).collect()))
    };
    let retry = review.retrying.and_then(|index| summary.moments.get(index)).map(|moment| {
        html!(<Retry game={game.clone()} moment={moment.clone()} on_close={local.setter(|review, ()| review.retrying = None)} />)
    });
    all([card("Moments that decided the game", listing), retry.unwrap_or_default()])
}
