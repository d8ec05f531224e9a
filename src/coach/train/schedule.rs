//! How training changes as it goes on. It depends only on the moves made, so a longer run begins like a shorter one.

#[derive(Clone, Copy)]
pub struct Phase {
    first_move: u64,
    /// The most that one move's error changes a board's value, as a share of that error.
    pub rate: f32,
    /// How much less a move appeals when it leaves the largest tile out of the corners.
    /// This steers the young network to one style, which it can then learn thoroughly.
    pub corner_penalty: f32,
}

const PHASES: [Phase; 5] = [
    Phase {
        first_move: 0,
        rate: 0.5,
        corner_penalty: 0.1,
    },
    Phase {
        first_move: 1_200_000_000,
        rate: 0.5,
        corner_penalty: 0.03,
    },
    Phase {
        first_move: 1_800_000_000,
        rate: 0.5,
        corner_penalty: 0.015,
    },
    Phase {
        first_move: 2_400_000_000,
        rate: 0.25,
        corner_penalty: 0.015,
    },
    Phase {
        first_move: 2_700_000_000,
        rate: 0.1,
        corner_penalty: 0.015,
    },
];

impl Phase {
    pub fn at(moves: u64) -> Self {
        PHASES[PHASES.partition_point(|phase| phase.first_move <= moves) - 1]
    }
}
