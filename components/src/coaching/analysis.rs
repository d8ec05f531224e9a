//! The analysis board.

use std::rc::Rc;

use corner::app::learn::{Analysis, Spawns, read_position};
use corner::app::text::words;
use corner::app::view::{Command, Tiles};
use corner::coach::{Goal, Position};
use corner::engine::{Cell, Direction, Look};
use corner_ui::platform::{clock, page};
use corner_ui::ui::{BoardView, Button, Select, arrow_buttons, chip, switch};
use icondata_lu::{LuPause, LuPencil, LuPlay, LuRedo2, LuShare, LuUndo2};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use yew_hooks::use_interval;

use crate::ask;
use crate::chances::{chance_bars, pointer};
use crate::hooks::{use_commands, use_study};

const OPENING: &str = "0000000000001100";
const COACH_MOVE_MS: u32 = 350;
/// The exponent of 32768.
const LARGEST_PLACED: u32 = 15;

#[derive(Clone, PartialEq)]
struct Workbench {
    analysis: Analysis,
    is_editing: bool,
    /// The exponent that a tap places, with 0 to empty the cell.
    brush: u32,
    chooses_spawns: bool,
    coach_plays: bool,
    /// `None` follows the position.
    goal: Option<Goal>,
    problem: Option<String>,
}

type Change = Box<dyn FnOnce(&mut Workbench)>;

impl Reducible for Workbench {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        change(Rc::make_mut(&mut self));
        self
    }
}

impl Workbench {
    fn opening(text: &str) -> Self {
        let read = read_position(if text.is_empty() { OPENING } else { text });
        let position = read.clone().or_else(|_| read_position(OPENING)).expect("the opening is a position code");
        let analysis = Analysis::new(position);
        Self {
            analysis,
            is_editing: false,
            brush: 1,
            chooses_spawns: false,
            coach_plays: false,
            goal: None,
            problem: read.err(),
        }
    }

    fn load(&mut self, text: &str) {
        self.problem = read_position(text).map(|position| self.analysis.set(position)).err();
    }

    fn play(&mut self, way: Direction) {
        let spawns =
            if self.chooses_spawns && !self.coach_plays { Spawns::Chosen } else { Spawns::Random(clock::now().seed) };
        self.analysis.play(way, spawns);
        (self.is_editing, self.problem, self.brush) = (false, None, self.brush.clamp(1, 2));
    }
}

/// A callback that changes the workbench.
fn on<T: 'static>(bench: &UseReducerHandle<Workbench>, change: fn(&mut Workbench, T)) -> Callback<T> {
    let bench = bench.dispatcher();
    Callback::from(move |value| bench.dispatch(Box::new(move |bench| change(bench, value))))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The position that the address gives.
    pub text: String,
}

