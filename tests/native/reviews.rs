//! The store and the worker's desk together, with every message passed as texts.

use corner::app::desk::{Desk, Telling};
use corner::app::game::Category;
use corner::app::route::{Address, Screen, Source};
use corner::app::store::select::{self, CoachProps};
use corner::app::store::{Action, Effect, Hint};
use corner::app::text::coach::try_verdict;
use corner::app::view::Reply;
use corner::coach::Coach;
use corner::engine::Mode;

use crate::support::{Device, Tab, vector, visit};

pub fn desk() -> Desk {
    Desk::new(Coach::load(include_bytes!("../../static/coach/weights.bin")).unwrap())
}

/// Answers the request that the latest action made, and returns what the review's program was given at each reply.
fn answer(tab: &mut Tab, desk: &mut Desk) -> Vec<Telling> {
    let request =
        tab.effects.iter().find_map(|it| if let Effect::AskCoach(request) = it { Some(request) } else { None });
    desk.begin(request.unwrap().texts()).unwrap();
    let mut tellings = Vec::new();
    while desk.is_busy() {
        if let Some(reply) = desk.step() {
            tab.act(Action::CoachReplied(Reply::of_texts(reply.into_texts()).unwrap()));
            let props = select::coach_props(&tab.state())
                .and_then(|it| CoachProps::of_texts(it.texts().map(String::from).into()));
            tellings.extend(props.map(|props| serde_json::from_str::<Telling>(&props.answer).unwrap()));
        }
    }
    tellings
}

fn open_review(tab: &mut Tab) {
    let slot = tab.state().open().slot();
    tab.act(Action::Visit(Address::Page(Screen::Review(Source::Slot(slot)))));
}

#[test]
fn the_chart_comes_before_the_story_whose_turning_point_can_be_played_on() {
    let (mut tab, mut desk) = (visit("#/classic?seed=4294967295"), desk());
    tab.play(vector("blocked").replay.moves());
    open_review(&mut tab);
    assert!(!format!("{:?}", tab.effects).contains("4294967295"), "the coach must not see the seed");
    let tellings = answer(&mut tab, &mut desk);
    assert_eq!((tellings[0].chances.len(), &tellings[0].story, tellings[0].goal.tile()), (236, &None, 512));

    tab.act(Action::of_review("moves", "7"));
    let viewer = tab.state().viewer().unwrap().clone();
    assert_eq!((viewer.shown().unwrap().position(), viewer.review.as_ref().unwrap().verdicts.len()), (7, 236));
    assert!(viewer.review.unwrap().verdicts[7].contains(" Move 8: "));
    tab.act(Action::Visit(Address::Page(Screen::Review(viewer.source))));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::AskCoach(_))), "the story is kept");

    tab.act(Action::of_review("goal", "1024"));
    assert_eq!(answer(&mut tab, &mut desk)[0].goal.tile(), 1024);

    let point = tellings[1].story.as_ref().unwrap().turning_points[0].clone();
    assert_eq!([point.played, point.better].map(|way| try_verdict(&point, way).0), [false, true]);
    for (verb, detail) in
        [("open", point.number.to_string()), ("try", point.better.letter().into()), ("play-on", "".into())]
    {
        tab.act(Action::of_review(verb, &detail));
    }
    assert_eq!((tab.moves(), tab.log().moves().last()), (point.number, Some(&point.better)));
}

#[test]
fn a_hint_gives_the_chance_of_the_puzzles_goal() {
    let mut tab = visit("#/puzzle?target=512&seed=1");
    tab.cycle(90);
    tab.act(Action::AskForHint);
    answer(&mut tab, &mut desk());
    let Some(Hint::Ready(advice)) = tab.state().hint() else { panic!("no hint") };
    assert!(advice.goal == "512" && advice.chances[advice.best.unwrap() as usize].ends_with('%'), "{advice:?}");
    assert_eq!((advice.chances.len(), tab.game().is_hinted()), (4, true));
}

#[test]
fn an_old_accuracy_and_a_new_one_are_never_in_one_chart() {
    let mut tab = Device::new(5000).open("#/records");
    tab.restore(include_str!("../data/stored/v1/backup.json"));
    let charted = |tab: &Tab| {
        let state = tab.state();
        let reviewed = state.records().statistics(Category::of_mode(Mode::Daily)).reviewed;
        reviewed.iter().filter_map(|game| game.entry.review.map(|review| review.accuracy)).collect::<Vec<_>>()
    };
    assert_eq!(charted(&tab), [71]);
    tab.go("#/daily");
    tab.new_game();
    tab.play_out();
    tab.review(40);
    tab.sync();
    tab.reload();
    assert_eq!(charted(&tab), [40]);
}
