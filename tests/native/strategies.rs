//! Random games and damage, for property tests.

use corner::engine::{Deal, Direction, Ending, Mode, Outcome, Replay, Setup};
use corner::formats::Recording;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The same cases at every run, so a failure needs no file to remember it.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL)
}

pub fn setup() -> impl Strategy<Value = Setup> {
    let mode = select(Mode::all().collect::<Vec<_>>());
    let date = select(&["2024-02-29", "2026-12-01"]);
    (
        mode,
        any::<u32>(),
        date,
        select(&Setup::PUZZLE_SIZES),
        Setup::PUZZLE_GOALS,
    )
        .prop_map(|(mode, seed, date, size, goal)| match mode.info().deal {
            Deal::Chosen => Setup::puzzle(size, goal, seed).unwrap(),
            _ => mode.fresh(seed, date.parse().unwrap()),
        })
}

/// A timed game of fewer than this many moves.
pub fn recording(
    setup: impl Strategy<Value = Setup>,
    tries: usize,
) -> impl Strategy<Value = Recording> {
    (
        setup,
        vec((direction(), 0..400_u32), 0..tries),
        0..900_u64,
        any::<[bool; 2]>(),
    )
        .prop_map(|(setup, mut moves, idle_ms, [undo_used, is_ended])| {
            let mut replay = Replay::seeded(setup);
            moves.retain(|&(direction, _)| replay.play(direction).is_ok());
            let mut recording = Recording::untimed(replay);
            recording.times = moves.iter().map(|&(_, ms)| Some(ms)).collect();
            recording.elapsed_ms =
                moves.iter().map(|&(_, ms)| u64::from(ms)).sum::<u64>() + idle_ms;
            recording.undo_used = undo_used;
            recording.stop =
                (is_ended && setup.info().ending == Ending::Run).then_some(Outcome::Ended);
            recording
        })
}

#[derive(Clone, Debug)]
enum Edit {
    Set(u8),
    CopyFrom(Index),
    Drop,
    Repeat,
    Cut,
}

/// A few bytes changed, dropped, repeated or cut off.
#[derive(Clone, Debug)]
pub struct Damage(Vec<(Index, Edit)>);

pub fn damage() -> impl Strategy<Value = Damage> {
    let edit = prop_oneof![
        any::<u8>().prop_map(Edit::Set),
        select(b"0123456789LRUD\"\\[]{},:.-e%&=?x_ ").prop_map(Edit::Set),
        any::<Index>().prop_map(Edit::CopyFrom),
        Just(Edit::Drop),
        Just(Edit::Repeat),
        Just(Edit::Cut),
    ];
    vec((any::<Index>(), edit), 1..=3).prop_map(Damage)
}

impl Damage {
    pub fn done_to(&self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for (place, edit) in &self.0 {
            if bytes.is_empty() {
                break;
            }
            let at = place.index(bytes.len());
            match edit {
                Edit::Set(byte) => bytes[at] = *byte,
                Edit::CopyFrom(other) => bytes[at] = *other.get(&bytes),
                Edit::Drop => drop(bytes.remove(at)),
                Edit::Repeat => bytes.insert(at, bytes[at]),
                Edit::Cut => bytes.truncate(at),
            }
        }
        bytes
    }
}

pub fn noise() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..80)
}
