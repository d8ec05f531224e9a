//! Every mode, one row each. A row says how it differs from Classic, or from Neon Normal.

use super::{
    AtGoal, Clock, Deal, Ending, Look, ModeInfo, Ranking, Rules, SidePanel, Size, Stones, UndoRule,
};

/// Challenge links store a mode as its place here, so a new row goes last and none is ever moved.
const ROWS: &[ModeInfo] = &[
    ModeInfo {
        tab: Some("Classic"),
        ..like_classic(
            "classic",
            "Classic",
            "Reach 2048, then see how far you get.",
        )
    },
    ModeInfo {
        tab: Some("Sprint"),
        clock: Clock::Countdown { limit_ms: 120_000 },
        side_panel: SidePanel::Splits,
        ..like_classic(
            "sprint",
            "2-Minute Sprint",
            "Score all you can in two minutes.",
        )
    },
    ModeInfo {
        tab: Some("Break"),
        clock: Clock::Countdown { limit_ms: 300_000 },
        side_panel: SidePanel::Splits,
        ..like_classic(
            "break",
            "5-Minute Break",
            "Score all you can in five minutes.",
        )
    },
    ModeInfo {
        tab: Some("100 Moves"),
        rules: Rules {
            move_limit: 100,
            ..FOUR
        },
        ..like_classic(
            "100-moves",
            "100 Moves",
            "A hundred moves. Make each one count.",
        )
    },
    ModeInfo {
        tab: Some("Daily"),
        deal: Deal::Daily,
        ..like_classic(
            "daily",
            "Daily Challenge",
            "The same tiles for everyone, new each day.",
        )
    },
    like_neon(
        "normal",
        "Neon Normal",
        "4×4 with no undo. The largest tile wins.",
    ),
    ModeInfo {
        rules: Rules {
            wilds_per_thousand: 50,
            ..FOUR
        },
        ..like_neon(
            "normal-plus",
            "Neon Normal+",
            "4×4 with stars that double any tile.",
        )
    },
    ModeInfo {
        rules: EIGHT,
        ..like_neon(
            "hard",
            "Neon Hard",
            "8×8, two new tiles a move. Reach 8192.",
        )
    },
    ModeInfo {
        rules: Rules {
            wilds_per_thousand: 60,
            stones: Some(Stones {
                every_moves: 12,
                at_most: 8,
            }),
            ..EIGHT
        },
        ..like_neon(
            "hard-plus",
            "Neon Hard+",
            "8×8 with stars, and stones that never move.",
        )
    },
    ModeInfo {
        deal: Deal::Chosen,
        undo: UndoRule::Unlimited,
        at_goal: AtGoal::Stop,
        side_panel: SidePanel::MoveLog,
        always_shows_arrows: true,
        ..like_classic(
            "puzzle",
            "Seeded Puzzle",
            "Pick a size, goal and seed. Undo freely.",
        )
    },
    ModeInfo {
        rules: board(3, 3, 512),
        ..like_classic(
            "3x3",
            "3×3",
            "Nine cells, and no room for a slip. Reach 512.",
        )
    },
    ModeInfo {
        rules: board(3, 4, 2048),
        ..like_classic("3x4", "3×4", "Classic with a row missing. Reach 2048.")
    },
    ModeInfo {
        rules: board(2, 4, 256),
        ..like_classic("2x4", "2×4", "Two rows and a short game. Reach 256.")
    },
    trial(
        "trial-512",
        "Trial to 512",
        "Make 512 as fast as you can.",
        512,
    ),
    trial(
        "trial-1024",
        "Trial to 1024",
        "Make 1024 as fast as you can.",
        1024,
    ),
    trial(
        "trial-2048",
        "Trial to 2048",
        "Make 2048 as fast as you can.",
        2048,
    ),
];

const FOUR: Rules = board(4, 4, 2048);
const EIGHT: Rules = Rules {
    tiles_per_move: 2,
    ..board(8, 8, 8192)
};

const fn board(rows: usize, columns: usize, goal_tile: u32) -> Rules {
    Rules {
        goal: goal_tile.ilog2(),
        ..Rules::plain(Size::new(rows, columns).expect("sides run from 2 to 8"))
    }
}

const fn like_classic(id: &'static str, name: &'static str, summary: &'static str) -> ModeInfo {
    ModeInfo {
        id,
        name,
        tab: None,
        summary,
        rules: FOUR,
        deal: Deal::Random,
        undo: UndoRule::One,
        clock: Clock::Relaxed,
        at_goal: AtGoal::Ask,
        ending: Ending::Open,
        ranking: Ranking::Score,
        look: Look::Warm,
        side_panel: SidePanel::Keys,
        always_shows_arrows: false,
        time_limit_ms: None,
        neon: false,
    }
}

const fn like_neon(id: &'static str, name: &'static str, summary: &'static str) -> ModeInfo {
    ModeInfo {
        undo: UndoRule::None,
        at_goal: AtGoal::PlayOn,
        ending: Ending::Run,
        ranking: Ranking::LargestTile,
        look: Look::Neon,
        side_panel: SidePanel::Leaderboard,
        ..like_classic(id, name, summary)
    }
}

const fn trial(
    id: &'static str,
    name: &'static str,
    summary: &'static str,
    goal_tile: u32,
) -> ModeInfo {
    ModeInfo {
        rules: board(4, 4, goal_tile),
        undo: UndoRule::None,
        clock: Clock::Stopwatch,
        at_goal: AtGoal::Stop,
        ranking: Ranking::Time,
        side_panel: SidePanel::Splits,
        ..like_classic(id, name, summary)
    }
}

/// The rows, with the three fields that only repeat a column filled in, so that they cannot disagree with it.
pub(super) static MODES: [ModeInfo; ROWS.len()] = {
    let mut modes = *ROWS.first_chunk::<{ ROWS.len() }>().unwrap();
    let mut unfilled: &mut [ModeInfo] = &mut modes;
    while let [mode, rest @ ..] = unfilled {
        mode.rules.stops_at_goal = matches!(mode.at_goal, AtGoal::Stop);
        mode.time_limit_ms = if let Clock::Countdown { limit_ms } = mode.clock {
            Some(limit_ms)
        } else {
            None
        };
        mode.neon = matches!(mode.look, Look::Neon);
        unfilled = rest;
    }
    modes
};
