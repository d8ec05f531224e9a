use super::Size;

/// No game runs longer than this.
pub const MAX_MOVES: u32 = 1_000_000;

/// The ten ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Sprint,
    Break,
    HundredMoves,
    Daily,
    Normal,
    NormalPlus,
    Hard,
    HardPlus,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRule {
    None,
    One,
    Unlimited,
}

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

/// A mode as a row of data.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ModeInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// The rules in one line.
    pub summary: &'static str,
    /// A puzzle replaces the size and goal with its own.
    pub rules: Rules,
    pub time_limit_ms: Option<u64>,
    pub undo: UndoRule,
    /// Neon runs play through the goal, are ranked by largest tile and have a leaderboard.
    pub neon: bool,
    /// Daily has a stream of its own, so that no seed a player can type previews one.
    pub(super) stream: u64,
}

const FOUR: Rules = Rules::plain(Size::FOUR);
const EIGHT: Rules = Rules { goal: 13, tiles_per_move: 2, ..Rules::plain(Size::EIGHT) };

const fn warm(id: &'static str, name: &'static str, summary: &'static str) -> ModeInfo {
    ModeInfo { id, name, summary, rules: FOUR, time_limit_ms: None, undo: UndoRule::One, neon: false, stream: 1 }
}

const fn neon(id: &'static str, name: &'static str, summary: &'static str, rules: Rules) -> ModeInfo {
    ModeInfo { rules, undo: UndoRule::None, neon: true, ..warm(id, name, summary) }
}

static MODES: [ModeInfo; 10] = [
    warm("classic", "Classic", "Reach 2048, then see how far you get."),
    ModeInfo { time_limit_ms: Some(120_000), ..warm("sprint", "2-Minute Sprint", "Score all you can in two minutes.") },
    ModeInfo { time_limit_ms: Some(300_000), ..warm("break", "5-Minute Break", "Score all you can in five minutes.") },
    ModeInfo {
        rules: Rules { move_limit: 100, ..FOUR },
        ..warm("100-moves", "100 Moves", "A hundred moves. Make each one count.")
    },
    ModeInfo { stream: 2, ..warm("daily", "Daily Challenge", "The same tiles for everyone, new each day.") },
    neon("normal", "Neon Normal", "4×4 with no undo. The largest tile wins.", FOUR),
    neon(
        "normal-plus",
        "Neon Normal+",
        "4×4 with stars that double any tile.",
        Rules { wilds_per_thousand: 50, ..FOUR },
    ),
    neon("hard", "Neon Hard", "8×8, two new tiles a move. Reach 8192.", EIGHT),
    neon(
        "hard-plus",
        "Neon Hard+",
        "8×8 with stars, and stones that never move.",
        Rules { wilds_per_thousand: 60, stones: Some(Stones { every_moves: 12, at_most: 8 }), ..EIGHT },
    ),
    ModeInfo {
        rules: Rules { stops_at_goal: true, ..FOUR },
        undo: UndoRule::Unlimited,
        ..warm("puzzle", "Seeded Puzzle", "Pick a size, goal and seed. Undo freely.")
    },
];

impl Mode {
    /// Challenge links store a mode as its index here, so the order is fixed.
    pub const ALL: [Self; 10] = [
        Self::Classic,
        Self::Sprint,
        Self::Break,
        Self::HundredMoves,
        Self::Daily,
        Self::Normal,
        Self::NormalPlus,
        Self::Hard,
        Self::HardPlus,
        Self::Puzzle,
    ];

    pub fn info(self) -> &'static ModeInfo {
        &MODES[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.info().id
    }

    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Reads an id in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.id().eq_ignore_ascii_case(id))
    }
}
