use super::Size;

/// No game runs longer than this.
pub const MAX_MOVES: u32 = 1_000_000;

/// When stones appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stones {
    pub every_moves: u32,
    pub at_most: usize,
}

/// Everything that decides what a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    pub size: Size,
    /// The exponent of the tile that wins.
    pub goal: u32,
    pub stops_at_goal: bool,
    pub tiles_per_move: u32,
    pub wilds_per_thousand: u32,
    pub stones: Option<Stones>,
    pub move_limit: u32,
}

impl Rules {
    /// The original rules on a board of any shape.
    pub const fn plain(size: Size) -> Self {
        Self {
            size,
            goal: 11,
            stops_at_goal: false,
            tiles_per_move: 1,
            wilds_per_thousand: 0,
            stones: None,
            move_limit: MAX_MOVES,
        }
    }

    /// Whether every move spawns one numbered tile and nothing else.
    pub fn is_plain(&self) -> bool {
        self.tiles_per_move == 1 && self.wilds_per_thousand == 0 && self.stones.is_none()
    }
}
