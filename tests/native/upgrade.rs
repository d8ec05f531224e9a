//! What an earlier release left behind, faults and all, and a tab of that release that goes on playing.

use std::collections::BTreeMap;
use std::rc::Rc;

use corner::app::game::Category;
use corner::app::records::{Order, Status};
use corner::app::store::select;
use corner::engine::Mode;

use crate::stored_samples::device_with;
use crate::support::{Device, Tab, at};

const LOCAL: &str = include_str!("../data/stored/v1-faults/local-storage.json");
const ARCHIVE: &str = include_str!("../data/stored/v1-faults/archive.json");
const BACKUP: &str = include_str!("../data/stored/v1-faults/backup.json");
/// Games finished, wins and moves, as the release that stored the sample showed them.
const RELEASED_TOTALS: [u64; 3] = [2, 1, 1819];

fn upgraded_device() -> Rc<Device> {
    let device = device_with(LOCAL, ARCHIVE);
    device.set_clock(at("2026-12-26", 13, 0));
    device
}

fn upgraded_and_restored() -> [Tab; 2] {
    let empty = Device::new(9000);
    empty.set_clock(at("2026-12-26", 13, 0));
    let mut restored = empty.open("#/history");
    restored.restore(BACKUP);
    [upgraded_device().open("#/history"), restored]
}

fn best(tab: &Tab, mode: Mode) -> String {
    tab.state()
        .records()
        .best(Category::of_mode(mode))
        .score
        .to_string()
}

#[test]
fn a_gold_daily_that_was_set_aside_gets_its_medal_back() {
    for mut tab in upgraded_and_restored() {
        let day = select::day(&tab.state(), "2026-12-25".parse().unwrap());
        assert_eq!(day.medal.unwrap().name, "gold");
        assert_eq!(
            tab.state()
                .records()
                .streaks("2026-12-26".parse().unwrap())
                .current,
            1
        );
        tab.go("#/daily?date=2026-12-25");
        assert_eq!(
            (tab.moves(), tab.state().open().slot().is_own()),
            (971, true)
        );
    }
}

#[test]
fn no_best_or_total_is_lower_and_games_that_were_given_up_are_listed() {
    for tab in upgraded_and_restored() {
        let bests = [Mode::Classic, Mode::HundredMoves, Mode::Daily].map(|mode| best(&tab, mode));
        assert_eq!(bests, ["492", "964", "20468"]);
        assert_eq!(tab.totals(), RELEASED_TOTALS);

        let state = tab.state();
        let history = state.records().history(None, Order::Newest);
        let mut given_up: Vec<u32> = history
            .iter()
            .filter(|game| game.status == Status::GivenUp)
            .map(|game| game.finish.moves)
            .collect();
        given_up.sort_unstable();
        assert_eq!(given_up, [60, 657]);
    }
}

#[test]
fn a_best_that_has_no_game_stays_until_it_is_deleted_itself() {
    let mut tab = upgraded_device().open("#/history");
    let old_bests = |tab: &Tab| -> Vec<_> {
        let state = tab.state();
        state
            .records()
            .standing_old_bests()
            .map(|old| (old.shelf.family, old.best.score.to_string()))
            .collect()
    };
    // One game was replaced by a worse ending, and the other was deleted.
    let [replaced, deleted] = old_bests(&tab).try_into().unwrap();
    assert_eq!([&replaced.1, &deleted.1], ["964", "116"]);
    tab.delete(replaced.0);
    tab.sync();
    tab.reload();
    assert_eq!(
        (old_bests(&tab), best(&tab, Mode::HundredMoves)),
        (vec![deleted], "932".into())
    );
}

#[test]
fn deleting_an_upgraded_game_takes_its_best_and_its_moves_under_the_old_keys() {
    let mut tab = upgraded_device().open("#/history");
    for mode in [Mode::Classic, Mode::HundredMoves] {
        let id = tab.state().records().history(Some(mode), Order::Newest)[0]
            .entry
            .id();
        tab.delete(id);
    }
    tab.sync();
    tab.reload();
    assert_eq!(
        (best(&tab, Mode::Classic), tab.totals()),
        ("48".into(), RELEASED_TOTALS)
    );
    assert_eq!(tab.device.archive.keys("replay:"), [""; 0]);
}

#[test]
fn reading_the_old_values_again_adds_nothing() {
    let mut tab = upgraded_device().open("#/history");
    let before = (tab.totals(), tab.history());
    tab.device
        .storage
        .values
        .borrow_mut()
        .retain(|key, _| !key.contains("upgraded"));
    tab.device
        .archive
        .values
        .borrow_mut()
        .retain(|key, _| !key.contains("upgraded"));
    tab.reload();
    tab.restore(BACKUP);
    assert_eq!((tab.totals(), tab.history()), before);
}

/// Classic as the older tab would store it after these moves, in its own letters, and the score that they give.
fn older_tab_plays(device: &Device, revision: u32, letters: &str, score: u32) {
    let mut values = device.storage.values.borrow_mut();
    let mut head: serde_json::Value = serde_json::from_str(&values["game:classic"][2..]).unwrap();
    head["moves"] = letters.into();
    head["game"]["revision"] = revision.into();
    head["game"]["score"] = score.to_string().into();
    head["game"]["moved_at"] = device.now.borrow().unix_ms.into();
    values.insert("game:classic".into(), format!("1:{head}"));
}

#[test]
fn an_older_tab_that_plays_on_extends_the_same_game() {
    let mut tab = upgraded_device().open("#/classic");
    let mut ahead = Rc::new(Device::clone(&tab.device)).open("#/classic");
    ahead.cycle(4);
    assert_eq!(ahead.line(), "LDRULDRULRUL");

    let before = tab.totals();
    older_tab_plays(
        &tab.device,
        76,
        "EHFGEHFGEFGE",
        ahead.game().score().to_u64().unwrap() as u32,
    );
    tab.session.note_change("game:classic", Some(""), true);
    tab.sync();
    assert_eq!((tab.line(), tab.totals()[0]), (ahead.line(), before[0]));
}

#[test]
fn facts_that_an_older_release_filed_away_unread_are_taken_in() {
    let mut source = Device::new(1).open("#/2x4");
    source.play_out();
    let backup: serde_json::Value = serde_json::from_str(&source.backup()).unwrap();
    let items = backup["items"].as_array().unwrap().iter().enumerate();
    let kept: BTreeMap<String, String> = items
        .map(|(index, item)| (format!("kept:{index}"), item.to_string()))
        .collect();

    let device = Device::new(5000);
    device.archive.values.replace(kept);
    let mut tab = device.open("#/history");
    assert_eq!(tab.history(), source.history());
    assert_eq!(device.archive.keys("kept:"), [""; 0]);
}
