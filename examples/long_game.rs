//! Prints the game file of a long Neon Hard run, for tests and benchmarks: `cargo run --example long_game -- 100000`.

use std::error::Error;

use corner::engine::{Cell, Direction, Mode, Replay, Setup};
use corner::formats::{Recording, write_game_file};

const MOVE_MS: u32 = 180;
/// A run that blocks is taken back this far, and tries another way.
const RETREAT: usize = 300;

fn main() -> Result<(), Box<dyn Error>> {
    let length: usize = std::env::args()
        .nth(1)
        .ok_or("give the number of moves")?
        .parse()?;
    let mut game = Replay::seeded(Setup::new(Mode::Hard, 1).ok_or("not a setup")?);
    let mut retreats = 0;
    while game.moves().len() < length.min(game.rules().move_limit as usize) {
        // Keeping to three directions gathers the large tiles on one side; of those, take the one that leaves most room.
        let mut ways = [Direction::Left, Direction::Down, Direction::Right];
        ways.rotate_left((game.moves().len() + retreats) % 3);
        let room = |direction| {
            let mut board = game.board().clone();
            board
                .slide(direction)
                .map(|_| (board.count(Cell::Empty), direction))
        };
        let direction = ways
            .into_iter()
            .filter_map(room)
            .max_by_key(|(room, _)| *room)
            .map_or(Direction::Up, |(_, way)| way);
        if game.play(direction).is_err() {
            retreats += 1;
            game.truncate(game.moves().len().saturating_sub(RETREAT));
        }
    }
    let mut recording = Recording::untimed(game);
    recording.times.fill(Some(MOVE_MS));
    recording.elapsed_ms = recording.times.len() as u64 * u64::from(MOVE_MS);
    print!(
        "{}",
        write_game_file(&recording).ok_or("a seeded game has a file")?
    );
    Ok(())
}
