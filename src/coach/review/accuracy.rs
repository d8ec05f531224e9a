//! One number for how well a game was played.

/// A game whose moves lose this much on average, in hundredths of a percent, has an accuracy of 50.
const HALFWAY_LOSS: u64 = 50;

/// Falls with the mean loss of the moves where there was a choice.
#[derive(Default)]
pub struct Accuracy {
    loss: u64,
    moves: u64,
}

impl Accuracy {
    pub fn add(&mut self, loss: u16) {
        self.loss += u64::from(loss);
        self.moves += 1;
    }

    /// Rounded down, so that 100 means that nothing was lost.
    pub fn percent(&self) -> u8 {
        let allowance = HALFWAY_LOSS * self.moves;
        (100 * allowance).checked_div(allowance + self.loss).unwrap_or(100) as u8
    }
}
