//! Says in plain words how two moves differ. Each sentence is checked on the real board with the engine's own rules.

use crate::coach::Position;
use crate::coach::risk::{CERTAIN, RISK_HORIZON, describe_risk, risk};
use crate::engine::{Board, Cell, Direction};

const CORNERS: [usize; 4] = [0, 3, 12, 15];
const MIDDLE: [usize; 4] = [5, 6, 9, 10];

/// The exponent of the smallest tile worth a sentence: 16.
const NOTABLE: u32 = 4;

/// A move and the board that it leaves before the spawn.
struct Choice {
    name: &'static str,
    board: Board,
    largest_merge: u32,
}

impl Choice {
    fn new(before: &Board, direction: Direction) -> Self {
        let mut board = before.clone();
        let merges = board.slide(direction).map(|slide| slide.merges).unwrap_or_default();
        Self {
            name: direction.name(),
            board,
            largest_merge: merges.iter().map(|merge| merge.exponent).fold(0, u32::max),
        }
    }
}

/// The first of several reasons, from the most to the least telling, that holds here.
pub fn explain(position: Position, played: Direction, best: Direction, loss: u16) -> String {
    let before = position.to_board();
    let (played, best) = (Choice::new(&before, played), Choice::new(&before, best));
    block_risk(&played, &best)
        .or_else(|| lost_corner(&before, &played, &best))
        .or_else(|| missed_merge(&played, &best))
        .or_else(|| missed_pair(&played, &best))
        .or_else(|| stranded_tile(&before, &played, &best))
        .or_else(|| less_room(&played, &best))
        .unwrap_or_else(|| {
            let percent = (loss + 50) / 100;
            format!(
                "The coach expects about {percent}% fewer points after moving {} than after {}.",
                played.name, best.name
            )
        })
}

fn block_risk(played: &Choice, best: &Choice) -> Option<String> {
    (1..=RISK_HORIZON).find_map(|spawns| {
        let (taken, avoidable) = (risk(&played.board, spawns), risk(&best.board, spawns));
        let when = if spawns == 1 { "on the next tile".to_owned() } else { format!("within {spawns} tiles") };
        (taken >= avoidable + CERTAIN / 25).then(|| {
            let instead = if avoidable == 0 { "no such risk".to_owned() } else { describe_risk(avoidable) };
            let outcome = match taken {
                CERTAIN => format!("made a block certain {when}"),
                _ => format!("ran {} of a block {when}", describe_risk(taken)),
            };
            format!("Moving {} {outcome}; {} had {instead}.", played.name, best.name)
        })
    })
}

fn lost_corner(before: &Board, played: &Choice, best: &Choice) -> Option<String> {
    let largest = before.largest();
    let is_cornered = |board: &Board| CORNERS.iter().any(|&cell| board.cells()[cell].exponent() >= Some(largest));
    let makes_larger = played.largest_merge.max(best.largest_merge) > largest;
    if largest < NOTABLE || is_cornered(&played.board) || !is_cornered(&best.board) || makes_larger {
        return None;
    }
    let (played, best, tile) = (played.name, best.name, Cell::Tile(largest));
    Some(if is_cornered(before) {
        format!("Moving {played} took the largest tile, {tile}, out of its corner; {best} kept it in one.")
    } else {
        format!("Moving {best} would have put the largest tile, {tile}, in a corner; {played} did not.")
    })
}

fn missed_merge(played: &Choice, best: &Choice) -> Option<String> {
    (best.largest_merge > played.largest_merge.max(NOTABLE)).then(|| {
        let tile = Cell::Tile(best.largest_merge - 1);
        format!("Moving {} would have merged two {tile}s; {} did not.", best.name, played.name)
    })
}

/// The exponent of the largest two equal tiles that are side by side.
fn largest_pair(board: &Board) -> u32 {
    let cells = board.cells();
    let across = (0..16).filter(|cell| cell % 4 < 3).map(|cell| (cell, cell + 1));
    let pairs = across.chain((0..12).map(|cell| (cell, cell + 4))).filter(|&(a, b)| cells[a] == cells[b]);
    pairs.filter_map(|(cell, _)| cells[cell].exponent()).fold(0, u32::max)
}

fn missed_pair(played: &Choice, best: &Choice) -> Option<String> {
    let pair = largest_pair(&best.board);
    (pair >= NOTABLE && pair > largest_pair(&played.board) && pair >= played.largest_merge).then(|| {
        format!(
            "Moving {} would have had two {}s side by side, ready to merge; {} did not.",
            best.name,
            Cell::Tile(pair),
            played.name
        )
    })
}

fn stranded_tile(before: &Board, played: &Choice, best: &Choice) -> Option<String> {
    let largest_inside =
        |board: &Board| MIDDLE.iter().filter_map(|&cell| board.cells()[cell].exponent()).fold(0, u32::max);
    let tile = largest_inside(&played.board);
    let is_large = tile >= NOTABLE.max(before.largest().saturating_sub(2));
    // The sentence is about one tile, so the board must have just that one both ways.
    let is_single = [played, best].iter().all(|choice| choice.board.count(Cell::Tile(tile)) == 1);
    (is_large && is_single && tile > largest_inside(&best.board)).then(|| {
        let (played, best, tile) = (played.name, best.name, Cell::Tile(tile));
        format!("After moving {played} the {tile} is in the middle of the board; after {best} it is on an edge.")
    })
}

fn less_room(played: &Choice, best: &Choice) -> Option<String> {
    let (left, possible) = (played.board.count(Cell::Empty), best.board.count(Cell::Empty));
    (left < possible && left <= 4).then(|| {
        let cells = if left == 1 { "cell" } else { "cells" };
        format!(
            "Moving {} gave the next tile {left} empty {cells}; {} would have given it {possible}.",
            played.name, best.name
        )
    })
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::engine::Direction::{Down, Left, Right, Up};

    #[test]
    fn each_reason_is_given_where_it_holds() {
        for (code, played, best, reason) in [
            (
                "a987787687650343",
                Left,
                Down,
                "Moving left made a block certain on the next tile; down had no such risk.",
            ),
            (
                "a987787687650342",
                Left,
                Down,
                "Moving left ran a 90% risk of a block on the next tile; down had no such risk.",
            ),
            (
                "9210300000000010",
                Down,
                Up,
                "Moving down took the largest tile, 512, out of its corner; up kept it in one.",
            ),
            (
                "0921000000000000",
                Down,
                Left,
                "Moving left would have put the largest tile, 512, in a corner; down did not.",
            ),
            ("9550000000000001", Up, Left, "Moving left would have merged two 32s; up did not."),
            (
                "9610500000050000",
                Up,
                Left,
                "Moving left would have had two 32s side by side, ready to merge; up did not.",
            ),
            (
                "9123080000001000",
                Up,
                Left,
                "After moving up the 256 is in the middle of the board; after left it is on an edge.",
            ),
            (
                "9112345665431230",
                Down,
                Left,
                "Moving down gave the next tile 1 empty cell; left would have given it 2.",
            ),
            (
                "9123000000001000",
                Up,
                Right,
                "The coach expects about 3% fewer points after moving up than after right.",
            ),
        ] {
            assert_eq!(explain(code.parse().unwrap(), played, best, 260), reason);
        }
    }
}
