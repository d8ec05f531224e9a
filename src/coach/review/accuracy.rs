//! One number for how well a game was played.

/// A move with this loss, in hundredths of a percent, earns half marks.
const HALF_MARKS_LOSS: u64 = 50;

const FULL_MARKS: u64 = 10_000;

/// The mean of the moves' marks. Marks fall fast at first, because small losses are what tell most players apart.
#[derive(Default)]
pub struct Accuracy {
    marks: u64,
    moves: u64,
}

impl Accuracy {
    pub fn add(&mut self, loss: u16) {
        self.marks += FULL_MARKS * HALF_MARKS_LOSS / (HALF_MARKS_LOSS + u64::from(loss));
        self.moves += 1;
    }

    /// Rounded down, so that 100 means that nothing was lost.
    pub fn percent(&self) -> u8 {
        (100 * self.marks).checked_div(FULL_MARKS * self.moves).unwrap_or(100) as u8
    }
}
