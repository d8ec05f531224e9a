//! 2048verse replays, and the viewer's playback.

use std::rc::Rc;

use corner::app::view::Playback;
use corner::engine::{Board, Cell, Direction, Mode, Replay, Rules, Setup, Size, Spawn};
use corner::formats::{Recording, verify, write_vrs};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::strategies::{Damage, damage, direction, recording, seeded};
use crate::support::vector;

/// A random game on a board of any shape, with its spawns listed.
fn listed_game() -> impl Strategy<Value = Recording> {
    let time = select(&[
        None,
        Some(0),
        Some(255),
        Some(259),
        Some(4144),
        Some(266_734),
    ]);
    let turn = (direction(), any::<Index>(), select(&[1, 1, 2]), time);
    (2..=8_usize, 2..=8_usize, vec(turn, 2..200)).prop_map(|(rows, columns, turns)| {
        let size = Size::new(rows, columns).unwrap();
        let mut cells = vec![Cell::Empty; size.area()];
        let mut spawns = Vec::new();
        let mut moves = Vec::new();
        for (direction, place, exponent, time) in turns {
            if spawns.len() >= 2 {
                let mut board = Board::from_cells(size, cells.clone()).unwrap();
                if board.slide(direction).is_none() {
                    continue;
                }
                moves.push((direction, time));
                cells = board.cells().to_vec();
            }
            let empties: Vec<usize> = (0..cells.len())
                .filter(|&at| cells[at] == Cell::Empty)
                .collect();
            let spawn = Spawn {
                at: *place.get(&empties),
                cell: Cell::Tile(exponent),
            };
            cells[spawn.at] = spawn.cell;
            spawns.push(spawn);
        }
        let mut replay = Replay::listed(Rules::plain(size), spawns).unwrap();
        moves
            .iter()
            .for_each(|&(direction, _)| drop(replay.play(direction).unwrap()));
        let mut recording = Recording::untimed(replay);
        recording.times = moves.into_iter().map(|(_, time)| time).collect();
        recording.elapsed_ms = recording
            .times
            .iter()
            .flatten()
            .map(|&ms| u64::from(ms))
            .sum();
        recording
    })
}

fn small_board() -> impl Strategy<Value = Setup> {
    (select(&["3x3", "3x4", "2x4"]), any::<u32>())
        .prop_map(|(id, seed)| Mode::parse(id).unwrap().seeded(seed).unwrap())
}

#[test]
fn records_are_laid_out_as_the_format_says() {
    // A 2 at row 0, column 0; a 2 at row 0, column 1; then left, taking 5 ms, and a 4 at row 1, column 3.
    let game = verify("2x4-1_00000g2ÃS".as_bytes()).unwrap();
    assert_eq!(
        game.replay
            .board()
            .cells()
            .iter()
            .map(Cell::to_string)
            .collect::<String>(),
        "40000004"
    );
    assert_eq!(
        (game.replay.moves(), &game.times[..]),
        (&[Direction::Left][..], &[Some(5)][..])
    );
}

#[test]
fn only_plain_games_are_written() {
    let game = vector("5x5 puzzle, won").replay;
    let written = verify(&write_vrs(&vector("5x5 puzzle, won")).unwrap())
        .unwrap()
        .replay;
    assert_eq!(
        (written.moves(), written.board(), written.setup()),
        (game.moves(), game.board(), None)
    );
    assert_eq!(
        ["wilds", "stones, to a block"].map(|name| write_vrs(&vector(name))),
        [None, None]
    );
}

#[test]
fn bad_replays_name_their_cause() {
    let cases = [
        ("9x4-1_", "boards run from 2x2 to 8x8"),
        ("4x4", "header"),
        ("4x4-1_000", "two starting tiles"),
        ("4x4-1_00000", "cut short in record 2"),
        ("4x4-1_000008", "neither a 2 nor a 4"),
        ("2x2-1_00000w", "outside the board"),
        ("4x4-1_00000!", "character “!”"),
        (
            "4x4-1_00000g002",
            "Move 1 is impossible: its new tile is not on an empty cell",
        ),
    ];
    for (text, cause) in cases {
        let refusal = verify(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn an_altered_replay_is_refused_or_is_a_legal_game_of_its_own() {
    let refused = std::cell::Cell::new(0);
    let property = |(game, damage): (Recording, Damage)| {
        match verify(&damage.done_to(&write_vrs(&game).unwrap())) {
            Ok(game) => prop_assert_eq!(verify(&write_vrs(&game).unwrap()), Ok(game)),
            Err(_) => refused.set(refused.get() + 1),
        }
        Ok(())
    };
    TestRunner::new(seeded(1500))
        .run(&(listed_game(), damage()), property)
        .unwrap();
    assert!(refused.get() > 1000, "{refused:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn replays_of_any_shape_survive_a_round_trip_in_either_encoding(game in listed_game()) {
        let latin1 = write_vrs(&game).unwrap();
        let pasted = format!("\u{feff}\n {}\r\n", latin1.iter().map(|&byte| char::from(byte)).collect::<String>());
        prop_assert_eq!(&verify(pasted.as_bytes())?.replay, &game.replay);
        prop_assert_eq!([verify(&latin1), verify(pasted.as_bytes())], [Ok(game.clone()), Ok(game)]);
    }

    #[test]
    fn a_small_board_is_written_with_its_shape(game in recording(small_board(), 300)) {
        let file = write_vrs(&game).unwrap();
        let game = game.replay;
        let written = verify(&file)?.replay;
        prop_assert!(file.starts_with(game.setup().unwrap().mode().id().as_bytes()));
        prop_assert_eq!((written.moves(), written.board(), written.score()), (game.moves(), game.board(), game.score()));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn playback_reaches_any_move_and_keeps_the_real_pace(
        game in recording(Just(Setup::new(Mode::HardPlus, 6).unwrap()), 900),
        positions: [Index; 20],
    ) {
        prop_assume!(!game.times.is_empty());
        let game = Rc::new(game);
        let mut playback = Playback::new(game.clone());
        for position in positions.map(|position| position.index(playback.length() + 1)) {
            playback.seek(position);
            prop_assert_eq!(&playback.frame, &game.replay.frame_at(position));
        }
        playback.pause_at(usize::MAX);
        playback.speed = 0;
        playback.toggle();
        prop_assert_eq!((playback.position(), playback.wait_ms()), (0, game.times[0]));
        playback.seek(usize::MAX);
        prop_assert_eq!(playback.wait_ms(), None);
    }
}
