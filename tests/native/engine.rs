use corner::app::view::{Entrance, Tiles};
use corner::engine::{
    Board, Cell, Direction, MAX_MOVES, Mode, MoveError, Replay, Rules, Score, Setup, Size, Spawn,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::strategies::{direction, recording, seeded, setup};
use crate::support::vector;

fn board(extras: &[Cell]) -> impl Strategy<Value = Board> + use<> {
    let kinds = [
        &[
            Cell::Empty,
            Cell::Empty,
            Cell::Tile(1),
            Cell::Tile(1),
            Cell::Tile(2),
            Cell::Tile(70),
        ],
        extras,
    ]
    .concat();
    (2..=8_usize, 2..=8_usize, vec(select(kinds), 64)).prop_map(|(rows, columns, cells)| {
        Board::from_cells(
            Size::new(rows, columns).unwrap(),
            cells[..rows * columns].to_vec(),
        )
        .unwrap()
    })
}

/// Up to 96 bits, in words that make carries and borrows.
fn wide_number() -> impl Strategy<Value = u128> {
    vec(select(&[0, 1, u32::MAX, 123_456_789]), 1..=3).prop_map(|words| {
        words
            .into_iter()
            .fold(0, |high, word| high << 32 | u128::from(word))
    })
}

fn sum(board: &Board) -> Score {
    board
        .cells()
        .iter()
        .filter_map(|cell| cell.exponent())
        .fold(Score::default(), |sum, exponent| {
            sum.plus(&Score::power_of_two(exponent))
        })
}

fn slid(mut board: Board, direction: Direction) -> (Board, Score) {
    let points = board.slide(direction).unwrap_or_default().points();
    (board, points)
}

fn mirrored(board: &Board) -> Board {
    Board::from_cells(
        board.size(),
        board
            .rows()
            .flat_map(|row| row.iter().rev().copied())
            .collect(),
    )
    .unwrap()
}

/// A quarter turn clockwise.
fn turned(board: &Board) -> Board {
    let rows = board.size().rows();
    let columns = board.size().columns();
    let cells = (0..columns).flat_map(|column| {
        (0..rows)
            .rev()
            .map(move |row| board.cells()[row * columns + column])
    });
    Board::from_cells(Size::new(columns, rows).unwrap(), cells.collect()).unwrap()
}

#[test]
fn sprites_that_follow_the_reports_match_the_board() {
    let game = vector("stones, to a block").replay;
    let mut tiles = Tiles::of(game.frame_at(0).board());
    for (index, step) in game.steps(0).enumerate() {
        tiles.advance(&step.report);
        let mut cells = vec![Cell::Empty; 64];
        for tile in tiles.all().iter().filter(|tile| !tile.is_leaving) {
            assert_eq!(
                std::mem::replace(&mut cells[tile.at], tile.cell),
                Cell::Empty
            );
        }
        assert_eq!(cells, game.frame_at(index + 1).board().cells());
        let distances = tiles.all().iter().filter_map(|tile| {
            if let Entrance::Slid(cells) = tile.entrance {
                Some(cells)
            } else {
                None
            }
        });
        let travelled = step.report.slide.travels.iter().map(|travel| {
            (travel.from / 8).abs_diff(travel.to / 8) + (travel.from % 8).abs_diff(travel.to % 8)
        });
        assert_eq!(distances.sum::<usize>(), travelled.sum::<usize>());
    }
}

#[test]
fn milestones_are_the_moves_that_first_made_each_tile() {
    let game = vector("goes on past the win").replay;
    for exponent in 3..=12 {
        let number = game.first_move_reaching(exponent).unwrap();
        assert_eq!(
            [number - 1, number].map(|moves| game.frame_at(moves).board().largest()),
            [exponent - 1, exponent]
        );
    }
    assert_eq!(game.first_move_reaching(13), None);
}

#[test]
fn a_refused_move_changes_nothing() {
    let two = |at| Spawn {
        at,
        cell: Cell::Tile(1),
    };
    let mut game = Replay::listed(
        Rules::plain(Size::new(2, 3).unwrap()),
        vec![two(0), two(3), two(2)],
    )
    .unwrap();
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), Err(MoveError::NothingMoves));
    assert_eq!(game.play(Direction::Right), Err(MoveError::BadSpawn));
    assert_eq!(game, before);
    assert_eq!(game.play(Direction::Up).unwrap().spawns, [two(2)]);
}

