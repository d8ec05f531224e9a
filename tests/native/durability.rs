//! Kills, lagging tabs, a failing archive and a full localStorage.

use std::collections::BTreeMap;

use corner::app::route::Screen;
use corner::app::store::select::NoticeKind;
use corner::app::store::{Action, Effect};
use corner::engine::{Direction, Outcome};
use corner::formats::Recording;

use crate::support::{Fault, Tab, letters, run, vector, visit};

fn on_disk(tab: &Tab) -> BTreeMap<String, String> {
    tab.device.storage.values.borrow().clone()
}

/// The browser dies a moment after its last write to IndexedDB, with this much of localStorage on disk.
fn kill(mut tab: Tab, disk: BTreeMap<String, String>) -> Tab {
    tab.sync();
    tab.device.storage.values.replace(disk);
    tab.device.open("")
}

#[test]
fn a_killed_browser_comes_back_as_it_was() {
    type Play = fn(&mut Tab);
    let plays: [Play; 6] = [
        |tab| tab.cycle(135),
        |tab| tab.act(Action::Undo),
        Tab::play_out,
        |tab| {
            tab.play_out();
            tab.device.set_seed(9);
            tab.new_game();
            tab.cycle(2);
        },
        |tab| {
            tab.go("#/hard");
            tab.cycle(700);
        },
        |tab| {
            tab.go("#/puzzle?seed=3");
            tab.cycle(30);
            tab.sync();
            (0..20).for_each(|_| tab.act(Action::Undo));
            tab.cycle_differently(4);
        },
    ];
    for (index, play) in plays.into_iter().enumerate() {
        for has_disk in [true, false] {
            let mut tab = visit("#/classic");
            tab.cycle(12);
            let disk = if has_disk {
                on_disk(&tab)
            } else {
                BTreeMap::new()
            };
            tab.device.wait(1000);
            play(&mut tab);
            let seen = |tab: &Tab| {
                (
                    tab.game().point(),
                    tab.game().outcome(),
                    tab.totals(),
                    tab.side_games(),
                    tab.state().best(),
                )
            };
            let before = seen(&tab);
            assert_eq!(seen(&kill(tab, disk)), before, "play {index}");
        }
    }
}

#[test]
fn a_restore_takes_another_tabs_play_to_the_archive() {
    let mut tab = visit("#/classic");
    tab.cycle(5);
    let backup = tab.backup();
    tab.device.open("#/classic").cycle(4);
    tab.restore(&backup);
    assert_eq!(kill(tab, BTreeMap::new()).moves(), 9);
}

fn whole_game() -> Vec<Direction> {
    let mut tab = visit("#/classic");
    tab.play_out();
    tab.log().moves().to_vec()
}

/// Plays these moves, with only so many bytes of storage left for the last one.
fn reload_after_ending_with_room(moves: &[Direction], room: usize) -> Tab {
    let (last, earlier) = moves.split_last().unwrap();
    let mut tab = visit("#/classic");
    tab.play(earlier);
    tab.device.storage.leave_room(room);
    tab.play(&[*last]);
    tab.reload();
    tab
}

#[test]
fn the_history_lists_no_game_whose_moves_found_no_room() {
    let moves = whole_game();
    for room in (0..3000).step_by(100) {
        let mut tab = reload_after_ending_with_room(&moves, room);
        tab.new_game();
        for id in tab.listed() {
            assert!(tab.watch(id).is_ok(), "with room for {room} bytes");
        }
    }
}

#[test]
fn a_last_move_that_finds_no_room_costs_nothing_before_it() {
    let moves = whole_game();
    for room in (0..3000).step_by(100) {
        let tab = reload_after_ending_with_room(&moves, room);
        assert!(
            letters(&moves).starts_with(&tab.line())
                && moves.len() - tab.line().len() <= usize::from(room < 2000)
        );
    }
}

#[test]
fn a_restore_in_a_lagging_tab_leaves_later_play_in_the_archive() {
    let mut lagging = visit("#/classic");
    lagging.cycle(5);
    lagging.sync();
    let backup = lagging.backup();
    let mut tab = lagging.device.open("#/classic");
    tab.device.storage.changes_left.set(Some(0));
    tab.cycle(45);
    tab.sync();
    lagging.restore(&backup);
    assert_eq!(lagging.device.open("#/classic").moves(), 50);
}

#[test]
fn an_archive_that_lags_brings_back_nothing_that_was_given_up() {
    for hash in ["#/classic", "#/classic?seed=8", "#/puzzle?seed=8"] {
        for (give_up, moves) in [(Action::Undo, 19), (Action::NewGame, 0)] {
            let mut tab = visit(hash);
            tab.cycle(20);
            tab.sync();
            tab.act(give_up);
            let side_games = tab.side_games();
            tab.reload();
            assert_eq!(
                (tab.moves(), tab.side_games()),
                (moves, side_games),
                "{hash}"
            );
        }
    }
}

#[test]
fn play_made_before_the_archive_answers_costs_neither_line() {
    let mut tab = visit("#/classic");
    tab.cycle(12);
    let disk = on_disk(&tab);
    tab.cycle(60);
    tab.sync();
    tab.device.archive.fault.set(Fault::Closed);
    let mut tab = kill(tab, disk);
    tab.device.wait(1000);
    tab.cycle_differently(3);
    tab.device.archive.fault.set(Fault::None);
    tab.sync();
    assert_eq!((tab.moves(), tab.side_games()), (15, vec![72]));
}

