mod cli;

use std::process::ExitCode;

use clap::Parser;

/// Checks and reviews games of Corner 2048. Results are JSON on standard output; a refusal exits 1 with its cause.
#[derive(Parser)]
#[command(name = "corner", version)]
enum Command {
    /// Replay a game and print its moves, score, largest tile, result and board
    ///
    /// A file that disagrees with its replay is refused. Replay shows that a game is legal, not that it was played unaided.
    Verify(cli::verify::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Verify(args) => cli::verify::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}
