use std::io::{self, BufRead, Read};

use corner::coach::{Advice, Effort, Position};
use corner::engine::Direction;

use super::{built_in_coach, print_line};

/// Far more than a code needs. It stops input without line breaks from filling the memory.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    /// How long to think about each position
    #[arg(long, value_enum, ignore_case = true, default_value = "deep")]
    effort: Effort,
}

pub fn run(args: Args) -> Result<(), String> {
    let mut coach = built_in_coach()?;
    let mut input = io::stdin().lock();
    for number in 1_u64.. {
        let mut line = Vec::new();
        let read = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
        match read.map_err(|error| format!("Cannot read standard input: {error}"))? as u64 {
            0 => break,
            MAX_LINE_BYTES => return Err(format!("Line {number}: It is far too long for a position code.")),
            _ => {}
        }
        let code = decode(&line);
        if !code.trim().is_empty() {
            let position: Position = code.parse().map_err(|error| format!("Line {number}: {error}"))?;
            print_line(&to_json(coach.advise(position, args.effort)))?;
        }
    }
    Ok(())
}

/// Codes are ASCII, so dropping byte-order marks and zero bytes reads the UTF-16 of Windows as well.
fn decode(line: &[u8]) -> String {
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let line = marks.into_iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line);
    String::from_utf8_lossy(line).replace('\0', "")
}

fn to_json(advice: Advice) -> String {
    let legal =
        Direction::ALL.into_iter().zip(advice.values).filter_map(|(direction, value)| Some((direction, value?)));
    let values: serde_json::Map<_, _> =
        legal.map(|(direction, value)| (direction.letter().into(), value.into())).collect();
    serde_json::json!({ "best": advice.best, "values": values }).to_string()
}