#[test]
fn an_older_state_from_a_lagging_tab_does_not_win() {
    for starts_anew in [false, true] {
        let mut tab = visit("#/classic");
        tab.cycle(10);
        let older = tab.device.stored("fact:");
        tab.cycle(10);
        if starts_anew {
            tab.new_game();
            tab.cycle(3);
        }
        let moves = tab.moves();
        tab.device.storage.values.borrow_mut().extend(older);
        tab.cycle(1);
        tab.reload();
        assert_eq!((tab.moves(), tab.side_games()), (moves + 1, vec![]));
    }
}

#[test]
fn a_failing_archive_is_announced_and_tried_again() {
    let mut tab = visit("#/100-moves");
    tab.play_out();
    tab.new_game();
    tab.sync();
    for fault in [Fault::Closed, Fault::FullAfter(0), Fault::Unanswered] {
        tab.device.archive.fault.set(fault);
        tab.reload();
        tab.device.set_seed(tab.totals()[0] as u32 + 10);
        tab.new_game();
        tab.play_out();
        assert!(!tab.sync() && tab.session.urgency().is_some());
        assert_eq!(tab.notices(), [NoticeKind::ArchiveFailing]);
        tab.device.archive.fault.set(Fault::None);
        assert!(tab.sync() && tab.session.urgency().is_none() && tab.notices().is_empty());
    }
    assert_eq!(tab.history().len(), 4);
}

#[test]
fn erase_holds_though_the_archive_would_not_open() {
    let mut tab = visit("#/100-moves");
    tab.play_out();
    tab.sync();
    tab.device.archive.fault.set(Fault::Closed);
    run(tab.session.erase());
    tab.device.open("#/classic").cycle(4);
    tab.device.archive.fault.set(Fault::None);
    let next = tab.device.open("#/100-moves");
    assert_eq!((next.moves(), next.totals()), (0, [0, 0, 4]));
}

#[test]
fn a_tab_from_before_an_erase_writes_nothing_back_and_the_backup_restores_in_full() {
    let mut erasing = visit("#/2x4");
    erasing.play_out();
    let mut asleep = erasing.device.open("#/classic");
    asleep.cycle(9);
    let backup = erasing.backup();
    run(erasing.session.erase());
    asleep.act(Action::Move(Direction::Up));
    assert_eq!(asleep.effects, [Effect::StartOver]);
    let _ = run(asleep.session.sync());
    let keys: Vec<_> = asleep
        .device
        .stored("")
        .into_iter()
        .map(|(key, _)| key)
        .collect();
    assert_eq!(
        (keys, asleep.device.archive.keys("")),
        (vec!["erased".into()], vec![])
    );

    let mut next = asleep.device.open("#/classic");
    next.restore(&backup);
    assert_eq!((next.moves(), next.history()), (9, vec![erasing.line()]));
}

#[test]
fn long_games_give_up_their_copies_before_a_move_goes_unsaved() {
    let mut tab = visit("#/classic");
    tab.device.storage.capacity.set(Some(75_000));
    for moves in 19_590..19_596 {
        let mut long = vector("past 64 bits").replay;
        long.truncate(moves);
        tab.import(&Recording::untimed(long));
        tab.sync();
    }
    tab.go("#/hard");
    for _ in 0..6 {
        tab.cycle(1000);
        assert!(tab.is_saved());
        tab.sync();
    }
    tab.reload();
    assert_eq!(
        (tab.moves(), tab.side_games().len(), tab.is_saved()),
        (6000, 6, true)
    );
    let oldest = tab.state().address_of(tab.state().side_games()[5]);
    tab.act(Action::Visit(oldest));
    assert_eq!(tab.moves(), 19_590);
}

#[test]
fn play_starts_from_local_storage_alone_with_its_best() {
    let mut tab = visit("#/classic");
    tab.play_out();
    tab.new_game();
    tab.cycle(7);
    tab.sync();
    let next = tab.device.start("");
    assert_eq!(
        (next.line(), next.state().best()),
        (tab.line(), tab.state().best())
    );
}

#[test]
fn a_game_whose_moves_are_only_in_the_archive_takes_no_move_until_they_come() {
    let mut tab = visit("#/hard");
    tab.cycle(2000);
    tab.sync();
    tab.device
        .storage
        .values
        .borrow_mut()
        .retain(|key, _| !key.starts_with("page:"));
    let mut next = tab.device.start("#/hard");
    assert_eq!(next.state().screen(), Screen::Loading);
    next.act(Action::Move(Direction::Left));
    assert_eq!(
        (next.state().screen(), next.line()),
        (Screen::Play, tab.line())
    );
}

#[test]
fn two_tabs_that_end_one_game_in_two_ways_keep_both() {
    let mut first = visit("#/100-moves");
    first.cycle(10);
    let mut second = first.device.open("#/100-moves");
    first.device.storage.changes_left.set(Some(0));
    first.play_out();
    first.device.storage.changes_left.set(None);
    second.play_out_differently();
    let mut both = [&first, &second].map(|tab| tab.line());
    both.sort();
    second.sync();
    first.sync();
    let mut next = first.device.open("#/100-moves");
    assert_eq!((next.history(), next.totals()), (both.into(), [2, 0, 200]));
    assert_eq!(next.game().outcome(), Some(Outcome::Moves));
}

#[test]
fn the_note_on_clearing_comes_once_there_are_records_and_stays_dismissed() {
    let mut tab = visit("#/records");
    tab.session.note_persistence(false);
    assert_eq!(tab.notices(), []);
    tab.go("#/2x4");
    tab.play_out();
    assert_eq!(tab.notices(), []);
    tab.go("#/records");
    assert_eq!(tab.notices(), [NoticeKind::MayBeCleared]);
    tab.act(Action::Dismiss(NoticeKind::MayBeCleared));
    tab.reload();
    tab.session.note_persistence(false);
    assert_eq!(tab.notices(), []);
}
