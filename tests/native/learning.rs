//! Lessons, drills and the coached game, held against the coach.

use corner::app::desk::Desk;
use corner::app::learn::{LESSONS, Notebook};
use corner::app::store::select::{self, NoticeKind};
use corner::app::store::{Action, Effect};
use corner::app::view::Reply;
use corner::coach::{Coach, Goal};
use corner::engine::Direction;

use crate::reviews::desk;
use crate::support::{Device, Tab, visit};

#[test]
fn a_lesson_accepts_the_moves_that_the_coach_does_and_no_other() {
    let mut coach = Coach::load(include_bytes!("../../static/coach/weights.bin")).unwrap();
    for exercise in LESSONS.iter().flat_map(|lesson| lesson.exercises) {
        let chances = coach.chances(exercise.position(), Goal::next_for(exercise.position())).chances;
        let best = chances.into_iter().flatten().max().unwrap();
        for way in Direction::ALL {
            let behind = chances[way as usize].map_or(u16::MAX, |chance| best - chance);
            let is_accepted = exercise.accepted().any(|accepted| accepted == way);
            assert!(if is_accepted { behind <= 400 } else { behind >= 800 }, "{} {way:?} {chances:?}", exercise.code);
        }
    }
}

fn notes(tab: &Tab) -> Notebook {
    Notebook::read(&select::coach_props(&tab.state()).unwrap().notes)
}

#[test]
fn notes_merge_across_tabs_and_backups() {
    let device = Device::new(1);
    let mut tabs = [device.open("#/learn"), device.open("#/learn"), Device::new(1000).open("#/learn")];
    for (tab, lesson) in tabs.iter_mut().zip(&LESSONS) {
        tab.act(Action::Note(vec![Notebook::note_of_lesson(lesson)]));
    }
    let [first, second, elsewhere] = &mut tabs;
    first.session.catch_up();
    second.restore(&elsewhere.backup());
    first.reload();
    assert_eq!(
        LESSONS.each_ref().map(|lesson| notes(first).has_finished(lesson)),
        [true, true, true, false, false, false]
    );
}

/// Answers until the store has nothing more to ask.
fn let_coach_answer(tab: &mut Tab, desk: &mut Desk, mut effects: Vec<Effect>) {
    while let Some(effect) = effects.pop() {
        let Effect::AskCoach(request) = effect else { continue };
        desk.begin(request.texts()).unwrap();
        while desk.is_busy() {
            if let Some(reply) = desk.step() {
                tab.act(Action::CoachReplied(Reply::of_texts(reply.into_texts()).unwrap()));
                effects.append(&mut tab.effects);
            }
        }
    }
}

/// Plays on without waiting for the coach, until it offers some moves back.
fn played_carelessly() -> (Tab, u32) {
    let (mut tab, mut desk) = (visit("#/coached"), desk());
    let mut ways = [Direction::Left, Direction::Up, Direction::Right, Direction::Down].into_iter().cycle();
    loop {
        assert!(tab.state().open().result().is_none(), "careless play drew no objection");
        let mut asked = Vec::new();
        for way in ways.by_ref().take(3) {
            let (before, can_move) = (tab.moves(), tab.state().open().replay().board().can_move(way));
            tab.act(Action::Move(way));
            assert_eq!(tab.moves(), before + u32::from(can_move));
            asked.append(&mut tab.effects);
        }
        let_coach_answer(&mut tab, &mut desk, asked);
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
    let (mut other, moves) = (tab.device.open("#/coached"), tab.moves() + 5);
    other.new_game();
    other.cycle(moves);
    tab.act(Action::Rewind);
    assert_eq!((tab.moves(), tab.state().offered_back()), (moves, None));
}
