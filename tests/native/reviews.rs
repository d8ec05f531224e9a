//! The store and the coach's worker together, with every message passed as JSON.

use corner::app::coaching::{Failure, Reply};
use corner::app::game::Category;
use corner::app::route::{Address, Screen};
use corner::app::store::{Action, Effect, Hint, RetryProgress, ReviewAction, Wait, select};
use corner::engine::Mode;

use crate::support::{Device, Tab, vector, visit};

fn reviewing_a_loss() -> Tab {
    let mut tab = visit("#/classic?seed=4294967295");
    tab.play(vector("blocked").replay.moves());
    tab.open_review();
    tab
}

#[test]
fn the_chart_comes_before_the_story_and_the_story_is_kept_beside_the_replay() {
    let mut tab = reviewing_a_loss();
    assert!(
        !format!("{:?}", tab.effects).contains("4294967295"),
        "the coach must not see the seed"
    );
    let replies = tab.let_coach_answer();
    let [Reply::Chart(chart), Reply::Story(_)] = &replies[..] else {
        panic!("{replies:?}")
    };
    assert_eq!((chart.chances.len(), chart.goal.tile()), (236, 512));

    tab.act(Action::Review(ReviewAction::ShowMove(7)));
    let viewer = tab.state().viewer().unwrap().clone();
    assert_eq!(viewer.shown().unwrap().position(), 7);
    assert!(
        select::move_verdict(&tab.state())
            .unwrap()
            .0
            .starts_with("Move 8: ")
    );
    tab.act(Action::Visit(Address::Page(Screen::Review(viewer.source))));
    assert_eq!(tab.let_coach_answer(), [], "the story is kept");

    tab.act(Action::Review(ReviewAction::PickGoal(
        "1024".parse().unwrap(),
    )));
    tab.let_coach_answer();
    assert_eq!(
        tab.state()
            .review()
            .unwrap()
            .chart
            .as_ref()
            .unwrap()
            .goal
            .tile(),
        1024
    );
    assert!(tab.hash.ends_with("&goal=1024"));
}

#[test]
fn a_turning_point_asks_keeps_its_answer_and_can_be_played_on() {
    let mut tab = reviewing_a_loss();
    tab.let_coach_answer();
    let point = tab.state().review().unwrap().points()[0].clone();
    tab.act(Action::Review(ReviewAction::OpenPoint(point.number)));
    for (tried, progress) in [
        (point.played, RetryProgress::Missed(point.played)),
        (point.better, RetryProgress::Found(point.better)),
        (point.played, RetryProgress::Found(point.better)),
    ] {
        tab.act(Action::Move(tried));
        assert_eq!(tab.state().retry().unwrap().0.progress, progress);
    }
    tab.act(Action::Review(ReviewAction::PlayOn));
    assert_eq!(
        (tab.moves(), tab.log().moves().last()),
        (point.number, Some(&point.better))
    );
}

#[test]
fn a_download_that_stalls_gets_one_message_and_can_be_tried_again() {
    // Scenario 93.
    for mut tab in [reviewing_a_loss(), visit("#/analysis")] {
        tab.act(Action::CoachReplied(Reply::Downloading(40)));
        assert_eq!(tab.state().coach_wait(), Wait::Downloading(40));
        tab.device.wait(20_000);
        tab.act(Action::Tick);
        assert_eq!(
            (tab.state().coach_wait(), tab.notices()),
            (Wait::Failed(Failure::Stalled), vec![])
        );
        assert!(tab.effects.contains(&Effect::DropCoach));
        tab.act(Action::RetryCoach);
        assert!(!tab.let_coach_answer().is_empty());
        assert_eq!(tab.state().coach_wait(), Wait::Thinking);
    }
}

#[test]
fn a_hint_gives_the_chance_of_the_puzzles_goal() {
    let mut tab = visit("#/puzzle?target=512&seed=1");
    tab.cycle(90);
    tab.act(Action::AskForHint);
    tab.let_coach_answer();
    let Some(Hint::Ready(hint)) = tab.state().hint() else {
        panic!("no hint")
    };
    assert!(
        hint.goal.tile() == 512 && hint.chances[hint.best.unwrap() as usize].is_some(),
        "{hint:?}"
    );
    assert!(tab.game().is_hinted());
}

#[test]
fn the_place_in_a_replay_is_in_its_address() {
    // Scenario 95.
    let mut tab = reviewing_a_loss();
    tab.act(Action::Review(ReviewAction::ShowMove(40)));
    let place = tab.hash.clone();
    tab.go("#/analysis");
    tab.go(&place);
    tab.reload();
    assert_eq!(tab.playback().position(), 40);
}

#[test]
fn an_old_accuracy_and_a_new_one_are_never_in_one_chart() {
    let mut tab = Device::new(5000).open("#/records");
    tab.restore(include_str!("../data/stored/v1/backup.json"));
    let charted = |tab: &Tab| {
        let state = tab.state();
        let reviewed = state
            .records()
            .statistics(Category::of_mode(Mode::Daily))
            .reviewed;
        reviewed
            .iter()
            .filter_map(|game| game.entry.review.map(|review| review.accuracy))
            .collect::<Vec<_>>()
    };
    assert_eq!(charted(&tab), [71]);
    tab.go("#/daily");
    tab.new_game();
    tab.play_out();
    let accuracy = tab.review();
    tab.sync();
    tab.reload();
    assert_eq!(charted(&tab), [accuracy]);
}
