use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound::Excluded;
use std::rc::Rc;

use crate::memory_storage::MemoryStorage;
use chrono::NaiveDate;
use corner::app::game::{GameId, SavedGame};
use corner::app::records::Order;
use corner::app::route::{Address, Screen, Source};
use corner::app::storage::{Archive, Change, Platform, Session, Storage, Unavailable};
use corner::app::store::select::{self, NoticeKind};
use corner::app::store::{Action, Effect, Now, Phase, State};
use corner::engine::Direction;
use corner::formats::{Recording, verify, write_game_file};
use futures_util::FutureExt;

/// A game of `games.json`, by its name.
pub fn vector(name: &str) -> Recording {
    let games: Vec<serde_json::Value> = serde_json::from_str(include_str!("../data/games.json")).unwrap();
    verify(games.iter().find(|game| game["name"] == name).unwrap()["file"].to_string().as_bytes()).unwrap()
}

/// Unix milliseconds of a UTC date and time.
pub fn at(date: &str, hour: u32, minute: u32) -> i64 {
    date.parse::<NaiveDate>().unwrap().and_hms_opt(hour, minute, 0).unwrap().and_utc().timestamp_millis()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fault {
    #[default]
    None,
    Closed,
    /// This many more writes succeed.
    FullAfter(usize),
    /// Writes are made, and time out all the same.
    Unanswered,
}

#[derive(Clone, Default)]
pub struct MemoryArchive {
    pub values: RefCell<BTreeMap<String, String>>,
    pub fault: Cell<Fault>,
}

impl MemoryArchive {
    fn open(&self) -> Result<Ref<'_, BTreeMap<String, String>>, Unavailable> {
        if self.fault.get() == Fault::Closed { Err(Unavailable) } else { Ok(self.values.borrow()) }
    }

    /// The history, without the second copies of running games.
    pub fn history(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone().into_iter().filter(|(key, _)| !key.starts_with("live:")).collect()
    }
}

impl Archive for MemoryArchive {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        self.open().map(|values| keys.iter().map(|key| values.get(key).cloned()).collect())
    }

    async fn range(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>, Unavailable> {
        let values = self.open()?;
        let range = values.range::<str, _>((Excluded(after), Excluded(before))).take(limit as usize);
        Ok(range.map(|(key, value)| (key.clone(), value.clone())).collect())
    }

    async fn write(&self, changes: &[Change]) -> Result<(), Unavailable> {
        match self.fault.get() {
            Fault::Closed | Fault::FullAfter(0) => return Err(Unavailable),
            Fault::FullAfter(writes) => self.fault.set(Fault::FullAfter(writes - 1)),
            Fault::None | Fault::Unanswered => {}
        }
        for (key, value) in changes {
            match value {
                Some(value) => self.values.borrow_mut().insert(key.clone(), value.clone()),
                None => self.values.borrow_mut().remove(key),
            };
        }
        if self.fault.get() == Fault::Unanswered { Err(Unavailable) } else { Ok(()) }
    }

    async fn clear(&self) -> Result<(), Unavailable> {
        drop(self.open()?);
        self.values.take();
        Ok(())
    }
}

/// One browser profile: what its tabs share.
#[derive(Clone, Default)]
pub struct Device {
    pub storage: MemoryStorage,
    pub archive: MemoryArchive,
    pub now: RefCell<Now>,
}

impl Device {
    /// Game ids count up from `first_id`, so that two devices can be kept apart.
    pub fn new(first_id: u64) -> Rc<Self> {
        let now = Now { unix_ms: at("2026-12-25", 12, 0), steady_ms: 1000, seed: 3, id: first_id, zone_ms: 0 };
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

    /// Starts as the page does.
    pub fn open(self: &Rc<Self>, hash: &str) -> Tab {
        let session = Session::new(Browser { device: self.clone(), effects: RefCell::default() }, SITE.into());
        run(session.recover());
        let mut tab =
            Tab { device: self.clone(), session, hash: String::new(), effects: Vec::new(), backup_lacks: None };
        tab.go(hash);
        tab.sync();
        tab
    }

    /// localStorage's values whose keys start with this.
    pub fn stored(&self, prefix: &str) -> Vec<(String, String)> {
        self.storage.values.borrow().clone().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect()
    }
}

pub const SITE: &str = "https://example.org/";

pub struct Browser {
    device: Rc<Device>,
    effects: RefCell<Vec<Effect>>,
}

impl Platform for Browser {
    fn now(&self) -> Now {
        self.device.now.borrow_mut().id += 1;
        *self.device.now.borrow()
    }

    fn storage(&self) -> &dyn Storage {
        &self.device.storage
    }

    fn archive(&self) -> &impl Archive {
        &self.device.archive
    }

    fn changed(&self, effects: Vec<Effect>) {
        self.effects.borrow_mut().extend(effects);
    }
}

pub fn run<T>(job: impl Future<Output = T>) -> T {
    job.now_or_never().expect("the archive in memory answers at once")
}

pub struct Tab {
    pub device: Rc<Device>,
    pub session: Session<Browser>,
    pub hash: String,
    /// Those of the latest action that only a browser could carry out.
    pub effects: Vec<Effect>,
    pub backup_lacks: Option<&'static str>,
}

/// A first visit to this address.
pub fn visit(hash: &str) -> Tab {
    Device::new(1).open(hash)
}

impl Tab {
    pub fn act(&mut self, action: Action) {
        self.effects.clear();
        self.session.dispatch(action);
        self.carry_out();
    }

