//! The analysis board.

use corner::app::coaching::Study;
use corner::app::learn::{Analysis, AnalysisAction};
use corner::app::store::{Action, LearnAction, State};
use corner::app::text::{coach, words};
use corner::app::view::Tiles;
use corner::coach::Goal;
use corner::engine::{Cell, Direction, Look};
use icondata_lu::{LuPause, LuPencil, LuPlay, LuRedo2, LuShare, LuUndo2};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::features::coach_wait::CoachWait;
use crate::platform::page;
use crate::runtime::{use_dispatch, use_selector};
use crate::ui::{BoardView, Button, ChanceBars, Select, arrow, chip, pointer, switch};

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
    let board = analysis.position().to_board();
    let findings = match study {
        _ if analysis.variation.awaits_spawn() => {
            html!(
                <p class="muted">{ "Choose where the new tile lands." }</p>
            )
        }
        Some(study) if best.is_some() => {
            html!(
                <ChanceBars
                    chances={study.chances.chances}
                    goal={analysis.goal()}
                    {best}
                    notes={notes(study)}
                />
            )
        }
        Some(_) => html!(
            <p class="muted">{ "Nothing can move." }</p>
        ),
        None => html!(
            <CoachWait />
        ),
    };
    html! {
        <main class="page story">
            <h1 class="eyebrow">{ "Analysis board" }</h1>
            <div class="columns analysis">
                <div>
                    <div class="study-board">
                        <div class="stage">
                            <BoardView tiles={Tiles::of(&board)} {board} look={Look::Warm}>
                                if analysis.is_placing() {
                                    { cell_buttons(analysis, &onaction) }
                                } else {
                                    { best.map(|direction| pointer(direction, "")) }
                                }
                            </BoardView>
                        </div>
                    </div>
                    if analysis.is_placing() {
                        { brushes(analysis, &onaction) }
                    } else {
                        { moves(study, &dispatch.with(Action::Move)) }
                    }
                    <Transport analysis={analysis.clone()} />
                </div>
                <div>
                    <section
                        class="card findings"
                        aria-live={(!analysis.coach_plays).then_some("polite")}
                    >
                        <h2 class="eyebrow">{ format!("Chance of making {}", analysis.goal()) }</h2>
                        { findings }
                    </section>
                    <Options analysis={analysis.clone()} />
                </div>
            </div>
        </main>
    }
}

/// A button for each swipe, with its chance, so that a phone shows those without scrolling.
fn moves(study: Option<&Study>, onmove: &Callback<Direction>) -> Html {
    let chance =
        |direction: Direction| study.and_then(|study| study.chances.chances[direction as usize]);
    html! {
        <div class="arrows">
            for direction in [Direction::Left, Direction::Up, Direction::Down, Direction::Right] {
                <Button
                    label={words::capitalised(direction.name())}
                    icon={arrow(direction)}
                    class="icon-only"
                    note={chance(direction).map(|chance| (direction.name(), coach::percent(chance)))}
                    onclick={onmove.reform(move |()| direction)}
                />
            }
        </div>
    }
}

fn notes(study: &Study) -> [Option<String>; 4] {
    Direction::ALL.map(|direction| coach::reason_against(&study.chances, direction))
}

#[function_component]
fn Transport(Props { analysis }: &Props) -> Html {
    let dispatch = use_dispatch();
    let on = |action| dispatch.on(Action::Learn(LearnAction::Analysis(action)));
    let variation = &analysis.variation;
    html! {
        <div class="transport">
            <Button
                label="Undo"
                icon={LuUndo2}
                class="icon-only"
                disabled={!variation.can_undo()}
                onclick={on(AnalysisAction::Undo)}
            />
            <Button
                label="Redo"
                icon={LuRedo2}
                class="icon-only"
                disabled={!variation.can_redo()}
                onclick={on(AnalysisAction::Redo)}
            />
            <Button
                label={if analysis.coach_plays { "Stop the coach" } else { "Watch the coach play" }}
                icon={if analysis.coach_plays { LuPause } else { LuPlay }}
                class="icon-only"
                disabled={variation.awaits_spawn() && !analysis.coach_plays}
                onclick={on(AnalysisAction::ToggleCoach)}
            />
            <Button
                label="Share"
                icon={LuShare}
                class="icon-only"
                onclick={dispatch.on(Action::Learn(LearnAction::SharePosition))}
            />
            <Button
                label={if analysis.is_editing { "Done" } else { "Edit" }}
                icon={LuPencil}
                onclick={on(AnalysisAction::ToggleEditing)}
            />
        </div>
    }
}

#[function_component]
fn Options(Props { analysis }: &Props) -> Html {
    let onaction = use_onaction();
    let field = use_node_ref();
    // On a phone it may be out of sight.
    use_effect_with(analysis.refusal.clone(), |_| {
        page::focus(page::find(".story .refusal"))
    });

    let goals: Vec<Option<Goal>> = [None]
        .into_iter()
        .chain(Goal::choices().map(Some))
        .collect();
    let name =
        |goal: &Option<Goal>| goal.map_or("The next large tile".into(), |goal| goal.to_string());
    let load = {
        let field = field.clone();
        onaction.reform(move |()| {
            let text = field
                .cast::<HtmlTextAreaElement>()
                .map(|field| field.value());
            AnalysisAction::Load(text.unwrap_or_default())
        })
    };
    html! {
        <>
            <Select
                label="Target tile"
                options={goals.iter().map(name).collect::<Vec<_>>()}
                chosen={goals.iter().position(|&goal| goal == analysis.picked_goal).unwrap_or(0)}
                onchoose={onaction.reform(move |index: usize| AnalysisAction::PickGoal(goals[index]))}
            />
            { switch(
                "Choose the new tiles",
                "Otherwise they land at random",
                analysis.chooses_spawns,
                onaction.reform(|()| AnalysisAction::ToggleChosenSpawns),
            ) }
            if let Some(refusal) = &analysis.refusal {
                <p class="problem refusal" role="alert" tabindex="-1">{ refusal.to_string() }</p>
            }
            <label
                class="field"
            >
                <span>{ "A position code, a link or a grid of numbers" }</span>
                <textarea
                    ref={field}
                    rows="2"
                    spellcheck="false"
                    placeholder={analysis.position().to_string()}
                />
            </label>
            <Button label="Load" onclick={load} />
        </>
    }
}

fn cell_buttons(analysis: &Analysis, onaction: &Callback<AnalysisAction>) -> Html {
    let board = analysis.position().to_board();
    html! {
        <div class="cell-buttons">
            for (index, &cell) in board.cells().iter().enumerate() {
                <button
                    type="button"
                    aria-label={format!("Row {}, column {}: {}", index / 4 + 1, index % 4 + 1, words::cell(cell))}
                    disabled={!analysis.is_editing && cell != Cell::Empty}
                    onclick={onaction.reform(move |_| AnalysisAction::Place(index))}
                />
            }
        </div>
    }
}

fn brushes(analysis: &Analysis, onaction: &Callback<AnalysisAction>) -> Html {
    html! {
        <div class="brushes" role="group" aria-label="Tile to place">
            for exponent in analysis.brushes() {
                <button
                    type="button"
                    aria-pressed={(exponent == analysis.brush).to_string()}
                    onclick={onaction.reform(move |_| AnalysisAction::PickBrush(exponent))}
                >
                    if exponent == 0 {
                        <span class="chip">{ "Clear" }</span>
                    } else {
                        { chip(exponent) }
                    }
                </button>
            }
        </div>
    }
}
