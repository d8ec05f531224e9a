//! What `static/coach-worker.js` calls. Every answer is a [`Reply`] as JSON.

use corner::coach::{Coach, Effort, Position, Reviewer};
use corner::coaching::Reply;
use corner::formats::replay_of_vrs;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Desk {
    coach: Coach,
    reviewer: Option<Reviewer>,
}

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, String> {
        Ok(Self { coach: Coach::load(weights).map_err(|error| error.to_string())?, reviewer: None })
    }

    pub fn hint(&mut self, code: &str) -> Result<String, String> {
        let position = code.parse::<Position>().map_err(|error| error.to_string())?;
        json(&Reply { advice: Some(self.coach.advise(position, Effort::Deep)), ..Reply::default() })
    }

    /// Takes the game as a `.vrs` replay, which has no seed for the coach to see.
    pub fn begin_review(&mut self, replay: &str) -> Result<(), String> {
        let replay = replay_of_vrs(replay.as_bytes()).map_err(|refusal| refusal.to_string())?;
        self.reviewer = Some(Reviewer::new(&replay).map_err(|why| why.to_string())?);
        Ok(())
    }

    /// Does a short slice of the review. Nothing comes back once the summary has.
    pub fn step(&mut self) -> Result<Option<String>, String> {
        let Some(reviewer) = &mut self.reviewer else { return Ok(None) };
        let moves = reviewer.step(&mut self.coach);
        let summary = self.reviewer.take_if(|reviewer| reviewer.is_done()).map(|reviewer| reviewer.summary());
        json(&Reply { moves, summary, ..Reply::default() }).map(Some)
    }
}

fn json(reply: &Reply) -> Result<String, String> {
    serde_json::to_string(reply).map_err(|error| error.to_string())
}

fn main() {}
