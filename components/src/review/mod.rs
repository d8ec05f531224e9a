//! The coach's review of a game, drawn around the replay viewer.

mod moments;
mod outlook;
mod retry;
mod summary;

use corner::address::Source;
use corner::coach::{MoveReview, Summary, reviewable};
use corner::coaching::Reply;
use corner::formats::{Recording, write_vrs};
use corner::store::Action;
use yew::prelude::*;

pub use moments::moments;
pub use outlook::{current_move, outlook};
pub use summary::summary;

use crate::browser::coach::{self, Task};
use crate::host;
use crate::widgets::{Local, Shown, use_local};

/// A review, as far as it has come.
#[derive(Default)]
pub struct Review {
    download_percent: Option<u32>,
    moves: Vec<MoveReview>,
    summary: Option<Summary>,
    error: Option<String>,
    /// Raised to try again after an error.
    attempt: u32,
    /// The index of the moment that is being retried.
    retrying: Option<usize>,
}

impl Review {
    fn receive(&mut self, reply: Reply) {
        self.moves.extend(reply.moves);
        (self.download_percent, self.summary, self.error) = (reply.percent, reply.summary, reply.error);
    }
}

/// Why there can be no review, if there cannot.
fn obstacle(game: &Recording) -> Option<String> {
    reviewable(&game.replay)
        .err()
        .map(|why| why.to_string())
        .or_else(|| game.replay.moves().is_empty().then(|| "This game has no moves to review.".into()))
}

/// Reviews the game for as long as `is_wanted` holds and the component lives.
#[hook]
pub fn use_review(game: &Shown, source: Source, is_wanted: bool) -> Local<Review> {
    let local = use_local(Review::default);
    let (review, game, attempt) = (local.clone(), game.0.clone(), local.get().attempt);
    use_effect_with((is_wanted, attempt), move |_| {
        let replay = (is_wanted && obstacle(&game).is_none()).then(|| write_vrs(&game)).flatten();
        let job = replay.map(|replay| {
            review.change(|review| *review = Review { attempt, ..Review::default() });
            let moves = game.replay.frame().move_count();
            let receive = move |reply: Reply| {
                if let Some(summary) = &reply.summary {
                    record(source, moves, summary.accuracy);
                }
                review.change(|review| review.receive(reply));
            };
            coach::ask(Task::Review(replay), receive.into())
        });
        move || drop(job)
    });
    local
}

fn record(source: Source, moves: u32, accuracy: u8) {
    let id = match source {
        Source::History(id) => Some(id),
        Source::Slot(slot) => host::state().game(slot).map(|game| game.id),
        Source::Rival(_) | Source::ImportedReplay => None,
    };
    if let Some(id) = id {
        host::dispatch(Action::Reviewed { id, moves, accuracy });
    }
}
