//! Two devices with two tabs each, under every fault at once, against a model that knows only which lines were played.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use corner::app::records::Order;
use corner::app::store::{Action, Phase};
use corner::engine::Direction::{self, Left, Right};
use corner::engine::Ending;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::later_release;
use crate::strategies::{direction, seeded};
use crate::support::{Device, Fault, Tab, letters};

/// Short games, so that they end, collide and part ways often.
const HASHES: [&str; 5] = ["#/2x4", "#/2x4", "#/normal", "#/puzzle?target=128&seed=1", "#/3x3?seed=5"];

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<Direction>),
    PlayOut(Vec<Direction>),
    Undo,
    NewGame,
    Delete(Index),
    Open(&'static str),
    Sync,
    Reload,
    BackUp,
    /// The other device's present state, or any backup so far.
    Restore(Option<Index>),
    StorageTakes(Option<usize>),
    ArchiveHas(Fault),
    StorageReachesDisk,
    Kill,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => vec(direction(), 1..5).prop_map(Step::Play),
        4 => Just(Direction::ALL.to_vec()).prop_shuffle().prop_map(Step::PlayOut),
        4 => Just(Step::Undo),
        3 => Just(Step::NewGame),
        1 => any::<Index>().prop_map(Step::Delete),
        2 => select(&HASHES).prop_map(Step::Open),
        6 => Just(Step::Sync),
        2 => Just(Step::Reload),
        2 => Just(Step::BackUp),
        6 => any::<Option<Index>>().prop_map(Step::Restore),
        3 => select(&[None, None, None, Some(0), Some(2)]).prop_map(Step::StorageTakes),
        3 => select(&[Fault::None, Fault::None, Fault::None, Fault::Closed, Fault::FullAfter(1), Fault::Unanswered])
            .prop_map(Step::ArchiveHas),
        2 => Just(Step::StorageReachesDisk),
        1 => Just(Step::Kill),
    ]
}

/// A setup and its moves. Every own game is dealt a seed of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Played {
    line: String,
    is_finished: bool,
}

fn line_of(game: &corner::app::game::SavedGame) -> String {
    format!("{} {}", game.setup(), letters(game.log().moves()))
}

/// A tab, and the lines played in it that a closed tab or a killed browser may still lose.
struct Window {
    tab: Tab,
    unsaved: Vec<Played>,
    unsynced: Vec<Played>,
}

struct Machine {
    device: Rc<Device>,
    windows: [Window; 2],
    disk: BTreeMap<String, String>,
    promised: BTreeSet<Played>,
    /// The lines left here by New game.
    replaced: Vec<String>,
}

#[derive(Default)]
struct World {
    backups: Vec<(String, BTreeSet<Played>)>,
    /// Each line as it was before an Undo.
    undone: BTreeSet<String>,
    deleted: Vec<String>,
    replaced: Vec<String>,
    /// Every line that any tab gave a result.
    results: BTreeSet<String>,
}

impl Machine {
    fn new(first_id: u64) -> Self {
        let device = Device::new(first_id);
        device.set_seed(first_id as u32);
        later_release::plant(&device);
        let disk = device.storage.values.borrow().clone();
        let windows = Self::windows(&device);
        Self { device, windows, disk, promised: BTreeSet::new(), replaced: Vec::new() }
    }

    fn windows(device: &Rc<Device>) -> [Window; 2] {
        [0, 1].map(|_| Window { tab: device.open(HASHES[0]), unsaved: Vec::new(), unsynced: Vec::new() })
    }

    fn sync(&mut self, window: usize) {
        let Window { tab, unsynced, .. } = &mut self.windows[window];
        if tab.sync() && tab.is_saved() {
            self.promised.extend(unsynced.drain(..));
        }
    }

    fn back_up(&mut self, window: usize) -> (String, BTreeSet<Played>) {
        let tab = &mut self.windows[window].tab;
        let is_whole = tab.sync();
        let mut lines = if is_whole { self.promised.clone() } else { BTreeSet::new() };
        let text = tab.backup();
        lines.retain(|_| tab.backup_lacks.is_none());
        (text, lines)
    }

    fn restore(&mut self, window: usize, (text, lines): &(String, BTreeSet<Played>), world: &World) {
        if self.windows[window].tab.restore(text).starts_with("Backup restored") {
            // A game that was replaced, here or where a backup came from, is not brought back.
            let is_wanted = |played: &&Played| played.is_finished || !begins_any(&played.line, &world.replaced);
            self.promised.extend(lines.iter().filter(is_wanted).cloned());
        }
    }

