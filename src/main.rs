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
    /// Print the best direction, and how the legal ones compare, for each position code on standard input
    ///
    /// A position code is a 4×4 board row by row, each cell its tile's exponent in base 36: 0 is empty, 1 is 2, b is 2048.
    Hint(cli::hint::Args),
    /// Grade every move of a game, and tell where its chance of the next large tile was won or lost
    ///
    /// Prints one line for each file, and stops at the first that it refuses.
    Review(cli::review::Args),
    /// Train the coach by self-play and write its weights file
    Train(cli::train::Args),
    /// Train the networks that estimate the chance of each goal, and write their weights
    TrainGoals(cli::train_goals::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Verify(args) => cli::verify::run(args),
        Command::Hint(args) => cli::hint::run(args),
        Command::Review(args) => cli::review::run(args),
        Command::Train(args) => cli::train::run(args),
        Command::TrainGoals(args) => cli::train_goals::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}
