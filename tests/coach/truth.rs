//! Holds every headline, tip and reason to a plain test on the board. These tests use only the engine, and none of the
//! code that finds the mistakes.

use corner::coach::{Counsel, Decider, Fault, Grounds, Kind, Position, Story};
use corner::engine::{Board, Cell, Direction, Replay};

use crate::players::{Player, coach, slid};
use crate::story::story_of;

const CORNERS: [usize; 4] = [0, 3, 12, 15];

fn value(board: &Board, cell: usize) -> u32 {
    board.cells()[cell]
        .exponent()
        .map_or(0, |exponent| 1 << exponent)
}

fn cells_of(board: &Board, tile: u32) -> Vec<usize> {
    (0..16).filter(|&cell| value(board, cell) == tile).collect()
}

fn steps(one: usize, other: usize) -> usize {
    (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4)
}

fn is_cornered(board: &Board) -> bool {
    CORNERS
        .into_iter()
        .any(|cell| value(board, cell) == 1 << board.largest())
}

/// The tiles that a move makes.
fn merges(board: &Board, direction: Direction) -> Vec<u32> {
    let slide = board.clone().slide(direction);
    slide.map_or(Vec::new(), |slide| {
        slide
            .merges
            .iter()
            .map(|merge| 1 << merge.exponent)
            .collect()
    })
}

fn nearest(board: &Board, one: u32, other: u32) -> Option<usize> {
    let pairs = cells_of(board, one)
        .into_iter()
        .flat_map(|a| cells_of(board, other).into_iter().map(move |b| steps(a, b)));
    pairs.filter(|&steps| steps > 0).min()
}

fn with_each_new_tile(board: &Board) -> Vec<Board> {
    let place = |cell: usize, exponent| {
        let mut cells = board.cells().to_vec();
        cells[cell] = Cell::Tile(exponent);
        Board::from_cells(board.size(), cells).unwrap()
    };
    cells_of(board, 0)
        .into_iter()
        .flat_map(|cell| [place(cell, 1), place(cell, 2)])
        .collect()
}

fn replies(board: &Board) -> Vec<Board> {
    Direction::ALL
        .into_iter()
        .filter(|&way| board.can_move(way))
        .map(|way| slid(board, way))
        .collect()
}

/// Whether some new tiles end the game within so many, however it is played.
fn can_be_blocked(board: &Board, tiles: u32) -> bool {
    let is_doomed = |next: &Board| {
        replies(next)
            .iter()
            .all(|reply| can_be_blocked(reply, tiles - 1))
    };
    tiles > 0
        && board.count(Cell::Empty) <= tiles as usize
        && with_each_new_tile(board).iter().any(is_doomed)
}

fn can_be_forced_out(board: &Board) -> bool {
    with_each_new_tile(board)
        .iter()
        .any(|next| !next.is_blocked() && !replies(next).iter().any(is_cornered))
}

fn is_locked(board: &Board, side: Direction) -> bool {
    let cells = [
        [0, 4, 8, 12],
        [3, 7, 11, 15],
        [0, 1, 2, 3],
        [12, 13, 14, 15],
    ][side as usize];
    let tiles = cells.map(|cell| value(board, cell));
    !tiles.contains(&0) && tiles.windows(2).all(|pair| pair[0] != pair[1])
}

fn has_walled_in(board: &Board, small: impl Fn(u32) -> bool, wall: u32) -> bool {
    let is_walled = |cell| {
        (0..16)
            .filter(|&other| steps(cell, other) == 1)
            .all(|other| value(board, other) >= wall)
    };
    (0..16).any(|cell| value(board, cell) > 0 && small(value(board, cell)) && is_walled(cell))
}

