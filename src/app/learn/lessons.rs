//! The lessons. `tests/native/learning.rs` holds every move of them against the coach.

use crate::coach::{Kind, Position};
use crate::engine::Direction;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub text: &'static str,
    /// The slips that it is the answer to.
    pub kinds: &'static [Kind],
    pub boards: &'static [LessonBoard],
}

#[derive(Debug, PartialEq, Eq)]
pub struct LessonBoard {
    pub code: &'static str,
    /// The letters of the right moves. Every other move is clearly worse.
    pub accepted: &'static str,
    pub why: &'static str,
}

impl LessonBoard {
    pub fn position(&self) -> Position {
        self.code.parse().expect("the lessons are tested")
    }

    pub fn accepted(&self) -> impl Iterator<Item = Direction> {
        self.accepted.chars().filter_map(Direction::from_letter)
    }
}

const fn board(code: &'static str, accepted: &'static str, why: &'static str) -> LessonBoard {
    LessonBoard {
        code,
        accepted,
        why,
    }
}

pub static LESSONS: [Lesson; 6] = [
    Lesson {
        id: "corner",
        title: "The corner",
        summary: "Give your largest tile a home",
        text: "A large tile in the middle splits the board. Keep it in a corner, and choose moves that leave it there.",
        kinds: &[Kind::LeftCorner],
        boards: &[
            board(
                "0000010042318765",
                "LR",
                "Sideways, the 256 stays in its corner. ↑ would lift it out.",
            ),
            board(
                "0000000143219875",
                "LD",
                "A move toward the corner never shifts the tile that is in it.",
            ),
            board(
                "0000100043209875",
                "R",
                "The 512 has no room to slide right, so it stays.",
            ),
        ],
    },
    Lesson {
        id: "locked-row",
        title: "The locked row",
        summary: "A full row cannot slide",
        text: "A full row with nothing to merge cannot slide, and nor can such a column. Lock the ones through your corner.",
        kinds: &[Kind::UnlockedRow],
        boards: &[
            board(
                "000110130773a875",
                "LR",
                "The bottom row holds while the two 128s merge above it.",
            ),
            board(
                "0001000573218421",
                "L",
                "The left column is full now too, so the 256 is held both ways.",
            ),
            board(
                "1031053283129531",
                "L",
                "The 32 fills the gap in the left column, which locks it.",
            ),
        ],
    },
    Lesson {
        id: "chain",
        title: "The chain",
        summary: "Each tile beside the next size up",
        text: "Keep each large tile beside the one that is a size up. Then one merge at the small end runs all the way home.",
        kinds: &[Kind::BrokenChain, Kind::TrappedTile],
        boards: &[
            board(
                "120013105600a987",
                "R",
                "The 64 lands on top of the 128, with the 32 next in line.",
            ),
            board(
                "1010241567309864",
                "D",
                "It merges the 2s and moves none of the four largest tiles.",
            ),
            board(
                "1210340064579832",
                "D",
                "The 16s make a second 32, and that row can fold into a 256.",
            ),
        ],
    },
    Lesson {
        id: "forced-move",
        title: "The forced move",
        summary: "When your usual swipes are stuck",
        text: "Sooner or later your usual swipes are stuck. Move along the locked row, and never away from it.",
        kinds: &[Kind::ForcedMove, Kind::RiskedBlock],
        boards: &[
            board(
                "1000320054309876",
                "R",
                "← and ↓ are stuck, but the full bottom row makes → safe.",
            ),
            board(
                "0000020043219876",
                "LR",
                "↓ is stuck, and both ← and → leave both full rows alone.",
            ),
            board(
                "0020431065409872",
                "LR",
                "The bottom row stays whole. ↑ would let a new tile in under it.",
            ),
        ],
    },
    Lesson {
        id: "corner-back",
        title: "Winning the corner back",
        summary: "While it is still empty",
        text: "When your largest tile is out of its corner, put it back before a new tile lands there.",
        kinds: &[Kind::MissedCorner],
        boards: &[
            board(
                "0001013112410a94",
                "L",
                "The 1024 is home again, with the 512 still beside it.",
            ),
            board(
                "2121434555600910",
                "L",
                "The 512 takes the corner, and the 32s merge above it.",
            ),
            board(
                "0701850034233162",
                "U",
                "Any corner will do: the 256 takes the top one, beside the 128.",
            ),
        ],
    },
    Lesson {
        id: "last-merges",
        title: "The last merges",
        summary: "From a full chain to 2048",
        text: "With the chain built there is little room left. Merge the small tiles, and keep the bottom row still.",
        kinds: &[Kind::MissedMerge, Kind::PairApart],
        boards: &[
            board(
                "001012334653a987",
                "D",
                "The 8s make a 16 beside the 32, next in line for the 64.",
            ),
            board(
                "010012336543a987",
                "D",
                "With a second 16, that whole row can fold into the 128 you need.",
            ),
            board(
                "001133404654a987",
                "R",
                "A 16 lands on top of the 16 that starts the run to 2048.",
            ),
        ],
    },
];
