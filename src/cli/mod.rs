//! The subcommands of `corner`.

pub mod hint;
mod input;
pub mod review;
pub mod train;
pub mod verify;

use std::io::{ErrorKind, Write};

use corner::coach::Coach;

fn built_in_coach() -> Result<Coach, String> {
    Coach::load(include_bytes!("../../static/coach/weights.bin")).map_err(|error| error.to_string())
}

/// Prints one line of results. A reader that has gone away, as `head` does, is no error.
fn print_line(line: &str) -> Result<(), String> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("Cannot write the result: {error}")),
        _ => Ok(()),
    }
}
