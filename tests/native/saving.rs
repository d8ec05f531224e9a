use std::cell::RefCell;
use std::collections::BTreeMap;

use corner::app::facts::{Key, Stored};
use corner::app::store::Action;
use corner::engine::Direction;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

use crate::strategies::{damage, seeded};
use crate::support::{Device, Tab, visit};

/// Hard+ with seed 6 outlasts 19,000 moves of cycling.
fn long_run(moves: u32) -> Tab {
    let device = Device::new(1);
    device.set_seed(6);
    let mut tab = device.open("#/hard-plus");
    tab.play(&crate::support::vector("past 64 bits").replay.moves()[..moves as usize]);
    tab
}

#[test]
fn the_bytes_written_for_a_move_do_not_grow_with_the_game() {
    let [early, late] = [256, 18_944].map(|moves| {
        let mut tab = long_run(moves);
        let before = tab.device.storage.bytes_written.get();
        tab.play(&crate::support::vector("past 64 bits").replay.moves()[moves as usize..][..256]);
        tab.device.storage.bytes_written.get() - before
    });
    assert!(late * 10 < early * 12, "{early} bytes early, {late} late");
}

#[test]
fn a_game_that_was_left_gives_up_its_room_in_local_storage() {
    let mut tab = long_run(600);
    assert!(!tab.device.stored("page:").is_empty());
    tab.new_game();
    tab.sync();
    assert_eq!(
        [tab.device.stored("page:"), tab.device.stored("fact:game:")],
        [[], []]
    );
    assert_eq!(tab.history().concat().len(), 600);
}

#[test]
fn a_tab_killed_between_any_two_writes_leaves_the_game_before_or_after() {
    type Step = fn(&mut Tab);
    let steps: [(u32, Step); 3] = [
        (511, |tab| tab.cycle(1)),
        (600, |tab| {
            [Action::EndRun, Action::Confirm]
                .into_iter()
                .for_each(|action| tab.act(action))
        }),
        (600, Tab::new_game),
    ];
    for (moves, step) in steps {
        for writes in 0..8 {
            let mut tab = long_run(moves);
            let before = tab.game();
            tab.device.storage.changes_left.set(Some(writes));
            step(&mut tab);
            tab.device.storage.changes_left.set(None);
            let next = tab.device.open("#/hard-plus");
            assert_eq!(next.state().damage_notice(), None);
            let points = [before.point(), tab.game().point()];
            let was_left = next.game().outcome().is_some() && next.moves() == moves;
            assert!(
                points.contains(&next.game().point()) || was_left,
                "{writes} writes"
            );
            assert!(
                next.totals()[2] >= moves.into(),
                "the run's moves are lost after {writes} writes"
            );
        }
    }
}

type Damage = fn(&str) -> String;
const DAMAGES: [Damage; 3] = [
    |_| "{broken".into(),
    |text| text[..text.len() / 2].into(),
    alter_a_digit,
];

fn alter_a_digit(text: &str) -> String {
    let (before, after) = text.rsplit_once('0').unwrap();
    format!("{before}7{after}")
}

fn damage_all(values: &RefCell<BTreeMap<String, String>>, prefix: &str, damage: Damage) {
    for (_, text) in values
        .borrow_mut()
        .iter_mut()
        .filter(|(key, _)| key.starts_with(prefix))
    {
        *text = damage(text);
    }
}

/// How many facts each store holds, none of which may be damaged.
fn sound_facts(device: &Device) -> [usize; 2] {
    [&device.storage.values, &device.archive.values].map(|values| {
        let values = values.borrow();
        let facts = values.iter().filter(|(key, _)| Key::is_one(key));
        facts
            .inspect(|(key, text)| assert!(Stored::decode(text).is_ok(), "{key}"))
            .count()
    })
}

#[test]
fn a_value_that_is_damaged_in_one_store_is_mended_from_the_other() {
    for damage in DAMAGES {
        for (prefix, is_in_archive) in [("fact:", false), ("page:", false), ("fact:", true)] {
            let mut tab = long_run(600);
            tab.sync();
            let device = tab.device.clone();
            let before = sound_facts(&device);
            damage_all(
                if is_in_archive {
                    &device.archive.values
                } else {
                    &device.storage.values
                },
                prefix,
                damage,
            );
            assert_eq!(device.open("#/hard-plus").line(), tab.line());
            let next = device.open("#/history");
            assert_eq!(
                (next.state().damage_notice(), next.totals()[2]),
                (None, 600)
            );
            assert_eq!(sound_facts(&device), before);
        }
    }
}