    fn take(&mut self, window: usize, step: &Step, world: &mut World) {
        self.device.wait(1000);
        self.device.now.borrow_mut().seed += 1;
        let Window { tab, unsaved, unsynced } = &mut self.windows[window];
        tab.session.catch_up();
        let (before, counts) = (tab.game(), !tab.state().open().slot().is_practice());
        match step {
            Step::Play(moves) => tab.play(moves),
            Step::PlayOut(ways) => tab.cycle_through(ways[..].try_into().unwrap(), 150),
            Step::Undo if tab.state().open().can_undo() => {
                world.undone.insert(line_of(&before));
                tab.act(Action::Undo);
            }
            Step::NewGame => {
                let is_run = before.mode().ending == Ending::Run && before.is_waiting();
                let gets_result = is_run || tab.state().records().entry(before.id()).is_some_and(|entry| entry.won);
                world.results.extend(gets_result.then(|| line_of(&before)));
                unsaved.extend((is_run && counts).then(|| Played { line: line_of(&before), is_finished: true }));
                self.replaced.push(line_of(&before));
                world.replaced.push(line_of(&before));
                tab.new_game();
            }
            Step::Delete(index) if !tab.listed().is_empty() => {
                let (id, hash) = (*index.get(&tab.listed()), tab.hash.clone());
                if let Ok(game) = tab.watch(id) {
                    world.deleted.push(format!("{} {}", game.replay.setup().unwrap(), letters(game.replay.moves())));
                    tab.delete(id);
                }
                tab.go(&hash);
            }
            Step::Open(hash) => tab.go(hash),
            Step::Reload => {
                unsaved.clear();
                tab.reload();
            }
            Step::StorageTakes(changes) => self.device.storage.changes_left.set(*changes),
            Step::ArchiveHas(fault) => self.device.archive.fault.set(*fault),
            Step::StorageReachesDisk => self.disk = self.device.storage.values.borrow().clone(),
            _ => {}
        }
        if matches!(step, Step::Play(_) | Step::PlayOut(_) | Step::Undo)
            && line_of(&tab.game()) != line_of(&before)
            && tab.moves() > 0
        {
            let is_over = matches!(tab.phase(), Phase::Over(_));
            world.results.extend(is_over.then(|| line_of(&tab.game())));
            unsaved.push(Played { line: line_of(&tab.game()), is_finished: is_over && counts });
        }
        if tab.is_saved() && self.device.storage.changes_left.get().is_none() {
            unsynced.append(unsaved);
        }
        match step {
            Step::Sync => self.sync(window),
            Step::BackUp => world.backups.push(self.back_up(window)),
            Step::Kill => {
                self.device.storage.values.replace(self.disk.clone());
                self.windows = Self::windows(&self.device);
            }
            _ => {}
        }
    }

    /// Storage works again, each tab gets to finish its writes, and a new one opens.
    fn settle(&mut self) {
        self.device.storage.changes_left.set(None);
        self.device.archive.fault.set(Fault::None);
        for window in [0, 1, 0] {
            let Window { tab, unsaved, unsynced } = &mut self.windows[window];
            tab.act(Action::Tick);
            unsynced.append(unsaved);
            self.sync(window);
            assert!(self.windows[window].unsynced.is_empty());
        }
        self.windows = Self::windows(&self.device);
    }

    fn check(&mut self, world: &World) {
        let tab = &mut self.windows[0].tab;
        let mut history = Vec::new();
        for id in tab.listed() {
            let replay = tab.watch(id).unwrap().replay;
            let line = format!("{} {}", replay.setup().unwrap(), letters(replay.moves()));
            if let Some(finish) = &tab.state().records().entry(id).unwrap().finish {
                assert_eq!((replay.frame().move_count(), replay.score()), (finish.moves, &finish.score), "{line}");
                assert!(world.results.contains(&line), "{line} is in the history, but nobody finished it");
            }
            history.push(line);
        }
        // Each New game of the puzzle starts the same setup afresh, so its games may be alike.
        for (index, line) in history.iter().enumerate().filter(|(_, line)| !line.starts_with("puzzle")) {
            let twice = history.iter().enumerate().any(|(other, longer)| other != index && longer.starts_with(line));
            assert!(!twice, "{line} counts twice");
        }

        let saved: Vec<String> = tab.state().games().map(|(_, game)| line_of(game)).collect();
        for Played { line, is_finished } in &self.promised {
            let is_given_up = begins_any(line, &world.deleted)
                || world.undone.contains(line)
                || !is_finished && begins_any(line, &self.replaced);
            let goes_on = saved.iter().any(|game| game.starts_with(line) && (!is_finished || game != line));
            let goes_on_elsewhere =
                *is_finished && world.replaced.iter().any(|game| game.starts_with(line) && game != line);
            assert!(is_given_up || goes_on || goes_on_elsewhere || begins_any(line, &history), "{line} is lost");
        }
        assert!(later_release::is_in_place(&self.device));
        assert_eq!(later_release::copies_in_backup(tab), [1; 9]);
    }

