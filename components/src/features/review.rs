//! The page's side of a review. The story is drawn by a program of its own, which is fetched with the coach.

use corner::app::store::{Action, Review, select};
use corner::engine::Replay;
use yew::prelude::*;

use crate::platform::page;
use crate::runtime::{Dispatch, use_selector};
use crate::ui::{Button, meter};

/// The boot script fetches that program, and hands it what to draw.
#[hook]
pub fn use_review_program() {
    let props = use_selector(select::coach_props);
    use_effect_with(props, |props| match &**props {
        Some(props) => page::announce("corner-review", &props.texts()),
        None => page::announce("corner-review", &[]),
    });
}

/// What shows until the coach has something to tell.
pub fn waiting(review: Option<&Review>, game: &Replay, download: Option<u32>, dispatch: &Dispatch) -> Html {
    match review.map(|review| &review.error) {
        None => html!(<p>{"This game cannot be reviewed. "}{Review::obstacle(game)}</p>),
        Some(Some(error)) => html! {
            <>
                <p class="problem" role="alert">{error}</p>
                <Button label="Try again" class="primary" onclick={dispatch.on(Action::StartReview(None))} />
            </>
        },
        Some(None) => {
            let label =
                if download.is_some() { "Fetching the coach. This happens once." } else { "Looking at your game…" };
            meter(label.into(), download.unwrap_or(100) as usize, 100)
        }
    }
}
