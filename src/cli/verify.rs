use std::path::PathBuf;

use corner::formats::write_verdict;

use super::{input, print_line};

#[derive(clap::Args)]
pub struct Args {
    /// A game file or a 2048verse replay (.vrs); `-` reads standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<(), String> {
    print_line(&write_verdict(&input::read_game(&args.file)?))
}
