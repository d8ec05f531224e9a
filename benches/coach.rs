//! Measures the coach: `cargo bench --bench coach -- [MEASUREMENT [GAMES]]`. Without a name it runs them all.

#[path = "../tests/coach/players.rs"]
mod players;

use std::time::{Duration, Instant};

use corner::coach::{Coach, Effort, Grade, MoveReview, Position, Reviewer, Summary};
use corner::engine::Replay;
use players::Player;

/// Seeds count up from here. Neither training nor the tuning of the search used them.
const FIRST_SEED: u32 = 1_000_000;

type Measurement = fn(&mut Coach, u32);

/// Each with its usual number of games.
const MEASUREMENTS: [(&str, Measurement, u32); 6] = [
    ("speed", speed, 10),
    ("accuracy", accuracy, 60),
    ("flags", flags, 60),
    ("luck", luck, 200),
    ("quick-strength", |coach, games| strength(coach, Effort::Quick, games), 100),
    ("strength", |coach, games| strength(coach, Effort::Review, games), 100),
];

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with('-'));
    let (wanted, games) = (args.next(), args.next().map(|games| games.parse().expect("GAMES is a number")));
    let is_wanted = |name: &str| wanted.as_ref().is_none_or(|wanted| wanted == name);
    let names = MEASUREMENTS.map(|(name, ..)| name);
    assert!(names.into_iter().any(is_wanted), "the measurements are {names:?}");

    let (mut coach, time) = timed(players::coach);
    println!("weights loaded in {} ms", time.as_millis());
    for (name, measure, usual_games) in MEASUREMENTS.into_iter().filter(|(name, ..)| is_wanted(name)) {
        let games = games.unwrap_or(usual_games);
        println!("\n{name}, {games} games");
        measure(&mut coach, games);
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// The mean with its 95% margin of error.
fn mean(samples: impl IntoIterator<Item = f64>, decimals: usize) -> String {
    let samples: Vec<f64> = samples.into_iter().collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.decimals$} ± {:.decimals$}", 1.96 * (variance / count).sqrt())
}

fn percentage(outcomes: impl IntoIterator<Item = bool>) -> String {
    mean(outcomes.into_iter().map(|outcome| 100.0 * f64::from(outcome)), 0) + "%"
}

fn milliseconds(mut times: Vec<Duration>) -> String {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let [mean, high, max] =
        [mean, times[times.len() * 99 / 100], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1e3);
    format!("mean {mean:.3} ms, 99th percentile {high:.2} ms, longest {max:.2} ms")
}

fn games(coach: &mut Coach, player: Player, count: u32, max_moves: usize) -> Vec<Replay> {
    (FIRST_SEED..FIRST_SEED + count).map(|seed| player.play(coach, seed, max_moves)).collect()
}

fn score(game: &Replay) -> f64 {
    game.score().to_string().parse().unwrap()
}

fn positions(game: &Replay) -> impl Iterator<Item = Position> {
    game.steps(0).map(|step| Position::from_board(&step.before).unwrap())
}

struct Review {
    moves: Vec<MoveReview>,
    summary: Summary,
    step_times: Vec<Duration>,
}

fn review(coach: &mut Coach, game: &Replay) -> Review {
    let mut reviewer = Reviewer::new(game).unwrap();
    let (mut moves, mut step_times) = (Vec::new(), Vec::new());
    while !reviewer.is_done() {
        step_times.push(timed(|| moves.extend(reviewer.step(coach))).1);
    }
    Review { moves, summary: reviewer.summary(), step_times }
}

fn strength(coach: &mut Coach, effort: Effort, count: u32) {
    let (games, time) = timed(|| games(coach, Player::Coach(effort), count, usize::MAX));
    println!("mean score {}", mean(games.iter().map(score), 0));
    for exponent in 12..=15 {
        println!("{} in {}", 1 << exponent, percentage(games.iter().map(|game| game.board().largest() >= exponent)));
    }
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    println!("{:.3} ms a position over {moves} positions", time.as_secs_f64() * 1e3 / moves as f64);
}

