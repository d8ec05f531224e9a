use corner::app::store::{Action, State};
use corner::engine::{Cell, Deal, Mode, Setup};
use corner::t;
use yew::prelude::*;

use crate::platform::clock;
use crate::runtime::{use_dispatch, use_selector};
use crate::ui::{Button, Select, input_value};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Option<String>,
}

/// The places of the open puzzle's size and goal among the choices, or those of the usual one.
fn first_choice(state: &State) -> (usize, usize) {
    let setup = state.open().game().setup();
    let rules = if setup.info().deal == Deal::Chosen {
        setup.rules()
    } else {
        Mode::Puzzle.info().rules
    };
    let size = Setup::PUZZLE_SIZES
        .iter()
        .position(|&size| size == rules.size)
        .unwrap_or(0);
    (size, (rules.goal - Setup::PUZZLE_GOALS.start()) as usize)
}

#[function_component]
pub fn PuzzleForm(Props { problem }: &Props) -> Html {
    let (first_size, first_goal) = *use_selector(first_choice);
    let size = use_state(|| first_size);
    let goal = use_state(|| first_goal);
    let seed = use_state(String::new);
    let sizes: Vec<String> = Setup::PUZZLE_SIZES
        .iter()
        .map(|size| format!("{0}×{0}", size.rows()))
        .collect();
    let goals: Vec<String> = Setup::PUZZLE_GOALS
        .map(|exponent| Cell::Tile(exponent).to_string())
        .collect();
    let start = Action::StartPuzzle {
        size: sizes[*size].clone(),
        goal: goals[*goal].clone(),
        seed: (*seed).clone(),
    };
    let onsubmit = use_dispatch().with(move |event: SubmitEvent| {
        event.prevent_default();
        start.clone()
    });
    let set_seed = seed.setter().to_callback();
    html! {
        <form {onsubmit}>
            <div class="fields">
                <Select
                    label={t!("size")}
                    options={sizes}
                    chosen={*size}
                    onchoose={size.setter().to_callback()}
                />
                <Select
                    label={t!("goal")}
                    options={goals}
                    chosen={*goal}
                    onchoose={goal.setter().to_callback()}
                />
            </div>
            <div class="fields">
                <label class="field">
                    <span>{ t!("seed") }</span>
                    <input
                        inputmode="numeric"
                        placeholder={t!("any-number-or-none")}
                        value={(*seed).clone()}
                        aria-invalid={problem.is_some().then_some("true")}
                        oninput={set_seed.reform(input_value)}
                    />
                </label>
                <Button
                    label={t!("random")}
                    onclick={set_seed.reform(|()| clock::now().seed.to_string())}
                />
            </div>
            if let Some(problem) = problem {
                <p class="problem" role="alert">{ problem }</p>
            }
            <div
                class="buttons wide"
            >
                <button class="button primary">{ t!("play-puzzle") }</button>
            </div>
        </form>
    }
}
