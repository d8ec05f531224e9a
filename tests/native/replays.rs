//! 2048verse replays, and the viewer's playback.

use std::rc::Rc;

use corner::engine::{Board, Cell, Direction, Replay, Rules, Size, Spawn};
use corner::formats::{Recording, verify, write_vrs};
use corner::view::Playback;

use crate::support::{Dice, vector};

/// A random game on a board of any shape, with its spawns listed.
fn listed_game(dice: &mut Dice) -> Recording {
    let size = Size::new(2 + dice.below(7), 2 + dice.below(7)).unwrap();
    let (mut cells, mut spawns, mut moves) = (vec![Cell::Empty; size.area()], Vec::new(), Vec::new());
    for turn in 0..200 {
        if turn >= 2 {
            let (mut board, direction) = (Board::from_cells(size, cells.clone()).unwrap(), dice.pick(&Direction::ALL));
            if board.slide(direction).is_none() {
                continue;
            }
            moves.push(direction);
            cells = board.cells().to_vec();
        }
        let empties: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == Cell::Empty).collect();
        let spawn = Spawn { at: dice.pick(&empties), cell: Cell::Tile(dice.pick(&[1, 1, 2])) };
        cells[spawn.at] = spawn.cell;
        spawns.push(spawn);
    }
    let mut replay = Replay::listed(Rules::plain(size), spawns).unwrap();
    moves.into_iter().for_each(|direction| drop(replay.play(direction).unwrap()));
    let mut recording = Recording::untimed(replay);
    recording.times.fill_with(|| dice.pick(&[None, Some(0), Some(255), Some(259), Some(4144), Some(266_734)]));
    recording.elapsed_ms = recording.times.iter().flatten().map(|&ms| u64::from(ms)).sum();
    recording
}

#[test]
fn records_are_laid_out_as_the_format_says() {
    // A 2 at row 0, column 0; a 2 at row 0, column 1; then left, taking 5 ms, and a 4 at row 1, column 3.
    let game = verify("2x4-1_00000g2ÃS".as_bytes()).unwrap();
    assert_eq!(game.replay.board().cells().iter().map(Cell::to_string).collect::<String>(), "40000004");
    assert_eq!((game.replay.moves(), &game.times[..]), (&[Direction::Left][..], &[Some(5)][..]));
}

#[test]
fn replays_of_any_shape_survive_a_round_trip_in_either_encoding() {
    let mut dice = Dice::new(8);
    for _ in 0..200 {
        let game = listed_game(&mut dice);
        let latin1 = write_vrs(&game).unwrap();
        let pasted = format!("\u{feff}\n {}\r\n", latin1.iter().map(|&byte| char::from(byte)).collect::<String>());
        assert_eq!([verify(&latin1), verify(pasted.as_bytes())], [Ok(game.clone()), Ok(game)]);
    }
}

#[test]
fn only_plain_games_are_written() {
    let (game, written) =
        (vector("5x5 puzzle, won").replay, verify(&write_vrs(&vector("5x5 puzzle, won")).unwrap()).unwrap().replay);
    assert_eq!((written.moves(), written.board(), written.setup()), (game.moves(), game.board(), None));
    assert_eq!(["wilds", "stones, to a block"].map(|name| write_vrs(&vector(name))), [None, None]);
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
        ("4x4-1_00000g002", "Move 1 is impossible: its new tile is not on an empty cell"),
    ];
    for (text, cause) in cases {
        let refusal = verify(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn an_altered_replay_is_refused_or_is_a_legal_game_of_its_own() {
    let mut dice = Dice::new(9);
    let mut refused = 0;
    for _ in 0..1500 {
        let original = write_vrs(&listed_game(&mut dice)).unwrap();
        match verify(&dice.alter(&original)) {
            Ok(game) => assert_eq!(verify(&write_vrs(&game).unwrap()), Ok(game)),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn playback_reaches_any_move_and_keeps_the_real_pace() {
    let mut dice = Dice::new(10);
    let game = Rc::new(dice.recording(vector("past 64 bits").replay.setup().unwrap(), 700));
    let mut playback = Playback::new(game.clone());
    for _ in 0..200 {
        let position = dice.below(playback.length() + 1);
        playback.seek(position);
        assert_eq!(playback.frame, game.replay.frame_at(position));
    }
    playback.skip(isize::MAX);
    playback.speed = 0;
    playback.toggle();
    assert_eq!((playback.position(), playback.wait_ms()), (0, game.times[0]));
    playback.seek(usize::MAX);
    assert_eq!(playback.wait_ms(), None);
}
