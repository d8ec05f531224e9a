//! One pure reducer. It is given the time and its randomness, and returns what should happen outside as values.

mod action;
mod clock;
mod ledger;
mod merge;
mod open;
mod play;
mod state;
mod table;

pub use action::{Action, Cue, Effect, Loaded, Now};
pub use state::{Question, State};
pub use table::{LastEvent, Phase, Table};

/// Applies one action.
pub fn reduce(state: &mut State, action: Action, now: Now) -> Vec<Effect> {
    let mut reducer = Reducer { state, now, effects: Vec::new() };
    reducer.apply(action);
    reducer.effects
}

/// One action's work. Its methods are grouped by topic in this module's files.
struct Reducer<'a> {
    state: &'a mut State,
    now: Now,
    effects: Vec<Effect>,
}

impl Reducer<'_> {
    fn apply(&mut self, action: Action) {
        // What another tab stored is newer than this tab's game, so this tab's clock must not end that game first.
        if !matches!(action, Action::Loaded(_)) {
            self.advance_clock();
        }
        match action {
            Action::Open(hash) => self.open_address(&hash),
            Action::Visit(address) => self.go_to(&address),
            Action::Move(direction) => self.make_move(direction),
            Action::Undo => self.undo(),
            Action::NewGame => self.request_new_game(false),
            Action::NewGameByKey => self.request_new_game(true),
            Action::Quit => self.request_quit(),
            Action::Answer(yes) => self.answer(yes),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::EndRun => self.end_run(),
            Action::CloseResult => self.close_result(),
            Action::ShowResult => self.show_result(),
            Action::Tick => self.tick(),
            Action::Hide => self.stop_clock(),
            Action::Show => self.turn_daily(false),
            Action::UseHint => self.use_hint(),
            Action::Configure(settings) => self.configure(settings),
            Action::Import(recording) => self.import(*recording),
            Action::PlayFrom(recording, move_count) => self.import(recording.cut_at(move_count)),
            Action::RaceThisGame => self.race_this_game(),
            Action::Reviewed { id, moves, accuracy } => self.note_accuracy(id, moves, accuracy),
            Action::Delete(id) => self.delete(id),
            Action::Restore(backup) => self.restore(backup),
            Action::Loaded(loaded) => loaded.into_iter().for_each(|loaded| self.load(loaded)),
            Action::Report(problem) => self.state.problem = problem,
        }
    }
}
