//! The review of a game: its chart, its story and its turning points.

mod chance_card;
mod story;
mod turning_point;

use corner::app::store::{Review, State, select};
use corner::app::text::coach;
use corner::t;
use yew::prelude::*;

pub use turning_point::TurningPointDialog;

use super::coach_wait::CoachWait;
use super::viewer::Unavailable;
use crate::runtime::use_selector;

/// `None` until the game has been read, and then what stands in the way of its review, if anything.
fn obstacle(state: &State) -> Option<Option<String>> {
    let game = &state.viewer()?.shown()?.recording.replay;
    Some(Review::obstacle(game).map(coach::obstacle))
}

#[function_component]
pub fn ReviewScreen() -> Html {
    let review = use_selector(select::review);
    let obstacle = use_selector(obstacle);
    if let Some(review) = &*review {
        return html!(
            <story::StoryView review={review.clone()} />
        );
    }
    html! {
        <main class="page">
            <h1>{ t!("review-title") }</h1>
            { match &*obstacle {
                None => html!(<Unavailable />),
                Some(Some(obstacle)) => html!(<p>{obstacle}</p>),
                Some(None) => html!(<CoachWait />),
            } }
        </main>
    }
}
