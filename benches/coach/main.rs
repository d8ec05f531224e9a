//! Measures the coach: `cargo bench --bench coach -- [MEASUREMENT [GAMES]]`. Without a name it runs them all.

mod coaching;
mod engine;
mod figures;
mod judgement;
mod people;
#[path = "../../tests/coach/players.rs"]
mod players;

use corner::coach::{Coach, Effort};
use engine::{accuracy, early_ends, flags, luck, speed, strength};
use figures::timed;

/// Seeds count up from here. Neither training nor the tuning of the search used them.
const FIRST_SEED: u32 = 1_000_000;

type Measurement = fn(&mut Coach, u32);

/// Each with its usual number of games.
const MEASUREMENTS: [(&str, Measurement, u32); 12] = [
    ("speed", speed, 10),
    ("accuracy", accuracy, 60),
    ("flags", flags, 60),
    ("luck", luck, 200),
    (
        "stories",
        |coach, games| judgement::stories(coach, &judgement::GOALS, games),
        60,
    ),
    ("chances", judgement::chances, 1000),
    (
        "stories-4096",
        |coach, games| judgement::stories(coach, &[4096], games),
        20,
    ),
    ("story-speed", judgement::speed, 5),
    ("coaching", coaching::coaching, 100),
    ("early-ends", early_ends, 300),
    (
        "quick-strength",
        |coach, games| strength(coach, Effort::Quick, games),
        100,
    ),
    (
        "strength",
        |coach, games| strength(coach, Effort::Review, games),
        100,
    ),
];

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with('-'));
    let wanted = args.next();
    let games = args
        .next()
        .map(|games| games.parse().expect("GAMES is a number"));
    let is_wanted = |name: &str| wanted.as_ref().is_none_or(|wanted| wanted == name);
    let names = MEASUREMENTS.map(|(name, ..)| name);
    assert!(
        names.into_iter().any(is_wanted),
        "the measurements are {names:?}"
    );

    let (mut coach, time) = timed(players::coach);
    println!("weights loaded in {} ms", time.as_millis());
    for (name, measure, usual_games) in MEASUREMENTS
        .into_iter()
        .filter(|(name, ..)| is_wanted(name))
    {
        let games = games.unwrap_or(usual_games);
        println!("\n{name}, {games} games");
        measure(&mut coach, games);
    }
}
