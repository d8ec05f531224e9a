use corner::app::records::Order;
use corner::app::route::{Address, Screen, Source};
use corner::app::store::select::{self, HistoryModel, HistoryRow};
use corner::app::store::{Action, Dialog, HistoryFilter, State, Subject};
use corner::app::text::{modes, numbers};
use corner::engine::Mode;
use corner::t;
use icondata_lu::{LuDownload, LuLightbulb, LuTrash2};
use yew::prelude::*;
use yew_hooks::use_mount;

use crate::features::modes::{List, SavedList};
use crate::platform::page;
use crate::runtime::{Dispatch, use_derived, use_derived_with, use_dispatch, use_selector};
use crate::ui::{Button, More, Select, chip, medal, mini_board};

/// The exponents to filter by, with 0 for any.
const REACHED: [u32; 7] = [0, 9, 10, 11, 12, 13, 14];

#[function_component]
pub fn History() -> Html {
    let filter = *use_selector(State::history_filter);
    let history = use_derived_with(
        HistoryFilter {
            scroll: 0,
            ..filter
        },
        select::history,
    );
    let dispatch = use_dispatch();
    use_mount(move || page::scroll_to(filter.scroll));
    let imported = *use_derived(|state| select::imported(state, 0).total);
    let show_more = dispatch.on(Action::FilterHistory(HistoryFilter {
        extra_pages: filter.extra_pages + 1,
        ..filter
    }));
    // Whatever is pressed in the list may lead away from it.
    let remember_place = dispatch.with(move |_| {
        Action::FilterHistory(HistoryFilter {
            scroll: page::scroll_position(),
            ..filter
        })
    });
    html! {
        <>
            <Filters {filter} />
            if imported > 0 {
                <details open={history.rows.is_empty() || imported <= 3}>
                    <summary>{ t!("history-imported", imported = imported) }</summary>
                    <SavedList list={List::Imported} />
                </details>
            }
            if history.rows.is_empty() && (filter.mode.is_some() || filter.reached > 0) {
                <p class="empty">{ t!("history-no-match") }</p>
            } else if history.rows.is_empty() {
                <p class="empty">{ t!("history-empty") }</p>
            } else {
                <p class="muted">{ t!("history-finished", count = history.finished) }</p>
                <ul class="history">
                    for row in &history.rows {
                        { history_row(row, &remember_place, &dispatch) }
                    }
                </ul>
            }
            if history.has_more {
                <Button label={t!("show-more")} onclick={&show_more} />
            }
            if history.given_up > 0 {
                <details open={history.rows.is_empty()}>
                    <summary>{ t!("history-given-up-count", count = history.given_up) }</summary>
                    <ul class="history">
                        for row in &history.given_up_rows {
                            { history_row(row, &remember_place, &dispatch) }
                        }
                    </ul>
                    if history.has_more_given_up {
                        <Button label={t!("show-more")} onclick={&show_more} />
                    }
                </details>
            }
            if !history.old_bests.is_empty() {
                { old_bests(&history, &dispatch) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FiltersProps {
    filter: HistoryFilter,
}

#[function_component]
fn Filters(&FiltersProps { filter }: &FiltersProps) -> Html {
    let onchange = use_dispatch().with(Action::FilterHistory);
    let first_page = HistoryFilter {
        extra_pages: 0,
        ..filter
    };

    let choices: Vec<Option<Mode>> = std::iter::once(None).chain(Mode::all().map(Some)).collect();
    let mode_name = |mode: &Option<Mode>| mode.map_or_else(|| t!("all"), modes::name);
    let mode_names: Vec<String> = choices.iter().map(mode_name).collect();
    let chosen_mode = choices.iter().position(|&mode| mode == filter.mode);
    let choose_mode = onchange.reform(move |index: usize| HistoryFilter {
        mode: choices[index],
        ..first_page
    });

    let orders = select::orders(filter.mode);
    let order_names = orders.clone().map(|(_, name)| name);
    let choose_order = onchange.reform(move |index: usize| HistoryFilter {
        order: orders[index].0,
        ..first_page
    });

    let tile_names = REACHED.map(|exponent| match exponent {
        0 => t!("any-tile"),
        _ => numbers::tile(exponent, 5),
    });
    let chosen_tile = REACHED
        .iter()
        .position(|&exponent| exponent == filter.reached);
    let choose_tile = onchange.reform(move |index: usize| HistoryFilter {
        reached: REACHED[index],
        ..first_page
    });

    html! {
        <div class="fields">
            <Select
                label={t!("mode")}
                options={mode_names}
                chosen={chosen_mode.unwrap_or(0)}
                onchoose={choose_mode}
            />
            <Select
                label={t!("sort-by")}
                options={Vec::from(order_names)}
                chosen={usize::from(filter.order != Order::Newest)}
                onchoose={choose_order}
            />
            <Select
                label={t!("reached")}
                options={Vec::from(tile_names)}
                chosen={chosen_tile.unwrap_or(0)}
                onchoose={choose_tile}
            />
        </div>
    }
}

fn old_bests(history: &HistoryModel, dispatch: &Dispatch) -> Html {
    html! {
        <details>
            <summary>{ t!("history-old-bests") }</summary>
            <ul class="history">
                for (id, mode, figures) in &history.old_bests {
                    <li>
                        <span class="game">
                            <span class="facts">
                                <strong>{ mode }</strong>
                                <span class="muted">{ figures }</span>
                            </span>
                        </span>
                        <Button
                            label={t!("delete")}
                            icon={LuTrash2}
                            class="icon-only quiet"
                            onclick={dispatch.on(Action::ShowDialog(Dialog::Delete(*id)))}
                        />
                    </li>
                }
            </ul>
        </details>
    }
}

fn history_row(row: &HistoryRow, onleave: &Callback<()>, dispatch: &Dispatch) -> Html {
    let source = Source::History(row.id);
    let leaving = onleave.clone();
    let review = dispatch
        .on(Action::Visit(Address::Page(Screen::Review(source))))
        .reform(move |()| leaving.emit(()));
    html! {
        <li
            key={row.id.to_string()}
            data-game={row.id.to_string()}
            data-score={row.score.clone()}
            data-moves={row.moves.to_string()}
            data-given-up={row.is_given_up.then_some("")}
        >
            <a
                class="game"
                href={Address::Page(Screen::Replay(source)).to_string()}
                onclick={onleave.reform(drop)}
            >
                { game_summary(row) }
            </a>
            <div class="row-buttons">
                if row.can_review {
                    <Button
                        label={t!("review")}
                        icon={LuLightbulb}
                        class="icon-only quiet"
                        onclick={review}
                    />
                }
                <More
                    class="icon-only quiet"
                >
                    <Button
                        label={t!("export-json")}
                        icon={LuDownload}
                        class="icon-only quiet"
                        onclick={dispatch.on(Action::Export(Subject::History(row.id)))}
                    />
                    <Button
                        label={t!("delete")}
                        icon={LuTrash2}
                        class="icon-only quiet"
                        onclick={dispatch.on(Action::ShowDialog(Dialog::Delete(row.id)))}
                    />
                </More>
            </div>
        </li>
    }
}

pub fn game_summary(row: &HistoryRow) -> Html {
    html! {
        <>
            { mini_board(&row.board, row.look) }
            <span class="facts">
                <span class="game-head">
                    <strong>{ &row.lead }</strong>
                    { chip(row.tile) }
                    { row.medal.map(medal) }
                </span>
                <span>{ &row.name }</span>
                <span class="muted">
                    for fact in row.facts.split_inclusive(" · ") {
                        <span class="whole">{ fact.trim_end() }</span>
                        { " " }
                    }
                </span>
            </span>
        </>
    }
}