fn is_true(position: Position, grounds: Grounds) -> bool {
    let before = position.to_board();
    let worse = slid(&before, grounds.worse);
    let better = slid(&before, grounds.better);
    let made = merges(&before, grounds.worse);
    let could_make = merges(&before, grounds.better);
    let merges_more =
        could_make.len() > made.len() || could_make.iter().sum::<u32>() > made.iter().sum();
    let can_merge = |board: &Board, tile| {
        Direction::ALL
            .into_iter()
            .any(|way| merges(board, way).contains(&(2 * tile)))
    };
    let Some(fault) = grounds.fault else {
        return true;
    };
    let holds = match fault {
        Fault::LeftCorner { .. } => {
            is_cornered(&before) && !is_cornered(&worse) && is_cornered(&better)
        }
        Fault::MissedCorner { .. } => {
            !is_cornered(&before) && !is_cornered(&worse) && is_cornered(&better)
        }
        Fault::RiskedBlock {
            spawns,
            better_risk,
            ..
        } => {
            can_be_blocked(&worse, spawns)
                && can_be_blocked(&better, spawns) == (better_risk.cases > 0)
        }
        Fault::ForcedMove { better_percent, .. } => {
            can_be_forced_out(&worse) && can_be_forced_out(&better) == (better_percent > 0)
        }
        Fault::UnlockedRow { side } => is_locked(&better, side) && !is_locked(&worse, side),
        Fault::TrappedTile { tile, wall } => {
            has_walled_in(&worse, |it| it == tile, wall)
                && !has_walled_in(&better, |it| it < wall, wall)
        }
        Fault::BrokenChain { low, high } => {
            nearest(&better, low, high) == Some(1) && nearest(&worse, low, high) > Some(1)
        }
        Fault::UnmergedPair { tile } | Fault::OtherMerge { tile } => {
            could_make.contains(&(2 * tile)) && !made.contains(&(2 * tile))
        }
        Fault::PairApart { tile } => can_merge(&better, tile) && !can_merge(&worse, tile),
        Fault::DistantPair { tile, steps } => {
            nearest(&worse, tile, tile) == Some(steps as usize)
                && nearest(&better, tile, tile) < Some(steps as usize)
        }
        Fault::LessRoom {
            empty,
            better_empty,
        } => {
            [&worse, &better].map(|board| board.count(Cell::Empty) as u32) == [empty, better_empty]
        }
        _ => panic!("{fault:?} has no test"),
    };
    holds && (fault.kind() != Kind::MissedMerge || merges_more)
}

fn assert_one_true_story(game: &Replay, story: &Story) {
    for point in story.turning_points.iter().chain(&story.close_calls) {
        assert!(is_true(point.position, point.reason.grounds), "{point:?}");
    }
    match story.gist.decider {
        Decider::LostTheLead { number, kind } | Decider::Turned { number, kind, .. } => {
            let point = story
                .turning_points
                .iter()
                .find(|point| point.number == number)
                .unwrap();
            assert_eq!(
                (point.reason.kind, story.tip.kind),
                (kind, kind),
                "{}",
                story.headline
            );
        }
        Decider::NoCorner { tile } => {
            let adrift = game
                .steps(0)
                .filter(|step| !is_cornered(&step.before))
                .count();
            assert!(
                tile == 1 << game.board().largest()
                    && tile < 512
                    && 3 * adrift >= game.moves().len()
            );
            assert_eq!(story.tip.counsel, Counsel::Habit(Kind::LeftCorner));
        }
        _ => assert_eq!(story.tip.kind, None, "{}", story.headline),
    }
    for fall in &story.falls {
        assert_eq!(
            [fall.from_move, fall.to_move].map(|at| story.chances[at as usize - 1]),
            [fall.before, fall.after]
        );
    }
}

#[test]
fn every_story_is_one_story_and_true_of_its_game() {
    let mut coach = coach();
    for (player, games) in [
        (Player::Random, 12),
        (Player::Corner, 10),
        (Player::Planner, 3),
    ] {
        for seed in 0..games {
            let game = player.play(&mut coach, seed, usize::MAX);
            assert_one_true_story(&game, &story_of(&mut coach, game.clone()));
        }
    }
}

#[test]
fn every_reason_on_a_crowded_board_is_true_of_it() {
    let mut coach = coach();
    let mut kinds = std::collections::BTreeSet::new();
    for (player, seed) in [Player::Random, Player::Corner, Player::Planner]
        .into_iter()
        .zip(20..)
    {
        let game = player.play(&mut coach, seed, usize::MAX);
        let boards = game
            .steps(0)
            .map(|step| step.before)
            .filter(|board| board.count(Cell::Empty) < 4);
        for position in boards
            .step_by(3)
            .take(60)
            .map(|board| Position::from_board(&board).unwrap())
        {
            let reasons = coach
                .chances(position, corner::coach::Goal::next_for(position))
                .reasons;
            for reason in reasons.into_iter().flatten() {
                assert!(is_true(position, reason.grounds), "{position}: {reason:?}");
                kinds.extend(reason.kind);
            }
        }
    }
    assert!(kinds.len() >= 7, "{kinds:?}");
}

#[test]
fn someone_who_swipes_at_random_is_told_of_the_corner() {
    // Scenario 109.
    let mut coach = coach();
    for seed in 30..34 {
        let game = Player::Random.play(&mut coach, seed, usize::MAX);
        assert!(matches!(
            story_of(&mut coach, game).gist.decider,
            Decider::NoCorner { .. }
        ));
    }
}
