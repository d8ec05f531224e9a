use corner::formats::cause::{Cause, Format};
use corner::formats::{MAX_FILE_BYTES, verify, write_game_file};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::strategies::{damage, noise, recording, seeded, setup};
use crate::support::vector;

const CLEAN: &str = include_str!("../data/files/good-puzzle.json");

/// Each bad sample, and words that its refusal must have.
pub const BAD_FILES: [(&str, &str); 7] = [
    ("bad-board.json", "Row 1, column 1 of “board”"),
    ("bad-cut-short.json", "cut short at line 9, column 27"),
    ("bad-move-letter.json", "Move 7 in “moves” is “X”"),
    ("bad-score.json", "“score” is “344”"),
    (
        "bad-seed.json",
        "“seed” must be a whole number from 0 to 4294967295",
    ),
    ("bad-spawn.json", "Entry 6 of “spawns”"),
    ("bad-version.json", "version 99, which is newer"),
];

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    verify(bytes.as_ref()).map(drop).unwrap_err().to_string()
}

fn edited(key: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(CLEAN).unwrap();
    file[key] = value;
    file.to_string()
}

#[test]
fn good_samples_open_and_bad_ones_name_their_cause() {
    let mut opened = 0;
    for entry in std::fs::read_dir("tests/data/files")
        .unwrap()
        .map(Result::unwrap)
    {
        let name = entry.file_name().into_string().unwrap();
        let bytes = std::fs::read(entry.path()).unwrap();
        match BAD_FILES.iter().find(|(bad, _)| *bad == name) {
            Some((_, cause)) => assert!(
                refusal(&bytes).contains(cause),
                "{name}: {}",
                refusal(&bytes)
            ),
            None => opened += verify(&bytes).map_or(0, |_| 1),
        }
    }
    assert_eq!(opened, 5);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_typed() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let texts = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r").replace("  ", "\t"),
        CLEAN.replace("  ", "\u{a0}\u{a0}"),
        CLEAN.to_uppercase().replace("NULL", "null"),
        CLEAN.replace(
            "\"mode\": \"puzzle\"",
            "\" Mode \": \" Puzzle \", \"extra\": {\"a\": [\"]\\\"\", {}]}",
        ),
        CLEAN.replace(
            "\"mode\"",
            r#""half \ud83d": ["\ud83d", 1e999], "m\u006fde""#,
        ),
        CLEAN
            .replace("42", "42.0")
            .replace("340", "\" 340 \"")
            .replace("\"version\": 1", "\"version\": \"1.0\""),
        CLEAN
            .replace("[3,3,2]", "[\"3\", 3.0, \"2\"]")
            .replace("2048,", "\"2,048\","),
        CLEAN.replace("LDRU", "l, d\\nr\r\n u "),
        CLEAN.replace("\"4x4\"", "4"),
        CLEAN.replace("4x4", "4 \\u00d7 4"),
        format!("\n\n```json\n{CLEAN}```\n\n"),
        format!("`{}`", edited("times", Value::Null)),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        CLEAN
            .replace("4x4", "4×4")
            .chars()
            .map(|c| c as u8)
            .collect(),
    ];
    for (index, bytes) in texts
        .map(String::into_bytes)
        .into_iter()
        .chain(encoded)
        .enumerate()
    {
        assert_eq!(verify(&bytes), verify(CLEAN.as_bytes()), "variant {index}");
    }
}

#[test]
fn huge_values_are_exact_with_or_without_quotes() {
    let game = vector("past 64 bits");
    let file = write_game_file(&game).unwrap();
    assert_eq!(
        verify(
            file.replace("\"299760796267635503392\"", "299760796267635503392")
                .as_bytes()
        ),
        Ok(game)
    );
    assert!(
        refusal(file.replace("299760796267635503392", "299760796267635503393")).contains("“score”")
    );
}

