//! A mode's whole rules and its tactics, worded from its row so that a new row has them too.

use super::numbers::{clock, grouped};
use crate::engine::{AtGoal, Cell, Clock, Deal, Ending, MAX_MOVES, Ranking, Setup, UndoRule};

pub fn rules(setup: Setup) -> Vec<String> {
    let mode = setup.info();
    let rules = setup.rules();
    let size = rules.size;
    let goal = Cell::Tile(rules.goal);
    let spawn = if rules.tiles_per_move == 1 {
        "a 2 or a 4 appears"
    } else {
        "two tiles appear, each a 2 or a 4"
    };
    let lines = [
        Some(format!(
            "Every tile on the {}×{} board slides the way you move. Equal tiles merge and score their sum, and then {spawn}.",
            size.rows(),
            size.columns()
        )),
        (rules.wilds_per_thousand > 0).then(|| {
            let share = rules.wilds_per_thousand / 10;
            format!("{share} in 100 new tiles are stars. A star doubles any number, and two stars make a 4.")
        }),
        rules.stones.map(|stones| {
            format!(
                "Every {} moves a stone lands, up to {}. It never moves, and cuts its row and column in two.",
                stones.every_moves, stones.at_most
            )
        }),
        mode.time_limit_ms.map(|limit| format!("You have {} from Start. Pausing covers the board.", clock(limit))),
        (mode.clock == Clock::Stopwatch)
            .then(|| "The clock starts with your first move. Pausing covers the board.".into()),
        (rules.move_limit < MAX_MOVES).then(|| format!("You have {} moves.", grouped(&rules.move_limit))),
        Some(match mode.at_goal {
            AtGoal::Ask => format!("Make {goal} to win, and go on if you like. The game ends when nothing can move."),
            AtGoal::PlayOn => format!("Make {goal} to win, and play on until nothing can move."),
            AtGoal::Stop => format!("Make {goal} to win, which ends the game. It is lost when nothing can move."),
        }),
        (mode.ending == Ending::Run).then(|| "End run records a run where it stands, and Quit drops it.".into()),
        Some(match mode.undo {
            UndoRule::None => "There is no undo.".into(),
            UndoRule::One => "You have one undo. The same move brings the same tile.".into(),
            UndoRule::Unlimited => "Undo as often as you like. The same move brings the same tile.".into(),
        }),
        match mode.deal {
            Deal::Random => None,
            Deal::Daily => Some(
                "Everyone gets the same tiles, new at midnight UTC. Win, or play until blocked, to keep your streak. \
                 512 earns bronze, 1024 silver and 2048 gold, and your first completed attempt is the day’s result."
                    .into(),
            ),
            Deal::Chosen => Some("The seed decides the tiles. After a hint, the game sets no best.".into()),
        },
        Some(match mode.ranking {
            Ranking::Time => "The shorter time is the better run.".into(),
            Ranking::Score => "The higher score is the better game.".into(),
            Ranking::LargestTile => "The larger tile is the better run, and then the higher score.".into(),
        }),
    ];
    lines.into_iter().flatten().collect()
}

/// The one or two that matter most here.
pub fn tactics(setup: Setup) -> Vec<&'static str> {
    let mode = setup.info();
    let rules = setup.rules();
    let tactics = [
        (
            rules.stones.is_some(),
            "Keep your corner full of tiles: a stone can land only on an empty cell.",
        ),
        (
            rules.wilds_per_thousand > 0,
            "Steer a star to your largest tile. On a 2 it is wasted.",
        ),
        (
            rules.tiles_per_move > 1,
            "There is room to spare, so sweep toward one side and let the rows merge.",
        ),
        (
            mode.is_timed(),
            "Alternate two directions fast, and slow down only when the board fills.",
        ),
        (
            rules.move_limit < MAX_MOVES,
            "Merge your large tiles before the last move: only merges score.",
        ),
        (
            rules.size.area() < 16,
            "Cells are scarce, so merge small tiles at once and count before each move.",
        ),
        (
            mode.undo == UndoRule::Unlimited,
            "When a tile lands badly, undo and try the moves in another order.",
        ),
        (
            true,
            "Hold your largest tile in one corner, with the next largest beside it.",
        ),
        (
            true,
            "Keep that row full so that it cannot shift, and avoid the direction that pulls it away.",
        ),
    ];
    tactics
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, tactic)| tactic)
        .take(2)
        .collect()
}