#[function_component]
pub fn AnalysisScreen(Props { text }: &Props) -> Html {
    let (bench, field) = (use_reducer_eq(|| Workbench::opening(text)), use_node_ref());
    let (analysis, position) = (&bench.analysis, bench.analysis.position());
    let (goal, board) = (bench.goal.unwrap_or(Goal::next_for(position)), position.to_board());
    let study = use_study(position, goal);
    let (load, play) = (on(&bench, |bench, text: String| bench.load(&text)), on(&bench, Workbench::play));
    use_address(text, position, load.clone());
    use_commands(on(&bench, |bench, command| match command {
        Command::Move(way) if !bench.is_editing => bench.play(way),
        Command::Undo => bench.analysis.undo(),
        _ => {}
    }));
    let best = study.as_ref().ok().and_then(|study| study.chances.best).filter(|_| !analysis.awaits_spawn());
    let coach_moves = play.clone();
    use_interval(
        move || best.into_iter().for_each(|way| coach_moves.emit(way)),
        if bench.coach_plays { COACH_MOVE_MS } else { 0 },
    );

    // On a phone it may be out of sight.
    use_effect_with(bench.problem.clone(), |_| page::focus(page::find(".story .problem")));
    let pasted = field.clone();
    let goals: Vec<Goal> = Goal::choices().collect();
    html! {
        <main class="page story">
            <h1 class="eyebrow">{"Analysis board"}</h1>
            <div class="columns">
                <div>
                    <div class="study-board">
                        <div class="stage">
                            <BoardView tiles={Tiles::of(&board)} board={board.clone()} look={Look::Warm}>
                                if bench.is_editing || analysis.awaits_spawn() { {cell_buttons(&bench)} } else { {best.map(|way| pointer(way, ""))} }
                            </BoardView>
                        </div>
                    </div>
                    if bench.is_editing || analysis.awaits_spawn() { {brushes(&bench)} } else { {arrow_buttons(false, &play)} }
                    <div class="transport">
                        <Button label="Undo" icon={LuUndo2} class="icon-only" disabled={!analysis.can_undo()} onclick={on(&bench, |bench, ()| bench.analysis.undo())} />
                        <Button label="Redo" icon={LuRedo2} class="icon-only" disabled={!analysis.can_redo()} onclick={on(&bench, |bench, ()| bench.analysis.redo())} />
                        <Button
                            label={if bench.coach_plays { "Stop the coach" } else { "Watch the coach play" }}
                            icon={if bench.coach_plays { LuPause } else { LuPlay }}
                            class="icon-only"
                            disabled={analysis.awaits_spawn() && !bench.coach_plays}
                            onclick={on(&bench, |bench, ()| bench.coach_plays ^= true)}
                        />
                        <Button label="Share" icon={LuShare} class="icon-only" onclick={move |()| ask("share", address(position))} />
                        <Button
                            label={if bench.is_editing { "Done" } else { "Edit" }}
                            icon={LuPencil}
                            onclick={on(&bench, |bench, ()| (bench.is_editing, bench.coach_plays, bench.brush) = (!bench.is_editing, false, 1))}
                        />
                    </div>
                </div>
                <div>
                    <section class="card findings" aria-live={(!bench.coach_plays).then_some("polite")}>
                        <h2 class="eyebrow">{format!("Chance of making {goal}")}</h2>
                        {match &study {
                            _ if analysis.awaits_spawn() => html!(<p class="muted">{"Choose where the new tile lands."}</p>),
                            Ok(study) if best.is_some() => chance_bars(study.chances.chances, goal, best, None, Some(study)),
                            Ok(_) => html!(<p class="muted">{"Nothing can move."}</p>),
                            Err(waiting) => html!(<p class="muted">{waiting}</p>),
                        }}
                    </section>
                    <Select
                        label="Judge toward"
                        options={std::iter::once("The next large tile".into()).chain(goals.iter().map(Goal::to_string)).collect::<Vec<_>>()}
                        chosen={goals.iter().position(|&goal| Some(goal) == bench.goal).map_or(0, |index| index + 1)}
                        onchoose={on(&bench, |bench, index: usize| bench.goal = index.checked_sub(1).and_then(|index| Goal::choices().nth(index)))}
                    />
                    {switch("Choose the new tiles", "Otherwise they land at random", bench.chooses_spawns, on(&bench, |bench, ()| bench.chooses_spawns ^= true))}
                    if let Some(problem) = &bench.problem {
                        <p class="problem" role="alert" tabindex="-1">{problem}</p>
                    }
                    <label class="field">
                        <span>{"A position code, a link or a grid of numbers"}</span>
                        <textarea ref={field} rows="2" spellcheck="false" placeholder={position.to_string()} />
                    </label>
                    <Button label="Load" onclick={load.reform(move |()| pasted.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default())} />
                </div>
            </div>
        </main>
    }
}

fn address(position: Position) -> String {
    format!("analysis?board={position}")
}

/// The address follows the board, and the board an address that the player brings.
#[hook]
fn use_address(text: &str, position: Position, load: Callback<String>) {
    // The page answers a moment later, by when the board may have moved on.
    let sent = use_mut_ref(Vec::<String>::new);
    let (sending, shown) = (sent.clone(), text.to_owned());
    let is_unreadable = !text.is_empty() && read_position(text).is_err();
    use_effect_with((position, is_unreadable), move |(position, _)| {
        if position.to_string() != shown || !sending.borrow().is_empty() {
            sending.borrow_mut().push(position.to_string());
            ask("address", address(*position));
        }
    });
    use_effect_with(text.to_owned(), move |text| {
        let echo = sent.borrow().iter().rposition(|code| code == text);
        match echo {
            Some(index) => drop(sent.borrow_mut().drain(..=index)),
            None if !text.is_empty() => load.emit(text.clone()),
            None => {}
        }
    });
}

fn cell_buttons(bench: &UseReducerHandle<Workbench>) -> Html {
    let board = bench.analysis.position().to_board();
    let place = on(bench, |bench, index| bench.analysis.place(index, bench.brush));
    let button = |(index, &cell): (usize, &Cell)| {
        let label = format!("Row {}, column {}: {}", index / 4 + 1, index % 4 + 1, words::cell(cell));
        let disabled = !bench.is_editing && cell != Cell::Empty;
        html!(<button type="button" aria-label={label} {disabled} onclick={place.reform(move |_| index)} />)
    };
    html!(<div class="cell-buttons">{for board.cells().iter().enumerate().map(button)}</div>)
}

fn brushes(bench: &UseReducerHandle<Workbench>) -> Html {
    let exponents = if bench.is_editing { 0..=LARGEST_PLACED } else { 1..=2 };
    let choose = on(bench, |bench, exponent| bench.brush = exponent);
    html! {
        <div class="brushes" role="group" aria-label="Tile to place">
            for exponent in exponents {
                <button type="button" aria-pressed={(exponent == bench.brush).to_string()} onclick={choose.reform(move |_| exponent)}>
                    if exponent == 0 { <span class="chip">{"Clear"}</span> } else { {chip(exponent)} }
                </button>
            }
        </div>
    }
}
