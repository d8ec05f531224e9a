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
fn new_game_leaves_no_pieces_behind() {
    let mut tab = long_run(600);
    assert_eq!(tab.device.stored("moves:").len(), 2);
    tab.new_game();
    assert_eq!(tab.device.stored("moves:"), []);
}

#[test]
fn a_tab_killed_between_any_two_writes_leaves_the_game_before_or_after() {
    type Step = fn(&mut Tab);
    let steps: [(u32, Step); 3] = [
        (511, |tab| tab.cycle(1)),
        (600, |tab| [Action::EndRun, Action::Confirm].into_iter().for_each(|action| tab.act(action))),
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
            assert!([before, tab.game()].contains(&next.game()), "{writes} writes");
            assert!(next.totals()[2] >= moves.into(), "the run's moves are lost after {writes} writes");
        }
    }
}

#[test]
fn a_damaged_game_is_reported_and_kept_until_new_game() {
    type Damage = fn(&str) -> String;
    let damages: [(&str, Damage); 4] = [
        ("game:hard-plus", |_| "{broken".into()),
        ("game:hard-plus", |text| text[..text.len() / 2].into()),
        ("game:hard-plus", |text| text.replace("\"score\":\"", "\"score\":\"1")),
        ("moves:hard-plus", |text| format!("{text}A")),
    ];
    for (prefix, damage) in damages {
        let mut tab = long_run(300);
        tab.go("#/classic");
        tab.cycle(4);
        tab.act(Action::Hide);
        let (key, text) = tab.device.stored(prefix).remove(0);
        tab.device.storage.values.borrow_mut().insert(key, damage(&text));
        let damaged = [tab.device.stored("game:hard-plus"), tab.device.stored("moves:")];

        let mut tab = tab.device.open("#/hard-plus");
        tab.cycle(300);
        tab.go("#/classic");
        assert_eq!((tab.moves(), tab.state().damage_notice()), (4, None));
        tab.new_game();
        tab.go("#/hard-plus");
        tab.reload();
        assert!(tab.state().damage_notice().unwrap().contains("Neon Hard+"));
        assert_eq!([tab.device.stored("game:hard-plus"), tab.device.stored("moves:")], damaged);

        tab.new_game();
        tab.cycle(2);
        tab.reload();
        assert_eq!((tab.moves(), tab.state().damage_notice()), (2, None));
    }
}

#[test]
fn altered_storage_never_panics() {
    let mut source = long_run(300);
    source.go("#/100-moves");
    source.play_out();
    source.sync();
    let values = source.device.stored("");
    let reported = std::cell::Cell::new(0);
    let open_damaged = |(value, damage, is_long): (Index, crate::strategies::Damage, bool)| {
        let device = Device::new(100);
        let (key, text) = value.get(&values);
        let altered = (key.clone(), String::from_utf8_lossy(&damage.done_to(text.as_bytes())).into());
        device.storage.values.replace(values.iter().cloned().chain([altered]).collect());
        let mut tab = device.open(if is_long { "#/hard-plus" } else { "#/100-moves" });
        reported.set(reported.get() + usize::from(tab.state().damage_notice().is_some()));
        tab.act(Action::Undo);
        tab.cycle(2);
        tab.new_game();
        tab.sync();
        Ok(())
    };
    TestRunner::new(seeded(600)).run(&(any::<Index>(), damage(), any::<bool>()), open_damaged).unwrap();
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
fn unsaved_play_is_set_aside_when_another_tab_has_played_on() {
    let mut first = visit("#/classic");
    first.device.storage.changes_left.set(Some(0));
    first.cycle(20);
    first.device.storage.changes_left.set(None);
    let mut second = first.device.open("#/classic");
    second.play(&[Direction::Up, Direction::Right]);
    first.act(Action::Tick);
    first.reload();
    assert_eq!(first.game().log(), second.game().log());
    assert_eq!(first.side_games(), [20]);
}
