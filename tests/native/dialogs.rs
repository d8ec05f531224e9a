//! Dialogs, keys, imports and the coach's line, as the reducer runs them.

use corner::app::coaching::{Failure, Reply};
use corner::app::route::{Address, Screen, Source};
use corner::app::storage::File;
use corner::app::store::{
    Action, Dialog, Effect, Hint, ImportStatus, Phase, Playhead, Subject, Wait,
};
use corner::app::view::KeyPress;
use corner::engine::Direction;
use corner::formats::write_game_file;

use crate::support::{Tab, run, vector, visit};

fn key(tab: &Tab, key: &str) -> Option<Action> {
    tab.state().action_for(KeyPress {
        key,
        ..KeyPress::default()
    })
}

fn wait_for_tick(tab: &mut Tab) {
    let due = tab.state().next_tick().unwrap() - tab.state().now().steady_ms;
    tab.device.wait(due);
    tab.act(Action::Tick);
}

#[test]
fn a_key_means_what_is_on_screen() {
    let mut tab = visit("#/classic");
    tab.cycle(3);
    assert_eq!(
        [key(&tab, "ArrowUp"), key(&tab, "Escape")],
        [Some(Action::Move(Direction::Up)), Some(Action::Pause)]
    );
    tab.act(Action::NewGameByKey);
    assert_eq!(
        [key(&tab, "ArrowUp"), key(&tab, "r")],
        [None, Some(Action::Confirm)]
    );
    tab.act(Action::ShowDialog(Dialog::Settings));
    assert_eq!(key(&tab, "r"), None);
    tab.go("#/replay?game=classic");
    assert_eq!(
        (tab.state().dialogs(), key(&tab, "ArrowLeft")),
        (vec![], Some(Action::MovePlayhead(Playhead::By(-1))))
    );
}

#[test]
fn a_key_that_outruns_the_question_gives_the_safe_answer() {
    let mut tab = visit("#/classic");
    tab.cycle(3);
    tab.act(Action::NewGameByKey);
    for name in [" ", "Enter", "Escape"] {
        assert_eq!(key(&tab, name), Some(Action::CloseDialog));
        let in_dialog = KeyPress {
            key: name,
            is_in_dialog: true,
            ..KeyPress::default()
        };
        assert_eq!(tab.state().action_for(in_dialog), None);
    }
}

#[test]
fn the_result_waits_for_the_last_move_to_be_seen() {
    let mut tab = visit("#/2x4?seed=1");
    tab.play_out();
    let ended = tab.state().now().steady_ms;
    assert_eq!(tab.state().dialogs(), []);
    wait_for_tick(&mut tab);
    assert_eq!(
        (tab.state().dialogs(), tab.state().now().steady_ms - ended),
        (vec![Dialog::Result], 600)
    );
}

#[test]
fn a_question_stops_a_sprint_and_keep_playing_resumes_it() {
    let mut tab = visit("#/sprint");
    tab.act(Action::Resume);
    tab.cycle(40);
    tab.act(Action::NewGame);
    tab.device.wait(500_000);
    tab.act(Action::CloseDialog);
    assert_eq!((tab.phase(), tab.elapsed()), (Phase::Playing, 0));
}

#[test]
fn a_long_check_goes_in_slices_and_closing_abandons_it() {
    let mut tab = visit("");
    tab.session.dispatch(Action::Paste(
        write_game_file(&vector("past 64 bits")).unwrap(),
    ));
    assert_eq!(
        tab.state().dialogs(),
        [Dialog::Import(ImportStatus::Checking {
            done: 5000,
            total: 19_597
        })]
    );
    tab.act(Action::CloseDialog);
    assert_eq!((tab.state().dialogs(), tab.side_games()), (vec![], vec![]));

    /// Only its beginning can be read, so a refusal must go by its size.
    struct Huge;
    impl File for Huge {
        fn size(&self) -> u64 {
            65 << 20
        }

        async fn read(&self, start: u64, end: u64) -> Result<Vec<u8>, String> {
            assert!(end <= 4096);
            Ok(vec![b' '; (end - start) as usize])
        }
    }
    tab.act(Action::ChooseFiles(vec!["huge.json".into()]));
    run(tab.session.open_file(&Huge));
    assert!(
        matches!(&tab.state().dialogs()[..], [Dialog::Import(ImportStatus::Refused(why))] if why.contains("64 MiB"))
    );
}

#[test]
fn a_download_of_the_coach_that_hangs_times_out_and_can_be_tried_again() {
    let mut tab = visit("#/classic?seed=1");
    tab.cycle(9);
    let slot = tab.state().open().slot();
    tab.act(Action::Visit(Address::Page(Screen::Review(Source::Slot(
        slot,
    )))));
    tab.device.wait(15_000);
    tab.act(Action::CoachReplied(Reply::Downloading(30)));
    tab.device.wait(15_000);
    tab.act(Action::Tick);
    assert_eq!(tab.state().coach_wait(), Wait::Downloading(30));
    wait_for_tick(&mut tab);
    assert!(
        tab.state().coach_wait() == Wait::Failed(Failure::Stalled)
            && tab.effects == [Effect::DropCoach]
    );
    tab.act(Action::RetryCoach);
    assert!(
        tab.state().coach_wait() == Wait::Downloading(0)
            && matches!(tab.effects[..], [Effect::AskCoach(_)])
    );
}

#[test]
fn a_hint_that_comes_after_the_next_move_costs_nothing() {
    let mut tab = visit("#/puzzle?seed=1");
    tab.act(Action::AskForHint);
    assert_eq!(
        tab.state().hint(),
        Some(Hint::Waiting(Wait::Downloading(0)))
    );
    let asked = tab.effects.clone();
    tab.cycle(1);
    tab.effects = asked;
    assert_eq!(tab.let_coach_answer().len(), 1);
    tab.cycle(20);
    assert_eq!(
        (tab.state().hint(), &tab.state().best().score),
        (None, tab.game().score())
    );
}

#[test]
fn playback_steps_by_the_clock_and_a_history_game_exports() {
    let mut tab = visit("#/2x4");
    tab.play_out();
    let id = tab.game().id();
    let file = write_game_file(&tab.state().open().recording()).unwrap();
    tab.new_game();
    tab.sync();
    tab.act(Action::Export(Subject::History(id)));
    assert!(
        matches!(&tab.effects[..], [Effect::Download(download)] if **download.bytes == *file.as_bytes())
    );
    tab.watch(id).unwrap();
    tab.act(Action::MovePlayhead(Playhead::PlayOrPause));
    (0..3).for_each(|_| wait_for_tick(&mut tab));
    assert_eq!(tab.playback().position(), 3);
}

#[test]
fn keep_playing_resumes_only_a_clock_that_the_question_stopped() {
    // Scenario 96.
    for was_paused in [false, true] {
        let mut tab = visit("#/sprint");
        tab.act(Action::Resume);
        tab.cycle(3);
        if was_paused {
            tab.act(Action::Pause);
        }
        tab.act(Action::NewGameByKey);
        tab.act(Action::CloseDialog);
        assert_eq!(tab.state().open().is_running(), !was_paused);
    }
}
