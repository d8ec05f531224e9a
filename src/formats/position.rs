//! Reads a 4×4 position, however it was typed or copied.

use std::fmt;

use super::cause::Excerpt;
use crate::coach::{Position, PositionError};

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;
const EMPTY_MARKS: [char; 4] = ['.', '_', '-', '·'];

/// Why a text is not a position. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionRefusal {
    Code(PositionError),
    RowLength {
        row: usize,
        cells: usize,
    },
    CellCount(usize),
    NotATile {
        row: usize,
        column: usize,
        found: Excerpt,
    },
}

impl fmt::Display for PositionRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(error) => error.fmt(f),
            Self::RowLength { row, cells } => write!(f, "Row {row} has {cells} cells, not {SIDE}."),
            Self::CellCount(cells) => write!(f, "A board has {CELLS} cells, and this has {cells}."),
            Self::NotATile { row, column, found } => {
                write!(
                    f,
                    "Row {row}, column {column} has {found}, which is not a tile."
                )
            }
        }
    }
}

/// Reads a position code, a link that ends in one, or a grid of numbers.
pub fn read_position(text: &str) -> Result<Position, PositionRefusal> {
    let text = text.trim_start_matches('\u{feff}');
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_link = text.contains("://");
    let is_one_word = words.len() == 1 && !text.contains(EMPTY_MARKS);
    if is_link || is_one_word {
        return words
            .last()
            .unwrap_or(&"")
            .parse()
            .map_err(PositionRefusal::Code);
    }

    let rows: Vec<Vec<&str>> = text
        .lines()
        .map(cells_of)
        .filter(|row| !row.is_empty())
        .collect();
    if rows.len() == SIDE
        && let Some(index) = rows.iter().position(|row| row.len() != SIDE)
    {
        return Err(PositionRefusal::RowLength {
            row: index + 1,
            cells: rows[index].len(),
        });
    }
    let cells = rows.concat();
    if cells.len() != CELLS {
        return Err(PositionRefusal::CellCount(cells.len()));
    }
    let code: String = cells
        .into_iter()
        .enumerate()
        .map(digit)
        .collect::<Result<_, _>>()?;
    code.parse().map_err(PositionRefusal::Code)
}

/// A spreadsheet's or a table's row may leave its empty cells blank. Elsewhere any run of punctuation parts two cells.
fn cells_of(line: &str) -> Vec<&str> {
    let is_rule = line.contains("---")
        || !line.contains(|letter: char| letter.is_alphanumeric() || EMPTY_MARKS.contains(&letter));
    let inside_bars = line
        .trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'));
    let fields: Vec<&str> = inside_bars
        .unwrap_or(line)
        .split(['\t', '|', ',', ';'])
        .map(str::trim)
        .collect();
    let is_bare = |field: &&str| {
        field
            .chars()
            .all(|letter| letter.is_alphanumeric() || EMPTY_MARKS.contains(&letter))
    };
    match fields.len() {
        4 if fields.iter().all(is_bare) && !line.contains("---") => fields,
        _ if is_rule => Vec::new(),
        _ => line
            .split(|letter: char| !letter.is_alphanumeric() && !EMPTY_MARKS.contains(&letter))
            .filter(|it| !it.is_empty())
            .collect(),
    }
}

fn digit((index, cell): (usize, &str)) -> Result<char, PositionRefusal> {
    let exponent = match cell.parse::<u64>() {
        _ if cell.chars().all(|letter| EMPTY_MARKS.contains(&letter)) => Some(0),
        Ok(0) => Some(0),
        Ok(tile @ 2..) if tile.is_power_of_two() => Some(tile.ilog2()),
        _ => None,
    };
    exponent
        .and_then(|exponent| char::from_digit(exponent, 36))
        .ok_or_else(|| PositionRefusal::NotATile {
            row: index / SIDE + 1,
            column: index % SIDE + 1,
            found: Excerpt::of(cell),
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_reads_however_it_was_typed_or_copied() {
        for text in [
            " 001220041323A841\n",
            "https://example.org/#/analysis?board=001220041323a841",
            "<https://example.org/p/001220041323a841>.",
            "0 0 2 4\r\n4 0 0 16\r\n2 8 4 8\r\n1024 256 16 2\r\n",
            ". . 2 4 / 4 . . 16 / 2 8 4 8 / 1024 256 16 2",
            "[[0, 0, 2, 4], [4, 0, 0, 16], [2, 8, 4, 8], [1024, 256, 16, 2]]",
            "[\n [0,0,2,4],\n [4,0,0,16],\n [2,8,4,8],\n [1024,256,16,2]\n]",
            "\t\t2\t4\n4\t\t\t16\n2\t8\t4\t8\n1024\t256\t16\t2",
            "+---+\n|  |  | 2 | 4 |\n|---|---|---|---|\n| 4 |  |  | 16 |\n| 2 | 8 | 4 | 8 |\n| 1024 | 256 | 16 | 2 |",
            "\u{feff},,2,4\n4,,,16\n\n2,8,4,8\n1024,256,16,2",
        ] {
            assert_eq!(
                read_position(text).map(|it| it.to_string()).as_deref(),
                Ok("001220041323a841"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_refusal_names_the_cell_or_the_count() {
        for (text, cause) in [
            (
                "0 0 2 4 4 0 6 16 2 8 4 8 2 4 2 4",
                "Row 2, column 3 has “6”",
            ),
            ("0 0 2 4\n4 0 16\n2 8 4 8\n2 4 2 4", "Row 2 has 3 cells"),
            ("2 4 8", "this has 3"),
            ("00122004", "not 8"),
        ] {
            assert!(
                read_position(text).unwrap_err().to_string().contains(cause),
                "{:?}",
                read_position(text)
            );
        }
    }
}
