use crate::engine::Direction;

/// A drag must be longer than this many pixels.
const THRESHOLD: i32 = 10;
/// On a button a short slip is a tap. This is about as far as browsers let a tap slip.
const THRESHOLD_ON_BUTTON: i32 = 15;

/// One finger, pen or mouse, from its press on.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    pub pointer: i32,
    pub start: (i32, i32),
    pub began_on_button: bool,
}

impl Swipe {
    pub fn release(self, pointer: i32, (x, y): (i32, i32)) -> Option<Direction> {
        let (across, down) = (x - self.start.0, y - self.start.1);
        let threshold = if self.began_on_button { THRESHOLD_ON_BUTTON } else { THRESHOLD };
        let direction = match (across.abs() > down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        (pointer == self.pointer && across.abs().max(down.abs()) > threshold).then_some(direction)
    }
}
