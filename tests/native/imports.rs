//! Imported games and replays.

use corner::app::store::select::{self, ModeCard};
use corner::app::store::{Action, Dialog, Effect, ImportStatus, Playhead, Subject};
use corner::formats::{Recording, verify, write_game_file, write_vrs};

use crate::support::{Device, Fault, Tab, vector, visit};

fn vrs(name: &str) -> Vec<u8> {
    write_vrs(&vector(name)).unwrap()
}

fn game_file(name: &str) -> Vec<u8> {
    write_game_file(&vector(name)).unwrap().into_bytes()
}

fn imported(tab: &Tab) -> Vec<ModeCard> {
    select::imported(&tab.state(), usize::MAX)
        .cards
        .into_iter()
        .map(|(_, card)| card)
        .collect()
}

/// The first so many moves of a long game, as a replay.
fn beginning(moves: usize) -> Vec<u8> {
    let mut replay = vector("goes on past the win").replay;
    replay.truncate(moves);
    write_vrs(&Recording::untimed(replay)).unwrap()
}

#[test]
fn several_files_are_imported_at_once_and_kept_apart_from_the_records() {
    let mut tab = visit("#/classic");
    tab.choose_files(&[
        ("a", vrs("blocked")),
        ("b", b"nonsense".into()),
        ("c", game_file("wilds")),
        ("d", vrs("daily")),
        ("e", vrs("blocked")),
        ("f", game_file("wilds")),
    ]);
    assert!(
        tab.state()
            .problem()
            .unwrap()
            .starts_with("3 games imported. “b”: ")
    );
    assert!(tab.state().open().slot().is_own());
    let mut other = Device::new(1000).open("");
    other.restore(&tab.backup());
    tab.reload();
    for tab in [&tab, &other] {
        assert_eq!((imported(tab).len(), tab.totals()), (3, [0; 3]));
    }
    for left in [2, 1, 0] {
        let question = select::imported(&tab.state(), 1).cards[0].0.clone();
        tab.act(Action::ShowDialog(question));
        tab.act(Action::Confirm);
        tab.sync();
        tab.reload();
        assert_eq!((imported(&tab).len(), &*tab.hash), (left, "#/history"));
    }
    assert_eq!(tab.device.archive.keys("page:"), [""; 0]);
    tab.choose_files(&[("a", vrs("blocked")), ("c", game_file("wilds"))]);
    assert_eq!(imported(&tab).len(), 2);
}

#[test]
fn imports_have_their_names_and_dates_newest_first_and_once_each() {
    // Scenario 82.
    let mut tab = visit("#/classic");
    tab.play_out();
    let own = tab.game().id();
    for (name, bytes) in [
        ("one.vrs", vrs("blocked")),
        ("two.json", game_file("wilds")),
        ("three.vrs", vrs("daily")),
    ] {
        for _ in 0..2 {
            tab.choose_files(&[(name, bytes.clone())]);
        }
        tab.device.wait(24 * 3_600_000);
    }
    tab.watch(own).unwrap();
    tab.act(Action::MovePlayhead(Playhead::To(9)));
    tab.act(Action::PlayFromHere);
    tab.reload();
    let cards = imported(&tab);
    let names: Vec<_> = cards
        .iter()
        .map(|card| (&*card.name, &card.line[..20]))
        .collect();
    assert_eq!(
        names,
        [
            ("three.vrs", "Imported 27 Dec 2026"),
            ("two.json", "Imported 26 Dec 2026"),
            ("one.vrs", "Imported 25 Dec 2026")
        ]
    );
    assert!(
        select::saved_games(&tab.state(), 1).cards[0]
            .1
            .line
            .starts_with("Practice")
    );
}

#[test]
fn an_import_outlasts_new_game() {
    let mut tab = visit("");
    tab.import(&vector("blocked"));
    tab.new_game();
    tab.cycle(3);
    tab.reload();
    assert_eq!(
        (tab.moves(), tab.side_games(), imported(&tab).len()),
        (3, vec![3, 236], 1)
    );
}

#[test]
fn every_replay_of_two_devices_arrives() {
    // Scenario 124.
    let mut tabs = [(1, 1000), (1_000_000, 1150)].map(|(first_id, shortest)| {
        let mut tab = Device::new(first_id).open("");
        let files: Vec<_> = (shortest..shortest + 150)
            .map(|moves| ("game.vrs", beginning(moves)))
            .collect();
        tab.choose_files(&files);
        tab
    });
    let backup = tabs[1].backup();
    assert_eq!(
        tabs[0].restore(&backup),
        "Backup restored: 0 finished games added. 150 imported games added."
    );
    let last = imported(&tabs[0]).pop().unwrap();
    tabs[0].act(Action::Visit(last.address));
    assert!(tabs[0].state().viewer().unwrap().shown().is_some());
}

