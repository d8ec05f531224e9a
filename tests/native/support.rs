use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use corner::calendar::parse_date;
use corner::engine::{Direction, Mode, Outcome, Replay, Setup, Size};
use corner::formats::{Recording, verify};
use corner::game::Game;
use corner::session::{MemoryStorage, Session};
use corner::store::{Action, Effect, Loaded, Now, Phase, State};
use corner::stored::{Backup, Key};
use rand_core::Rng;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), 7))
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.word() as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn setup(&mut self) -> Setup {
        match self.pick(&Mode::ALL) {
            Mode::Puzzle => {
                Setup::puzzle(self.pick(&[Size::FOUR, Size::FIVE]), 7 + self.below(7) as u32, self.word()).unwrap()
            }
            mode => Setup::fresh(mode, self.word(), parse_date(self.pick(&["2024-02-29", "2026-12-01"])).unwrap()),
        }
    }

    /// A random game of at most this many moves, with its timing.
    pub fn recording(&mut self, setup: Setup, most_moves: usize) -> Recording {
        let mut replay = Replay::seeded(setup);
        while replay.moves().len() < most_moves && replay.outcome().is_none() {
            let _ = replay.play(self.pick(&Direction::ALL));
        }
        let mut recording = Recording::untimed(replay);
        recording.times.fill_with(|| Some(self.below(400) as u32));
        recording.elapsed_ms =
            recording.times.iter().flatten().map(|&ms| u64::from(ms)).sum::<u64>() + self.below(900) as u64;
        recording.undo_used = self.below(2) == 0;
        recording.stop = (setup.mode().info().neon && self.below(2) == 0).then_some(Outcome::Ended);
        recording
    }

    pub fn any_recording(&mut self) -> Recording {
        let (setup, most_moves) = (self.setup(), self.below(300));
        self.recording(setup, most_moves)
    }

    /// Changes, drops, repeats or cuts off a few bytes.
    pub fn alter(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for _ in 0..=self.below(3) {
            if bytes.is_empty() {
                break;
            }
            let at = self.below(bytes.len());
            match self.below(6) {
                0 => bytes[at] = self.word() as u8,
                1 => bytes[at] = self.pick(b"0123456789LRUD\"\\[]{},:.-e%&=?x_ "),
                2 => bytes[at] = bytes[self.below(bytes.len())],
                3 => drop(bytes.remove(at)),
                4 => bytes.insert(at, bytes[at]),
                _ => bytes.truncate(at),
            }
        }
        bytes
    }

    pub fn noise(&mut self) -> Vec<u8> {
        (0..self.below(80)).map(|_| self.word() as u8).collect()
    }
}

/// A game of `games.json`, by its name.
pub fn vector(name: &str) -> Recording {
    let games: Vec<serde_json::Value> = serde_json::from_str(include_str!("../data/games.json")).unwrap();
    verify(games.iter().find(|game| game["name"] == name).unwrap()["file"].to_string().as_bytes()).unwrap()
}

/// Unix milliseconds of a UTC date and time.
pub fn at(date: &str, hour: u32, minute: u32) -> i64 {
    parse_date(date).unwrap().and_hms_opt(hour, minute, 0).unwrap().and_utc().timestamp_millis()
}

/// One browser profile: what its tabs share.
#[derive(Default)]
pub struct Device {
    pub storage: MemoryStorage,
    pub archive: RefCell<BTreeMap<String, String>>,
    pub now: RefCell<Now>,
}

impl Device {
    /// Game ids count up from `first_id`, so that two devices can be kept apart.
    pub fn new(first_id: u64) -> Rc<Self> {
        let now = Now { unix_ms: at("2026-12-25", 12, 0), steady_ms: 1000, seed: 3, id: first_id };
        Rc::new(Self { now: RefCell::new(now), ..Self::default() })
    }

    pub fn wait(&self, ms: u64) {
        let mut now = self.now.borrow_mut();
        now.steady_ms += ms;
        now.unix_ms += ms as i64;
    }

    pub fn set_clock(&self, unix_ms: i64) {
        self.now.borrow_mut().unix_ms = unix_ms;
    }

    pub fn set_seed(&self, seed: u32) {
        self.now.borrow_mut().seed = seed;
    }

    pub fn open(self: &Rc<Self>, hash: &str) -> Tab {
        let mut tab = Tab { device: self.clone(), session: Session::default(), hash: String::new() };
        tab.go(hash);
        tab.read_archive();
        tab
    }
}

pub struct Tab {
    pub device: Rc<Device>,
    pub session: Session,
    pub hash: String,
}

/// A first visit to this address.
pub fn visit(hash: &str) -> Tab {
    Device::new(1).open(hash)
}

impl Tab {
    pub fn act(&mut self, action: Action) {
        self.device.now.borrow_mut().id += 1;
        let now = *self.device.now.borrow();
        for effect in self.session.dispatch(action, now, &self.device.storage) {
            if let Effect::Navigate { hash, .. } = effect {
                self.hash = hash;
            }
        }
    }

    pub fn go(&mut self, hash: &str) {
        self.hash = hash.into();
        self.act(Action::Open(hash.into()));
    }

    pub fn reload(&mut self) {
        self.act(Action::Hide);
        *self = self.device.open(&self.hash.clone());
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn game(&self) -> &Game {
        &self.state().table.game
    }

    pub fn phase(&self) -> Phase {
        self.state().table.phase()
    }

    pub fn elapsed(&self) -> u64 {
        self.state().table.elapsed_ms(self.device.now.borrow().steady_ms)
    }

    pub fn play(&mut self, moves: &[Direction]) {
        moves.iter().for_each(|&direction| self.act(Action::Move(direction)));
    }

    /// Makes this many moves, cycling left, down, right and up, or stops where play does.
    pub fn cycle(&mut self, count: u32) {
        let until = self.game().move_count().saturating_add(count);
        for direction in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle() {
            if self.game().move_count() == until || self.phase() != Phase::Playing {
                return;
            }
            self.act(Action::Move(direction));
        }
    }

    pub fn play_out(&mut self) {
        self.cycle(u32::MAX);
    }

    pub fn new_game(&mut self) {
        self.act(Action::NewGame);
        self.act(Action::Answer(true));
    }

    pub fn write_archive(&mut self) {
        let queue = self.session.archive_queue();
        for (key, value) in &queue {
            let mut archive = self.device.archive.borrow_mut();
            match value {
                Some(value) => archive.insert(key.to_string(), value.clone()),
                None => archive.remove(&key.to_string()),
            };
        }
        self.session.archived(queue.len(), &self.device.storage);
    }

    fn archived(&self, prefix: &str) -> Vec<(Key, String)> {
        let archive = self.device.archive.borrow();
        archive
            .iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .map(|(key, value)| (Key::parse(key).unwrap(), value.clone()))
            .collect()
    }

    pub fn read_archive(&mut self) {
        self.act(Action::Loaded(
            self.archived("entry:").iter().map(|(key, value)| Loaded::decode(*key, value)).collect(),
        ));
    }

    pub fn backup(&mut self) -> String {
        self.write_archive();
        Backup::write(&[self.state().backup_values(), self.archived("replay:")].concat())
    }

    pub fn restore(&mut self, backup: &str) {
        self.act(Action::Restore(Backup::read(backup.as_bytes()).unwrap()));
        self.write_archive();
    }

    /// Games finished, wins and total moves.
    pub fn totals(&self) -> [u64; 3] {
        let totals = self.state().records.totals();
        [totals.finished, totals.wins, totals.moves]
    }
}
