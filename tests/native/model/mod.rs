//! Two devices with two tabs each, where any single call to storage may be overtaken by the other tab, may fail, or may
//! be the last before a kill. The model knows only what was played, and what each tab had said was saved.
//!
//! `MODEL_RUNS` sets the number of runs. With it the seeds are fresh, unless `MODEL_SEED` gives the first.

mod browser;
mod checks;
mod machine;

use std::time::SystemTime;

use machine::{Dice, Machine};

const RUNS_BY_DEFAULT: u64 = 300;

fn run(seed: u64) {
    let dice = Dice::new(seed);
    let machines = [1, 2].map(|number| Machine::new(number, &dice));
    let mut backups = Vec::new();
    for _ in 0..10 + dice.below(110) {
        let machine = &machines[dice.below(2)];
        machine.step(&mut backups);
    }
    for machine in &machines {
        machine.settle();
        checks::check(machine);
    }

    let exchange = || {
        for target in [0, 1] {
            machines[target].restore_calmly(&machines[1 - target].back_up_calmly());
            checks::check(&machines[target]);
        }
        machines.each_ref().map(|machine| checks::figures(machine))
    };
    let [first, second] = exchange();
    assert_eq!(first, second, "the devices differ after exchanging backups");
    assert_eq!(
        exchange(),
        [first, second],
        "a second exchange changed something"
    );
}

#[test]
fn nothing_is_lost_or_counted_twice_and_the_figures_agree() {
    let number = |name| {
        std::env::var(name)
            .ok()
            .map(|text| text.parse::<u64>().unwrap())
    };
    let fresh = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros() as u64;
    let first_seed = number("MODEL_SEED")
        .or(number("MODEL_RUNS").map(|_| fresh()))
        .unwrap_or(0);
    let runs = number("MODEL_RUNS").unwrap_or(RUNS_BY_DEFAULT);
    let threads = std::thread::available_parallelism().map_or(1, usize::from);

    let failed_seeds: Vec<u64> = std::thread::scope(|scope| {
        let share = |thread: usize| {
            let seeds = (first_seed..first_seed + runs)
                .skip(thread)
                .step_by(threads);
            scope.spawn(move || {
                seeds
                    .filter(|&seed| std::panic::catch_unwind(|| run(seed)).is_err())
                    .take(5)
                    .collect::<Vec<_>>()
            })
        };
        let shares: Vec<_> = (0..threads).map(share).collect();
        shares
            .into_iter()
            .flat_map(|share| share.join().unwrap())
            .collect()
    });
    println!("{runs} runs from seed {first_seed}");
    assert_eq!(
        failed_seeds, [0_u64; 0],
        "run one again with MODEL_RUNS=1 and MODEL_SEED"
    );
}