#[test]
fn a_score_is_only_plain_digits_and_carries_past_64_bits() {
    assert_eq!(
        ["", "+1", "1_0", "-0", " 1"].map(Score::parse),
        [const { None }; 5]
    );
    assert_eq!(
        Score::from(u64::MAX).plus(&Score::from(1)),
        Score::power_of_two(64)
    );
    assert_eq!(
        Score::parse("000000000000000000000007"),
        Some(Score::from(7))
    );
}

#[test]
fn only_real_setups_can_be_made() {
    assert_eq!([Size::new(1, 4), Size::new(4, 9)], [None, None]);
    assert_eq!(
        [
            Setup::new(Mode::Daily, 20_260_229),
            Setup::puzzle(Size::EIGHT, 11, 1),
            Setup::puzzle(Size::FOUR, 14, 1)
        ],
        [None; 3]
    );
    assert_eq!(
        Setup::new(Mode::Hard, 1).unwrap().rules().move_limit,
        MAX_MOVES
    );
}

#[test]
fn every_mode_has_its_own_id_and_keeps_its_row() {
    for mode in Mode::all() {
        assert_eq!(Mode::parse(&mode.id().to_uppercase()), Some(mode));
        assert_eq!(serde_json::to_value(mode).unwrap(), mode.id());
        assert_eq!(
            serde_json::from_value::<Mode>(mode.id().into()).unwrap(),
            mode
        );
    }
    assert!(
        Mode::all()
            .enumerate()
            .all(|(row, mode)| mode as usize == row)
    );
    assert_eq!(
        [Mode::Puzzle, Mode::ThreeByFour, Mode::Trial2048].map(Mode::id),
        ["puzzle", "3x4", "trial-2048"]
    );
}

#[test]
fn the_small_boards_are_classic_on_another_shape() {
    for (id, rows, columns, goal) in [("3x3", 3, 3, 9), ("3x4", 3, 4, 11), ("2x4", 2, 4, 8)] {
        let setup = Mode::parse(id).unwrap().seeded(7).unwrap();
        let mut rules = Rules::plain(Size::new(rows, columns).unwrap());
        rules.goal = goal;
        assert_eq!(
            (setup.rules(), Some(setup.mode())),
            (rules, Mode::from_id(id))
        );
        assert_eq!(setup.to_string(), format!("{id}.7"));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_slide_without_wilds_keeps_the_sum(board in board(&[Cell::Stone]), direction in direction()) {
        prop_assert_eq!(sum(&slid(board.clone(), direction).0), sum(&board));
    }

    #[test]
    fn turning_and_mirroring_commute_with_sliding(board in board(&[Cell::Stone, Cell::Wild])) {
        use Direction::{Down, Left, Right, Up};
        for (direction, in_mirror, after_turn) in
            [(Left, Right, Up), (Right, Left, Down), (Up, Up, Right), (Down, Down, Left)]
        {
            let (after, points) = slid(board.clone(), direction);
            prop_assert_eq!(slid(mirrored(&board), in_mirror), (mirrored(&after), points.clone()));
            prop_assert_eq!(slid(turned(&board), after_turn), (turned(&after), points));
        }
    }

    #[test]
    fn scores_agree_with_machine_arithmetic(a in wide_number(), b in wide_number(), divisor: u32) {
        let score = |value: u128| Score::parse(&value.to_string()).unwrap();
        let mut x = score(a);
        let y = score(b);
        prop_assert_eq!(x.plus(&y).to_string(), (a + b).to_string());
        prop_assert_eq!(x.distance(&y), score(a.abs_diff(b)));
        prop_assert_eq!((x.cmp(&y), x.to_u64()), (a.cmp(&b), u64::try_from(a).ok()));
        let wide_divisor = u128::from(divisor.max(1));
        prop_assert_eq!((u128::from(x.divide(divisor)), x), (a % wide_divisor, score(a / wide_divisor)));
    }

    #[test]
    fn a_setup_reads_back_from_its_text(setup in setup()) {
        prop_assert_eq!(Setup::parse(&setup.to_string()), Some(setup));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_the_same_move_give_the_same_game(game in recording(setup(), 900), kept: Index) {
        let game = game.replay;
        let kept = kept.index(game.moves().len() + 1);
        let mut again = game.clone();
        again.truncate(kept);
        prop_assert_eq!(again.frame(), &game.frame_at(kept));
        game.moves()[kept..].iter().for_each(|&direction| drop(again.play(direction).unwrap()));
        prop_assert_eq!(again, game);
    }
}
