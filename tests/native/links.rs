//! Challenge links and races.

use std::sync::LazyLock;

use corner::app::game::Slot;
use corner::app::store::Action;
use corner::app::view::Ghost;
use corner::engine::{Direction, Mode, Replay, Setup};
use corner::formats::challenge::{decode, encode};
use corner::formats::{Recording, verify};
use proptest::prelude::*;

use crate::strategies::{damage, noise, recording, seeded, setup};
use crate::support::{vector, visit};

/// A game and its link in each version.
static LINKED: LazyLock<[(Recording, String); 2]> = LazyLock::new(|| {
    let first = include_str!("../data/stored/v1/challenge.txt");
    let second = encode(&small_board_game()).unwrap();
    [
        (decode(first).unwrap(), first.into()),
        (small_board_game(), second),
    ]
});

fn small_board_game() -> Recording {
    verify(include_bytes!("../data/stored/link-v2/game.json")).unwrap()
}

/// Left, down, right and up by turns, at 100 ms a move, until the game has this many moves or ends.
fn cycled(setup: Setup, most_moves: usize) -> Recording {
    let mut replay = Replay::seeded(setup);
    let mut turns = [
        Direction::Left,
        Direction::Down,
        Direction::Right,
        Direction::Up,
    ]
    .into_iter()
    .cycle();
    while replay.moves().len() < most_moves && replay.outcome().is_none() {
        let _ = replay.play(turns.next().unwrap());
    }
    let mut game = Recording::untimed(replay);
    game.times.fill(Some(100));
    game
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_holds_the_game_and_a_clock_that_never_drifts(game in recording(setup(), 400)) {
        let link = encode(&game).unwrap();
        let opened = decode(&format!("{link})."))?;
        prop_assert_eq!(
            (&opened.replay, opened.elapsed_ms, opened.undo_used, opened.stop),
            (&game.replay, game.elapsed_ms, game.undo_used, game.stop)
        );
        prop_assert!(
            game.move_clock().iter().zip(opened.move_clock()).all(|(&real, held)| held <= real && real - held < 20)
        );
        prop_assert_eq!(encode(&opened), Some(link));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn altered_and_random_links_never_open_as_another_game(damage in damage(), noise in noise()) {
        for (game, link) in &*LINKED {
            if let Ok(opened) = decode(&String::from_utf8_lossy(&damage.done_to(link.as_bytes()))) {
                prop_assert_eq!(&opened, game);
            }
        }
        prop_assert!(decode(&String::from_utf8_lossy(&noise)).is_err());
    }
}

#[test]
fn every_mode_is_sent_in_version_2() {
    for mode in Mode::all() {
        let link = encode(&cycled(mode.seeded(20_261_225).unwrap(), 5)).unwrap();
        assert_eq!(&link[..1], "C", "{mode}");
    }
}

/// Like those of `stored_samples.rs`, these samples are never edited or regenerated.
#[test]
fn version_2_links_open_and_skip_what_a_later_release_adds() {
    assert_eq!(
        LINKED[1].1,
        include_str!("../data/stored/link-v2/challenge.txt")
    );
    assert_eq!(decode(&LINKED[1].1), Ok(small_board_game()));
    assert_eq!(
        decode(include_str!("../data/stored/link-v2/with-spare-digits.txt")),
        Ok(small_board_game())
    );
    let refusal = decode(include_str!("../data/stored/link-v2/mode-1023.txt")).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("a mode that this release does not have"),
        "{refusal}"
    );
}

#[test]
fn a_version_2_link_has_no_run_that_a_chat_app_would_cut() {
    let (_, link) = &LINKED[1];
    assert_eq!(
        link.split(['-', '_']).map(str::len).max(),
        Some(250),
        "{link}"
    );
}

#[test]
fn a_thousand_moves_leave_room_for_a_long_site_address() {
    let mut game = vector("goes on past the win");
    game.replay.truncate(1000);
    assert_eq!(encode(&game).unwrap().len(), 1702);
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for (_, link) in &*LINKED {
        for length in 0..link.len() {
            assert!(
                decode(&link[..length])
                    .unwrap_err()
                    .to_string()
                    .contains("cut short"),
                "{length}"
            );
        }
    }
}

#[test]
fn a_ghost_goes_by_time_in_timed_modes_and_by_move_elsewhere() {
    for (mode, moves_shown) in [(Mode::Sprint, 25), (Mode::Classic, 40)] {
        let game = cycled(Setup::new(mode, 1).unwrap(), 60);
        let expected = game.replay.frame_at(moves_shown).score().clone();
        let mut ghost = Ghost::new(game.into());
        for (moves, ms) in [(90, 9000), (3, 10), (40, 2550)] {
            ghost.follow(moves, ms);
        }
        assert_eq!(*ghost.score(), expected);
    }
}

#[test]
fn a_race_is_practice_except_for_todays_daily() {
    for (name, is_own) in [
        ("blocked", false),
        ("leap-day daily", false),
        ("daily", true),
    ] {
        let challenge = vector(name);
        let mut tab = visit(&format!("#/race?c={}", encode(&challenge).unwrap()));
        tab.cycle(5);
        tab.device.wait(24 * 3_600_000);
        tab.reload();
        let state = tab.state();
        let open = state.open();
        assert_eq!(
            (
                open.slot() == Slot::Own(Mode::Daily),
                tab.moves(),
                tab.totals()[2] > 0
            ),
            (is_own, 5, is_own),
            "{name}"
        );
        assert_eq!(
            (
                open.replay().setup(),
                open.challenge().unwrap().recording.as_deref()
            ),
            (challenge.replay.setup(), Some(&challenge))
        );
        assert!(!tab.state().offers_hint());
    }
}

#[test]
fn an_imported_game_of_any_length_can_be_raced() {
    let mut tab = visit("");
    tab.import(&vector("past 64 bits"));
    tab.act(Action::RaceThisGame);
    tab.reload();
    assert_eq!(
        (
            tab.moves(),
            tab.state()
                .open()
                .challenge()
                .unwrap()
                .recording
                .as_ref()
                .unwrap()
                .replay
                .moves()
                .len()
        ),
        (0, 19_597)
    );
}

#[test]
fn a_challenge_for_today_opens_and_an_unfinished_daily_is_kept() {
    let mut tab = visit("");
    let today = *tab.device.now.borrow();
    tab.device.set_clock(today.unix_ms - 24 * 3_600_000);
    tab.go("#/daily");
    tab.cycle(3);
    tab.device.set_clock(today.unix_ms);
    tab.go(&format!("#/race?c={}", encode(&vector("daily")).unwrap()));
    assert!(tab.state().open().challenge().is_some());
    assert_eq!((tab.moves(), tab.side_games()), (0, vec![3]));
}
