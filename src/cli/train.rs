use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use corner::coach::train::{Model, Progress, checkpoint, play_round, weights_file};

use super::{print_line, progress_bar};

const MOVES_PER_REPORT: u64 = 20_000_000;
const MOVES_PER_CHECKPOINT: u64 = 200_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights file
    #[arg(long)]
    out: PathBuf,
    /// How many moves to learn from in all, those in the checkpoint included
    #[arg(long)]
    moves: u64,
    /// The same seed and number of moves give the same weights
    #[arg(long, default_value_t = 2048)]
    seed: u64,
    /// Where progress is saved; if the file exists, training goes on from it
    #[arg(long)]
    checkpoint: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), String> {
    let (mut model, mut progress) = resume(&args)?;
    // Found now, a bad path costs nothing; found at the end, it would cost the whole run.
    let cannot_write = |error| format!("Cannot write {}: {error}", args.out.display());
    fs::File::options()
        .append(true)
        .create(true)
        .open(&args.out)
        .map_err(cannot_write)?;
    if progress.moves == 0 {
        save(args.checkpoint.as_deref(), &model, progress)?;
    }

    let bar = progress_bar("Training", args.moves).with_position(progress.moves);
    while progress.moves < args.moves {
        let goal = (progress.moves + 1)
            .next_multiple_of(MOVES_PER_REPORT)
            .min(args.moves);
        let mut total_score = 0;
        let first_round = progress.rounds;
        while progress.moves < goal {
            total_score += play_round(&mut model, &mut progress);
        }
        bar.set_position(progress.moves);
        bar.set_message(format!(
            "; mean score without search {}",
            total_score / (progress.rounds - first_round)
        ));
        if goal.is_multiple_of(MOVES_PER_CHECKPOINT) || progress.moves >= args.moves {
            save(args.checkpoint.as_deref(), &model, progress)?;
        }
    }

    let file = weights_file(&model, progress);
    bar.finish_and_clear();
    fs::write(&args.out, &file).map_err(cannot_write)?;
    print_line(&serde_json::json!({ "moves": progress.moves, "bytes": file.len() }).to_string())
}

fn resume(args: &Args) -> Result<(Model, Progress), String> {
    let fresh = || {
        Ok((
            Model::untrained(),
            Progress {
                seed: args.seed,
                ..Progress::default()
            },
        ))
    };
    let Some(path) = &args.checkpoint else {
        return fresh();
    };
    let refusal = |cause: String| Err(format!("Cannot go on from {}: {cause}.", path.display()));
    match checkpoint::load(path) {
        Ok((_, Progress { seed, .. })) if seed != args.seed => {
            refusal(format!("its seed is {seed}, not {}", args.seed))
        }
        Ok(saved) => Ok(saved),
        Err(error) if error.kind() == ErrorKind::NotFound => fresh(),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            refusal("it is cut short".to_owned())
        }
        Err(error) => refusal(error.to_string()),
    }
}

fn save(path: Option<&Path>, model: &Model, progress: Progress) -> Result<(), String> {
    let Some(path) = path else { return Ok(()) };
    checkpoint::save(path, model, progress)
        .map_err(|error| format!("Cannot write {}: {error}", path.display()))
}