#[test]
fn refusals_name_the_cause() {
    let cases = [
        (edited("score", Value::Null), "“score” is missing"),
        (edited("mode", json!("<b>zen</b>")), "not “<b>zen</b>”"),
        (edited("size", json!("4x5")), "“size” must be 4x4 or 5x5"),
        (
            edited("target", json!(100)),
            "“target” must be a power of two",
        ),
        (
            edited("moves", json!("LDRRRRRRRRRRRRRRRRRRRRRRR")),
            "is impossible: no tile can move that way",
        ),
        (edited("moves", json!("R")), "Move 1 is impossible"),
        (
            edited("board", json!([[2, 8, 4, 2]])),
            "“board” must be 4 rows of 4 cells",
        ),
        (edited("largest", json!(128)), "“largest”"),
        (edited("result", json!("won")), "“result”"),
        (
            edited("times", json!([1, 2])),
            "“times” must have one entry for each of the 40 moves",
        ),
        (edited("elapsedMs", json!(-1)), "“elapsedMs”"),
        (
            CLEAN.replace("[3,2,2]]", "[3,2,2],[0,0,2]]"),
            "“spawns” lists more than the 42",
        ),
        (
            CLEAN.replace("\"seed\"", "\"Score\": 1, \"seed\""),
            "“score” is given twice",
        ),
        (
            format!("\r\n```\r\n{}", CLEAN.replace("2048,", "2048;")),
            "broken at line 8, column 17",
        ),
        ("[]".into(), "should be an object"),
        (" \n".into(), "empty"),
        (
            edited("moves", json!("L".repeat(1_000_001))),
            "limit of 1,000,000 moves",
        ),
        (" ".repeat(MAX_FILE_BYTES as usize + 1), "limit of 64 MiB"),
    ];
    for (text, cause) in cases {
        assert!(
            refusal(&text).contains(cause),
            "{cause}: {}",
            refusal(&text)
        );
    }
}

#[test]
fn a_caller_can_tell_refusals_apart_without_reading_them() {
    let cause = |key, value| {
        verify(edited(key, value).as_bytes())
            .unwrap_err()
            .why()
            .clone()
    };
    assert_eq!(
        cause("version", json!(2)),
        Cause::NewerVersion {
            format: Format::GameFile,
            version: 2
        }
    );
    assert_eq!(
        cause("format", json!("corner2048-backup")),
        Cause::BackupAsGame
    );
    assert_eq!(cause("seed", Value::Null), Cause::MissingField("seed"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_export_imports_as_the_same_game_and_no_changed_one_does(
        game in recording(setup(), 400),
        [cell, spawn, part] in any::<[Index; 3]>(),
    ) {
        let text = write_game_file(&game).unwrap();
        prop_assert_eq!(&verify(text.as_bytes())?, &game);

        let file: Value = serde_json::from_str(&text)?;
        let size = game.replay.board().size();
        let (row, column) = size.locate(cell.index(size.area()));
        let spawn = spawn.index(file["spawns"].as_array().unwrap().len());
        for (pointer, field) in [
            ("/score".into(), "score"),
            (format!("/board/{row}/{column}"), "board"),
            (format!("/spawns/{spawn}/{}", part.index(3)), "spawns"),
        ] {
            let mut changed = file.clone();
            let value = changed.pointer_mut(&pointer).unwrap();
            *value = json!(value.as_u64().unwrap_or(0) + 2);
            prop_assert!(refusal(changed.to_string()).contains(field), "{pointer}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn altered_and_random_files_never_panic_or_open_as_another_board(damage in damage(), noise in noise()) {
        if let Ok(opened) = verify(&damage.done_to(CLEAN.as_bytes())) {
            let clean = verify(CLEAN.as_bytes())?.replay;
            prop_assert_eq!((opened.replay.board(), opened.replay.score()), (clean.board(), clean.score()));
        }
        prop_assert!(verify(&noise).is_err());
    }
}
