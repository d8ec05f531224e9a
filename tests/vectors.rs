//! The published vectors. They run natively and in a browser, where `usize` is narrower.

use corner::engine::{Board, Cell, Direction, Score, Size};
use corner::formats::{verify, write_game_file};
use serde_json::Value;
use wasm_bindgen_test::wasm_bindgen_test;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn vectors(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

fn cells(row: &Value) -> Vec<Cell> {
    let known = || {
        [Cell::Empty, Cell::Wild, Cell::Stone]
            .into_iter()
            .chain((1..400).map(Cell::Tile))
    };
    row.as_array()
        .unwrap()
        .iter()
        .map(|value| {
            known()
                .find(|cell| cell.to_string() == text(value))
                .unwrap()
        })
        .collect()
}

/// Two copies of a line, laid so that it starts at the edge that `direction` travels toward.
fn laid(mut line: Vec<Cell>, direction: Direction) -> Board {
    if matches!(direction, Direction::Right | Direction::Down) {
        line.reverse();
    }
    match direction {
        Direction::Left | Direction::Right => {
            Board::from_cells(Size::new(2, line.len()).unwrap(), line.repeat(2))
        }
        Direction::Up | Direction::Down => Board::from_cells(
            Size::new(line.len(), 2).unwrap(),
            line.iter().flat_map(|&cell| [cell; 2]).collect(),
        ),
    }
    .unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn lines_slide_as_listed_in_every_direction() {
    let lines = vectors(include_str!("data/lines.json"));
    assert_eq!(lines.len(), 631);
    for vector in lines {
        let points = Score::parse(&text(&vector["points"])).unwrap();
        for direction in Direction::ALL {
            let mut board = laid(cells(&vector["line"]), direction);
            let changes = vector["line"] != vector["left"];
            assert_eq!(board.can_move(direction), changes, "{vector}");
            let slide = board.slide(direction);
            assert_eq!(slide.is_some(), changes, "{vector}");
            assert_eq!(board, laid(cells(&vector["left"]), direction), "{vector}");
            assert_eq!(
                slide.unwrap_or_default().points(),
                points.plus(&points),
                "{vector}"
            );
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn positions_move_only_as_listed() {
    let positions = vectors(include_str!("data/positions.json"));
    assert_eq!(positions.len(), 7);
    for vector in positions {
        let rows = vector["board"].as_array().unwrap();
        let board = Board::from_cells(
            Size::new(rows.len(), cells(&rows[0]).len()).unwrap(),
            rows.iter().flat_map(cells).collect(),
        )
        .unwrap();
        let moves: String = Direction::ALL
            .into_iter()
            .filter(|&direction| board.can_move(direction))
            .map(Direction::letter)
            .collect();
        assert_eq!(moves, text(&vector["moves"]), "{}", vector["name"]);
        assert_eq!(board.is_blocked(), moves.is_empty(), "{}", vector["name"]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn games_replay_and_export_as_listed() {
    let games = vectors(include_str!("data/games.json"));
    assert_eq!(games.len(), 16);
    for vector in games {
        let name = &vector["name"];
        let file = &vector["file"];
        let recording = verify(file.to_string().as_bytes())
            .unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
        assert_eq!(
            recording.replay.frame().has_reached_goal(),
            vector["won"],
            "{name}"
        );
        // The export is made from the replay alone, so this compares the engine with the vector field by field.
        let exported: Value = serde_json::from_str(&write_game_file(&recording).unwrap()).unwrap();
        for (key, expected) in file.as_object().unwrap() {
            assert_eq!(&exported[key], expected, "{name}: {key}");
        }
    }
}
