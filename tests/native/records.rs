use corner::app::game::Category;
use corner::app::records::{Order, Status};
use corner::app::store::{Action, select};
use corner::engine::{Mode, Outcome, Score};

use crate::play::won_classic;
use crate::support::visit;

#[test]
fn the_leaderboard_keeps_the_ten_best_ended_runs() {
    let mut tab = visit("#/hard");
    let mut runs = Vec::new();
    for run in 1..=12 {
        tab.cycle(run * 7 % 13 * 5);
        runs.push((tab.game().largest(), tab.game().score().clone()));
        if run % 2 == 0 {
            tab.act(Action::EndRun);
            tab.act(Action::Confirm);
        }
        tab.new_game();
    }
    runs.sort_by(|a, b| b.cmp(a));
    let state = tab.state();
    let board = state.records().leaderboard(Category::of_mode(Mode::Hard));
    assert_eq!(
        board
            .iter()
            .map(|run| (run.finish.largest(), run.finish.score.clone()))
            .collect::<Vec<_>>(),
        runs[..10]
    );
    assert!(board.iter().all(|run| run.finish.outcome == Outcome::Ended));
}

#[test]
fn statistics_average_the_last_ten_and_all() {
    let mut tab = visit("#/100-moves");
    let mut games = Vec::new();
    for seed in 0..13 {
        tab.device.set_seed(seed);
        tab.device.wait(1000);
        tab.new_game();
        tab.play_out();
        games.push((tab.game().score().to_u64().unwrap(), tab.game().largest()));
    }
    let mean = |games: &[(u64, u32)]| {
        Score::from(
            (games.iter().map(|(score, _)| *score as f64).sum::<f64>() / games.len() as f64).round()
                as u64,
        )
    };
    let state = tab.state();
    let statistics = state
        .records()
        .statistics(Category::of_mode(Mode::HundredMoves));
    assert_eq!(
        (statistics.average, statistics.recent_average),
        (Some(mean(&games)), Some(mean(&games[3..])))
    );
    assert_eq!(
        statistics.trend,
        Some((6, mean(&games[7..]), mean(&games[1..7])))
    );
    assert_eq!(
        statistics.reached[0],
        (7, games.iter().filter(|(_, tile)| *tile == 7).count())
    );
}

