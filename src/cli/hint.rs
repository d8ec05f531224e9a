use std::io::{self, BufRead, Read};

use corner::coach::{Advice, Chances, Effort, Goal};
use corner::engine::Direction;
use corner::formats::read_position;
use serde_json::{Value, json};

use super::{built_in_coach, fraction, print_line};

/// Far more than a code needs. It stops input without line breaks from filling the memory.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    /// How long to think about each position
    #[arg(long, value_enum, ignore_case = true, default_value = "deep")]
    effort: Effort,
    /// Also print each direction's chance of making this tile, from 256 to 32768
    #[arg(long, value_name = "TILE")]
    goal: Option<Goal>,
}

pub fn run(args: Args) -> Result<(), String> {
    let mut coach = built_in_coach()?;
    let mut input = io::stdin().lock();
    for number in 1_u64.. {
        let mut line = Vec::new();
        let read = input
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line);
        match read.map_err(|error| format!("Cannot read standard input: {error}"))? as u64 {
            0 => break,
            MAX_LINE_BYTES => {
                return Err(format!(
                    "Line {number}: It is far too long for a position code."
                ));
            }
            _ => {}
        }
        let code = decode(&line);
        if !code.trim().is_empty() {
            let position =
                read_position(&code).map_err(|error| format!("Line {number}: {error}"))?;
            let chances = args.goal.map(|goal| coach.chances(position, goal));
            print_line(&to_json(coach.advise(position, args.effort), chances))?;
        }
    }
    Ok(())
}

/// Codes are ASCII, so dropping byte-order marks and zero bytes reads the UTF-16 of Windows as well.
fn decode(line: &[u8]) -> String {
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let line = marks
        .into_iter()
        .find_map(|mark| line.strip_prefix(mark))
        .unwrap_or(line);
    String::from_utf8_lossy(line).replace('\0', "")
}

fn to_json(advice: Advice, chances: Option<Chances>) -> String {
    let mut line = json!({ "best": advice.best, "values": by_letter(advice.values) });
    if let Some(Chances {
        chances, reasons, ..
    }) = chances
    {
        line["chances"] = by_letter(chances.map(|chance| chance.map(fraction)));
        line["reasons"] = by_letter(reasons.map(|reason| reason.map(|reason| reason.text)));
    }
    line.to_string()
}

fn by_letter(values: [Option<impl Into<Value>>; 4]) -> Value {
    Direction::ALL
        .into_iter()
        .zip(values)
        .filter_map(|(direction, value)| Some((direction.letter(), value?)))
        .collect()
}
