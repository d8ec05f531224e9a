use corner::app::route::{Address, Screen, Source};
use corner::app::store::select::{self, HistoryRow, ORDERS};
use corner::app::store::{Action, Dialog, HistoryFilter, State, Subject};
use corner::app::text::numbers;
use corner::engine::GameMode;
use icondata_lu::{LuDownload, LuLightbulb, LuTrash2};
use yew::prelude::*;
use yew_hooks::use_mount;

use crate::platform::page;
use crate::runtime::{Dispatch, use_derived, use_dispatch, use_selector};
use crate::ui::{Button, Chip, MiniBoard, Select};

#[function_component]
pub fn History() -> Html {
    let (filter, edition) = (*use_selector(State::history_filter), *use_selector(|state| state.records().edition()));
    let history = use_derived((HistoryFilter { scroll: 0, ..filter }, edition), |state, (filter, _)| {
        select::history(state, *filter)
    });
    let dispatch = use_dispatch();
    use_mount(move || page::scroll_to(filter.scroll));
    let first_page = HistoryFilter { extra_pages: 0, ..filter };
    let modes = || std::iter::once(None).chain(GameMode::all().map(Some));
    // Whatever is pressed in the list may lead away from it.
    let remember_place =
        dispatch.with(move |_| Action::FilterHistory(HistoryFilter { scroll: page::scroll_position(), ..filter }));
    html! {
        <>
            <div class="fields">
                <Select
                    label="Mode"
                    options={modes().map(|mode| mode.map_or("All modes", GameMode::name).into()).collect::<Vec<_>>()}
                    chosen={modes().position(|mode| mode == filter.mode).unwrap_or(0)}
                    onchoose={dispatch.with(move |index| Action::FilterHistory(HistoryFilter { mode: modes().nth(index).flatten(), ..first_page }))}
                />
                <Select
                    label="Sort by"
                    options={Vec::from(ORDERS.map(|(_, name)| name.to_owned()))}
                    chosen={ORDERS.iter().position(|(order, _)| *order == filter.order).unwrap_or(0)}
                    onchoose={dispatch.with(move |index: usize| Action::FilterHistory(HistoryFilter { order: ORDERS[index].0, ..first_page }))}
                />
            </div>
            if history.rows.is_empty() {
                <p class="empty">{"Each game that you finish will be listed here, to replay, review or export."}</p>
            } else {
                <p class="muted">{numbers::counted(history.finished as u64, "finished game")}</p>
                <ul class="history">
                    for row in &history.rows {
                        {history_row(row, &remember_place, &dispatch)}
                    }
                </ul>
            }
            if history.has_more {
                <Button label="Show more" onclick={dispatch.on(Action::FilterHistory(HistoryFilter { extra_pages: filter.extra_pages + 1, ..filter }))} />
            }
        </>
    }
}

fn history_row(row: &HistoryRow, onleave: &Callback<()>, dispatch: &Dispatch) -> Html {
    let (source, leaving) = (Source::History(row.id), onleave.clone());
    let review = dispatch.on(Action::Visit(Address::Page(Screen::Review(source)))).reform(move |()| leaving.emit(()));
    html! {
        <li key={row.id.to_string()} data-game={row.id.to_string()} data-score={row.score.clone()} data-moves={row.moves.to_string()}>
            <a class="game" href={Address::Page(Screen::Replay(source)).to_string()} onclick={onleave.reform(drop)}>
                <MiniBoard board={row.board.clone()} look={row.look} />
                <span class="facts">
                    <span class="game-head">
                        <strong>{&row.lead}</strong>
                        <Chip exponent={row.tile} />
                        if row.is_going_on {
                            <span class="badge">{"Going on"}</span>
                        }
                    </span>
                    <span>{format!("{} · {}", row.name, row.date)}</span>
                    <span class="muted">{&row.facts}</span>
                </span>
            </a>
            <div class="row-buttons">
                if row.can_review {
                    <Button label="Review" icon={LuLightbulb} class="icon-only quiet" onclick={review} />
                }
                <Button label="Export JSON" icon={LuDownload} class="icon-only quiet" onclick={dispatch.on(Action::Export(Subject::History(row.id)))} />
                if !row.is_going_on {
                    <Button label="Delete" icon={LuTrash2} class="icon-only quiet" onclick={dispatch.on(Action::ShowDialog(Dialog::Delete(row.id)))} />
                }
            </div>
        </li>
    }
}
