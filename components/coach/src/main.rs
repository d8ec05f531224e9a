//! What `static/coach-worker.js` calls.

use corner::app::desk::Desk;
use corner::app::view::Reply;
use corner::coach::Coach;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct CoachWorker(Desk);

#[wasm_bindgen]
impl CoachWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, String> {
        Coach::load(weights).map(|coach| Self(Desk::new(coach))).map_err(|error| error.to_string())
    }

    pub fn begin(&mut self, kind: &str, subject: &str, detail: &str) -> Result<(), String> {
        self.0.begin([kind, subject, detail]).map_err(|error| error.to_string())
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    pub fn step(&mut self) -> Option<Vec<String>> {
        self.0.step().map(Reply::into_texts)
    }
}

fn main() {}
