use std::path::PathBuf;

use corner::formats::write_verdict;

use super::input;

#[derive(clap::Args)]
pub struct Args {
    /// Game files or 2048verse replays (.vrs), each of which gets a line; `-` reads standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<(), String> {
    input::print_for_each_game(&args.files, |game| Ok(write_verdict(game)))
}
