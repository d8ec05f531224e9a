//! Challenge links and races.

use corner::engine::{Mode, Setup};
use corner::formats::challenge::{decode, encode};
use corner::game::Slot;
use corner::store::Action;
use corner::view::Ghost;

use crate::support::{Dice, vector, visit};

#[test]
fn a_link_holds_the_game_and_a_clock_that_never_drifts() {
    let mut dice = Dice::new(11);
    for _ in 0..200 {
        let game = dice.any_recording();
        let link = encode(&game).unwrap();
        let opened = decode(&format!("{link}).")).unwrap();
        assert_eq!(
            (&opened.replay, opened.elapsed_ms, opened.undo_used, opened.stop),
            (&game.replay, game.elapsed_ms, game.undo_used, game.stop)
        );
        assert!(
            game.move_clock().iter().zip(opened.move_clock()).all(|(&real, held)| held <= real && real - held < 20)
        );
        assert_eq!(encode(&opened), Some(link));
    }
}

#[test]
fn a_thousand_moves_leave_room_for_a_long_site_address() {
    let mut game = vector("goes on past the win");
    game.replay.truncate(1000);
    assert_eq!(encode(&game).unwrap().len(), 1693);
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let link = encode(&vector("daily")).unwrap();
    for length in 0..link.len() {
        assert!(decode(&link[..length]).unwrap_err().to_string().contains("cut short"), "{length}");
    }
}

#[test]
fn altered_and_random_links_never_open_as_another_game() {
    let mut dice = Dice::new(12);
    let game = vector("leap-day daily");
    let link = encode(&game).unwrap();
    for _ in 0..20_000 {
        if let Ok(opened) = decode(&String::from_utf8_lossy(&dice.alter(link.as_bytes()))) {
            assert_eq!(opened, game);
        }
        assert!(decode(&String::from_utf8_lossy(&dice.noise())).is_err());
    }
}

#[test]
fn a_ghost_goes_by_time_in_timed_modes_and_by_move_elsewhere() {
    for (mode, moves_shown) in [(Mode::Sprint, 25), (Mode::Classic, 40)] {
        let mut game = Dice::new(13).recording(Setup::new(mode, 1).unwrap(), 60);
        game.times.fill(Some(100));
        let expected = game.replay.frame_at(moves_shown).score().clone();
        assert_eq!(Ghost::new(game).score_at(40, 2550), expected);
    }
}

#[test]
fn a_race_is_practice_except_for_todays_daily() {
    for (name, is_own) in [("blocked", false), ("leap-day daily", false), ("daily", true)] {
        let challenge = vector(name);
        let mut tab = visit(&format!("#/race?c={}", encode(&challenge).unwrap()));
        tab.cycle(5);
        tab.device.wait(24 * 3_600_000);
        tab.reload();
        let table = &tab.state().table;
        assert_eq!(
            (table.slot == Slot::Own(Mode::Daily), table.game.move_count(), tab.totals()[2] > 0),
            (is_own, 5, is_own),
            "{name}"
        );
        assert_eq!(
            (table.replay.setup(), &table.rival.as_ref().unwrap().recording),
            (challenge.replay.setup(), &challenge)
        );
        assert!(!tab.state().offers_hint(tab.device.now.borrow().today()));
    }
}

#[test]
fn an_imported_game_of_any_length_can_be_raced() {
    let mut tab = visit("");
    tab.act(Action::Import(Box::new(vector("past 64 bits"))));
    tab.act(Action::RaceThisGame);
    tab.reload();
    assert_eq!(
        (tab.game().move_count(), tab.state().table.rival.as_ref().unwrap().recording.replay.moves().len()),
        (0, 19_597)
    );
}

#[test]
fn a_challenge_for_today_waits_behind_an_unfinished_daily() {
    let mut tab = visit("");
    let today = *tab.device.now.borrow();
    tab.device.set_clock(today.unix_ms - 24 * 3_600_000);
    tab.go("#/daily");
    tab.cycle(3);
    tab.device.set_clock(today.unix_ms);
    tab.go(&format!("#/race?c={}", encode(&vector("daily")).unwrap()));
    assert!(tab.state().is_challenge_waiting(today.today()) && tab.game().move_count() == 3);
    tab.new_game();
    assert!(tab.state().table.rival.is_some());
}
