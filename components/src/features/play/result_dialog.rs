use corner::app::route::{Address, Screen, Source};
use corner::app::store::select::{self, ResultModel};
use corner::app::store::{Action, Dialog};
use corner::app::text::{numbers, words};
use corner::t;
use corner::wording::space_after;
use icondata_lu::{
    LuCamera, LuFlame, LuGraduationCap, LuGrid2x2Plus, LuLightbulb, LuRotateCw, LuShare, LuSwords,
    LuUsers,
};
use yew::prelude::*;

use super::celebration::confetti;
use super::controls::Undo;
use super::daily::use_today;
use super::race::comparison;
use super::runs;
use super::splits::run_report;
use crate::features::notices::Toast;
use crate::runtime::{Dispatch, use_derived, use_dispatch, use_selector, use_store};
use crate::ui::{Button, Modal, medal, square_chip, svg_icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_topmost: bool,
}

/// A win takes the screen. Any other result leaves the board in view.
#[function_component]
pub fn ResultDialog(&Props { is_topmost }: &Props) -> Html {
    let result = use_derived(select::result);
    let clearing_note = use_derived(select::clearing_note);
    let objection = use_selector(select::objection);
    let store = use_store();
    let dispatch = use_dispatch();
    let Some(result) = &*result else {
        return Html::default();
    };
    let title = words::result_title(result.outcome);
    let is_win = result.is_triumph;
    let heading = if is_win {
        result.headline.clone()
    } else {
        format!("{} · {}", result.name, words::ending(result.outcome))
    };
    html! {
        <Modal
            {title}
            {heading}
            class={classes!("result", if is_win { "win" } else { "loss" }, result.run.as_ref().map(|_| "timed"))}
            result={result.outcome.id()}
            onclose={dispatch.on(Action::CloseDialog)}
        >
            if is_win {
                { win_head(result) }
            } else {
                { ordinary_head(result) }
            }
            if let Some(race) = &result.race {
                <h3 class="verdict">{ &race.verdict }</h3>
            }
            if let Some((standing, table)) = &result.standing {
                <a class="nearness" href={table.to_string()}>
                    { svg_icon(LuUsers) }
                    <b>{ standing }</b>
                </a>
            }
            if let Some(objection) = &*objection {
                <p class="muted">{ objection }</p>
                <Button label={t!("take-it-back")} onclick={dispatch.on(Action::Rewind)} />
            }
            { choices(result, &dispatch) }
            { ways_to_share(result, &dispatch) }
            if result.offers_lesson {
                <a class="button inline streak" href="#/learn?lesson=corner">
                    { svg_icon(LuGraduationCap) }
                    { t!("offer-lesson") }
                </a>
            }
            if result.is_daily {
                <Streak />
            }
            if let Some(race) = &result.race {
                { comparison(race) }
            }
            { result.run.as_ref().map(run_report) }
            if let Some(best) = &result.leaderboard {
                <h3 class="eyebrow">{ t!("leaderboard") }</h3>
                { runs(best) }
            }
            if let Some(note) = &*clearing_note {
                <p class="muted">
                    { note }
                    { " " }
                    <Button
                        label={t!("back-up-now")}
                        class="inline"
                        onclick={move |()| store.save_backup()}
                    />
                </p>
            }
            <Toast is_shown={is_topmost} />
        </Modal>
    }
}

fn lead(result: &ResultModel) -> Html {
    html! {
        <dl class="result-lead">
            <dt class="unseen">{ &result.lead.label }</dt>
            <dd>{ &result.lead.shown }{ result.medal.map(medal) }</dd>
        </dl>
    }
}

fn win_head(result: &ResultModel) -> Html {
    html! {
        <>
            <div class="trophy" aria-hidden="true">{ square_chip(result.tile) }</div>
            { confetti() }
            <p class="muted">{ &result.detail }</p>
            <div class="result-head">
                { lead(result) }
                if let Some(best) = &result.new_best {
                    <span class="badge best">{ best }</span>
                }
            </div>
        </>
    }
}

