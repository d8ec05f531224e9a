//! What each released format version wrote must open for ever. These samples are never edited or regenerated: a new
//! version adds a folder beside them.

use std::collections::BTreeMap;

use corner::address::Source;
use corner::engine::{Mode, Outcome};
use corner::formats::{challenge, verify};
use corner::game::Slot;
use corner::records::{Category, Order};
use corner::stored::{Theme, decode_game};

use crate::support::{Device, Tab, vector};

fn assert_holds_the_sample_profile(tab: &mut Tab) {
    tab.go("#/hard-plus");
    assert_eq!(tab.state().table.replay.frame(), &vector("past 64 bits").replay.frame_at(600));
    assert_eq!((tab.elapsed(), tab.game().log.times()[599]), (599 * 150, Some(150)));
    tab.go("#/sprint");
    assert_eq!((tab.game().move_count(), tab.game().undo_used, tab.elapsed()), (9, true, 30_000));

    let state = tab.state();
    assert_eq!(
        (state.damage_notice(), state.settings.theme, tab.totals()),
        (None, Theme::Dark, [1, 0, 600 + 9 + 282 + 7])
    );
    assert_eq!(state.records.best(Category::of_mode(Mode::Daily)).score.to_string(), "3404");
    let finished = state.records.history(None, Order::Newest)[0];
    assert_eq!((finished.finish.outcome, finished.entry.accuracy), (Outcome::Blocked, Some(71)));
    let whole = decode_game(&tab.device.archive.borrow()[&format!("replay:{}", finished.entry.id)]).unwrap();
    assert_eq!(whole.replay(None), Some(vector("daily").replay));

    let race = state.games().map(|(slot, _)| slot).find(|slot| matches!(slot, Slot::Race(_))).unwrap();
    assert_eq!(state.recording(Source::Rival(race)), Some(vector("blocked")));
    assert_eq!(state.recording(Source::ImportedReplay).unwrap().replay.moves().len(), 135);
    assert_eq!(state.side_games().len(), 3);
}

#[test]
fn version_1_storage_opens() {
    let values = |json| serde_json::from_str::<BTreeMap<String, String>>(json).unwrap();
    let device = Device::new(5000);
    device.storage.values.replace(values(include_str!("../data/stored/v1/local-storage.json")));
    device.archive.replace(values(include_str!("../data/stored/v1/archive.json")));
    assert_holds_the_sample_profile(&mut device.open(""));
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
        (file.replay.moves().len(), file.undo_used, file.elapsed_ms, file.times[1]),
        (9, true, 30_000, Some(200))
    );
}

#[test]
#[ignore]
fn generate() {
    use corner::store::Action;
    let device = Device::new(1);
    device.set_seed(6);
    let mut tab = device.open("#/hard-plus");
    for &d in &vector("past 64 bits").replay.moves()[..600] {
        device.wait(150);
        tab.act(Action::Move(d));
    }
    tab.go("#/sprint");
    tab.act(Action::Resume);
    for _ in 0..10 {
        device.wait(200);
        tab.cycle(1);
    }
    tab.act(Action::Undo);
    device.wait(28_000);
    tab.act(Action::Pause);
    let rec = tab.state().table.recording(0);
    tab.go("#/daily");
    tab.play(vector("daily").replay.moves());
    let id = tab.game().id;
    tab.act(Action::Reviewed { id, moves: 282, accuracy: 71 });
    tab.go("#/puzzle?size=5&target=512&seed=42");
    tab.cycle(7);
    tab.go("#/classic?seed=1");
    tab.cycle(3);
    tab.go(&format!("#/race?c={}", challenge::encode(&vector("blocked")).unwrap()));
    tab.cycle(2);
    tab.act(Action::Import(Box::new(verify(&corner::formats::write_vrs(&vector("leap-day daily")).unwrap()).unwrap())));
    tab.act(Action::Configure(corner::stored::Settings { theme: Theme::Dark, ..Default::default() }));
    let w = |n: &str, t: String| std::fs::write(format!("tests/data/stored/v1/{n}"), t).unwrap();
    w("backup.json", tab.backup());
    w("local-storage.json", serde_json::to_string_pretty(&*device.storage.values.borrow()).unwrap());
    w("archive.json", serde_json::to_string_pretty(&*device.archive.borrow()).unwrap());
    w("game.json", corner::formats::write_game_file(&rec).unwrap());
    w("challenge.txt", challenge::encode(&rec).unwrap());
}
