//! What `static/coach-worker.js` calls. It gives [`Reply`]s as JSON, and reads none, which keeps a parser out of it.

use corner::app::view::Reply;
use corner::coach::{Coach, Effort, Position, Reviewer};
use corner::formats::replay_of_vrs;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct CoachWorker {
    coach: Coach,
    task: Option<Task>,
}

enum Task {
    Hint(Position),
    Review(Box<Reviewer>),
}

fn words(error: impl ToString) -> String {
    error.to_string()
}

#[wasm_bindgen]
impl CoachWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, String> {
        Ok(Self { coach: Coach::load(weights).map_err(words)?, task: None })
    }

    pub fn begin_hint(&mut self, code: &str) -> Result<(), String> {
        self.task = Some(Task::Hint(code.parse().map_err(words)?));
        Ok(())
    }

    pub fn begin_review(&mut self, vrs: &str) -> Result<(), String> {
        let replay = replay_of_vrs(vrs.as_bytes()).map_err(words)?;
        self.task = Some(Task::Review(Box::new(Reviewer::new(&replay).map_err(words)?)));
        Ok(())
    }

    /// Does a short slice of the work. Nothing comes back once it is done.
    pub fn step(&mut self) -> Result<Option<String>, String> {
        let reply = match self.task.take() {
            None => return Ok(None),
            Some(Task::Hint(position)) => Reply::Advice(self.coach.advise(position, Effort::Deep)),
            Some(Task::Review(mut reviewer)) => {
                let moves = reviewer.step(&mut self.coach);
                let summary = reviewer.is_done().then(|| reviewer.summary());
                self.task = summary.is_none().then_some(Task::Review(reviewer));
                Reply::Judged { moves, summary }
            }
        };
        serde_json::to_string(&reply).map(Some).map_err(words)
    }
}

fn main() {}
