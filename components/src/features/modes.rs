//! All modes, and the games that are saved beside them.

use corner::app::store::select::{self, ModeCard, ModeGroup};
use corner::app::store::{Action, Dialog};
use corner::engine::Look;
use icondata_lu::{LuGrid2x2Plus, LuTrash2};
use yew::prelude::*;

use crate::runtime::{Dispatch, use_dispatch, use_selector};
use crate::ui::{Button, mini_board};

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
                {saved_games(&saved, &dispatch)}
            </section>
        </main>
    }
}

/// Each with the question that deletes it.
pub fn saved_games(games: &[(Dialog, ModeCard)], dispatch: &Dispatch) -> Html {
    html! {
        <ul class="saved-games">
            for (question, card) in games {
                <li key={card.address.to_string()}>
                    {mode_card(card)}
                    <Button label="Delete" icon={LuTrash2} class="icon-only quiet" onclick={dispatch.on(Action::ShowDialog(question.clone()))} />
                </li>
            }
        </ul>
    }
}

fn mode_card(card: &ModeCard) -> Html {
    html! {
        <a class={classes!("mode-card", (card.look == Look::Neon).then_some("night"))} href={card.address.to_string()}>
            {mini_board(&card.board, card.look)}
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
