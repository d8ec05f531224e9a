//! The analysis board.

use corner::app::coaching::Study;
use corner::app::learn::{Analysis, AnalysisAction};
use corner::app::store::{Action, LearnAction, State};
use corner::app::text::{coach, numbers};
use corner::app::view::Tiles;
use corner::coach::{Basis, Goal, Unreviewable};
use corner::engine::{Direction, Look};
use corner::formats::position::{SIZES, code};
use corner::t;
use icondata_lu::{LuPause, LuPencil, LuPlay, LuRedo2, LuShare, LuUndo2};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::editing::{brushes, cell_buttons, screenshot};
use crate::features::coach_wait::CoachWait;
use crate::platform::page;
use crate::runtime::{use_dispatch, use_selector, use_store};
use crate::ui::{
    BoardView, Button, ChanceBars, Select, file_button, noted_arrow_buttons, pointer, switch,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Analysis,
}

#[hook]
fn use_onaction() -> Callback<AnalysisAction> {
    use_dispatch().with(|action| Action::Learn(LearnAction::Analysis(action)))
}

#[function_component]
pub fn AnalysisBoard(Props { analysis }: &Props) -> Html {
    let dispatch = use_dispatch();
    let onaction = use_onaction();
    let study = use_selector(State::study);
    let study = study.as_deref().ok();
    let best = study.and_then(|study| study.chances.best);
    // Left on the Edit button, a Space between two numbers would press it.
    use_effect_with(analysis.is_editing, |&is_editing| {
        page::focus(page::find(".study-board .cells").filter(|_| is_editing))
    });
    let board = analysis.board().clone();
    let is_choosing_tile = analysis.is_placing() || analysis.correcting.is_some();
    // A phone shows the chances on the buttons, without scrolling.
    let chances = study.map(|study| {
        study
            .chances
            .chances
            .map(|chance| chance.map(coach::percent))
    });
    html! {
        <main class="page story">
            <h1 class="eyebrow">{ t!("analysis-board") }</h1>
            <div class="columns analysis">
                <div>
                    { screenshot(analysis) }
                    <div class="study-board">
                        <div class="stage">
                            <BoardView tiles={Tiles::of(&board)} {board} look={Look::Warm}>
                                if !is_choosing_tile {
                                    { best.map(|direction| pointer(direction, "")) }
                                }
                                if is_choosing_tile || !analysis.unsure.is_empty() {
                                    { cell_buttons(analysis, &onaction) }
                                }
                            </BoardView>
                        </div>
                    </div>
                    if is_choosing_tile {
                        { brushes(analysis, &onaction) }
                    } else {
                        { noted_arrow_buttons(false, &dispatch.with(Action::Move), chances.unwrap_or_default()) }
                    }
                    <Transport analysis={analysis.clone()} />
                    if analysis.is_editing {
                        <p class="muted with-keyboard">{ t!("analysis-typing") }</p>
                    }
                </div>
                <div>
                    <section
                        class="card findings"
                        aria-live={(!analysis.coach_plays).then_some("polite")}
                    >
                        { findings(analysis, study) }
                    </section>
                    <Options analysis={analysis.clone()} />
                </div>
            </div>
        </main>
    }
}

fn findings(analysis: &Analysis, study: Option<&Study>) -> Html {
    let remark = |text: String| {
        html!(
            <p class="muted">{ text }</p>
        )
    };
    if analysis.subject().is_none() {
        return remark(Unreviewable::Size(analysis.board().size()).to_string());
    }
    if analysis.variation.awaits_spawn() {
        return remark(t!("analysis-place-spawn"));
    }
    let Some(Study { chances, .. }) = study else {
        return html!(
            <CoachWait />
        );
    };
    if chances.best.is_none() {
        return remark(t!("analysis-blocked"));
    }
    let heading = coach::chance_heading(chances.goal, chances.basis);
    html! {
        <>
            <h2 class="eyebrow">{ &heading }</h2>
            <ChanceBars
                chances={chances.chances}
                {heading}
                ranking={(chances.basis == Basis::Ranking).then(|| chances.ranking.clone())}
                best={chances.best}
                notes={Direction::ALL.map(|direction| coach::reason_against(chances, direction))}
            />
        </>
    }
}

