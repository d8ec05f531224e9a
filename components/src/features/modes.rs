//! All modes, and the games that are saved beside them.

use corner::app::store::select::{self, ModeCard, ModeGroup, SavedGames};
use corner::app::store::{Action, Dialog, State};
use corner::engine::Look;
use icondata_lu::{LuGrid2x2Plus, LuTrash2};
use yew::prelude::*;

use crate::runtime::{use_derived_with, use_dispatch, use_selector};
use crate::ui::{Button, mini_board};

#[function_component]
pub fn AllModes() -> Html {
    let groups = use_selector(select::mode_groups);
    let dispatch = use_dispatch();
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
                    <h2 class="eyebrow">{"Puzzles and other saved games"}</h2>
                    <Button label="New puzzle" icon={LuGrid2x2Plus} class="small" onclick={show(Dialog::NewPuzzle(None))} />
                </div>
                <SavedList list={List::SideGames} />
            </section>
        </main>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    SideGames,
    Imported,
}

impl List {
    fn select(self, state: &State, shown: usize) -> SavedGames {
        match self {
            Self::SideGames => select::saved_games(state, shown),
            Self::Imported => select::imported(state, shown),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SavedListProps {
    pub list: List,
}

/// Saved games, a page at a time, each with a button that deletes it.
#[function_component]
pub fn SavedList(&SavedListProps { list }: &SavedListProps) -> Html {
    const PAGE: usize = 30;
    let shown = use_state(|| PAGE);
    let games = use_derived_with((list, *shown), |state, (list, shown)| list.select(state, shown));
    let dispatch = use_dispatch();
    html! {
        <>
            <ul class="saved-games">
                for (question, card) in &games.cards {
                    <li key={card.address.to_string()}>
                        {mode_card(card)}
                        <Button label="Delete" icon={LuTrash2} class="icon-only quiet" onclick={dispatch.on(Action::ShowDialog(question.clone()))} />
                    </li>
                }
            </ul>
            if games.total > games.cards.len() {
                <Button label="Show more" onclick={move |()| shown.set(*shown + PAGE)} />
            }
        </>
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
