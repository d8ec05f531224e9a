//! What `static/coach-worker.js` calls. Requests and replies cross as JSON.

use corner::app::coaching::{Failure, Reply, Worker};
use corner::coach::Coach;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct CoachWorker(Worker);

fn json(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("replies hold only strings, numbers and lists")
}

/// An error is the reply that tells of it.
#[wasm_bindgen]
impl CoachWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, String> {
        let coach =
            Coach::load(weights).map_err(|_| json(&Reply::Failed(Failure::DamagedWeights)))?;
        Ok(Self(Worker::new(coach)))
    }

    pub fn begin(&mut self, request: &str) -> Result<(), String> {
        let request =
            serde_json::from_str(request).map_err(|_| json(&Reply::Failed(Failure::BadRequest)))?;
        self.0.begin(request);
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    pub fn step(&mut self) -> Option<String> {
        self.0.step().as_ref().map(json)
    }
}

fn main() {}
