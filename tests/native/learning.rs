//! Lessons, drills and the coached game, held against the coach.

use corner::app::learn::{AnalysisAction, LESSONS, Try};
use corner::app::store::select::NoticeKind;
use corner::app::store::{Action, Activity, LearnAction};
use corner::coach::{Coach, Goal};
use corner::engine::Direction;

use crate::support::{Device, Tab, visit};

#[test]
fn a_lesson_accepts_the_moves_that_the_coach_does_and_no_other() {
    let mut coach = Coach::load(include_bytes!("../../static/coach/weights.bin")).unwrap();
    for exercise in LESSONS.iter().flat_map(|lesson| lesson.boards) {
        let chances = coach.chances(exercise.position(), Goal::next_for(exercise.position())).chances;
        let best = chances.into_iter().flatten().max().unwrap();
        for way in Direction::ALL {
            let behind = chances[way as usize].map_or(u16::MAX, |chance| best - chance);
            let is_accepted = exercise.accepted().any(|accepted| accepted == way);
            assert!(if is_accepted { behind <= 400 } else { behind >= 800 }, "{} {way:?} {chances:?}", exercise.code);
        }
    }
}

#[test]
fn a_lesson_goes_on_only_from_a_right_move_and_keeps_its_step_through_a_reload() {
    // Scenario 95.
    let mut tab = visit("#/learn?lesson=corner");
    tab.act(Action::Move(Direction::Up));
    tab.act(Action::Learn(LearnAction::Next));
    assert_eq!(tab.state().activity().exercise().unwrap().latest, Some(Try::Wrong(Direction::Up)));
    tab.act(Action::Learn(LearnAction::TryAgain));
    tab.act(Action::Move(Direction::Left));
    tab.act(Action::Learn(LearnAction::Next));
    tab.reload();
    assert_eq!(tab.hash, "#/learn?lesson=corner&step=2");
    assert_eq!(tab.state().activity().exercise().unwrap().position, LESSONS[0].boards[1].position());
}

#[test]
fn only_the_first_try_at_a_drill_counts() {
    let mut tab = visit("#/learn?drills");
    tab.play(&Direction::ALL);
    assert!(tab.state().activity().exercise().unwrap().is_solved());
    assert_eq!(tab.state().records().notes().count(), 1);
}

#[test]
fn the_coach_plays_on_the_analysis_board_and_the_address_follows() {
    let mut tab = visit("#/learn");
    tab.go("#/analysis?board=0012200413239841");
    tab.let_coach_answer();
    tab.act(Action::Learn(LearnAction::Analysis(AnalysisAction::ToggleCoach)));
    tab.device.wait(350);
    tab.act(Action::Tick);
    let Activity::Analysis(analysis) = tab.state().activity().clone() else { panic!("{}", tab.hash) };
    assert!(analysis.variation.can_undo());
    assert_eq!(tab.hash, format!("#/analysis?board={}", analysis.position()));
}

#[test]
fn notes_merge_across_tabs_and_backups() {
    let device = Device::new(1);
    let mut tabs = [device.open("#/learn"), device.open("#/learn"), Device::new(1000).open("#/learn")];
    for (tab, lesson) in tabs.iter_mut().zip(&LESSONS) {
        tab.go(&format!("#/learn?lesson={}", lesson.id));
        tab.finish_lesson();
    }
    let [first, second, elsewhere] = &mut tabs;
    first.session.catch_up();
    second.restore(&elsewhere.backup());
    first.reload();
    assert_eq!(
        LESSONS.each_ref().map(|lesson| first.state().notebook().has_finished(lesson)),
        [true, true, true, false, false, false]
    );
}

/// Plays on without waiting for the coach, until it offers some moves back.
fn played_carelessly() -> (Tab, u32) {
    let mut tab = visit("#/coached");
    let mut ways = [Direction::Left, Direction::Up, Direction::Right, Direction::Down].into_iter().cycle();
    loop {
        assert!(tab.state().open().result().is_none(), "careless play drew no objection");
        let mut asked = Vec::new();
        for way in ways.by_ref().take(3) {
            let before = tab.moves();
            let can_move = tab.state().open().replay().board().can_move(way);
            tab.act(Action::Move(way));
            assert_eq!(tab.moves(), before + u32::from(can_move));
            asked.append(&mut tab.effects);
        }
        tab.effects = asked;
        tab.let_coach_answer();
        let offered = tab.state().offered_back();
        if let Some(offered) = offered {
            return (tab, offered as u32);
        }
    }
}

#[test]
fn a_late_verdict_rewinds_to_its_move() {
    let (mut tab, offered) = played_carelessly();
    assert!(tab.notices().contains(&NoticeKind::Objection) && (1..=3).contains(&offered));
    let moves = tab.moves();
    tab.act(Action::Rewind);
    assert!(!tab.notices().contains(&NoticeKind::Objection));
    tab.reload();
    assert_eq!((tab.moves(), tab.totals()), (moves - offered, [0; 3]));
}

#[test]
fn an_offer_takes_nothing_from_a_plain_undo_or_from_another_tabs_game() {
    let (mut tab, _) = played_carelessly();
    tab.cycle(3);
    let moves = tab.moves();
    tab.act(Action::Undo);
    assert_eq!(tab.moves(), moves - 1);

    let (mut tab, _) = played_carelessly();
    let mut other = tab.device.open("#/coached");
    let moves = tab.moves() + 5;
    other.new_game();
    other.cycle(moves);
    tab.act(Action::Rewind);
    assert_eq!((tab.moves(), tab.state().offered_back()), (moves, None));
}
