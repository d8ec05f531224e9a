use std::path::PathBuf;

use corner::coach::{Grade, MoveReview, Reviewer};
use corner::engine::Direction;
use serde::Serialize;

use super::{built_in_coach, input, print_line, progress_bar};

#[derive(clap::Args)]
pub struct Args {
    /// A game file or a 2048verse replay (.vrs) on a 4×4 board without wilds; `-` reads standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Report {
    accuracy: u8,
    luck: u8,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    number: u32,
    played: Direction,
    best: Direction,
    loss: f64,
    grade: Grade,
}

impl From<MoveReview> for Move {
    fn from(MoveReview { number, played, best, loss, grade, .. }: MoveReview) -> Self {
        Self { number, played, best, loss: f64::from(loss) / 10_000.0, grade }
    }
}

pub fn run(args: Args) -> Result<(), String> {
    let replay = input::read_game(&args.file)?.replay;
    let mut reviewer = Reviewer::new(&replay).map_err(|cause| cause.to_string())?;
    let mut coach = built_in_coach()?;
    let bar = progress_bar("Reviewing", replay.moves().len() as u64);
    let mut moves = Vec::new();
    while !reviewer.is_done() {
        moves.extend(reviewer.step(&mut coach).into_iter().map(Move::from));
        bar.set_position(moves.len() as u64);
    }
    bar.finish_and_clear();
    let summary = reviewer.summary();
    let report = Report { accuracy: summary.accuracy, luck: summary.luck, moves };
    print_line(&serde_json::to_string(&report).map_err(|error| format!("Cannot write the result: {error}"))?)
}
