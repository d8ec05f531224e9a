//! What this release does with the data of a later one, and what it leaves for the first release to meet.

use corner::app::facts::{Damage, Settings, Stored, Theme};
use corner::app::released::Name;
use corner::app::store::Action;

use crate::support::{Device, Tab, visit};

const IN_STORAGE: [(&str, &str); 5] = [
    ("game:break", r#"2:{"game":"of a new shape"}"#),
    ("moves:break:00ff", "a piece of it"),
    ("fact:place:sprint@0", r#"2:{"of a new shape":1}"#),
    ("game:trial-9", r#"1:{"game":"of a new mode"}"#),
    ("streak-freezes", "1:2"),
];
const IN_ARCHIVE: [(&str, &str); 4] = [
    ("fact:place:3x4", r#"2:{"of a new shape":2}"#),
    (
        "entry2:ffffffffffffff02",
        r#"1:{"id":"ffffffffffffff02","setup":"trial-9.1"}"#,
    ),
    ("page:ffffffffffffff01:0:1", r#"2:{"pages":{}}"#),
    ("drill:1", "1:[1,2]"),
];

pub fn plant(device: &Device) {
    let owned = |(key, value): (&str, &str)| (key.to_owned(), value.to_owned());
    device
        .storage
        .values
        .borrow_mut()
        .extend(IN_STORAGE.map(owned));
    device
        .archive
        .values
        .borrow_mut()
        .extend(IN_ARCHIVE.map(owned));
}

pub fn is_in_place(device: &Device) -> bool {
    let storage = device.storage.values.borrow();
    let archive = device.archive.values.borrow();
    IN_STORAGE
        .iter()
        .all(|(key, value)| storage.get(*key).is_some_and(|stored| stored == value))
        && IN_ARCHIVE
            .iter()
            .all(|(key, value)| archive.get(*key).is_some_and(|stored| stored == value))
}

/// How often each of the planted values is in this tab's backup.
pub fn copies_in_backup(tab: &mut Tab) -> Vec<usize> {
    let backup: serde_json::Value = serde_json::from_str(&tab.backup()).unwrap();
    let items = backup["items"].as_array().unwrap();
    let copies = |(key, value): &(&str, &str)| {
        items
            .iter()
            .filter(|item| **item == serde_json::json!([key, value]))
            .count()
    };
    IN_STORAGE.iter().chain(&IN_ARCHIVE).map(copies).collect()
}

#[test]
fn what_is_not_understood_outlasts_play_and_travels_in_backups() {
    let device = Device::new(1);
    plant(&device);
    let mut tab = device.open("#/break");
    assert!(
        tab.state()
            .damage_notice()
            .unwrap()
            .contains("newer release")
    );
    tab.new_game();
    tab.act(Action::Resume);
    tab.cycle(9);
    tab.sync();
    tab.reload();
    assert_eq!(tab.moves(), 9);
    tab.go("#/3x4");
    tab.go("#/100-moves");
    tab.play_out();
    tab.new_game();
    let backup = tab.backup();
    tab.restore(&backup);
    assert!(is_in_place(&device));

    let mut other = Device::new(1000).open("#/records");
    let message = other.restore(&backup);
    assert!(
        message.contains("1 finished game added") && message.contains("9 items"),
        "{message}"
    );
    other.restore(&backup);
    assert_eq!(
        [copies_in_backup(&mut tab), copies_in_backup(&mut other)],
        [[1; 9]; 2]
    );
}

#[test]
fn settings_may_lack_fields_and_keep_those_of_a_later_release() {
    let device = Device::new(1);
    device.storage.values.borrow_mut().insert(
        "settings".into(),
        r#"1:{"theme":"dark","haptics":[3]}"#.into(),
    );
    let mut tab = device.open("");
    let settings = tab.state().settings().clone();
    assert_eq!(
        (settings.theme, settings.motion, tab.state().damage_notice()),
        (Theme::Dark, true, None)
    );
    tab.act(Action::Configure(Settings {
        sound: true,
        ..settings
    }));
    let stored = device.stored("fact:settings").remove(0).1;
    assert!(
        stored.contains(r#""haptics":[3]"#) && stored.contains(r#""sound":true"#),
        "{stored}"
    );
}

/// It may still be running in another tab, where it deletes the entries that it cannot read.
#[test]
fn nothing_is_stored_where_the_first_release_looks() {
    let mut tab = visit("#/3x3");
    tab.play_out();
    tab.sync();
    let local = tab.device.stored("").into_iter().map(|(key, _)| key);
    for key in local.chain(tab.device.archive.keys("")) {
        assert!(
            !key.starts_with("entry") && Name::parse(&key).is_none(),
            "{key}"
        );
    }
}

#[test]
fn a_fact_of_a_new_kind_is_known_from_a_damaged_one() {
    // The checksum is the FNV-1a of the rank and the JSON.
    let text = r#"1:0000000000000000:CHECKSUM:{"friend":1}"#;
    let fnv = |text: &str| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let sound = text.replace(
        "CHECKSUM",
        &format!("{:016x}", fnv(r#"0000000000000000{"friend":1}"#)),
    );
    assert_eq!(
        [Stored::decode(&sound), Stored::decode(text)],
        [Err(Damage::NewerRelease), Err(Damage::Unreadable)]
    );
}
