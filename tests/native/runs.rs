//! Timed runs: trials, splits, and what stops a clock.

use std::cmp::Ordering;

use corner::app::facts::Settings;
use corner::app::game::Category;
use corner::app::store::{Action, HistoryFilter, Phase, select};
use corner::engine::Outcome;

use crate::support::{Tab, vector, visit};

/// Plays the moves that make 512 from seed 3, one every `ms`. Returns how many there are.
fn run(tab: &mut Tab, ms: u64) -> u64 {
    let game = vector("goes on past the win").replay;
    let moves = &game.moves()[..game.first_move_reaching(9).unwrap()];
    for &direction in moves {
        tab.device.wait(ms);
        tab.act(Action::Move(direction));
    }
    tab.device.wait(1000);
    tab.sync();
    moves.len() as u64
}

#[test]
fn a_split_that_ties_with_the_best_is_level() {
    let mut tab = visit("#/trial-512");
    run(&mut tab, 200);
    tab.act(Action::NewGameByKey);
    run(&mut tab, 200);
    let split = &select::splits(&tab.state())[2];
    assert_eq!(split.gap, "level");
    assert_eq!(split.order, Ordering::Equal);
}

#[test]
fn a_split_is_ahead_or_behind_only_against_an_earlier_run() {
    let mut tab = visit("#/trial-512");
    for (pace_ms, order) in [
        (200, Ordering::Equal),
        (230, Ordering::Less),
        (150, Ordering::Greater),
    ] {
        run(&mut tab, pace_ms);
        assert_eq!(select::splits(&tab.state())[2].order, order);
        tab.act(Action::NewGameByKey);
    }
}

#[test]
fn a_trial_runs_from_its_first_move_and_is_ranked_by_time() {
    let mut tab = visit("#/trial-512");
    tab.device.wait(60_000);
    let gaps = run(&mut tab, 200) - 1;
    assert_eq!(
        (tab.phase(), tab.elapsed()),
        (Phase::Over(Outcome::Won), gaps * 200)
    );
    let seconds = |ms: u64| format!("{}.{:02} s", ms / 1000, ms / 10 % 100);

    tab.act(Action::NewGameByKey);
    run(&mut tab, 230);
    let result = select::result(&tab.state()).unwrap();
    assert_eq!(
        (result.new_best, result.place.as_deref()),
        (None, Some("No. 2 of your 2 games"))
    );
    let report = result.run.unwrap();
    assert_eq!(
        report.figures[0],
        ("Behind your best".into(), seconds(gaps * 30))
    );
    assert!(
        report
            .figures
            .contains(&("Moves a second".into(), "4.3".into()))
    );
    assert_eq!(
        report
            .sitting
            .iter()
            .map(|(_, bar)| *bar)
            .collect::<Vec<_>>(),
        [869, 1000]
    );
    assert!(report.pace.line.is_sorted() && report.pace.comparison.last() == Some(&(1000, 869)));

    tab.device.wait(3_600_000);
    tab.act(Action::NewGameByKey);
    run(&mut tab, 150);
    let result = select::result(&tab.state()).unwrap();
    let splits = select::splits(&tab.state());
    assert_eq!(
        (result.new_best, result.run.unwrap().sitting.len()),
        (Some(format!("New best, by {}", seconds(gaps * 50))), 1)
    );
    assert_eq!(
        (splits.len(), splits[2].ms, &splits[2].gap),
        (3, Some(gaps * 150), &format!("−{}", seconds(gaps * 50)))
    );

    let mut restored = visit("#/history");
    restored.restore(&tab.backup());
    let state = restored.state();
    let mode = tab.game().setup().mode();
    assert_eq!(
        state.records().best(Category::of_mode(mode)).time,
        Some(gaps * 150)
    );
    let filter = HistoryFilter {
        mode: Some(mode),
        order: select::orders(Some(mode))[1].0,
        ..HistoryFilter::default()
    };
    let leads: Vec<String> = select::history(&state, filter)
        .rows
        .into_iter()
        .map(|row| row.lead)
        .collect();
    assert!(
        leads.is_sorted() && leads[0] == result.lead.shown && leads.len() == 3,
        "{leads:?}"
    );
}

#[test]
fn lost_focus_stops_a_clock_that_matters_and_covers_the_board() {
    for hash in ["#/sprint", "#/trial-1024"] {
        let mut tab = visit(hash);
        tab.act(Action::Resume);
        tab.cycle(4);
        tab.device.wait(2000);
        tab.act(Action::LoseFocus);
        tab.device.wait(8 * 3_600_000);
        assert_eq!(
            (tab.elapsed(), tab.phase()),
            (2000, Phase::Paused),
            "{hash}"
        );
    }
}

#[test]
fn where_time_does_not_matter_no_wait_counts_more_than_five_minutes() {
    let mut tab = visit("#/classic");
    for waits in 0..3 {
        tab.cycle(1);
        assert_eq!(tab.elapsed(), waits * 300_000);
        tab.device.wait(8 * 3_600_000);
    }
}