#[test]
fn milestone_times_come_from_the_moves() {
    let game = crate::support::vector("goes on past the win").replay;
    let mut tab = visit("#/classic");
    for &direction in game.moves() {
        tab.act(Action::CloseDialog);
        tab.device.wait(100);
        tab.act(Action::Move(direction));
    }
    let expected: Vec<_> = (7..=12)
        .map(|exponent| {
            (
                exponent,
                (game.first_move_reaching(exponent).unwrap() as u64 - 1) * 100,
            )
        })
        .collect();
    let milestones = tab
        .state()
        .records()
        .statistics(Category::of_mode(Mode::Classic))
        .first_tiles;
    assert_eq!(
        milestones
            .iter()
            .rev()
            .filter_map(|it| Some((it.exponent, it.fastest_ms?)))
            .collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn the_records_give_the_trend_and_the_date_of_each_first() {
    let mut tab = visit("#/classic");
    for (seed, name) in [(4_294_967_295, "blocked"), (3, "goes on past the win")] {
        for _ in 0..3 {
            tab.device.set_seed(seed);
            tab.device.wait(24 * 3_600_000);
            tab.new_game();
            tab.play(
                &crate::support::vector(name).replay.moves()[..if seed == 3 { 400 } else { 236 }],
            );
            tab.play_out();
        }
    }
    let model = select::category(&tab.state(), Category::of_mode(Mode::Classic)).unwrap();
    assert_eq!(
        model.trend,
        "Your last 3 games scored more than twice as much as the 3 before."
    );
    let firsts: Vec<_> = model
        .firsts
        .iter()
        .map(|(exponent, date, _)| (*exponent, &date[..6]))
        .collect();
    assert_eq!(
        (firsts, model.reached),
        (
            vec![(9, "29 Dec"), (8, "26 Dec"), (7, "26 Dec")],
            vec![(9, 50), (8, 100)]
        )
    );
}

#[test]
fn deleting_a_game_keeps_the_totals_and_outlasts_new_game() {
    let (mut tab, rest) = won_classic();
    tab.act(Action::CloseDialog);
    tab.play(&rest);
    let id = tab.game().id();
    tab.delete(id);
    tab.sync();
    tab.reload();
    tab.new_game();
    tab.sync();
    tab.reload();
    assert!(
        tab.state()
            .records()
            .history(None, Order::Newest)
            .is_empty()
    );
    assert_eq!(tab.totals(), [1, 1, 2315]);
    assert_eq!(
        [
            tab.device.archive.keys("page:").len(),
            tab.device.stored("page:").len()
        ],
        [0, 0]
    );
}

#[test]
fn a_daily_retired_at_start_up_keeps_its_review_and_deletion() {
    let mut tab = visit("#/daily");
    tab.play_out();
    let id = tab.game().id();
    let accuracy = tab.review();
    tab.delete(id);
    tab.sync();
    tab.device.wait(24 * 3_600_000);
    for _ in 0..2 {
        tab.reload();
        tab.sync();
    }
    assert_eq!(
        tab.state()
            .records()
            .entry(id)
            .map(|entry| (entry.review.unwrap().accuracy, entry.game())),
        Some((accuracy, None))
    );
}

#[test]
fn a_won_game_that_was_reopened_is_recorded_by_its_best_ending() {
    let (mut tab, rest) = won_classic();
    tab.act(Action::CloseDialog);
    tab.play(&rest);
    tab.act(Action::Undo);
    tab.new_game();
    let state = tab.state();
    let history = state.records().history(None, Order::Newest);
    assert_eq!(
        history
            .iter()
            .map(|game| (game.finish.outcome, game.finish.moves))
            .collect::<Vec<_>>(),
        [(Outcome::Blocked, 2315)]
    );
}

#[test]
fn a_game_over_several_days_marks_each() {
    let mut tab = visit("#/classic");
    for _ in 0..3 {
        tab.cycle(2);
        tab.device.wait(48 * 3_600_000);
    }
    tab.reload();
    let days = tab
        .state()
        .records()
        .days_played(tab.state().now().today())
        .into_iter()
        .map(|day| day.to_string());
    assert_eq!(
        days.collect::<Vec<_>>(),
        ["2026-12-25", "2026-12-27", "2026-12-29"]
    );
}

#[test]
fn a_puzzles_solution_outlasts_a_later_loss() {
    let mut solution = crate::support::vector("goes on past the win").replay;
    solution.truncate(solution.first_move_reaching(10).unwrap());
    for undos in [90, solution.moves().len()] {
        let mut tab = visit("#/puzzle?target=1024&seed=3");
        tab.play(solution.moves());
        tab.sync();
        (0..undos).for_each(|_| tab.act(Action::Undo));
        tab.play_out_differently();
        assert_eq!(tab.game().outcome(), Some(Outcome::Blocked));
        tab.new_game();
        tab.reload();
        assert!(
            tab.history()
                .contains(&crate::support::letters(solution.moves()))
        );
        assert_eq!(tab.totals()[1], 1);
    }
}

#[test]
fn a_won_game_is_in_the_history_while_it_goes_on_and_its_review_is_charted() {
    let (mut tab, rest) = won_classic();
    let accuracy = tab.review();
    tab.act(Action::CloseDialog);
    tab.play(&rest[..5]);
    let moves = tab.line();
    tab.go("#/sprint");
    tab.reload();
    assert_eq!(
        tab.state().records().history(None, Order::Newest)[0].status,
        Status::GoingOn
    );
    assert_eq!((tab.history(), tab.totals()[0]), (vec![moves], 0));
    for _ in 0..2 {
        let state = tab.state();
        let reviewed = state
            .records()
            .statistics(Category::of_mode(Mode::Classic))
            .reviewed;
        assert_eq!(
            reviewed
                .iter()
                .map(|game| game.entry.review.map(|review| review.accuracy))
                .collect::<Vec<_>>(),
            [Some(accuracy)]
        );
        drop(state);
        tab.go("#/classic");
        tab.new_game();
        tab.reload();
    }
}
