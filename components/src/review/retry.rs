use corner::coach::Moment;
use corner::coaching::{grade_id, verdict};
use corner::engine::Direction;
use corner::formats::Recording;
use corner::store::Action;
use corner::view::numbers;
use yew::prelude::*;

use crate::host::{self, input};
use crate::widgets::board::{describe, picture};
use crate::widgets::{Button, Dialog, Icon, Shown, all, arrow_buttons, tag, use_local};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shown,
    pub moment: Moment,
    pub on_close: Callback<()>,
}

/// One position to play again, with each try judged at once.
#[function_component]
pub fn Retry(Props { game, moment, on_close }: &Props) -> Html {
    let tried = use_local(|| None::<Direction>);
    let attempt = tried.setter(|tried, direction| *tried = Some(direction));
    use_ref(|| input::Diversion::new(attempt.clone()));

    let (game, position, tried) = (game.0.clone(), moment.number as usize - 1, *tried.get());
    let grade = tried.and_then(|direction| moment.grades[direction as usize]);
    let found = tried.filter(|_| grade.is_some_and(|grade| !grade.is_error()));
    let feedback = match (tried, grade) {
        (None, _) => format!("You played {}. Find a better move.", moment.played.name()).into(),
        (Some(direction), None) => format!("Nothing moves {}. Try another way.", direction.name()).into(),
        (Some(direction), Some(grade)) => all([
            tag("b", grade_id(grade), verdict(direction, grade)),
            if found.is_some() { " Well found." } else { " Try another way." }.into(),
        ]),
    };
    let mut board = game.replay.frame_at(position).board().clone();
    if let Some(direction) = found {
        board.slide(direction);
    }
    let onward = match game.replay.setup() {
        Some(_) => Button::both(Icon::Play, "Play on from here")
            .primary()
            .enabled(found.is_some())
            .on(move || found.into_iter().for_each(|direction| play_on(&game, position, direction))),
        None => tag("p", "muted", "A .vrs replay has no seed, so it cannot be played on."),
    };
    html! {
        <Dialog title={format!("Retry move {}", numbers::grouped(&moment.number))} {on_close}>
            {tag("div", "retry", picture(&board, false, describe(&board)))}
            <p class="verdict" role="status">{feedback}</p>
            {arrow_buttons(true, attempt)}
            {tag("div", "buttons wide", onward)}
        </Dialog>
    }
}

fn play_on(game: &Recording, position: usize, direction: Direction) {
    let mut branch = game.clone();
    branch.replay.truncate(position);
    if branch.replay.play(direction).is_ok() {
        host::dispatch(Action::PlayFrom(Box::new(branch), position + 1));
    }
}
