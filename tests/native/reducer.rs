use corner::engine::{Direction, Mode};
use corner::formats::challenge;
use corner::records::Category;
use corner::store::Action;

use crate::support::{Device, Dice, Tab};

fn random_action(dice: &mut Dice, tab: &Tab) -> Action {
    let hashes =
        ["", "#/modes", "#/nonsense", "#/puzzle?target=128&seed=1", "#/sprint?seed=2", "#/daily?date=2026-01-01"];
    match dice.below(400) {
        0 => Action::Open(dice.pick(&hashes).into()),
        1..=3 => Action::Open(format!("#/{}", dice.pick(&Mode::ALL).id())),
        4 => [Action::NewGame, Action::NewGameByKey, Action::Quit, Action::EndRun][dice.below(4)].clone(),
        5 => match dice.below(5) {
            0 => Action::Import(Box::new(dice.any_recording())),
            1 => Action::PlayFrom(Box::new(dice.any_recording()), dice.below(400)),
            2 => Action::Open(format!("#/race?c={}", challenge::encode(&dice.any_recording()).unwrap())),
            3 => Action::RaceThisGame,
            _ => Action::Delete(tab.game().id),
        },
        6..=12 => Action::Answer(dice.below(2) == 0),
        13..=20 => Action::Undo,
        21..=40 => Action::Resume,
        41..=55 => [Action::Pause, Action::Hide, Action::Show, Action::Tick, Action::UseHint, Action::ShowResult]
            [dice.below(6)]
        .clone(),
        56..=70 => Action::CloseResult,
        _ => Action::Move(dice.pick(&Direction::ALL)),
    }
}

#[test]
fn no_actions_and_times_panic_lower_a_best_or_count_a_game_twice() {
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let mut tab = Device::new(1).open("");
        let (mut ended, mut won) = (Vec::new(), Vec::new());
        for step in 0..6000 {
            let mut now = *tab.device.now.borrow();
            now.seed = dice.word();
            match dice.below(500) {
                0 => now.steady_ms = dice.pick(&[0, u64::MAX, now.steady_ms / 2]),
                1 => now.unix_ms = dice.pick(&[i64::MIN, i64::MAX, -1, 1_800_000_000_000, 1_900_000_000_000]),
                _ => now.steady_ms = now.steady_ms.wrapping_add(dice.below(900) as u64),
            }
            *tab.device.now.borrow_mut() = now;
            let (before, slot, bests) =
                (tab.game().clone(), tab.state().table.slot, tab.state().records.bests().to_vec());
            let action = random_action(&mut dice, &tab);
            tab.act(action);

            let (state, game) = (tab.state(), tab.game());
            for (category, best) in bests {
                let now_best = state.records.best(category);
                assert!(now_best.score >= best.score && now_best.tile >= best.tile, "seed {seed}, step {step}");
            }
            assert!(game.id != before.id || game.elapsed_ms >= before.elapsed_ms);
            assert!(
                state.table.slot.is_practice()
                    || game.hinted
                    || state.records.best(Category::of(game.setup)).score >= game.score
            );
            if !slot.is_practice() {
                let entry = state.records.entry(before.id);
                ended.extend(
                    entry.filter(|entry| entry.finish.is_some() && !ended.contains(&entry.id)).map(|entry| entry.id),
                );
                won.extend(entry.filter(|entry| entry.won && !won.contains(&entry.id)).map(|entry| entry.id));
            }
            assert_eq!(tab.totals()[..2], [ended.len() as u64, won.len() as u64], "seed {seed}, step {step}");

            if step % 200 == 0 {
                tab.act(Action::Hide);
                let reloaded =
                    Device { storage: tab.device.storage.clone(), now: tab.device.now.clone(), ..Device::default() };
                let reloaded = std::rc::Rc::new(reloaded).open("#/records");
                assert_eq!(reloaded.state().damage_notice(), None);
                for (slot, game) in tab.state().games().filter(|(slot, _)| slot.to_string() != "daily") {
                    assert_eq!(reloaded.state().game(slot), Some(game), "seed {seed}, step {step}");
                }
            }
        }
        assert!(ended.len() > 2, "seed {seed} finished too few games to prove anything");
    }
}