    fn carry_out(&mut self) {
        loop {
            let effects = self.session.platform().effects.take();
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                match effect {
                    Effect::Navigate { hash, .. } => self.hash = hash,
                    Effect::Fetch(id) => run(self.session.fetch(id)),
                    Effect::CheckMore => self.session.dispatch(Action::CheckMore),
                    other => self.effects.push(other),
                }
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

    pub fn state(&self) -> Ref<'_, State> {
        self.session.state()
    }

    pub fn game(&self) -> SavedGame {
        self.state().open().game().clone()
    }

    pub fn moves(&self) -> u32 {
        self.state().open().game().move_count()
    }

    pub fn phase(&self) -> Phase {
        self.state().open().phase()
    }

    pub fn elapsed(&mut self) -> u64 {
        self.act(Action::Tick);
        self.state().open().elapsed_ms()
    }

    pub fn is_saved(&self) -> bool {
        !self.state().health().has_unsaved
    }

    pub fn notices(&self) -> Vec<NoticeKind> {
        select::notices(&self.state()).into_iter().map(|notice| notice.kind).collect()
    }

    pub fn play(&mut self, moves: &[Direction]) {
        moves.iter().for_each(|&direction| self.act(Action::Move(direction)));
    }

    /// Makes this many moves, cycling through these directions, or stops where play does.
    pub fn cycle_through(&mut self, directions: [Direction; 4], count: u32) {
        let until = self.moves().saturating_add(count);
        for direction in directions.into_iter().cycle() {
            if self.moves() == until || self.phase() != Phase::Playing {
                return;
            }
            self.act(Action::Move(direction));
        }
    }

    pub fn cycle(&mut self, count: u32) {
        self.cycle_through([Direction::Left, Direction::Down, Direction::Right, Direction::Up], count);
    }

    pub fn play_out(&mut self) {
        self.cycle(u32::MAX);
    }

    pub fn cycle_differently(&mut self, count: u32) {
        self.cycle_through([Direction::Up, Direction::Right, Direction::Down, Direction::Left], count);
    }

    pub fn play_out_differently(&mut self) {
        self.cycle_differently(u32::MAX);
    }

    pub fn new_game(&mut self) {
        self.act(Action::NewGame);
        self.act(Action::Confirm);
    }

    pub fn import(&mut self, recording: &Recording) {
        self.act(Action::Paste(write_game_file(recording).unwrap()));
    }

    /// The text that this action sends to a chat.
    pub fn shared(&mut self, action: Action) -> String {
        self.act(action);
        match &self.effects[..] {
            [Effect::Share { text, .. }] => text.clone(),
            other => panic!("nothing was shared: {other:?}"),
        }
    }

    pub fn delete(&mut self, id: GameId) {
        self.act(Action::ShowDialog(corner::app::store::Dialog::Delete(id)));
        self.act(Action::Confirm);
    }

    /// Runs the archive's protocol, as after word from another tab. Says whether it worked.
    pub fn sync(&mut self) -> bool {
        self.session.note_archive_changed();
        let worked = (0..2).all(|_| run(self.session.sync()).is_ok());
        self.carry_out();
        worked
    }

    pub fn backup(&mut self) -> String {
        let mut text = String::new();
        self.backup_lacks = run(self.session.back_up(|part| text += &part));
        text
    }

    /// Returns what the player is told.
    pub fn restore(&mut self, backup: &str) -> String {
        let (Ok(message) | Err(message)) = run(self.session.restore(backup.into()));
        self.carry_out();
        message
    }

    /// Games finished, wins and total moves.
    pub fn totals(&self) -> [u64; 3] {
        let totals = self.state().records().totals();
        [totals.finished, totals.wins, totals.moves]
    }

    /// Opens a game of the history in the viewer.
    pub fn watch(&mut self, id: GameId) -> Result<Recording, &'static str> {
        self.act(Action::Visit(Address::Page(Screen::Replay(Source::History(id)))));
        self.state().viewer().unwrap().playback.clone().unwrap().map(|shown| Recording::clone(&shown.recording))
    }

    /// The moves of every game in the history, as the viewer shows them, in an order that two devices share.
    pub fn history(&mut self) -> Vec<String> {
        let (hash, ids) = (self.hash.clone(), self.listed());
        let mut games: Vec<String> =
            ids.into_iter().map(|id| letters(self.watch(id).unwrap().replay.moves())).collect();
        self.go(&hash);
        games.sort();
        games
    }

    /// Newest first.
    pub fn listed(&self) -> Vec<GameId> {
        self.state().records().history(None, Order::Newest).iter().map(|game| game.entry.id).collect()
    }

    /// The move counts of the puzzles and practice games, most recently opened first.
    pub fn side_games(&self) -> Vec<u32> {
        self.state().side_games().iter().map(|(_, game)| game.move_count()).collect()
    }

    /// Opens the review of the open game, and answers for the coach.
    pub fn review(&mut self, accuracy: u8) {
        let (hash, slot) = (self.hash.clone(), self.state().open().slot());
        self.act(Action::Visit(Address::Page(Screen::Review(Source::Slot(slot)))));
        let told = corner::app::view::Reply::Told { telling: String::new(), accuracy: Some(accuracy) };
        self.act(Action::CoachReplied(told));
        self.go(&hash);
    }
}

pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}
