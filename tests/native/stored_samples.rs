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
