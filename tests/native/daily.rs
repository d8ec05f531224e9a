use corner::app::records::Medal;
use corner::app::store::{Action, Dialog, select};

use crate::support::{Device, Tab, at, visit};

fn date(tab: &Tab) -> String {
    tab.game().setup().date().unwrap().to_string()
}

fn completed(tab: &Tab) -> Vec<String> {
    tab.state()
        .records()
        .completed_dates(tab.device.now.borrow().today())
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn streaks(tab: &Tab) -> (u32, u32) {
    let streaks = tab
        .state()
        .records()
        .streaks(tab.device.now.borrow().today());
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
    assert_eq!(
        (date(&tab), tab.state().dialogs()),
        ("2026-12-25".into(), vec![Dialog::Result])
    );
    tab.act(Action::CloseDialog);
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
    let text = tab.shared(Action::Friends(corner::app::store::FriendAction::ShareAs(
        String::new(),
    )));
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        lines[..3],
        [
            "Corner 2048 Daily 2026-12-25",
            "Score 3,404 · attempt 2 · no undo",
            "🔥 1-day streak"
        ]
    );
    assert!(
        lines[3..7].iter().all(|row| row.chars().count() == 4)
            && lines[3..7].concat().contains('🟨')
    );
    assert!(
        lines.len() == 8
            && lines[7].starts_with("https://example.org/#/friends?r=1.20261225.3404.8.2.n."),
        "{text}"
    );

    tab.new_game();
    tab.device.wait(1000);
    tab.play_out();
    tab.device.set_clock(at("2027-01-09", 8, 0));
    let day = select::day(&tab.state(), "2026-12-25".parse().unwrap());
    tab.act(Action::Visit(day.address));
    let text = text.replace("🔥 1-day streak\n", "");
    assert_eq!(
        (tab.shared(Action::ShareResult), day.medal),
        (text, None),
        "the earliest completed attempt stays"
    );
}

#[test]
fn medals_go_by_the_largest_tile_of_a_daily() {
    let daily = visit("#/daily").game().setup();
    let names =
        [8, 9, 10, 11, 12].map(|tile| Medal::earned(daily, tile).map_or("", |medal| medal.name));
    assert_eq!(names, ["", "bronze", "silver", "gold", "gold"]);
    assert_eq!(Medal::earned(visit("#/classic").game().setup(), 11), None);
    assert_eq!(
        select::progress(&visit("#/daily").state()).medal.unwrap(),
        "Bronze at 512"
    );
}

#[test]
fn todays_link_opens_todays_and_yesterdays_unfinished_game_still_counts() {
    let mut tab = visit("#/daily");
    tab.cycle(20);
    tab.device.set_clock(at("2026-12-26", 9, 0));
    for (day, moves) in [
        ("2026-12-26", 0),
        ("2026-12-25", 20),
        ("2026-12-26", 3),
        ("2026-12-25", 23),
    ] {
        tab.go(&format!("#/daily?date={day}"));
        tab.sync();
        tab.reload();
        let hash = if day == "2026-12-26" {
            "#/daily"
        } else {
            "#/daily?date=2026-12-25"
        };
        assert_eq!(
            (date(&tab), tab.moves(), &*tab.hash),
            (day.into(), moves, hash)
        );
        tab.cycle(3);
    }
    tab.play_out();
    let moves = u64::from(tab.moves());
    tab.go("#/daily?date=2026-12-26");
    tab.sync();
    assert_eq!(
        (completed(&tab), tab.moves(), tab.totals()),
        (vec!["2026-12-25".into()], 6, [1, 0, moves + 6])
    );
    assert_eq!(tab.side_games(), [0; 0]);
}

#[test]
fn only_the_daily_goes_by_utc() {
    for (hash, day) in [("#/classic", "25 Dec 2026"), ("#/daily", "26 Dec 2026")] {
        let device = Device::new(1);
        device.set_clock(at("2026-12-26", 2, 0));
        device.now.borrow_mut().zone_ms = -8 * 3_600_000;
        let mut tab = device.open(hash);
        tab.play_out();
        let state = tab.state();
        assert!(select::card(&state).caption.starts_with(day));
        assert!(
            select::history(&state, state.history_filter()).rows[0]
                .name
                .contains(day)
        );
    }
}

#[test]
fn a_daily_from_a_clock_that_was_ahead_blocks_and_spoils_nothing() {
    for moves in [0, 20, u32::MAX] {
        let device = Device::new(1);
        device.set_clock(at("2027-01-04", 12, 0));
        device.open("#/daily").cycle(moves);
        device.set_clock(at("2026-12-25", 12, 0));
        let mut tab = device.open("#/daily?date=2026-12-25");
        assert_eq!(
            (date(&tab), tab.moves(), streaks(&tab)),
            ("2026-12-25".into(), 0, (0, 0))
        );
        tab.play_out();
        assert_eq!(
            (completed(&tab), streaks(&tab)),
            (vec!["2026-12-25".into()], (1, 1))
        );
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
    assert_eq!(
        (streaks(&tab), tab.side_games(), tab.totals()[2]),
        ((1, 1), vec![], tab.moves().into())
    );
}