    fn records(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let tab = &self.windows[0].tab;
        let state = tab.state();
        let history = state.records().history(None, Order::Newest).into_iter().filter(|game| !game.is_going_on);
        let mut results: Vec<String> = history.map(|game| format!("{:?}", game.finish)).collect();
        results.sort();
        (tab.totals(), state.records().bests(), results)
    }
}

fn begins_any(line: &str, lines: &[String]) -> bool {
    lines.iter().any(|other| other.starts_with(line))
}

/// Each step is taken on a machine, in one of its windows. Then the machines exchange backups, twice.
fn check_steps(steps: &[(usize, usize, Step)]) {
    let (mut machines, mut world) = ([1_000_000, 2_000_000].map(Machine::new), World::default());
    for (machine, window, step) in steps {
        machines[*machine].take(*window, step, &mut world);
        if let Step::Restore(which) = step {
            let backup = match which.filter(|_| !world.backups.is_empty()) {
                Some(index) => index.get(&world.backups).clone(),
                None => machines[1 - machine].back_up(*window),
            };
            machines[*machine].restore(*window, &backup, &world);
        }
    }
    for machine in &mut machines {
        machine.settle();
        machine.check(&world);
    }

    let exchange = |machines: &mut [Machine; 2]| {
        for target in [0, 1] {
            let backup = machines[1 - target].back_up(0);
            machines[target].restore(0, &backup, &world);
            machines[target].settle();
            machines[target].check(&world);
        }
        machines.each_ref().map(Machine::records)
    };
    let [first, second] = exchange(&mut machines);
    let entries =
        machines.each_ref().map(|it| it.windows[0].tab.state().records().entries().cloned().collect::<Vec<_>>());
    assert_eq!(&first, &second, "{}", serde_json::json!(entries));
    assert_eq!(exchange(&mut machines), [first, second]);
}

proptest! {
    #![proptest_config(seeded(std::env::var("MODEL_CASES").map_or(300, |cases| cases.parse().unwrap())))]

    #[test]
    fn nothing_is_lost_or_counted_twice(steps in vec((0..2_usize, 0..2_usize, step()), 10..120)) {
        check_steps(&steps);
    }
}

#[test]
fn a_backup_without_the_archive_counts_no_move_twice() {
    check_steps(&[
        (0, 0, Step::Play(vec![Left])),
        (0, 0, Step::Sync),
        (0, 0, Step::ArchiveHas(Fault::Closed)),
        (1, 0, Step::Restore(None)),
        (1, 0, Step::Play(vec![Left])),
        (1, 0, Step::Play(vec![Left, Left])),
        (0, 0, Step::Play(vec![Right])),
        (1, 0, Step::Restore(None)),
        (1, 1, Step::NewGame),
        (1, 1, Step::Sync),
        (0, 0, Step::Kill),
        (1, 0, Step::ArchiveHas(Fault::Closed)),
        (0, 0, Step::ArchiveHas(Fault::None)),
        (0, 0, Step::Restore(None)),
    ]);
}

#[test]
fn a_retried_write_does_not_undo_another_tabs_play() {
    check_steps(&[
        (0, 0, Step::ArchiveHas(Fault::Unanswered)),
        (0, 0, Step::Play(vec![Left, Right])),
        (0, 0, Step::Sync),
        (0, 0, Step::ArchiveHas(Fault::None)),
        (0, 1, Step::Play(vec![Left, Right])),
        (0, 1, Step::Sync),
        (0, 0, Step::Sync),
        (0, 0, Step::Kill),
    ]);
}
