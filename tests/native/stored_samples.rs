//! What each released format version wrote must open for ever. These samples are never edited or regenerated: a new
//! version adds a folder beside them.

use std::rc::Rc;

use corner::app::facts::Theme;
use corner::app::game::Category;
use corner::app::game::Slot;
use corner::app::learn::LESSONS;
use corner::app::records::Order;
use corner::app::route::Source;
use corner::engine::{Mode, Outcome};
use corner::formats::{challenge, verify};

use crate::support::{Device, Tab, vector};

fn assert_holds_the_sample_profile(tab: &mut Tab) {
    tab.go("#/hard-plus");
    assert_eq!(
        tab.state().open().replay().frame(),
        &vector("past 64 bits").replay.frame_at(600)
    );
    assert_eq!(
        (tab.elapsed(), tab.log().times()[599]),
        (599 * 150, Some(150))
    );
    tab.go("#/sprint");
    assert_eq!(
        (tab.moves(), tab.game().undo_used(), tab.elapsed()),
        (9, true, 30_000)
    );
    assert_eq!(
        tab.watch(tab.listed()[0]).unwrap().replay,
        vector("daily").replay
    );

    let state = tab.state();
    assert_eq!(
        (state.damage_notice(), state.settings().theme, tab.totals()),
        (None, Theme::Dark, [1, 0, 600 + 9 + 282 + 7])
    );
    assert_eq!(
        state
            .records()
            .best(Category::of_mode(Mode::Daily))
            .score
            .to_string(),
        "3404"
    );
    let finished = state.records().history(None, Order::Newest)[0];
    assert_eq!(
        (
            finished.finish.outcome,
            finished.entry.review.unwrap().accuracy
        ),
        (Outcome::Blocked, 71)
    );

    let race = state
        .side_games()
        .into_iter()
        .map(|game| game.slot())
        .find(|slot| matches!(slot, Slot::Race(_)))
        .unwrap();
    assert_eq!(
        state.recording(Source::Rival(race)).unwrap().replay,
        vector("blocked").replay
    );
    assert_eq!(state.side_games().len(), 3);
    drop(state);
    tab.go("#/replay?file");
    assert_eq!(tab.playback().length(), 135);
}

pub fn device_with(local_storage: &str, archive: &str) -> Rc<Device> {
    let device = Device::new(5000);
    device
        .storage
        .values
        .replace(serde_json::from_str(local_storage).unwrap());
    device
        .archive
        .values
        .replace(serde_json::from_str(archive).unwrap());
    device
}

#[test]
fn version_1_storage_opens() {
    let device = device_with(
        include_str!("../data/stored/v1/local-storage.json"),
        include_str!("../data/stored/v1/archive.json"),
    );
    let mut tab = device.open("");
    assert_holds_the_sample_profile(&mut tab);
    tab.restore(include_str!("../data/stored/v1/backup.json"));
    tab.reload();
    assert_holds_the_sample_profile(&mut tab);
}

#[test]
fn version_1_backup_restores() {
    let mut tab = Device::new(5000).open("#/records");
    tab.restore(include_str!("../data/stored/v1/backup.json"));
    assert_holds_the_sample_profile(&mut tab);
}

#[test]
fn version_1_game_file_and_link_open() {
    let file = verify(include_bytes!("../data/stored/v1/game.json")).unwrap();
    let link = challenge::decode(include_str!("../data/stored/v1/challenge.txt")).unwrap();
    assert_eq!(link, file);
    assert_eq!(
        (
            file.replay.moves().len(),
            file.undo_used,
            file.elapsed_ms,
            file.times[1]
        ),
        (9, true, 30_000, Some(200))
    );
}

/// Version 1 with the fields and keys that merging, the second copy and the later modes added.
#[test]
fn version_1_with_parted_games_opens_and_restores() {
    let stored = device_with(
        include_str!("../data/stored/v1-merged/local-storage.json"),
        include_str!("../data/stored/v1-merged/archive.json"),
    );
    let mut restored = Device::new(5000).open("#/classic");
    restored.restore(include_str!("../data/stored/v1-merged/backup.json"));
    for mut tab in [stored.open("#/classic"), restored] {
        assert_eq!(
            (
                tab.totals(),
                tab.moves(),
                tab.state().settings().colour_blind
            ),
            ([3, 0, 89], 7, true)
        );
        // The game of five moves was given up, and holds no best.
        assert_eq!(
            tab.history().iter().map(String::len).collect::<Vec<_>>(),
            [48, 12, 17]
        );
    }
}

/// Version 1 with a trial's best time, a named claim and its verdict, a kept replay, the coached game and Learn's notes.
#[test]
fn version_1_with_races_and_notes_opens_and_restores() {
    let stored = device_with(
        include_str!("../data/stored/v1-races-and-notes/local-storage.json"),
        include_str!("../data/stored/v1-races-and-notes/archive.json"),
    );
    let mut restored = Device::new(5000).open("#/records");
    restored.restore(include_str!(
        "../data/stored/v1-races-and-notes/backup.json"
    ));
    for mut tab in [stored.open(""), restored] {
        tab.go("#/practice?game=race.49e02cc6a402b6a0");
        assert_eq!(
            (
                &*tab.state().open().challenge().unwrap().name,
                tab.state().race_tally()
            ),
            ("Bo", (0, 1))
        );
        tab.go("#/trial-512");
        assert_eq!(
            (
                tab.state().best().time,
                tab.state().settings().quick_restart
            ),
            (Some(26_700), true)
        );
        tab.go("#/coached");
        assert_eq!((tab.moves(), &*tab.state().settings().name), (4, "Ann"));
        tab.go("#/replay?file=aaf548f6b3c92bc6");
        let replay = tab.playback().recording.replay.clone();
        assert_eq!(replay.moves(), vector("blocked").replay.moves());
        tab.go("#/learn");
        let notebook = tab.state().notebook();
        assert!(
            notebook.has_finished(&LESSONS[0])
                && notebook.next_due(chrono::NaiveDate::from_epoch_days(100).unwrap()) == Some(1)
        );
    }
}

/// Version 1 of the facts, with every kind among them, and ten moves that only localStorage has.
#[test]
fn version_1_of_the_facts_opens_and_restores() {
    let stored = device_with(
        include_str!("../data/stored/facts-v1/local-storage.json"),
        include_str!("../data/stored/facts-v1/archive.json"),
    );
    let mut restored = Device::new(5000).open("#/hard-plus");
    restored.restore(include_str!("../data/stored/facts-v1/backup.json"));
    for mut tab in [stored.open("#/hard-plus"), restored] {
        assert_eq!(
            tab.state().open().replay().frame(),
            &vector("past 64 bits").replay.frame_at(610)
        );
        assert_eq!((tab.totals(), tab.history().len()), ([6, 2, 2846], 7));
        let state = tab.state();
        let records = state.records();
        let reviews = records.entries().filter_map(|entry| entry.review);
        assert_eq!(
            reviews.map(|review| review.accuracy).collect::<Vec<_>>(),
            [71]
        );
        assert_eq!(records.replays().len(), 1);
        assert_eq!((records.race_tally(), records.notes().count()), ((0, 1), 4));
        assert_eq!(
            (state.damage_notice(), &*state.settings().name),
            (None, "Ann")
        );
    }
    let file = verify(include_bytes!("../data/stored/facts-v1/game.json")).unwrap();
    assert!(file.caveats.hint && file.caveats.imported && !file.caveats.coach);
}
