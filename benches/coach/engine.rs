//! The engine's play, and the review that goes by its values.

use std::time::Duration;

use corner::coach::{Coach, Effort, Grade, MoveReview, Position, Reviewer};
use corner::engine::{Board, Replay};

use crate::FIRST_SEED;
use crate::figures::{mean, milliseconds, percentage, timed};
use crate::players::Player;

fn games(coach: &mut Coach, player: Player, count: u32, max_moves: usize) -> Vec<Replay> {
    (FIRST_SEED..FIRST_SEED + count)
        .map(|seed| player.play(coach, seed, max_moves))
        .collect()
}

fn score(game: &Replay) -> f64 {
    game.score().to_string().parse().unwrap()
}

fn positions(game: &Replay) -> impl Iterator<Item = Position> {
    game.steps(0)
        .map(|step| Position::from_board(&step.before).unwrap())
}

struct Review {
    moves: Vec<MoveReview>,
    accuracy: u8,
    luck: u8,
    step_times: Vec<Duration>,
}

fn review(coach: &mut Coach, game: &Replay) -> Review {
    let mut reviewer = Reviewer::new(game).unwrap();
    let mut moves = Vec::new();
    let mut step_times = Vec::new();
    while !reviewer.is_done() {
        step_times.push(timed(|| moves.extend(reviewer.step(coach))).1);
    }
    Review {
        moves,
        accuracy: reviewer.accuracy(),
        luck: reviewer.luck(),
        step_times,
    }
}

pub fn strength(coach: &mut Coach, effort: Effort, count: u32) {
    let (games, time) = timed(|| games(coach, Player::Coach(effort), count, usize::MAX));
    println!("mean score {}", mean(games.iter().map(score), 0));
    for exponent in 12..=15 {
        println!(
            "{} in {}",
            1 << exponent,
            percentage(games.iter().map(|game| game.board().largest() >= exponent))
        );
    }
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    println!(
        "{:.3} ms a position over {moves} positions",
        time.as_secs_f64() * 1e3 / moves as f64
    );
}

/// Games that end early are too rare for `strength` to count well. These stop once 4096 is due, so many more fit.
pub fn early_ends(coach: &mut Coach, count: u32) {
    const MOVES_PAST_4096: usize = 2_100;
    let games = games(coach, Player::Coach(Effort::Review), count, MOVES_PAST_4096);
    let ended: Vec<&Replay> = games
        .iter()
        .filter(|game| game.board().largest() < 12)
        .collect();
    println!("{} games made no 4096", ended.len());
    for game in ended {
        let is_cornered = |board: &Board| {
            [0, 3, 12, 15]
                .into_iter()
                .any(|cell| board.cells()[cell].exponent() == Some(board.largest()))
        };
        let adrift = game
            .steps(0)
            .filter(|step| !is_cornered(&step.before))
            .count();
        let last = Position::from_board(game.board()).unwrap();
        let moves = game.moves().len();
        println!("  {last}: the largest tile was out of the corners for {adrift} of {moves} moves");
    }
}

pub fn speed(coach: &mut Coach, count: u32) {
    let planned = games(coach, Player::Planner, count, usize::MAX);
    let strong = games(coach, Player::Coach(Effort::Quick), count, usize::MAX);
    let sample: Vec<Position> = planned
        .iter()
        .chain(&strong)
        .flat_map(positions)
        .step_by(200)
        .collect();
    for effort in [Effort::Quick, Effort::Review, Effort::Deep] {
        let times = sample
            .iter()
            .map(|&position| timed(|| coach.advise(position, effort)).1)
            .collect();
        println!(
            "{effort:?} on {} positions: {}",
            sample.len(),
            milliseconds(times)
        );
    }
    let (reviews, time) = timed(|| {
        planned
            .iter()
            .map(|game| review(coach, game))
            .collect::<Vec<_>>()
    });
    let moves: usize = reviews.iter().map(|review| review.moves.len()).sum();
    println!(
        "reviewing the planner: {:.2} s for each 1,000 of {moves} moves",
        time.as_secs_f64() * 1e3 / moves as f64
    );
    println!(
        "a step: {}",
        milliseconds(
            reviews
                .into_iter()
                .flat_map(|review| review.step_times)
                .collect()
        )
    );
}

/// Games are cut at 2,000 moves, since the coach would play for more than ten thousand.
pub fn accuracy(coach: &mut Coach, count: u32) {
    let coaches = [Effort::Quick, Effort::Review].map(Player::Coach);
    for player in [Player::Random, Player::Corner, Player::Planner]
        .into_iter()
        .chain(coaches)
    {
        let games = games(coach, player, count, 2_000);
        let reviews: Vec<Review> = games.iter().map(|game| review(coach, game)).collect();
        let moves: usize = games.iter().map(|game| game.moves().len()).sum();
        let rate = |grade: Grade| {
            let graded = reviews
                .iter()
                .flat_map(|review| &review.moves)
                .filter(|judged| judged.grade == grade);
            100.0 * graded.count() as f64 / moves as f64
        };
        println!(
            "{player:?}: accuracy {}, score {}; in 100 moves {:.1} inaccuracies, {:.1} mistakes, {:.1} blunders",
            mean(reviews.iter().map(|review| review.accuracy.into()), 1),
            mean(games.iter().map(score), 0),
            rate(Grade::Inaccuracy),
            rate(Grade::Mistake),
            rate(Grade::Blunder),
        );
    }
}

/// How often the deep search agrees with the errors that a review shows.
pub fn flags(coach: &mut Coach, count: u32) {
    let mut judged = Vec::new();
    for player in [Player::Random, Player::Corner, Player::Planner] {
        for game in games(coach, player, count / 3, usize::MAX) {
            let moves = review(coach, &game).moves.into_iter().zip(positions(&game));
            for (shown, position) in moves.filter(|(shown, _)| shown.grade.is_error()) {
                judged.push((
                    shown.grade,
                    coach
                        .advise(position, Effort::Deep)
                        .grade(shown.played)
                        .unwrap(),
                ));
            }
        }
    }
    for grade in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
        let deeper = || {
            judged
                .iter()
                .filter(|&&(shown, _)| shown == grade)
                .map(|&(_, deeper)| deeper)
        };
        println!(
            "{grade:?}, {} shown: as bad or worse in {}, an error in {}",
            deeper().count(),
            percentage(deeper().map(|deeper| deeper >= grade)),
            percentage(deeper().map(Grade::is_error)),
        );
    }
}

pub fn luck(coach: &mut Coach, count: u32) {
    for (player, count) in [
        (Player::Random, count),
        (Player::Corner, count),
        (Player::Planner, count / 2),
    ] {
        let games = games(coach, player, count, usize::MAX);
        let lucks: Vec<u8> = games.iter().map(|game| review(coach, game).luck).collect();
        let fifths =
            [0, 1, 2, 3, 4].map(|fifth| lucks.iter().filter(|&&luck| luck / 20 == fifth).count());
        println!(
            "{player:?}: luck {}; games in each fifth {fifths:?}",
            mean(lucks.iter().map(|&luck| luck.into()), 1)
        );
    }
}