#[test]
fn a_thousand_files_take_no_room_from_the_own_game_and_are_listed_in_pages() {
    // Scenario 125.
    let mut tab = visit("#/classic");
    tab.device.storage.capacity.set(Some(20_000));
    tab.cycle(5);
    let file = |seed| {
        format!(
            r#"{{"format":"corner2048-game","version":1,"mode":"classic","seed":{seed},"moves":"","#
        )
    };
    let start = |seed| {
        let mut replay = corner::engine::Replay::seeded(
            corner::engine::Setup::new(corner::engine::Mode::Classic, seed).unwrap(),
        );
        corner::engine::Direction::ALL
            .into_iter()
            .for_each(|direction| drop(replay.play(direction)));
        write_game_file(&Recording::untimed(replay))
            .unwrap()
            .into_bytes()
    };
    let mut files: Vec<_> = (0..1000).map(|seed| ("game.json", start(seed))).collect();
    files.extend((0..40).map(|seed| ("broken.json", file(seed).into_bytes())));
    tab.choose_files(&files);
    let problem = tab.state().problem().unwrap().to_owned();
    assert!(
        problem.starts_with("1,000 games imported. 40 files could not be read.")
            && problem.len() < 200,
        "{problem}"
    );
    tab.go("#/classic");
    tab.cycle(5);
    assert!(tab.is_saved());
    tab.reload();
    let page = select::imported(&tab.state(), 30);
    assert_eq!((tab.moves(), page.cards.len(), page.total), (10, 30, 1000));
}

#[test]
fn an_import_is_refused_when_there_is_no_room_and_nothing_is_dropped_for_it() {
    let mut tab = visit("");
    tab.choose_files(&[("one.vrs", vrs("blocked"))]);
    tab.sync();
    tab.device.archive.fault.set(Fault::FullAfter(0));
    tab.choose_files(&[("two.vrs", vrs("daily"))]);
    assert!(
        matches!(&tab.state().dialogs()[..], [Dialog::Import(ImportStatus::Refused(why))] if why.contains("no room"))
    );
    assert_eq!(imported(&tab).len(), 1);
}

/// All that can leave the page about the open game, and what a friend then reads.
fn all_that_leaves(tab: &mut Tab) -> Vec<String> {
    let link = tab.shared(Action::Challenge);
    let mut friend = Device::new(9000).open("");
    friend.act(Action::Paste(link.clone()));
    friend.reload();
    let introduction = format!("{:?}", select::status(&friend.state()));
    friend.play_out_differently();
    let verdict = select::result(&friend.state())
        .unwrap()
        .race
        .unwrap()
        .verdict;
    let card = select::card(&tab.state()).caption;
    vec![
        link,
        tab.shared(Action::ShareResult),
        card,
        introduction,
        verdict,
    ]
}

#[test]
fn whatever_leaves_the_page_says_what_help_a_game_had() {
    // Scenario 84.
    let mut hinted = visit("#/puzzle?seed=1");
    hinted.act(Action::AskForHint);
    hinted.let_coach_answer();
    let mut friends = visit("");
    friends.import(&vector("blocked"));

    for (mut tab, words) in [
        (hinted, "with a hint"),
        (visit("#/coached"), "with the coach"),
        (friends, "imported"),
    ] {
        tab.play_out();
        tab.reload();
        for text in all_that_leaves(&mut tab) {
            assert!(text.contains(words), "{text} lacks “{words}”");
        }
        tab.act(Action::Export(Subject::Shown));
        let [Effect::Download(file)] = &tab.effects[..] else {
            panic!("nothing was exported")
        };
        let mut reader = Device::new(5000).open("");
        reader.import(&verify(&file.bytes).unwrap());
        assert!(reader.shared(Action::Challenge).contains(words));
    }
    let mut unaided = visit("#/classic");
    unaided.play_out();
    assert!(
        all_that_leaves(&mut unaided)
            .iter()
            .all(|text| !text.contains("with") && !text.contains("imported"))
    );
}

#[test]
fn only_own_games_feed_the_drills() {
    // Scenario 85.
    let mut tab = visit("#/classic");
    tab.play_out();
    let feeds_drills = |tab: &mut Tab| {
        let notes_before = tab.state().records().notes().count();
        tab.open_review();
        tab.let_coach_answer();
        tab.state().records().notes().count() > notes_before
    };
    assert!(feeds_drills(&mut tab));
    tab.import(&vector("blocked"));
    assert!(!feeds_drills(&mut tab));
    tab.act(Action::Review(corner::app::store::ReviewAction::ShowMove(
        230,
    )));
    tab.act(Action::PlayFromHere);
    tab.play_out();
    assert!(
        !feeds_drills(&mut tab),
        "its first moves are still the friend's"
    );
}
