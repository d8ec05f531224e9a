use corner::app::store::{Action, Effect};

use crate::support::{Device, Tab, at, visit};

fn date(tab: &Tab) -> String {
    tab.game().setup().date().unwrap().to_string()
}

fn completed(tab: &Tab) -> Vec<String> {
    tab.state().records().completed_dates(tab.device.now.borrow().today()).iter().map(ToString::to_string).collect()
}

fn streaks(tab: &Tab) -> (u32, u32) {
    let streaks = tab.state().records().streaks(tab.device.now.borrow().today());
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
    assert!(tab.state().is_daily_stale());
    tab.play_out();
    tab.act(Action::Show);
    assert_eq!(date(&tab), "2026-12-25");
    tab.reload();
    assert_eq!((date(&tab), tab.game().attempt()), ("2026-12-26".into(), 1));
    assert_eq!(completed(&tab), ["2026-12-25"]);
}

#[test]
fn an_untouched_daily_gives_way_at_midnight() {
    let mut tab = visit("#/daily");
    let left = tab.device.now.borrow().ms_until_midnight();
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
    tab.act(Action::ShareResult);
    let text = "Corner 2048 Daily Challenge 2026-12-25 · attempt 2\nScore 3,404 · largest tile 256 · 282 moves · no undo\n\
                https://example.org/#/daily?date=2026-12-25";
    assert_eq!(tab.effects, [Effect::Share { text: text.into(), is_bare_link: false }]);
}

#[test]
fn a_daily_from_a_clock_that_was_ahead_blocks_and_spoils_nothing() {
    for moves in [0, 20, u32::MAX] {
        let device = Device::new(1);
        device.set_clock(at("2027-01-04", 12, 0));
        device.open("#/daily").cycle(moves);
        device.set_clock(at("2026-12-25", 12, 0));
        let mut tab = device.open("#/daily?date=2026-12-25");
        assert_eq!((date(&tab), tab.moves(), streaks(&tab)), ("2026-12-25".into(), 0, (0, 0)));
        tab.play_out();
        assert_eq!((completed(&tab), streaks(&tab)), (vec!["2026-12-25".into()], (1, 1)));
    }
}

#[test]
fn a_daily_outlasts_a_clock_that_was_behind() {
    let mut tab = visit("#/daily");
    tab.cycle(20);
    for (day, moves) in [("2020-01-01", 0), ("2026-12-25", 20)] {
        tab.device.set_clock(at(day, 13, 0));
        tab.reload();
        assert_eq!((date(&tab), tab.moves()), (day.into(), moves));
    }
    tab.play_out();
    assert_eq!((streaks(&tab), tab.side_games(), tab.totals()[2]), ((1, 1), vec![], tab.moves().into()));
}
