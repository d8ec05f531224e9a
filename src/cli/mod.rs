//! The subcommands of `corner`.

mod input;
pub mod verify;

use std::io::{ErrorKind, Write};

/// Prints one line of results. A reader that has gone away, as `head` does, is no error.
fn print_line(line: &str) -> Result<(), String> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("Cannot write the result: {error}")),
        _ => Ok(()),
    }
}
