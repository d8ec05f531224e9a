use std::cell::{Ref, RefCell};
use std::rc::Rc;

use chrono::NaiveDate;
use corner::app::coaching::{Reply, Worker};
use corner::app::game::{GameId, MoveLog, SavedGame};
use corner::app::records::Order;
use corner::app::route::{Address, Screen, Source};
use corner::app::storage::{Archive, Platform, Session, Storage};
use corner::app::store::select::{self, NoticeKind};
use corner::app::store::{Action, Dialog, Effect, LearnAction, Now, Phase, State, Trouble};
use corner::app::view::Playback;
use corner::coach::Coach;
use corner::engine::Direction;
use corner::formats::{Recording, verify, write_game_file};
use futures_util::FutureExt;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::memory_storage::Fault;
use crate::memory_storage::{MemoryArchive, MemoryStorage};

/// A game of `games.json`, by its name.
pub fn vector(name: &str) -> Recording {
    let games: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../data/games.json")).unwrap();
    verify(
        games.iter().find(|game| game["name"] == name).unwrap()["file"]
            .to_string()
            .as_bytes(),
    )
    .unwrap()
}

/// Unix milliseconds of a UTC date and time.
pub fn at(date: &str, hour: u32, minute: u32) -> i64 {
    date.parse::<NaiveDate>()
        .unwrap()
        .and_hms_opt(hour, minute, 0)
        .unwrap()
        .and_utc()
        .timestamp_millis()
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
        let now = Now {
            unix_ms: at("2026-12-25", 12, 0),
            steady_ms: 1000,
            seed: 3,
            id: first_id,
            zone_ms: 0,
        };
        Rc::new(Self {
            now: RefCell::new(now),
            ..Self::default()
        })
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

    /// Starts as the page does, up to the moment at which it can be played. The archive has not answered yet.
    pub fn start(self: &Rc<Self>, hash: &str) -> Tab {
        let session = Session::new(
            Browser {
                device: self.clone(),
                effects: RefCell::default(),
            },
            SITE.into(),
        );
        session.start();
        let mut tab = Tab {
            device: self.clone(),
            session,
            hash: hash.into(),
            effects: Vec::new(),
            is_backup_whole: true,
        };
        tab.session.dispatch(Action::Open(hash.into()));
        tab.follow_address();
        tab
    }

    /// Starts, and lets the archive answer.
    pub fn open(self: &Rc<Self>, hash: &str) -> Tab {
        let mut tab = self.start(hash);
        tab.sync();
        tab
    }

    /// localStorage's values whose keys start with this.
    pub fn stored(&self, prefix: &str) -> Vec<(String, String)> {
        self.storage
            .values
            .borrow()
            .clone()
            .into_iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .collect()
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
    job.now_or_never()
        .expect("the archive in memory answers at once")
}

pub struct Tab {
    pub device: Rc<Device>,
    pub session: Session<Browser>,
    pub hash: String,
    /// Those of the latest action that only a browser could carry out.
    pub effects: Vec<Effect>,
    pub is_backup_whole: bool,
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

    fn follow_address(&mut self) {
        for effect in self.session.platform().effects.take() {
            if let Effect::Navigate { hash, .. } = effect {
                self.hash = hash;
            }
        }
    }

    fn carry_out(&mut self) {
        loop {
            if self.session.is_awaited() {
                let _ = run(self.session.sync());
            }
            let effects = self.session.platform().effects.take();
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                match effect {
                    Effect::Navigate { hash, .. } => self.hash = hash,
                    Effect::Keep(facts) => run(self.session.keep(facts)),
                    Effect::Restore(bytes) => run(self.session.restore_bytes(&bytes)),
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

    pub fn log(&self) -> MoveLog {
        self.state().open().log().clone()
    }

    /// The open game's moves, as letters.
    pub fn line(&self) -> String {
        letters(self.log().moves())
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
        select::notices(&self.state())
            .into_iter()
            .map(|notice| notice.kind)
            .collect()
    }

    pub fn play(&mut self, moves: &[Direction]) {
        moves
            .iter()
            .for_each(|&direction| self.act(Action::Move(direction)));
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
        self.cycle_through(
            [
                Direction::Left,
                Direction::Down,
                Direction::Right,
                Direction::Up,
            ],
            count,
        );
    }

    pub fn play_out(&mut self) {
        self.cycle(u32::MAX);
    }

    pub fn cycle_differently(&mut self, count: u32) {
        self.cycle_through(
            [
                Direction::Up,
                Direction::Right,
                Direction::Down,
                Direction::Left,
            ],
            count,
        );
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
        self.act(Action::ShowDialog(Dialog::Delete(id)));
        self.act(Action::Confirm);
    }

    /// Takes in what other tabs wrote, and runs the archive's protocol until nothing is due. Says whether it worked.
    pub fn sync(&mut self) -> bool {
        self.session.catch_up();
        let mut worked = run(self.session.sync()).is_ok();
        for _ in 0..5 {
            worked =
                worked && (self.session.urgency().is_none() || run(self.session.sync()).is_ok());
        }
        assert!(
            !worked || self.session.urgency().is_none(),
            "the archive's protocol does not come to rest"
        );
        self.carry_out();
        worked
    }

    pub fn backup(&mut self) -> String {
        let mut text = String::new();
        self.is_backup_whole = run(self.session.back_up(|part| text += &part));
        text
    }

    /// Returns what the player is told.
    pub fn restore(&mut self, backup: &str) -> String {
        self.choose_files(&[("backup.json", backup.into())]);
        let state = self.state();
        state.problem().or(state.toast()).unwrap().into()
    }

    /// Imports files, each with its name.
    pub fn choose_files(&mut self, files: &[(&str, Vec<u8>)]) {
        self.act(Action::ChooseFiles(
            files.iter().map(|(name, _)| (*name).into()).collect(),
        ));
        while let Some(Effect::ReadFile(index)) = self.effects.pop() {
            run(self.session.open_file(&files[index].1));
            self.carry_out();
        }
    }

    /// Games finished, wins and total moves.
    pub fn totals(&self) -> [u64; 3] {
        let totals = self.state().records().totals();
        [totals.finished, totals.wins, totals.moves]
    }

    /// What the viewer shows.
    pub fn playback(&self) -> Playback {
        self.state().viewer().unwrap().shown().unwrap().clone()
    }

    /// Opens a game of the history in the viewer.
    pub fn watch(&mut self, id: GameId) -> Result<Recording, Trouble> {
        self.act(Action::Visit(Address::Page(Screen::Replay(
            Source::History(id),
        ))));
        self.state()
            .viewer()
            .unwrap()
            .playback
            .clone()
            .unwrap()
            .map(|shown| Recording::clone(&shown.recording))
    }

    /// The moves of every game in the history, as the viewer shows them, in an order that two devices share.
    pub fn history(&mut self) -> Vec<String> {
        let hash = self.hash.clone();
        let ids = self.listed();
        let mut games: Vec<String> = ids
            .into_iter()
            .map(|id| letters(self.watch(id).unwrap().replay.moves()))
            .collect();
        self.go(&hash);
        games.sort();
        games
    }

    /// Newest first.
    pub fn listed(&self) -> Vec<GameId> {
        self.state()
            .records()
            .history(None, Order::Newest)
            .iter()
            .map(|game| game.entry.id())
            .collect()
    }

    /// The move counts of the puzzles and practice games, most recently opened first.
    pub fn side_games(&self) -> Vec<u32> {
        self.state()
            .side_games()
            .iter()
            .map(|game| game.move_count())
            .collect()
    }

    /// Lets the coach answer all that the latest action asked, and all that its answers lead to. Returns its replies.
    pub fn let_coach_answer(&mut self) -> Vec<Reply> {
        thread_local! {
            static WORKER: RefCell<Worker> =
                RefCell::new(Worker::new(Coach::load(include_bytes!("../../static/coach/weights.bin")).unwrap()));
        }
        let mut replies = Vec::new();
        let mut effects = std::mem::take(&mut self.effects);
        while let Some(effect) = effects.pop() {
            let Effect::AskCoach(request) = effect else {
                continue;
            };
            WORKER.with_borrow_mut(|worker| {
                worker.begin(through_json(&request));
                while worker.is_busy() {
                    let Some(reply) = worker.step() else { continue };
                    self.act(Action::CoachReplied(through_json(&reply)));
                    effects.append(&mut self.effects);
                    replies.push(reply);
                }
            });
        }
        replies
    }

    pub fn open_review(&mut self) {
        let slot = self.state().open().slot();
        self.act(Action::Visit(Address::Page(Screen::Review(Source::Slot(
            slot,
        )))));
    }

    /// Reviews the open game, comes back to it, and returns its accuracy.
    pub fn review(&mut self) -> u8 {
        let hash = self.hash.clone();
        self.open_review();
        self.let_coach_answer();
        let accuracy = self
            .state()
            .review()
            .unwrap()
            .story
            .as_ref()
            .unwrap()
            .accuracy;
        self.go(&hash);
        accuracy
    }

    /// Tries each swipe in turn, until one is right.
    pub fn solve(&mut self) {
        for direction in Direction::ALL {
            if !self.state().activity().exercise().unwrap().is_solved() {
                self.act(Action::Learn(LearnAction::TryAgain));
                self.act(Action::Move(direction));
            }
        }
    }

    /// Answers each board of the open lesson rightly.
    pub fn finish_lesson(&mut self) {
        while self.state().activity().exercise().is_some() {
            self.solve();
            self.act(Action::Learn(LearnAction::Next));
        }
    }
}

fn through_json<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}
