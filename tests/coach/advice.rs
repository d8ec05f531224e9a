use corner::coach::{Effort, Grade, Position, PositionError};
use corner::engine::Direction::{self, Down, Left, Right, Up};
use corner::engine::{Board, Cell, Size};
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::players::{Player, coach};

const EFFORTS: [Effort; 3] = [Effort::Quick, Effort::Review, Effort::Deep];

fn position(code: &str) -> Position {
    code.parse().unwrap()
}

fn board(exponents: [u32; 16]) -> Board {
    let cells = exponents.map(|exponent| {
        if exponent == 0 {
            Cell::Empty
        } else {
            Cell::Tile(exponent)
        }
    });
    Board::from_cells(Size::FOUR, cells.into()).unwrap()
}

#[test]
fn a_position_code_reads_and_writes() {
    let tiles = board([0, 1, 11, 16, 35, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
    assert_eq!(
        Position::from_board(&tiles).unwrap().to_string(),
        "01bgz00000000002"
    );
    assert_eq!(
        Position::from_board(&tiles),
        Some(position(" 01BGZ00000000002\r\n"))
    );
    assert_eq!("01b".parse::<Position>(), Err(PositionError::Length(3)));
    assert_eq!(
        "01b00000000000é0".parse::<Position>(),
        Err(PositionError::Character('é'))
    );
}

#[test]
fn only_plain_4x4_boards_are_positions() {
    assert_eq!(Position::from_board(&Board::empty(Size::FIVE)), None);
    assert_eq!(
        Position::from_board(&Board::empty(Size::new(2, 8).unwrap())),
        None
    );
    for cell in [Cell::Wild, Cell::Stone] {
        assert_eq!(
            Position::from_board(&Board::from_cells(Size::FOUR, vec![cell; 16]).unwrap()),
            None
        );
    }
}

#[test]
fn exactly_the_legal_moves_have_values_whatever_the_tiles() {
    let mut coach = coach();
    let mut rng = Pcg32::new(2, 2);
    let mut boards: Vec<[u32; 16]> = (0..3000)
        .map(|round| std::array::from_fn(|_| rng.next_u32() % [4, 18, 36][round % 3]))
        .collect();
    // Boards with no gap to shift the large tiles into: blocked, with a pair of 32768s, and with one empty cell.
    let staircase =
        |last| std::array::from_fn(|cell| if cell < 15 { cell as u32 + 1 } else { last });
    boards.extend([
        staircase(16),
        staircase(15),
        staircase(0),
        [0; 16],
        [35; 16],
    ]);
    for tiles in boards.into_iter().map(board) {
        let advice = coach.advise(Position::from_board(&tiles).unwrap(), Effort::Quick);
        assert_eq!(
            advice.values.map(|value| value.is_some()),
            Direction::ALL.map(|way| tiles.can_move(way)),
            "{tiles:?}"
        );
        assert_eq!(
            advice.best.and_then(|best| advice.values[best as usize]),
            advice.values.into_iter().max().unwrap()
        );
    }
}

#[test]
fn mirrored_positions_get_mirrored_advice() {
    type Reflection = (fn(usize) -> usize, [Direction; 4]);
    let reflections: [Reflection; 3] = [
        (|cell| cell ^ 3, [Right, Left, Up, Down]),
        (|cell| cell ^ 12, [Left, Right, Down, Up]),
        (|cell| cell % 4 * 4 + cell / 4, [Up, Down, Left, Right]),
    ];
    let mut coach = coach();
    let game = Player::Coach(Effort::Quick).play(&mut coach, 1, 1500);
    for (step, effort) in game.steps(50).step_by(100).zip(EFFORTS.into_iter().cycle()) {
        let original = Position::from_board(&step.before).unwrap();
        let code = original.to_string();
        let advice = coach.advise(original, effort);
        for (source, directions) in reflections {
            let reflected: String = (0..16)
                .map(|cell| char::from(code.as_bytes()[source(cell)]))
                .collect();
            let mirrored = coach.advise(position(&reflected), effort);
            assert_eq!(
                directions.map(|way| mirrored.values[way as usize]),
                advice.values,
                "{code}"
            );
            assert_eq!(
                mirrored.best,
                advice.best.map(|best| directions[best as usize]),
                "{code}"
            );
        }
    }
}

#[test]
fn a_move_into_a_certain_block_is_a_blunder_where_a_safe_one_existed() {
    // Left leaves the bottom right cell between a 32 and an 8. Down brings two 128s together.
    let crowded = position("a987787687650343");
    let mut coach = coach();
    for effort in EFFORTS {
        let advice = coach.advise(crowded, effort);
        assert_eq!(
            Direction::ALL.map(|way| advice.grade(way)),
            [Some(Grade::Blunder), None, None, Some(Grade::Best)]
        );
    }
}

#[test]
fn the_largest_tiles_are_judged() {
    let mut coach = coach();
    // The boards are full, so the game goes on only because the pair merges.
    for code in [
        "ee98395621213434",
        "ff98395621213434",
        "gg98395621213434",
        "gff8395621213434",
    ] {
        let advice = coach.advise(position(code), Effort::Review);
        assert!(
            matches!(advice.values, [Some(_), Some(_), None, None]),
            "{code}: {advice:?}"
        );
        assert!(
            advice
                .values
                .into_iter()
                .flatten()
                .any(|value| value > 1000),
            "{code}: {advice:?}"
        );
    }
    let [small, large] = ["ea75432100100000", "ga75432100100000"]
        .map(|code| coach.advise(position(code), Effort::Review));
    assert_eq!(small, large);
}

#[test]
fn the_coach_reaches_2048() {
    let mut coach = coach();
    for seed in 1..=3 {
        assert!(
            Player::Coach(Effort::Review)
                .play(&mut coach, seed, 1100)
                .board()
                .largest()
                >= 11,
            "seed {seed}"
        );
    }
}
