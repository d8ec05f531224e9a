use corner::address::Address;
use corner::engine::{Cell, Mode, Setup};
use corner::formats::values;
use corner::game::Slot;
use corner::store::Action;
use yew::prelude::*;

use crate::browser;
use crate::host;
use crate::widgets::{Button, alert, select, use_local};

struct Form {
    size: usize,
    goal: usize,
    seed: String,
    problem: Option<String>,
}

fn sizes() -> Vec<String> {
    Setup::PUZZLE_SIZES.iter().map(|size| format!("{0}×{0}", size.rows())).collect()
}

fn goals() -> Vec<String> {
    Setup::PUZZLE_GOALS.map(|exponent| Cell::Tile(exponent).to_string()).collect()
}

impl Form {
    /// Starts from the size and goal of the puzzle on the table, if it is one.
    fn new() -> Self {
        let setup = host::state().table.game.setup;
        let rules = if setup.mode() == Mode::Puzzle { setup.rules() } else { Mode::Puzzle.info().rules };
        let size = Setup::PUZZLE_SIZES.iter().position(|&size| size == rules.size).unwrap_or(0);
        Self { size, goal: (rules.goal - Setup::PUZZLE_GOALS.start()) as usize, seed: String::new(), problem: None }
    }

    fn submit(&mut self, event: SubmitEvent) {
        event.prevent_default();
        let seed = if self.seed.trim().is_empty() { browser::now().seed.to_string() } else { self.seed.clone() };
        let chosen = |options: Vec<String>, index: usize| options.into_iter().nth(index).unwrap_or_default();
        match values::puzzle(&chosen(sizes(), self.size), &chosen(goals(), self.goal), &seed) {
            Ok(setup) => {
                host::close_panel();
                host::dispatch(Action::Visit(Address::Game(Slot::Seeded(setup))));
            }
            Err(refusal) => self.problem = Some(refusal.to_string()),
        }
    }
}

#[function_component]
pub fn PuzzleForm() -> Html {
    let local = use_local(Form::new);
    let form = local.get();
    let oninput =
        local.setter(|form, event: InputEvent| (form.seed, form.problem) = (browser::field_value(&event), None));
    let randomise = local.with((), |form, ()| (form.seed, form.problem) = (browser::now().seed.to_string(), None));
    html! {
        <form onsubmit={local.setter(Form::submit)}>
            <div class="fields">
                {select("Size", sizes(), form.size, local.setter(|form, size| form.size = size))}
                {select("Goal", goals(), form.goal, local.setter(|form, goal| form.goal = goal))}
            </div>
            <div class="fields">
                <label class="field">
                    <span>{"Seed"}</span>
                    <input inputmode="numeric" placeholder="Empty for any" value={form.seed.clone()} aria-invalid={form.problem.is_some().then_some("true")} {oninput} />
                </label>
                {Button::text("Random").on(randomise)}
            </div>
            // Always one child here: a changing count would make Yew rebuild the fields, and lose the focus.
            {form.problem.as_deref().map(alert).unwrap_or_default()}
            <div class="buttons wide"><button class="button primary">{"Play puzzle"}</button></div>
        </form>
    }
}
