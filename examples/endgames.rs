//! Makes the games that "Finish it" starts from: `cargo run --release --example endgames > src/app/learn/endgames.txt`.
//!
//! They are played by the tests' planner, which keeps its tiles in order as a practised person does.

#[cfg(not(target_arch = "wasm32"))]
#[allow(dead_code, reason = "only the planner is needed here")]
#[path = "../tests/coach/players.rs"]
mod players;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use corner::app::learn::Endgame;

    const GAMES: usize = 20;
    const ENOUGH_MOVES: usize = 900;
    let mut coach = players::coach();
    let games = (1..).map(|seed| players::Player::Planner.play(&mut coach, seed, ENOUGH_MOVES));
    for endgame in games.filter_map(|game| Endgame::of(&game)).take(GAMES) {
        println!("{} {}", endgame.seed, endgame.moves);
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