#[test]
fn the_next_run_is_one_key_away_and_a_setting_skips_the_question_and_start() {
    let mut tab = visit("#/sprint");
    tab.act(Action::Resume);
    tab.device.wait(120_000);
    assert_eq!(
        (tab.elapsed(), tab.phase()),
        (120_000, Phase::Over(Outcome::Time))
    );
    tab.act(Action::NewGameByKey);
    assert!(tab.state().open().is_running());
    assert_eq!(
        (tab.totals(), tab.listed()),
        ([0; 3], vec![]),
        "a run with no move does not count"
    );

    tab.act(Action::Configure(Settings {
        quick_restart: true,
        ..Settings::default()
    }));
    tab.cycle(40);
    tab.act(Action::NewGameByKey);
    tab.device.wait(5000);
    assert_eq!(
        (tab.moves(), tab.phase(), tab.elapsed()),
        (0, Phase::Playing, 0)
    );
    tab.cycle(1);
    tab.device.wait(5000);
    assert_eq!(tab.elapsed(), 5000);
}

#[test]
fn undo_after_the_time_is_up_is_only_a_look_back() {
    let mut tab = visit("#/sprint");
    tab.act(Action::Resume);
    tab.cycle(29);
    let before = select::board(&tab.state()).board;
    tab.cycle(1);
    tab.device.wait(120_000);
    tab.act(Action::Tick);
    let leaving = |tab: &mut Tab| {
        (
            tab.shared(Action::Challenge),
            select::card(&tab.state()),
            tab.state().open().recording(),
        )
    };
    let recorded = leaving(&mut tab);
    tab.act(Action::Undo);
    assert_eq!(select::board(&tab.state()).board, before);
    assert!(
        matches!(select::status(&tab.state()), select::Status::Over { text, .. } if text.starts_with("This is the move before"))
    );
    assert_eq!(leaving(&mut tab), recorded);
}

/// Plays a Trial to 512 at this pace. `None` plays one until it is blocked.
fn trial(tab: &mut Tab, ms_a_move: Option<u64>) {
    tab.device.set_seed(if ms_a_move.is_some() { 3 } else { 1 });
    tab.new_game();
    let Some(ms) = ms_a_move else {
        tab.device.wait(1000);
        tab.play_out();
        return assert!(tab.game().largest() < 9);
    };
    for &direction in &vector("goes on past the win").replay.moves()[..268] {
        tab.device.wait(ms);
        tab.act(Action::Move(direction));
    }
}

#[test]
fn averages_drop_the_best_and_the_worst_and_pass_over_restarts() {
    let mut tab = visit("#/trial-512");
    let figure = |tab: &Tab, label: &str| {
        let figures = select::result(&tab.state()).unwrap().run.unwrap().figures;
        figures
            .into_iter()
            .find(|(name, _)| name == label)
            .map(|(_, shown)| shown)
    };
    for pace in [Some(100), Some(400), None, Some(200)] {
        trial(&mut tab, pace);
    }
    assert_eq!(figure(&tab, "Average of 5"), None);
    tab.new_game();
    tab.cycle(3);
    trial(&mut tab, Some(300));
    // The clock starts with the first move, so 267 of them take time.
    let shown = ["Average of 5", "Best parts added up", "Restarted"]
        .map(|label| figure(&tab, label).unwrap());
    assert_eq!((&*shown[0], &*shown[2]), ("1:20.10", "1 of 6"));

    // Scenario 106.
    let run = select::result(&tab.state()).unwrap().run.unwrap();
    let sitting: Vec<_> = run
        .sitting
        .iter()
        .map(|(shown, bar)| (shown.as_str(), *bar))
        .collect();
    assert_eq!(
        sitting[..3],
        [("0:26.70", 250), ("1:46.80", 1000), ("Lost", 0)]
    );
    assert_eq!(
        run.segments
            .iter()
            .map(|row| row.split.exponent)
            .collect::<Vec<_>>(),
        [7, 8, 9]
    );
    trial(&mut tab, None);
    assert_eq!(figure(&tab, "Average of 5").unwrap(), "None");
}

#[test]
fn a_trials_live_gap_is_in_time() {
    let mut tab = visit("#/trial-512");
    trial(&mut tab, Some(100));
    tab.new_game();
    tab.sync();
    for &direction in vector("goes on past the win").replay.moves() {
        let before = tab.game().score().clone();
        tab.device.wait(200);
        tab.act(Action::Move(direction));
        if tab.moves() > 40 && *tab.game().score() > before {
            break;
        }
    }
    let select::Status::Ghost { gap, .. } = select::status(&tab.state()) else {
        panic!()
    };
    let behind = u64::from(tab.moves() - 1) * 100;
    assert_eq!(
        gap,
        format!("{} behind", corner::app::text::numbers::seconds(behind))
    );
}

#[test]
fn a_trial_race_that_differs_only_in_time_is_tallied() {
    // Scenario 105.
    let mut friend = visit("#/trial-512");
    trial(&mut friend, Some(200));
    let link = friend.shared(Action::Challenge);
    let mut tab = crate::support::Device::new(5_000_000)
        .open(link.rsplit_once(crate::support::SITE).unwrap().1);
    trial(&mut tab, Some(100));
    assert_eq!(tab.state().race_tally(), (1, 0));
}

#[test]
fn the_tabs_follow_what_is_played() {
    let mut tab = visit("#/trial-512");
    let names = |tab: &Tab| {
        select::tabs(&tab.state())
            .into_iter()
            .map(|(_, name)| name)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        names(&tab),
        ["Classic", "Daily", "Sprint", "Break", "100 Moves"]
    );
    tab.cycle(3);
    assert_eq!(
        names(&tab),
        ["Classic", "Daily", "Trial 512", "Sprint", "Break"]
    );
}
