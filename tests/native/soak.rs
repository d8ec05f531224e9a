//! Two tabs, reloads and failing storage against a model that knows none of them.

use corner::app::game::Category;
use corner::app::game::Slot;
use corner::app::route::Source;
use corner::app::store::Action;
use corner::engine::{Direction, Ending, Mode, Replay, Score, Setup, UndoRule};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::strategies::seeded;
use crate::support::{Device, Tab};

const MODES: [Mode; 6] = [
    Mode::Classic,
    Mode::HundredMoves,
    Mode::Daily,
    Mode::NormalPlus,
    Mode::Hard,
    Mode::HardPlus,
];

struct ModelGame {
    replay: Replay,
    undo_used: bool,
    finished: bool,
}

#[derive(Default)]
struct Model {
    games: Vec<ModelGame>,
    /// For each of `MODES`, the index of its current game, and its best score.
    current: [usize; 6],
    bests: [Score; 6],
    moves_made: usize,
}

impl Model {
    fn deal(&mut self, mode: usize, device: &Device) {
        let now = *device.now.borrow();
        self.current[mode] = self.games.len();
        self.games.push(ModelGame {
            replay: Replay::seeded(Setup::fresh(MODES[mode], now.seed, now.today())),
            undo_used: false,
            finished: false,
        });
    }

    fn new_game(&mut self, mode: usize, device: &Device) {
        let game = &mut self.games[self.current[mode]];
        game.finished |= game.replay.frame().has_reached_goal()
            || MODES[mode].info().ending == Ending::Run && !game.replay.moves().is_empty();
        self.deal(mode, device);
    }

    fn play(&mut self, mode: usize, direction: Direction) {
        let game = &mut self.games[self.current[mode]];
        self.moves_made += usize::from(game.replay.play(direction).is_ok());
        game.finished |= game.replay.outcome().is_some();
        self.bests[mode] = self.bests[mode].clone().max(game.replay.score().clone());
    }

    fn undo(&mut self, mode: usize) {
        let game = &mut self.games[self.current[mode]];
        if MODES[mode].info().undo == UndoRule::One
            && !game.undo_used
            && !game.replay.moves().is_empty()
        {
            game.replay.truncate(game.replay.moves().len() - 1);
            game.undo_used = true;
        }
    }

    fn check(&self, tab: &Tab) {
        for (index, mode) in MODES.into_iter().enumerate() {
            let state = tab.state();
            let game = state.game(Slot::Own(mode)).unwrap();
            let expected = &self.games[self.current[index]];
            assert_eq!(
                (
                    &state.recording(Source::Slot(game.slot())).unwrap().replay,
                    game.undo_used()
                ),
                (&expected.replay, expected.undo_used),
                "{mode:?}"
            );
            assert_eq!(
                state.records().best(Category::of_mode(mode)).score,
                self.bests[index],
                "{mode:?}"
            );
        }
        let sum = |count: fn(&ModelGame) -> u64| self.games.iter().map(count).sum::<u64>();
        let expected = [
            sum(|game| game.finished.into()),
            sum(|game| game.replay.frame().has_reached_goal().into()),
            sum(|game| game.replay.moves().len() as u64),
        ];
        assert_eq!(tab.totals(), expected);
    }
}

fn soak(mut rng: TestRng) {
    let mut model = Model::default();
    let device = Device::new(1);
    let hash = |mode: usize| format!("#/{}", MODES[mode].id());
    for mode in 0..MODES.len() {
        device.open(&hash(mode));
        model.deal(mode, &device);
    }
    let mut tabs = [0, 0].map(|mode| (device.open(&hash(mode)), mode));
    while model.moves_made < 10_000 {
        let (tab, mode) = &mut tabs[rng.random_range(0..2)];
        // For some turns storage takes a few writes and then fails. Play that was never stored cannot outlive its tab,
        // so storage recovers before the tab reloads or the other plays.
        device
            .storage
            .changes_left
            .set((rng.random_range(0..5) == 0).then(|| rng.random_range(0..6)));
        for _ in 0..rng.random_range(0..60) {
            device.set_seed(rng.random());
            device.wait(rng.random_range(0..300));
            match rng.random_range(0..200) {
                0..=2 => {
                    *mode = rng.random_range(0..MODES.len());
                    tab.go(&hash(*mode));
                }
                3..=5 => {
                    tab.act(Action::Undo);
                    model.undo(*mode);
                }
                6..=8 => drop(tab.sync()),
                roll if roll == 9 && rng.random_range(0..3) == 0
                    || roll < 40
                        && model.games[model.current[*mode]].replay.outcome().is_some() =>
                {
                    tab.new_game();
                    model.new_game(*mode, &device);
                }
                _ => {
                    let direction = Direction::ALL[rng.random_range(0..4)];
                    tab.act(Action::Move(direction));
                    model.play(*mode, direction);
                }
            }
        }
        device.storage.changes_left.set(None);
        tab.act(Action::Tick);
        assert!(tab.is_saved());
        match rng.random_range(0..8) {
            0 => tab.reload(),
            1 => *tab = device.open(&hash(*mode)),
            _ => {}
        }
    }
    for (tab, _) in &mut tabs {
        tab.sync();
        model.check(tab);
    }
    let mut last = device.open("#/records");
    model.check(&last);
    let finished = last.totals()[0] as usize;
    assert!(finished > 20 && last.history().len() >= finished);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn ten_thousand_moves_end_as_the_model_predicts(rng in Just(()).prop_perturb(|(), rng| rng)) {
        soak(rng);
    }
}
