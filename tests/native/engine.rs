use corner::engine::{Board, Cell, Direction, MAX_MOVES, Mode, MoveError, Replay, Rules, Score, Setup, Size, Spawn};
use corner::view::{Entrance, Sprites};

use crate::support::{Dice, vector};

fn random_board(dice: &mut Dice, extras: &[Cell]) -> Board {
    let size = Size::new(2 + dice.below(7), 2 + dice.below(7)).unwrap();
    let kinds =
        [&[Cell::Empty, Cell::Empty, Cell::Tile(1), Cell::Tile(1), Cell::Tile(2), Cell::Tile(70)], extras].concat();
    Board::from_cells(size, (0..size.area()).map(|_| dice.pick(&kinds)).collect()).unwrap()
}

fn sum(board: &Board) -> Score {
    board
        .cells()
        .iter()
        .filter_map(|cell| cell.exponent())
        .fold(Score::default(), |sum, exponent| sum.plus(&Score::power_of_two(exponent)))
}

fn slid(mut board: Board, direction: Direction) -> (Board, Score) {
    let points = board.slide(direction).unwrap_or_default().points();
    (board, points)
}

fn mirrored(board: &Board) -> Board {
    Board::from_cells(board.size(), board.rows().flat_map(|row| row.iter().rev().copied()).collect()).unwrap()
}

/// A quarter turn clockwise.
fn turned(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let cells = (0..columns).flat_map(|column| (0..rows).rev().map(move |row| board.cells()[row * columns + column]));
    Board::from_cells(Size::new(columns, rows).unwrap(), cells.collect()).unwrap()
}

#[test]
fn a_slide_without_wilds_keeps_the_sum() {
    let mut dice = Dice::new(1);
    for _ in 0..3000 {
        let board = random_board(&mut dice, &[Cell::Stone]);
        assert_eq!(sum(&slid(board.clone(), dice.pick(&Direction::ALL)).0), sum(&board), "{board:?}");
    }
}

#[test]
fn turning_and_mirroring_commute_with_sliding() {
    use Direction::{Down, Left, Right, Up};
    let mut dice = Dice::new(2);
    for _ in 0..1000 {
        let board = random_board(&mut dice, &[Cell::Stone, Cell::Wild]);
        for (direction, in_mirror, after_turn) in
            [(Left, Right, Up), (Right, Left, Down), (Up, Up, Right), (Down, Down, Left)]
        {
            let (after, points) = slid(board.clone(), direction);
            assert_eq!(slid(mirrored(&board), in_mirror), (mirrored(&after), points.clone()));
            assert_eq!(slid(turned(&board), after_turn), (turned(&after), points));
        }
    }
}

#[test]
fn undo_and_the_same_move_give_the_same_game() {
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let setup = dice.setup();
        let game = dice.recording(setup, 600).replay;
        let kept = dice.below(game.moves().len());
        let mut again = game.clone();
        again.truncate(kept);
        assert_eq!(again.frame(), &game.frame_at(kept));
        game.moves()[kept..].iter().for_each(|&direction| drop(again.play(direction).unwrap()));
        assert_eq!(again, game);
    }
}

#[test]
fn sprites_that_follow_the_reports_match_the_board() {
    let game = vector("stones, to a block").replay;
    let mut sprites = Sprites::of(game.frame_at(0).board());
    for (index, step) in game.steps(0).enumerate() {
        sprites.advance(&step.report);
        let mut cells = vec![Cell::Empty; 64];
        for sprite in sprites.all().iter().filter(|sprite| !sprite.is_leaving) {
            assert_eq!(std::mem::replace(&mut cells[sprite.at], sprite.cell), Cell::Empty);
        }
        assert_eq!(cells, game.frame_at(index + 1).board().cells());
        let distances = sprites
            .all()
            .iter()
            .filter_map(|sprite| if let Entrance::Slid(cells) = sprite.entrance { Some(cells) } else { None });
        let travelled = step
            .report
            .slide
            .travels
            .iter()
            .map(|travel| (travel.from / 8).abs_diff(travel.to / 8) + (travel.from % 8).abs_diff(travel.to % 8));
        assert_eq!(distances.sum::<usize>(), travelled.sum::<usize>());
    }
}

#[test]
fn milestones_are_the_moves_that_first_made_each_tile() {
    let game = vector("goes on past the win").replay;
    for exponent in 3..=12 {
        let number = game.first_move_reaching(exponent).unwrap();
        assert_eq!([number - 1, number].map(|moves| game.frame_at(moves).board().largest()), [exponent - 1, exponent]);
    }
    assert_eq!(game.first_move_reaching(13), None);
}

#[test]
fn a_refused_move_changes_nothing() {
    let two = |at| Spawn { at, cell: Cell::Tile(1) };
    let mut game = Replay::listed(Rules::plain(Size::new(2, 3).unwrap()), vec![two(0), two(3), two(2)]).unwrap();
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), Err(MoveError::NothingMoves));
    assert_eq!(game.play(Direction::Right), Err(MoveError::BadSpawn));
    assert_eq!(game, before);
    assert_eq!(game.play(Direction::Up).unwrap().spawns, [two(2)]);
}

#[test]
fn scores_agree_with_machine_arithmetic() {
    let mut dice = Dice::new(4);
    for _ in 0..2000 {
        let mut number = || {
            (0..=dice.below(3))
                .fold(0_u128, |high, _| high << 32 | u128::from(dice.pick(&[0, 1, u32::MAX, 123_456_789])))
        };
        let (a, b) = (number(), number());
        let [x, y] = [a, b].map(|value| Score::parse(&value.to_string()).unwrap());
        assert_eq!(x.plus(&y).to_string(), (a + b).to_string());
        assert_eq!(x.distance(&y).to_string(), a.abs_diff(b).to_string());
        assert_eq!(x.cmp(&y), a.cmp(&b));
    }
}

#[test]
fn only_real_setups_can_be_made() {
    assert_eq!([Size::new(1, 4), Size::new(4, 9)], [None, None]);
    assert_eq!(
        [Setup::new(Mode::Daily, 20_260_229), Setup::puzzle(Size::EIGHT, 11, 1), Setup::puzzle(Size::FOUR, 14, 1)],
        [None; 3]
    );
    assert_eq!(Setup::new(Mode::Hard, 1).unwrap().rules().move_limit, MAX_MOVES);
}
