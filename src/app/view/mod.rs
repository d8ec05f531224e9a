//! How things move on screen and what inputs mean, worked out here so that it is tested without a browser.

mod face;
mod ghost;
mod keys;
mod month;
mod playback;
mod plot;
mod swipe;
mod taps;
mod tiles;

pub use face::Face;
pub use ghost::Ghost;
pub use keys::{Command, KeyPress};
pub use month::Month;
pub use playback::{Playback, SPEEDS};
pub use plot::{Pin, Plot};
pub use swipe::{Fingers, Press};
pub use taps::Taps;
pub use tiles::{Entrance, Tile, Tiles};
