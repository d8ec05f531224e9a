use corner::app::game::Category;
use corner::app::store::{Action, Dialog, select as selectors};
use corner::engine::Mode;
use corner::formats::{challenge, write_game_file};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{direction, recording, seeded, setup};
use crate::support::Device;

fn action() -> impl Strategy<Value = Action> {
    let hashes = [
        "",
        "#/modes",
        "#/nonsense",
        "#/puzzle?target=128&seed=1",
        "#/sprint?seed=2",
        "#/daily?date=2026-01-01",
    ];
    let hashes = hashes
        .into_iter()
        .map(String::from)
        .chain(Mode::all().map(|mode| format!("#/{mode}")));
    prop_oneof![
        4 => select(hashes.collect::<Vec<_>>()).prop_map(Action::Open),
        1 => select(vec![Action::NewGame, Action::NewGameByKey, Action::Quit, Action::EndRun]),
        1 => (recording(setup(), 40), 0..3).prop_map(|(game, way)| match way {
            0 => Action::Paste(write_game_file(&game).unwrap()),
            1 => Action::Open(format!("#/race?c={}", challenge::encode(&game).unwrap())),
            _ => Action::RaceThisGame,
        }),
        4 => Just(Action::Confirm),
        8 => Just(Action::Undo),
        20 => Just(Action::Resume),
        15 => select(vec![
            Action::Pause, Action::Hide, Action::Show, Action::Tick, Action::AskForHint, Action::Screenshot,
            Action::ShowDialog(Dialog::Result), Action::ShareResult, Action::Challenge, Action::LoseFocus,
        ]),
        18 => Just(Action::CloseDialog),
        330 => direction().prop_map(Action::Move),
    ]
}

#[derive(Clone, Copy, Debug)]
enum Time {
    Passes(u64),
    SteadyJumps(u64),
    CalendarJumps(i64),
}

fn time() -> impl Strategy<Value = Time> {
    prop_oneof![
        500 => (0..900_u64).prop_map(Time::Passes),
        1 => select(&[0, u64::MAX, 5000]).prop_map(Time::SteadyJumps),
        1 => select(&[i64::MIN, i64::MAX, -1, 1_800_000_000_000, 1_900_000_000_000]).prop_map(Time::CalendarJumps),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(6) })]

    #[test]
    fn no_actions_and_times_panic_lower_a_best_or_count_a_game_twice(steps in vec((action(), time(), any::<u32>()), 6000)) {
        let mut tab = Device::new(1).open("");
        let mut ended = Vec::new();
        let mut won = Vec::new();
        for (step, (action, time, seed)) in steps.into_iter().enumerate() {
            let mut now = tab.device.now.borrow_mut();
            now.seed = seed;
            match time {
                Time::Passes(ms) => now.steady_ms = now.steady_ms.wrapping_add(ms),
                Time::SteadyJumps(ms) => now.steady_ms = ms,
                Time::CalendarJumps(ms) => now.unix_ms = ms,
            }
            drop(now);
            let id = tab.game().id();
            let elapsed_ms = tab.state().open().elapsed_ms();
            let slot = tab.state().open().slot();
            let bests = tab.state().bests();
            tab.act(action);

            let state = tab.state();
            let game = tab.game();
            let _ = (selectors::scores(&state), selectors::progress(&state), selectors::status(&state));
            let _ = (selectors::result(&state), selectors::notices(&state), state.next_tick());
            for (category, best) in bests {
                let now_best = state.records().best(category);
                prop_assert!(now_best.score >= best.score && now_best.tile >= best.tile, "step {}", step);
            }
            prop_assert!(game.id() != id || state.open().elapsed_ms() >= elapsed_ms);
            let best = state.records().best(Category::of(game.setup()));
            prop_assert!(state.open().slot().is_practice() || best.score >= *game.score());
            if !slot.is_practice() {
                let entry = state.records().entry(id);
                ended.extend(entry.filter(|entry| entry.tally.is_finished && !ended.contains(&id)).map(|_| id));
                won.extend(entry.filter(|entry| entry.tally.won && !won.contains(&id)).map(|_| id));
            }
            drop(state);
            prop_assert_eq!(&tab.totals()[..2], [ended.len() as u64, won.len() as u64], "step {}", step);

            if step % 200 == 0 {
                tab.act(Action::Hide);
                let reloaded = std::rc::Rc::new(Device::clone(&tab.device)).open("#/records");
                let reloaded = reloaded.state();
                prop_assert_eq!(reloaded.damage_notice(), None);
                for game in tab.state().records().placed_games().filter(|game| game.setup().date().is_none()) {
                    prop_assert_eq!(reloaded.game(game.slot()), Some(game), "step {}", step);
                }
                tab.sync();
            }
        }
        prop_assert!(ended.len() > 2, "too few games were finished to prove anything");
    }
}