#[function_component]
fn Transport(Props { analysis }: &Props) -> Html {
    let dispatch = use_dispatch();
    let on = |action| dispatch.on(Action::Learn(LearnAction::Analysis(action)));
    let variation = &analysis.variation;
    html! {
        <div class="transport">
            <Button
                label={t!("undo")}
                icon={LuUndo2}
                class="icon-only"
                disabled={!variation.can_undo()}
                onclick={on(AnalysisAction::Undo)}
            />
            <Button
                label={t!("redo")}
                icon={LuRedo2}
                class="icon-only"
                disabled={!variation.can_redo()}
                onclick={on(AnalysisAction::Redo)}
            />
            <Button
                label={if analysis.coach_plays { t!("stop-the-coach") } else { t!("watch-the-coach-play") }}
                icon={if analysis.coach_plays { LuPause } else { LuPlay }}
                class="icon-only"
                disabled={(variation.awaits_spawn() || analysis.subject().is_none()) && !analysis.coach_plays}
                onclick={on(AnalysisAction::ToggleCoach)}
            />
            <Button
                label={t!("share")}
                icon={LuShare}
                class="icon-only"
                onclick={dispatch.on(Action::Learn(LearnAction::SharePosition))}
            />
            <Button
                label={if analysis.is_editing { t!("done") } else { t!("edit") }}
                icon={LuPencil}
                onclick={on(AnalysisAction::ToggleEditing)}
            />
        </div>
    }
}

#[function_component]
fn Options(Props { analysis }: &Props) -> Html {
    let onaction = use_onaction();
    let store = use_store();
    let dispatch = use_dispatch();
    let field = use_node_ref();
    // On a phone it may be out of sight.
    use_effect_with(analysis.refusal.clone(), |_| {
        page::focus(page::find(".story .refusal"))
    });

    let goals: Vec<Option<Goal>> = [None]
        .into_iter()
        .chain(analysis.goals().into_iter().map(Some))
        .collect();
    let name =
        |goal: &Option<Goal>| goal.map_or(t!("the-next-large-tile"), |goal| goal.to_string());
    let load = {
        let field = field.clone();
        dispatch.with(move |()| {
            let text = field
                .cast::<HtmlTextAreaElement>()
                .map(|field| field.value());
            Action::Paste(text.unwrap_or_default())
        })
    };
    html! {
        <>
            if analysis.is_editing {
                <Select
                    label={t!("size")}
                    options={Vec::from(SIZES.map(numbers::size))}
                    chosen={SIZES.iter().position(|&size| size == analysis.board().size()).unwrap_or(0)}
                    onchoose={onaction.reform(|index: usize| AnalysisAction::PickSize(SIZES[index]))}
                />
            }
            if goals.len() > 1 {
                <Select
                    label={t!("target-tile")}
                    options={goals.iter().map(name).collect::<Vec<_>>()}
                    chosen={goals.iter().position(|&goal| goal == analysis.picked_goal).unwrap_or(0)}
                    onchoose={onaction.reform(move |index: usize| AnalysisAction::PickGoal(goals[index]))}
                />
            }
            { switch(
                    t!("choose-the-new-tiles"),
                    t!("choose-tiles-detail"),
                    analysis.chooses_spawns,
                    onaction.reform(|()| AnalysisAction::ToggleChosenSpawns),
                ) }
            if let Some(refusal) = &analysis.refusal {
                <p class="problem refusal" role="alert" tabindex="-1">{ refusal.to_string() }</p>
            }
            { file_button(t!("open-a-screenshot"), false, Callback::from(move |files| store.import(files))) }
            <label
                class="field"
            >
                <span>{ t!("analysis-paste") }</span>
                <textarea
                    ref={field}
                    rows="2"
                    spellcheck="false"
                    placeholder={code::write(analysis.board())}
                />
            </label>
            <Button label={t!("load")} onclick={load} />
        </>
    }
}
