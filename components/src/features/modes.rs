//! All modes, and the games that are saved beside them.

use corner::app::store::select::{self, ModeCard, ModeGroup};
use corner::app::store::{Action, Dialog};
use corner::engine::Look;
use icondata_lu::{LuGrid2x2Plus, LuTrash2};
use yew::prelude::*;

use crate::runtime::{use_dispatch, use_selector};
use crate::ui::{Button, MiniBoard};

#[function_component]
pub fn AllModes() -> Html {
    let (groups, saved, dispatch) =
        (use_selector(select::mode_groups), use_selector(select::saved_games), use_dispatch());
    let show = |dialog| dispatch.on(Action::ShowDialog(dialog));
    html! {
        <main class="page all-modes">
            <h1 class="unseen">{"All modes"}</h1>
            for ModeGroup { name, cards } in groups.iter() {
                <section>
                    <h2 class="eyebrow">{*name}</h2>
                    <div class="mode-cards">for card in cards { {mode_card(card)} }</div>
                </section>
            }
            <section>
                <div class="page-head">
                    <h2 class="eyebrow">{"Puzzles and practice games"}</h2>
                    <Button label="New puzzle" icon={LuGrid2x2Plus} class="small" onclick={show(Dialog::NewPuzzle(None))} />
                </div>
                <ul class="saved-games">
                    for (slot, card) in saved.iter() {
                        <li key={slot.to_string()}>
                            {mode_card(card)}
                            <Button label="Delete" icon={LuTrash2} class="icon-only quiet" onclick={show(Dialog::DeleteSaved(*slot))} />
                        </li>
                    }
                </ul>
            </section>
        </main>
    }
}

fn mode_card(card: &ModeCard) -> Html {
    html! {
        <a class={classes!("mode-card", (card.look == Look::Neon).then_some("night"))} href={card.address.to_string()}>
            <MiniBoard board={card.board.clone()} look={card.look} />
            <span class="facts">
                <strong>{&card.name}</strong>
                <span class="muted summary-line">{&card.line}</span>
                if let Some(best) = &card.best {
                    <span class="muted">{best}</span>
                } else {
                    <span class="muted tag-line" aria-hidden="true">{&card.tag}</span>
                }
                if card.is_waiting {
                    <span class="waiting">{"Game waiting"}</span>
                }
            </span>
        </a>
    }
}
