//! How things read and move on screen, worked out here so that it is tested without a browser.

mod ghost;
pub mod keys;
pub mod numbers;
mod playback;
mod sprites;
mod swipe;
pub mod words;

pub use ghost::{Ghost, Standing};
pub use playback::{Playback, SPEEDS};
pub use sprites::{Entrance, Sprite, Sprites};
pub use swipe::Swipe;
