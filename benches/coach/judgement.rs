//! The judgement by the chance of the goal, held against what scripted people really go on to do.

use std::collections::BTreeMap;
use std::time::Duration;

use corner::coach::{CERTAIN, Coach, Effort, Goal, Occasion, Story, Storyteller, TurningPoint};
use corner::engine::Replay;
use corner::formats::Recording;

use crate::FIRST_SEED;
use crate::figures::{mean, milliseconds, percentage, timed};
use crate::people::{Person, Style};
use crate::players::Player;

const STYLES: [Style; 4] = [Style::Smooth, Style::Stairs, Style::Snake, Style::Slope];

/// The goals that every style can make in about half of its games.
pub const GOALS: [u32; 4] = [256, 512, 1024, 2048];

/// How often a person plays on from the move that was made, and from the advice.
const REPLAYS: u64 = 300;

/// A tenth of the scale is judged only if this many games passed through it.
const MIN_GAMES_IN_BAND: usize = 50;

fn teller(game: Replay, goal: Option<u32>) -> Storyteller {
    let game = Recording::untimed(game);
    let occasion = Occasion::of(&game);
    Storyteller::new(
        &game,
        goal.map_or(occasion, |goal| {
            occasion.toward(Goal::try_from(goal).unwrap())
        }),
    )
    .unwrap()
}

fn story(coach: &mut Coach, game: Replay, goal: u32) -> Story {
    let mut teller = teller(game, Some(goal));
    std::iter::repeat_with(|| teller.step(coach))
        .find_map(|story| story)
        .unwrap()
}

/// What the turning points' advice gains, how many have a kind, and how accuracy ranks the players.
pub fn stories(coach: &mut Coach, goals: &[u32], count: u32) {
    let mut accuracies: BTreeMap<u32, Vec<u8>> = BTreeMap::new();
    let mut kinds = BTreeMap::new();
    let mut all_gains: BTreeMap<u32, Vec<f64>> = BTreeMap::new();
    for (style, goal) in STYLES
        .into_iter()
        .flat_map(|style| goals.iter().map(move |&goal| (style, goal)))
    {
        let person = Person::of_strength(style, goal);
        let stories: Vec<Story> = (FIRST_SEED..FIRST_SEED + count)
            .map(|seed| story(coach, person.play(seed), goal))
            .collect();
        let lost = || stories.iter().filter(|story| story.end.is_lost());
        let points = || {
            lost().flat_map(|story| story.turning_points.iter().map(move |point| (story, point)))
        };
        let gain = |(_, point): (_, &TurningPoint)| {
            let [better, played] = [point.better, point.played]
                .map(|way| person.chance(point.position, way, goal, REPLAYS));
            better - played
        };
        let gains: Vec<f64> = points().map(gain).collect();
        println!(
            "{person:?} toward {goal}: {} lost, {} of them with no turning point; {} turning points",
            lost().count(),
            lost()
                .filter(|story| story.turning_points.is_empty())
                .count(),
            gains.len()
        );
        println!(
            "  gain {} points; costs over 3 in {}; named in {}; before the last 30 moves in {}; a good move in {}; accuracy {}; luck {}",
            mean(gains.iter().copied(), 1),
            percentage(gains.iter().map(|&gain| gain < -3.0)),
            percentage(points().map(|(_, point)| point.reason.kind.is_some())),
            percentage(
                points().map(|(story, point)| point.number as usize + 30 <= story.chances.len())
            ),
            percentage(stories.iter().map(|story| story.good_move.is_some())),
            mean(stories.iter().map(|story| story.accuracy.into()), 1),
            mean(stories.iter().map(|story| story.luck.into()), 1),
        );
        points().for_each(|(_, point)| *kinds.entry(point.reason.kind).or_insert(0) += 1);
        all_gains.entry(goal).or_default().extend(gains);
        accuracies
            .entry(goal)
            .or_default()
            .extend(stories.iter().map(|story| story.accuracy));
    }
    for (goal, gains) in all_gains {
        let costly = percentage(gains.iter().map(|&gain| gain < -3.0));
        println!(
            "all styles toward {goal}: gain {} points; costs over 3 in {costly}",
            mean(gains, 1)
        );
    }
    if let Some((weak, strong)) = accuracies.get(&512).zip(accuracies.get(&2048)) {
        let is_ranked = strong
            .iter()
            .flat_map(|high| weak.iter().map(move |low| high > low));
        let share =
            100 * is_ranked.filter(|&is_ranked| is_ranked).count() / (weak.len() * strong.len());
        println!("a 2048 player has the higher accuracy in {share}% of pairs with a 512 player");
    }
    println!("kinds: {kinds:?}");
}

/// For each tenth of the scale, the mean chance that the chart stated and how often the goal was then made.
pub fn chances(coach: &mut Coach, count: u32) {
    for (style, goal) in STYLES
        .into_iter()
        .flat_map(|style| GOALS.map(|goal| (style, goal)))
    {
        let person = Person::of_strength(style, goal);
        let mut bands: [Vec<(u32, f64, bool)>; 10] = Default::default();
        for seed in FIRST_SEED..FIRST_SEED + count {
            let mut game = person.play(seed);
            let made_at = game.first_move_reaching(goal.ilog2());
            game.truncate(made_at.map_or(usize::MAX, |number| number - 1));
            let moves = game.moves().len();
            let mut teller = teller(game, Some(goal));
            while teller.chart().len() < moves {
                teller.step(coach);
            }
            for &chance in teller.chart() {
                let percent = 100.0 * f64::from(chance) / f64::from(CERTAIN);
                bands[(percent as usize / 10).min(9)].push((seed, percent, made_at.is_some()));
            }
        }
        let judged = bands
            .iter()
            .filter(|band| band.chunk_by(|a, b| a.0 == b.0).count() >= MIN_GAMES_IN_BAND);
        let means = |band: &Vec<(u32, f64, bool)>| {
            let stated = band.iter().map(|sample| sample.1).sum::<f64>();
            let made = band.iter().filter(|sample| sample.2).count();
            (
                stated / band.len() as f64,
                100.0 * made as f64 / band.len() as f64,
            )
        };
        let pairs: Vec<(f64, f64)> = judged.map(means).collect();
        let worst = pairs
            .iter()
            .map(|(stated, made)| (stated - made).abs())
            .fold(0.0, f64::max);
        println!(
            "{person:?} toward {goal}: at most {worst:.0} points apart; stated and made {pairs:.0?}"
        );
    }
}

/// Games of 1,000 moves, toward a goal whose model player has habits and one whose player follows the engine.
pub fn speed(coach: &mut Coach, count: u32) {
    for goal in [2048, 4096] {
        let mut charts = Vec::new();
        let mut wholes = Vec::new();
        let mut steps = Vec::new();
        for seed in FIRST_SEED..FIRST_SEED + count {
            let game = Player::Coach(Effort::Quick).play(coach, seed, 1000);
            let moves = game.moves().len();
            let mut teller = teller(game, Some(goal));
            let mut chart = Duration::ZERO;
            let mut whole = Duration::ZERO;
            let mut story = None;
            while story.is_none() {
                let is_charting = teller.chart().len() < moves;
                let time = timed(|| story = teller.step(coach)).1;
                chart = if is_charting { chart + time } else { chart };
                whole += time;
                steps.push(time);
            }
            charts.push(chart);
            wholes.push(whole);
        }
        println!("toward {goal}\n  the chart: {}", milliseconds(charts));
        println!(
            "  the whole story: {}\n  a step: {}",
            milliseconds(wholes),
            milliseconds(steps)
        );
    }
}