fn speed(coach: &mut Coach, count: u32) {
    let planned = games(coach, Player::Planner, count, usize::MAX);
    let strong = games(coach, Player::Coach(Effort::Quick), count, usize::MAX);
    let sample: Vec<Position> = planned.iter().chain(&strong).flat_map(positions).step_by(200).collect();
    for effort in [Effort::Quick, Effort::Review, Effort::Deep] {
        let times = sample.iter().map(|&position| timed(|| coach.advise(position, effort)).1).collect();
        println!("{effort:?} on {} positions: {}", sample.len(), milliseconds(times));
    }
    let (reviews, time) = timed(|| planned.iter().map(|game| review(coach, game)).collect::<Vec<_>>());
    let moves: usize = reviews.iter().map(|review| review.moves.len()).sum();
    println!("reviewing the planner: {:.2} s for each 1,000 of {moves} moves", time.as_secs_f64() * 1e3 / moves as f64);
    println!("a step: {}", milliseconds(reviews.into_iter().flat_map(|review| review.step_times).collect()));
}

/// Games are cut at 2,000 moves, since the coach would play for more than ten thousand.
fn accuracy(coach: &mut Coach, count: u32) {
    let coaches = [Effort::Quick, Effort::Review].map(Player::Coach);
    for player in [Player::Random, Player::Corner, Player::Planner].into_iter().chain(coaches) {
        let games = games(coach, player, count, 2_000);
        let summaries: Vec<Summary> = games.iter().map(|game| review(coach, game).summary).collect();
        let moves: usize = games.iter().map(|game| game.moves().len()).sum();
        let rate =
            |errors: fn(&Summary) -> u32| 100.0 * f64::from(summaries.iter().map(errors).sum::<u32>()) / moves as f64;
        println!(
            "{player:?}: accuracy {}, score {}; in 100 moves {:.1} inaccuracies, {:.1} mistakes, {:.1} blunders",
            mean(summaries.iter().map(|summary| summary.accuracy.into()), 1),
            mean(games.iter().map(score), 0),
            rate(|summary| summary.inaccuracies),
            rate(|summary| summary.mistakes),
            rate(|summary| summary.blunders),
        );
    }
}

/// How often the deep search agrees with the errors that a review shows.
fn flags(coach: &mut Coach, count: u32) {
    let mut judged = Vec::new();
    for player in [Player::Random, Player::Corner, Player::Planner] {
        for game in games(coach, player, count / 3, usize::MAX) {
            let moves = review(coach, &game).moves.into_iter().zip(positions(&game));
            for (shown, position) in moves.filter(|(shown, _)| shown.grade.is_error()) {
                judged.push((shown.grade, coach.advise(position, Effort::Deep).grade(shown.played).unwrap()));
            }
        }
    }
    for grade in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
        let deeper = || judged.iter().filter(|&&(shown, _)| shown == grade).map(|&(_, deeper)| deeper);
        println!(
            "{grade:?}, {} shown: as bad or worse in {}, an error in {}",
            deeper().count(),
            percentage(deeper().map(|deeper| deeper >= grade)),
            percentage(deeper().map(Grade::is_error)),
        );
    }
}

fn luck(coach: &mut Coach, count: u32) {
    for (player, count) in [(Player::Random, count), (Player::Corner, count), (Player::Planner, count / 2)] {
        let games = games(coach, player, count, usize::MAX);
        let lucks: Vec<u8> = games.iter().map(|game| review(coach, game).summary.luck).collect();
        let fifths = [0, 1, 2, 3, 4].map(|fifth| lucks.iter().filter(|&&luck| luck / 20 == fifth).count());
        println!("{player:?}: luck {}; games in each fifth {fifths:?}", mean(lucks.iter().map(|&luck| luck.into()), 1));
    }
}
