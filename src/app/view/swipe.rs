//! From fingers, pens and mice to moves.

use crate::engine::Direction;

/// On release, a drag must be longer than this many pixels.
const SHORTEST: i32 = 10;
/// On a button a short slip is a tap. This is about as far as browsers let a tap slip.
const SHORTEST_ON_BUTTON: i32 = 15;
/// A drag this long and mostly along one axis acts without waiting for its release.
const PLAIN: i32 = 30;
/// Two fingers that land within this time are a pinch. A finger that came earlier is only resting.
const PINCH_MS: u64 = 400;

#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    pub pointer: i32,
    pub at: (i32, i32),
    pub steady_ms: u64,
    pub is_on_button: bool,
    /// Where a hand that holds the device touches the screen.
    pub is_at_edge: bool,
}

/// The presses that may still become a move.
#[derive(Debug, Default)]
pub struct Fingers {
    live: Vec<Press>,
    /// Those that have made their move, and are still down.
    spent: Vec<i32>,
}

impl Fingers {
    pub fn press(&mut self, press: Press) {
        self.cancel(press.pointer);
        let pinches = |other: &Press| {
            !press.is_at_edge
                && !other.is_at_edge
                && press.steady_ms.saturating_sub(other.steady_ms) < PINCH_MS
        };
        if self.live.iter().any(pinches) {
            self.live.clear();
        } else {
            self.live.push(press);
        }
    }

    pub fn drag(&mut self, pointer: i32, to: (i32, i32)) -> Option<Direction> {
        let (direction, along, aside) =
            measure(self.live.iter().find(|press| press.pointer == pointer)?, to);
        (along >= PLAIN && along * 2 >= aside * 3).then(|| {
            self.cancel(pointer);
            self.spent.push(pointer);
            direction
        })
    }

    pub fn release(&mut self, pointer: i32, at: (i32, i32)) -> Option<Direction> {
        let press = self
            .live
            .iter()
            .copied()
            .find(|press| press.pointer == pointer);
        self.cancel(pointer);
        let (direction, along, _) = measure(&press?, at);
        (along
            > if press?.is_on_button {
                SHORTEST_ON_BUTTON
            } else {
                SHORTEST
            })
        .then_some(direction)
    }

    pub fn cancel(&mut self, pointer: i32) {
        self.live.retain(|press| press.pointer != pointer);
        self.spent.retain(|&other| other != pointer);
    }

    /// Whether the browser must keep out of a touch that has come this far: it is a swipe, not a tap or a pinch.
    pub fn claims(&self, at: (i32, i32)) -> bool {
        let is_swipe =
            |press: &Press| !press.is_on_button || measure(press, at).1 > SHORTEST_ON_BUTTON;
        !self.spent.is_empty() || self.live.iter().any(is_swipe)
    }
}

/// The main direction, and the distance along it and aside from it.
fn measure(press: &Press, (x, y): (i32, i32)) -> (Direction, i32, i32) {
    let across = x - press.at.0;
    let down = y - press.at.1;
    match across.abs() > down.abs() {
        true => (
            if across > 0 {
                Direction::Right
            } else {
                Direction::Left
            },
            across.abs(),
            down.abs(),
        ),
        false => (
            if down > 0 {
                Direction::Down
            } else {
                Direction::Up
            },
            down.abs(),
            across.abs(),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(presses: &[Press]) -> Fingers {
        let mut fingers = Fingers::default();
        presses.iter().for_each(|&press| fingers.press(press));
        fingers
    }

    #[test]
    fn a_plain_swipe_acts_once_and_before_its_release() {
        let mut fingers = pressed(&[Press::default()]);
        assert_eq!(
            [(29, 0), (30, 4), (90, 0)].map(|to| fingers.drag(0, to)),
            [None, Some(Direction::Right), None]
        );
        assert_eq!(fingers.release(0, (90, 0)), None);
    }

    #[test]
    fn a_short_or_slanting_swipe_acts_on_release() {
        for (to, direction) in [
            ((0, -11), Some(Direction::Up)),
            ((-40, 35), Some(Direction::Left)),
            ((10, 0), None),
        ] {
            let mut fingers = pressed(&[Press::default()]);
            assert_eq!(
                (fingers.drag(0, to), fingers.release(0, to)),
                (None, direction)
            );
        }
    }

    #[test]
    fn a_second_finger_is_a_pinch_unless_the_first_is_resting() {
        let second = Press {
            pointer: 1,
            steady_ms: 50,
            ..Press::default()
        };
        for (first, second, direction) in [
            (Press::default(), second, None),
            (
                Press {
                    is_at_edge: true,
                    ..Press::default()
                },
                second,
                Some(Direction::Down),
            ),
            (
                Press::default(),
                Press {
                    steady_ms: 2000,
                    ..second
                },
                Some(Direction::Down),
            ),
        ] {
            assert_eq!(pressed(&[first, second]).drag(1, (0, 50)), direction);
        }
    }
}