/// For every result but a win. It speaks of the next tile only when there is no rival, run or friend to compare with.
fn ordinary_head(result: &ResultModel) -> Html {
    let is_compared = result.race.is_some() || result.run.is_some() || result.standing.is_some();
    html! {
        <>
            <div class="result-head">
                { lead(result) }
                <p class="muted">
                    if let Some(best) = &result.new_best {
                        <span class="badge best">{ best }</span>
                    } else if let Some(place) = &result.place {
                        <span>{ place }</span>
                    }
                    if let Some(gap) = &result.behind_best {
                        <span>{ gap }</span>
                    }
                    <span>
                        { &result.facts }
                    </span>
                </p>
            </div>
            if !is_compared {
                <p class="nearness">
                    { square_chip(result.tile) }
                    <span>
                        <b>{ &result.headline }</b>
                        { space_after(&result.headline) }
                        { &result.detail }
                    </span>
                </p>
            }
        </>
    }
}

/// The likeliest next step is the one filled button.
fn choices(result: &ResultModel, dispatch: &Dispatch) -> Html {
    let review = Action::Visit(Address::Page(Screen::Review(Source::Slot(result.slot))));
    let new_game = (t!("new-game"), Some(LuRotateCw), Action::NewGame);
    let choices = [
        result
            .is_daily
            .then_some((t!("share-result"), Some(LuShare), Action::ShareResult)),
        (result.race.is_some() && result.can_challenge).then_some((
            t!("challenge-back"),
            Some(LuSwords),
            Action::Challenge,
        )),
        result
            .can_continue
            .then_some((t!("continue"), None, Action::CloseDialog)),
        result.offers_new_puzzle.then_some((
            t!("new-puzzle"),
            Some(LuGrid2x2Plus),
            Action::ShowDialog(Dialog::NewPuzzle(None)),
        )),
        result.run.as_ref().map(|_| new_game.clone()),
        result
            .can_review
            .then_some((t!("review"), Some(LuLightbulb), review)),
        result.run.is_none().then_some(new_game),
        result
            .can_be_raced
            .then_some((t!("race-this-game"), Some(LuSwords), Action::RaceThisGame)),
    ];
    html! {
        <div class="buttons wide choices">
            for (index, (label, icon, action)) in choices.into_iter().flatten().enumerate() {
                <Button
                    {label}
                    {icon}
                    class={if index == 0 { "primary" } else { "" }}
                    onclick={dispatch.on(action)}
                />
            }
            if result.can_undo {
                <Undo id="undos-left-in-result" />
            }
        </div>
    }
}

/// Those that are not among the choices above them.
fn ways_to_share(result: &ResultModel, dispatch: &Dispatch) -> Html {
    html! {
        <div class="buttons wide sharing">
            if !result.is_daily {
                <Button
                    label={t!("share")}
                    name={t!("share-result")}
                    icon={LuShare}
                    class="quiet"
                    onclick={dispatch.on(Action::ShareResult)}
                />
            }
            <Button
                label={t!("screenshot")}
                icon={LuCamera}
                class="quiet"
                onclick={dispatch.on(Action::Screenshot)}
            />
            if result.can_challenge && result.race.is_none() {
                <Button
                    label={t!("challenge-short")}
                    name={t!("challenge-a-friend")}
                    icon={LuSwords}
                    class="quiet"
                    onclick={dispatch.on(Action::Challenge)}
                />
            }
        </div>
    }
}

#[function_component]
fn Streak() -> Html {
    let (_, days) = use_today();
    let next = use_selector(|state| match state.is_daily_stale() {
        true => t!("new-daily-out"),
        false => numbers::next_daily(state.now().ms_until_midnight()),
    });
    let streak = t!("streak-days", days = days);
    html! {
        <a class="button inline streak" href="#/calendar">
            { svg_icon(LuFlame) }
            { words::facts([streak, String::clone(&next)]) }
        </a>
    }
}
