use std::fs;
use std::path::PathBuf;

use corner::coach::train::{goal_trainers, goal_weights_file};

use super::{built_in_coach, print_line, progress_bar};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the goals' weights
    #[arg(long)]
    out: PathBuf,
    /// How many moves to learn from for each goal
    #[arg(long)]
    moves: u64,
    /// The same seed and number of moves give the same weights
    #[arg(long, default_value_t = 2048)]
    seed: u64,
}

pub fn run(args: Args) -> Result<(), String> {
    // Found now, a bad path costs nothing; found at the end, it would cost the whole run.
    let cannot_write = |error| format!("Cannot write {}: {error}", args.out.display());
    fs::File::options()
        .append(true)
        .create(true)
        .open(&args.out)
        .map_err(cannot_write)?;

    let coach = built_in_coach()?;
    let mut trainers: Vec<_> = goal_trainers(&coach, args.seed, args.moves).collect();
    for trainer in &mut trainers {
        let bar =
            progress_bar("Training", args.moves).with_message(format!("; goal {}", trainer.goal()));
        while !trainer.is_done() {
            trainer.play_round();
            bar.set_position(trainer.moves);
        }
    }

    let file = goal_weights_file(&trainers);
    fs::write(&args.out, &file).map_err(cannot_write)?;
    let players = trainers
        .iter()
        .map(|trainer| serde_json::json!({ "goal": trainer.goal(), "games": trainer.games, "wins": trainer.wins }));
    print_line(
        &serde_json::json!({ "bytes": file.len(), "players": players.collect::<Vec<_>>() })
            .to_string(),
    )
}
