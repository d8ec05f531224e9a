use corner::app::store::select;
use yew::prelude::*;

use crate::runtime::use_selector;
use crate::ui::chip;

const PIECES: usize = 36;

pub fn confetti() -> Html {
    html!(
        <div class="confetti" aria-hidden="true">
            for _ in 0..PIECES {
                <i />
            }
        </div>
    )
}

/// A personal first, or the goal of a run. Neither stops play.
#[function_component]
pub fn Celebration() -> Html {
    let celebration = use_selector(select::celebration);
    html! {
        <div class="celebration" role="status">
            if let Some((exponent, words, is_goal)) = &*celebration {
                <p key={*exponent} class="banner">
                    <span aria-hidden="true">{ chip(*exponent) }</span>
                    { words }
                </p>
                if *is_goal {
                    { confetti() }
                }
            }
        </div>
    }
}
