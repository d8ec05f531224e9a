//! The laws of the union and the fold, on the facts of random play.

use std::rc::Rc;

use corner::app::facts::{Facts, Stored};
use corner::app::records::Records;
use corner::app::store::Action;
use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::strategies::seeded;
use crate::support::{Device, Tab};

/// Every fact that was ever in a tab of two devices that play, part ways, delete and restore, at each of its ranks.
fn facts_of_random_play(rng: &mut TestRng) -> Vec<Rc<Stored>> {
    let mut tabs: [Tab; 2] = [1, 1_000_000].map(|first_id| Device::new(first_id).open("#/2x4"));
    let mut seen: Vec<Rc<Stored>> = Vec::new();
    for _ in 0..40 {
        let which = rng.random_range(0..2);
        let backup = tabs[1 - which].backup();
        let tab = &mut tabs[which];
        tab.device.wait(1000);
        tab.device.set_seed(rng.random());
        match rng.random_range(0..12) {
            0..=2 => tab.cycle(rng.random_range(1..9)),
            3 => tab.cycle_differently(rng.random_range(1..9)),
            4 => tab.play_out(),
            5 => tab.act(Action::Undo),
            6 => tab.new_game(),
            7 => tab.reload(),
            8 => tab
                .listed()
                .into_iter()
                .take(1)
                .for_each(|id| tab.delete(id)),
            9 => {
                tab.go(
                    ["#/2x4", "#/puzzle?target=128&seed=1", "#/3x3?seed=5"][rng.random_range(0..3)]
                )
            }
            _ => drop(tab.restore(&backup)),
        }
        let state = tab.state();
        let new: Vec<_> = state
            .records()
            .facts()
            .iter()
            .filter(|stored| !seen.contains(stored))
            .cloned()
            .collect();
        seen.extend(new);
        let archive = tab.device.archive.values.borrow();
        let moves = archive
            .iter()
            .filter(|(key, _)| key.starts_with("page:"))
            .map(|(_, text)| Stored::decode(text).unwrap());
        let new: Vec<_> = moves.filter(|stored| !seen.contains(stored)).collect();
        seen.extend(new);
    }
    seen
}

fn shuffle<T>(items: &mut [T], rng: &mut TestRng) {
    for index in 1..items.len() {
        items.swap(index, rng.random_range(0..=index));
    }
}

fn fold(facts: &[Rc<Stored>]) -> Records {
    let mut records = Records::default();
    records.learn(facts);
    records
}

fn any_rng() -> impl Strategy<Value = TestRng> {
    Just(()).prop_perturb(|(), rng| rng)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_fold_does_not_depend_on_order_or_repetition(mut rng in any_rng()) {
        let mut facts = facts_of_random_play(&mut rng);
        // It must also hold for a tab that has seen only some of them.
        facts.retain(|_| rng.random_range(0..8) > 0);
        let expected = fold(&facts);
        facts.extend_from_within(..facts.len() / 2);
        shuffle(&mut facts, &mut rng);
        prop_assert!(fold(&facts) == expected);
    }

    #[test]
    fn folding_one_fact_at_a_time_equals_folding_all_at_once(mut rng in any_rng()) {
        let mut facts = facts_of_random_play(&mut rng);
        shuffle(&mut facts, &mut rng);
        let mut records = Records::default();
        for (index, stored) in facts.iter().enumerate() {
            records.learn([stored]);
            prop_assert!(records == fold(&facts[..=index]), "after fact {}", index);
        }
    }

    #[test]
    fn the_union_loses_no_play(mut rng in any_rng()) {
        use corner::app::facts::Fact;
        let mut facts = facts_of_random_play(&mut rng);
        shuffle(&mut facts, &mut rng);
        let mut union = Facts::default();
        for stored in &facts {
            union.insert(&Stored::decode(&stored.text).unwrap());
        }
        for stored in &facts {
            let kept = union.get(stored.key.as_str()).unwrap();
            prop_assert!(kept.rank >= stored.rank);
            match (&stored.fact, &kept.fact) {
                (Fact::Save(save), Fact::Save(longer)) => {
                    prop_assert!(union.plays(longer).unwrap().starts_with(&union.plays(save).unwrap()));
                }
                (Fact::Place(_) | Fact::Recent(_), _) => {}
                (fact, kept) => prop_assert_eq!(fact, kept),
            }
        }
    }
}
