//! Trains the network by self-play and packs it into a weights file. The same seed and length give the same file.

mod calibration;
pub mod checkpoint;
mod export;
mod goals;
mod model;
mod schedule;
mod self_play;

pub use export::weights_file;
pub use goals::{GoalTrainer, goal_trainers, goal_weights_file};
pub use model::Model;
pub use self_play::{Progress, play_round};
