use corner::engine::Cell;
use yew::prelude::*;
use yew_hooks::use_timeout;

use crate::host;
use crate::widgets::{list, tag, use_local};

const DURATION_MS: u32 = 5000;
const CONFETTI: usize = 36;

/// Confetti, and in Neon a banner. Neither stops play.
#[function_component]
pub fn Celebration() -> Html {
    let is_over = use_local(|| false);
    use_timeout(is_over.with(true, |is_over, value| *is_over = value), DURATION_MS);
    if *is_over.get() {
        return Html::default();
    }
    let setup = host::state().table.game.setup;
    html! {
        <>
            <div class="confetti" aria-hidden="true">{list(vec![tag("i", "", ""); CONFETTI])}</div>
            if setup.mode().info().neon {
                <p class="banner" role="status">{format!("Goal reached: {}! Play on.", Cell::Tile(setup.rules().goal))}</p>
            }
        </>
    }
}
