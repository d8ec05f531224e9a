//! The game files of other programs. Each is written here from its layout, for a game whose result is known.

use base64::prelude::{BASE64_STANDARD, Engine};
use corner::app::store::Action;
use corner::engine::{Direction, Replay, Spawn};
use corner::formats::{Recording, verify, write_vrs};
use serde_json::json;

use crate::support::{vector, visit};

fn game() -> Replay {
    vector("blocked").replay
}

fn clockwise(direction: Direction) -> u8 {
    match direction {
        Direction::Up => 0,
        Direction::Right => 1,
        Direction::Down => 2,
        Direction::Left => 3,
    }
}

fn is_four(spawn: Spawn) -> u8 {
    u8::from(spawn.cell.exponent() == Some(2))
}

fn moves(game: &Replay) -> impl Iterator<Item = (Direction, Spawn)> {
    game.steps(0)
        .map(|step| (step.report.direction, step.report.spawns[0]))
}

fn older_verse(game: &Replay) -> String {
    let alphabet: Vec<char> = (' '..='~')
        .chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars())
        .collect();
    let character = |(direction, spawn): (Direction, Spawn)| {
        let number = (spawn.at / 4)
            | (spawn.at % 4) << 2
            | usize::from(is_four(spawn) << 4 | clockwise(direction) << 5);
        alphabet[number]
    };
    let opening = game.opening().iter().map(|&spawn| (Direction::Up, spawn));
    format!(
        "replay_{}",
        String::from_iter(opening.chain(moves(game)).map(character))
    )
}

/// `extra` records come before the end.
fn next(game: &Replay, extra: &[u8]) -> Vec<u8> {
    let mut bytes = b"RPL1\x44\x01\x02\xac\x02".to_vec();
    bytes.extend(
        game.opening()
            .iter()
            .map(|&spawn| spawn.at as u8 | is_four(spawn) << 4),
    );
    for (number, (direction, spawn)) in moves(game).enumerate() {
        let short = [
            clockwise(direction) | (spawn.at as u8) << 2 | is_four(spawn) << 6,
            100,
        ];
        match number {
            5 => bytes.extend([
                0x85,
                clockwise(direction),
                spawn.at as u8,
                is_four(spawn),
                100,
            ]),
            9 => bytes.extend([&short[..], &[0x80, 7], &short].concat()),
            _ => bytes.extend(short),
        }
    }
    bytes.extend(extra);
    bytes.push(0x84);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// It starts with one tile, which moves left.
fn andstatus(final_pieces: [u8; 4]) -> String {
    let place = |x, y| json!({"seconds": 1, "moves": [{"move": "place", "first": {"piece": 1, "square": {"x": x, "y": y}}}]});
    let play = |way| json!({"seconds": 3, "moves": [], "player": "user", "ply": way});
    let pieces = [&final_pieces[..], &[0; 12]].concat();
    let head = json!({"finalBoard": {"pieces": pieces, "score": 2}, "type": "org.andstatus.game2048:GameRecord:2"});
    format!(
        "{head}\n{}{}{}{}{}",
        place(1, 0),
        play("left"),
        place(3, 0),
        play("left"),
        place(2, 0)
    )
}

fn refusal(bytes: &[u8]) -> String {
    verify(bytes).unwrap_err().to_string()
}

#[test]
fn older_verse_and_next_replays_give_the_game_that_was_played() {
    // Scenario 118.
    let game = game();
    let text = older_verse(&game);
    let windows = text.chars().map(|c| if c == 'ƒ' { 0x83 } else { c as u8 });
    for (name, file) in [
        ("verse", format!("{text}\r\n").into_bytes()),
        ("fenced verse", format!("```\n{text}\n```\n").into_bytes()),
        ("verse from Windows", windows.collect()),
        ("next", next(&game, b"\x83\x02\x04pow2")),
        (
            "next as text",
            format!(
                "REPLAY_v1RPL_B64_{}\n",
                BASE64_STANDARD.encode(next(&game, &[]))
            )
            .into_bytes(),
        ),
    ] {
        let read = verify(&file)
            .unwrap_or_else(|why| panic!("{name}: {why}"))
            .replay;
        assert_eq!(
            (read.moves(), read.board(), read.score()),
            (game.moves(), game.board(), game.score()),
            "{name}"
        );
    }
    let recording = verify(&next(&game, &[])).unwrap();
    assert_eq!(
        (recording.undo_used, recording.elapsed_ms),
        (true, 100 * game.moves().len() as u64)
    );
}

#[test]
fn a_game_that_starts_with_one_tile_keeps_every_move_and_gets_its_true_score() {
    let file = andstatus([2, 0, 1, 0]);
    let mut tab = visit("");
    tab.act(Action::Paste(file));
    tab.sync();
    tab.reload();
    let recording = tab.playback().recording.clone();
    assert_eq!(
        (
            recording.replay.moves().len(),
            recording.replay.score().to_string()
        ),
        (2, "4".into())
    );
    let exported = verify(&write_vrs(&recording).unwrap()).unwrap().replay;
    assert_eq!(
        (exported.opening().len(), exported.board()),
        (2, recording.replay.board())
    );
}

#[test]
fn a_file_that_is_not_read_is_named_or_its_fault_is() {
    let whole = next(&game(), &[]);
    let with_scores = [&[0x11, 0, 0, 0, 0, 0, 0, 0][..], &[0, 0, 0, 0, 3]]
        .concat()
        .repeat(4);
    let with_rates = [&[0x11, 0, 0, 0, 0, 0, 0, 0, 2][..], &[0x3b; 16]]
        .concat()
        .repeat(3);
    let shared = andstatus([2, 0, 1, 0]);
    for (file, cause) in [
        (whole[..whole.len() - 9].to_vec(), "checksum"),
        (next(&game(), b"\x83\x02\x09fibonacci"), "other rules"),
        (next(&game(), b"\x85\x05\x00\x00\x01"), "other rules"),
        (
            next(&game(), &[0x82, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
            "board after move 236",
        ),
        (andstatus([2, 0, 2, 0]).into_bytes(), "board after move 2"),
        (shared.as_bytes()[..shared.len() - 9].to_vec(), "cut short"),
        (
            "replay_$.€".into(),
            "Record 3 of the replay has the character “€”",
        ),
        (with_scores, "2048EndgameTablebase"),
        (with_rates, "2048EndgameTablebase"),
    ] {
        assert!(
            refusal(&file).contains(cause),
            "{cause}: {}",
            refusal(&file)
        );
    }
}

#[test]
fn an_exported_replay_is_valid_in_no_encoding_that_is_tried_before_latin_1() {
    // Scenario 121.
    for moves in [1, 2, 7, 236] {
        let mut game = game();
        game.truncate(moves);
        let file = write_vrs(&Recording::untimed(game)).unwrap();
        use encoding_rs::{BIG5, EUC_KR, GB18030, UTF_8, UTF_16BE, UTF_16LE};
        for encoding in [UTF_8, GB18030, BIG5, EUC_KR, UTF_16LE, UTF_16BE] {
            let decoded = encoding.decode_without_bom_handling_and_without_replacement(&file);
            assert_eq!(decoded, None, "{}", encoding.name());
        }
    }
}
