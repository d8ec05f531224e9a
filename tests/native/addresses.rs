use corner::app::route::Address;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{damage, noise, seeded};
use crate::support::{vector, visit};

#[test]
fn an_address_settles_on_one_that_brings_the_game_back() {
    let cases = [
        ("", "#/classic"),
        (
            "#/Hard-Plus/?utm_source=chat&seed=007",
            "#/hard-plus?seed=7",
        ),
        (
            "#/puzzle?size=5%C3%975&target=512&seed=42",
            "#/puzzle?size=5x5&target=512&seed=42",
        ),
        ("#/puzzle?target=128", "#/puzzle?size=4x4&target=128&seed=3"),
        ("#/puzzle", "#/puzzle?size=4x4&target=2048&seed=3"),
        ("#/daily?date=2026-12-1", "#/daily?date=2026-12-01"),
        ("#/3%C3%973?seed=7", "#/3x3?seed=7"),
        ("#records", "#/records"),
    ];
    for (typed, settled) in cases {
        let tab = visit(typed);
        assert_eq!((&*tab.hash, tab.state().problem()), (settled, None));
    }
}

#[test]
fn bare_addresses_open_what_was_played_last() {
    let mut tab = visit("#/puzzle?size=5&seed=8");
    tab.go("#/break");
    assert_eq!(tab.device.open("").hash, "#/break");
    assert_eq!(
        tab.device.open("#/puzzle").hash,
        "#/puzzle?size=5x5&target=2048&seed=8"
    );
}

#[test]
fn a_bad_address_names_its_bad_part_and_keeps_the_last_game() {
    let cases = [
        ("#/chess", "“chess”"),
        ("#/classic?seed=-1", "“seed”"),
        ("#/classic?seed=", "“seed”"),
        ("#/daily?seed=20270101", "not a “seed”"),
        ("#/daily?date=2026-02-30", "“2026-02-30”"),
        ("#/daily?date=2026-12-26", "in the future"),
        ("#/practice?game=daily.20261226", "in the future"),
        ("#/puzzle?size=6x6", "“size”"),
        ("#/puzzle?target=64", "“target”"),
        (
            "#/practice?game=copy.00000000000000ff",
            "not saved on this device",
        ),
        ("#/race?c=BAA", "cut short"),
    ];
    for (hash, cause) in cases {
        let tab = visit("#/hard").device.open(hash);
        assert!(
            tab.state()
                .problem()
                .is_some_and(|problem| problem.contains(cause)),
            "{hash}: {:?}",
            tab.state().problem()
        );
        assert_eq!(tab.hash, "#/hard");
    }
}

#[test]
fn the_bare_address_opens_a_race_or_an_import_that_was_left() {
    let link = corner::formats::challenge::encode(&vector("blocked")).unwrap();
    let mut tab = visit(&format!("#/race?c={link}"));
    tab.cycle(7);
    assert!(tab.device.open("").state().open().challenge().is_some());
    tab.import(&vector("wilds"));
    tab.go("#/classic?seed=77");
    assert_eq!(tab.device.open("").moves(), 1984);
}

const SAMPLES: [&str; 4] = [
    "#/puzzle?size=5%C3%975&target=512&seed=42",
    "#/daily?date=2026-12-01",
    "#/review?game=00000000000000ff",
    "#/replay?rival=race.00000000000000ff",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn altered_and_random_addresses_never_panic_and_print_as_they_parse(
        sample in select(&SAMPLES), damage in damage(), noise in noise(),
    ) {
        let today = "2026-12-25".parse().unwrap();
        for bytes in [damage.done_to(sample.as_bytes()), noise] {
            if let Ok(address) = Address::parse(&String::from_utf8_lossy(&bytes), today, 1) {
                prop_assert_eq!(Address::parse(&address.to_string(), today, 2), Ok(address));
            }
        }
    }
}