#[test]
fn a_game_that_is_damaged_in_both_stores_is_reported_and_kept() {
    for damage in DAMAGES {
        let mut tab = long_run(600);
        tab.sync();
        let device = tab.device.clone();
        damage_all(&device.storage.values, "page:", damage);
        damage_all(&device.archive.values, "page:", damage);
        let pages = || {
            device
                .archive
                .values
                .borrow()
                .clone()
                .into_iter()
                .filter(|(key, _)| key.starts_with("page:"))
        };
        let damaged: Vec<_> = pages().collect();

        let mut tab = device.open("#/hard-plus");
        assert!(
            tab.state()
                .damage_notice()
                .unwrap()
                .contains("Neon Hard+ game is damaged")
        );
        tab.cycle(2);
        tab.reload();
        assert_eq!(
            (tab.moves(), tab.state().damage_notice(), tab.totals()[2]),
            (2, None, 602)
        );
        assert_eq!(pages().collect::<Vec<_>>(), damaged);
    }
}

#[test]
fn altered_storage_never_panics() {
    let mut source = long_run(300);
    source.go("#/100-moves");
    source.play_out();
    source.sync();
    let values = [source.device.stored("fact:"), source.device.stored("page:")].concat();
    let reported = std::cell::Cell::new(0);
    let open_damaged = |(value, damage, is_long): (Index, crate::strategies::Damage, bool)| {
        let device = Device::new(100);
        let (key, text) = value.get(&values);
        let altered = (
            key.clone(),
            String::from_utf8_lossy(&damage.done_to(text.as_bytes())).into(),
        );
        device
            .storage
            .values
            .replace(values.iter().cloned().chain([altered]).collect());
        let mut tab = device.open(if is_long {
            "#/hard-plus"
        } else {
            "#/100-moves"
        });
        tab.act(Action::Undo);
        tab.cycle(2);
        tab.new_game();
        tab.sync();
        tab.go("#/history");
        reported.set(reported.get() + usize::from(tab.state().damage_notice().is_some()));
        Ok(())
    };
    TestRunner::new(seeded(600))
        .run(&(any::<Index>(), damage(), any::<bool>()), open_damaged)
        .unwrap();
    assert!(reported.get() > 300, "{reported:?}");
}

#[test]
fn saving_resumes_when_storage_does() {
    let mut tab = long_run(250);
    tab.device.storage.changes_left.set(Some(0));
    tab.cycle(20);
    tab.go("#/100-moves");
    tab.play_out();
    assert!(!tab.is_saved());
    tab.device.storage.changes_left.set(None);
    tab.act(Action::Tick);
    assert!(tab.is_saved());
    let next = tab.device.open("#/hard-plus");
    assert_eq!((next.moves(), next.totals()), (270, [1, 0, 370]));
}

#[test]
fn two_tabs_share_one_game_and_one_undo() {
    let mut first = visit("#/classic");
    let mut second = first.device.open("#/classic");
    first.cycle(3);
    second.act(Action::Undo);
    first.act(Action::Undo);
    first.act(Action::Hide);
    second.play(&Direction::ALL);
    first.act(Action::Show);
    assert!(second.moves() > 2 && second.game().undo_used());
    assert_eq!(first.game(), second.game());
}

#[test]
fn unsaved_play_is_kept_when_another_tab_has_played_on() {
    let mut first = visit("#/classic");
    first.device.storage.changes_left.set(Some(0));
    first.cycle(20);
    first.device.storage.changes_left.set(None);
    let mut second = first.device.open("#/classic");
    second.device.wait(1000);
    second.play(&[Direction::Up, Direction::Right]);
    first.act(Action::Tick);
    first.reload();
    assert_eq!(first.log(), second.log());
    assert_eq!(first.side_games(), [20]);
    let address = first.state().address_of(first.state().side_games()[0]);
    first.act(Action::Visit(address));
    first.cycle(5);
    assert_eq!(
        (&*first.hash, first.moves(), first.totals()[2]),
        ("#/classic", 25, 25 + u64::from(second.moves()))
    );
}
