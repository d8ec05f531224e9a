use corner::calendar::{iso_date, ms_until_midnight};
use corner::store::Action;
use corner::view::words::daily_result;

use crate::support::{Device, Tab, at, visit};

fn date(tab: &Tab) -> String {
    iso_date(tab.game().setup.date().unwrap())
}

fn streaks(tab: &Tab) -> (u32, u32) {
    let streaks = tab.state().records.streaks(tab.device.now.borrow().today());
    (streaks.current, streaks.longest)
}

#[test]
fn a_game_across_midnight_counts_for_the_day_it_began() {
    let device = Device::new(1);
    device.set_clock(at("2026-12-25", 23, 58));
    let mut tab = device.open("#/daily");
    tab.cycle(3);
    device.wait(7 * 60_000);
    tab.reload();
    assert!(tab.state().is_daily_stale(device.now.borrow().today()));
    tab.play_out();
    tab.act(Action::Show);
    assert_eq!(date(&tab), "2026-12-25");
    tab.reload();
    assert_eq!((date(&tab), tab.game().attempt), ("2026-12-26".into(), 1));
    assert_eq!(tab.state().records.completed_dates().into_iter().map(iso_date).collect::<Vec<_>>(), ["2026-12-25"]);
}

#[test]
fn an_untouched_daily_gives_way_at_midnight() {
    let mut tab = visit("#/daily");
    let left = ms_until_midnight(tab.device.now.borrow().unix_ms);
    tab.device.wait(left - 1);
    tab.act(Action::Tick);
    assert_eq!(date(&tab), "2026-12-25");
    tab.device.wait(1);
    tab.act(Action::Tick);
    assert_eq!(date(&tab), "2026-12-26");
}

#[test]
fn only_a_skipped_day_ends_a_streak() {
    let mut tab = visit("#/daily");
    let days = [
        ("2027-12-31", (1, 1)),
        ("2028-01-01", (2, 2)),
        ("2028-02-28", (1, 2)),
        ("2028-02-29", (2, 2)),
        ("2028-03-01", (3, 3)),
        ("2028-03-03", (1, 3)),
    ];
    for (day, expected) in days {
        tab.device.set_clock(at(day, 6, 0));
        tab.reload();
        tab.play_out();
        assert_eq!(streaks(&tab), expected, "{day}");
    }
    for (day, current) in [("2028-03-04", 1), ("2028-03-05", 0)] {
        tab.device.set_clock(at(day, 23, 59));
        assert_eq!(streaks(&tab), (current, 3));
    }
}

#[test]
fn attempts_are_numbered_and_past_days_are_practice() {
    let mut tab = visit("#/daily?date=2026-12-24");
    tab.play_out();
    assert_eq!(streaks(&tab), (0, 0));
    tab.go("#/daily?date=2026-12-25");
    assert_eq!(tab.hash, "#/daily");
    tab.cycle(1);
    tab.new_game();
    tab.new_game();
    tab.play(crate::support::vector("daily").replay.moves());
    let text = daily_result(tab.game().setup, Some(tab.game().attempt), &tab.state().table.result());
    assert_eq!(
        text,
        "Corner 2048 Daily Challenge 2026-12-25 · attempt 2\nScore 3,404 · largest tile 256 · 282 moves · no undo"
    );
}
