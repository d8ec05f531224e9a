use litemap::LiteMap;

use super::coach::CoachLine;
use super::import::Importing;
use super::learn::Learning;
use super::select::NoticeKind;
use super::{Dialog, Now, OpenGame, Viewer};
use crate::app::game::{Challenge, GameId, SavedGame, Slot};
use crate::app::records::{Best, Category, Order, Records};
use crate::app::route::{Screen, Source};
use crate::app::schema::{Damage, Key, Recent, Settings, encode, encode_settings, encode_whole_game};
use crate::app::set::Set;
use crate::engine::{GameMode, Mode};
use crate::formats::{Recording, verify};

/// Everything that the page shows or decides by.
pub struct State {
    pub(super) now: Now,
    /// The page's address without its hash, for links.
    pub(super) site: String,
    pub(super) screen: Screen,
    pub(super) is_hidden: bool,

    pub(super) open: OpenGame,
    /// Every saved game but the open one.
    pub(super) closed: LiteMap<Slot, SavedGame>,
    /// The encoded challenge that each slot is played against.
    pub(super) rivals: LiteMap<Slot, String>,
    pub(super) verdicts: LiteMap<GameId, i32>,
    /// The text of each imported `.vrs` replay.
    pub(super) watched: LiteMap<GameId, String>,
    pub(super) records: Records,
    pub(super) settings: Settings,
    pub(super) recent: Recent,
    /// Stored values that cannot be read. Nothing is written over them.
    pub(super) damaged: LiteMap<Key, Damage>,
    pub(super) health: Health,

    /// Any but the result, which belongs to the open game and can lie under another.
    pub(super) dialog: Option<Dialog>,
    pub(super) problem: Option<String>,
    /// With the steady time at which it goes.
    pub(super) toast: Option<(String, u64)>,
    pub(super) dismissed: Set<NoticeKind>,
    pub(super) update_ready: bool,
    pub(super) history_filter: HistoryFilter,
    pub(super) viewer: Option<Viewer>,
    pub(super) coach: CoachLine,
    pub(super) learning: Learning,
    pub(super) importing: Importing,
    /// A game of the history that is being fetched for export.
    pub(super) exporting: Option<GameId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub has_unsaved: bool,
    pub archive: ArchiveStatus,
    /// The browser would not promise to keep the site's data.
    pub may_be_cleared: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArchiveStatus {
    #[default]
    Unread,
    Working,
    Failing,
}

/// It outlives the list, so that coming back from a replay finds the list as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryFilter {
    pub mode: Option<GameMode>,
    pub order: Order,
    /// The exponent of a tile that a game must have made.
    pub reached: u32,
    pub extra_pages: usize,
    /// How far down the page was scrolled, in pixels.
    pub scroll: u32,
}

impl State {
    /// A first visit: a new game of Classic, which gives way to whatever is stored.
    pub fn new(site: String, now: Now) -> Self {
        let classic = GameMode::of(Mode::Classic);
        Self {
            now,
            site,
            screen: Screen::Play,
            is_hidden: false,
            open: OpenGame::deal(Slot::Own(classic), classic.fresh(now.seed, now.today()), now),
            closed: LiteMap::new(),
            rivals: LiteMap::new(),
            verdicts: LiteMap::new(),
            watched: LiteMap::new(),
            records: Records::default(),
            settings: Settings::default(),
            recent: Recent::default(),
            damaged: LiteMap::new(),
            health: Health::default(),
            dialog: None,
            problem: None,
            toast: None,
            dismissed: Set::default(),
            update_ready: false,
            history_filter: HistoryFilter::default(),
            viewer: None,
            coach: CoachLine::default(),
            learning: Learning::default(),
            importing: Importing::default(),
            exporting: None,
        }
    }

    /// The moment of the latest action.
    pub fn now(&self) -> Now {
        self.now
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn open(&self) -> &OpenGame {
        &self.open
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn health(&self) -> Health {
        self.health
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn history_filter(&self) -> HistoryFilter {
        self.history_filter
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref()
    }

    /// Every saved game, the open one first.
    pub fn games(&self) -> impl Iterator<Item = (Slot, &SavedGame)> {
        std::iter::once((self.open.slot, &self.open.game)).chain(self.closed.iter().map(|(slot, game)| (*slot, game)))
    }

    pub fn game(&self, slot: Slot) -> Option<&SavedGame> {
        if slot == self.open.slot { Some(&self.open.game) } else { self.closed.get(&slot) }
    }

    /// The saved puzzles and practice games, most recently opened first.
    pub fn side_games(&self) -> Vec<(Slot, &SavedGame)> {
        let opened = self.recent.slots.iter().filter_map(|&slot| Some((slot, self.game(slot)?)));
        let never_opened = self.games().filter(|(slot, _)| !self.recent.slots.contains(slot));
        opened.chain(never_opened).filter(|(slot, _)| !slot.is_own()).collect()
    }

    /// The bests of the open game's category.
    pub fn best(&self) -> Best {
        self.records.best(Category::of(self.open.game.setup))
    }

    /// Whether a game from elsewhere can have this slot without costing the player a running game.
    pub(in crate::app) fn has_room(&self, slot: Slot, is_over: bool) -> bool {
        let gives_way = |here: &SavedGame| here.is_untouched() || !is_over && here.outcome.is_some() && slot.is_own();
        self.game(slot).is_none_or(gives_way) && !self.is_damaged(Key::Game(slot))
    }

    /// The game for the viewer, unless it is in the archive, gone or damaged.
    pub fn recording(&self, source: Source) -> Option<Recording> {
        match source {
            Source::History(id) => {
                let (slot, game) = self.games().find(|(slot, game)| !slot.is_practice() && game.id == id)?;
                let listed = &self.records.entry(id).filter(|entry| !entry.deleted)?.finish;
                (listed.is_none() || game.is_replay() && game.finish == *listed)
                    .then(|| self.recording(Source::Slot(slot)))?
            }
            Source::Slot(slot) => {
                let game = self.game(slot)?;
                Some(game.recording(game.replay(Some(&self.open.replay))?))
            }
            Source::Rival(slot) => {
                Challenge::read(self.rivals.get(&slot)?).ok()?.recording.map(std::rc::Rc::unwrap_or_clone)
            }
            Source::Imported(id) => verify(self.watched.get(&id)?.as_bytes()).ok(),
        }
    }

    pub fn is_damaged(&self, key: Key) -> bool {
        self.damaged.contains_key(&key)
    }

    pub(in crate::app) fn is_unreadable(&self, key: Key) -> bool {
        self.damaged.get(&key) == Some(&Damage::Unreadable)
    }

    /// The stored form of what the state holds under a key, with a game in one piece.
    pub(in crate::app) fn stored(&self, key: Key) -> Option<String> {
        match key {
            Key::Settings => Some(encode_settings(&self.settings)),
            Key::Recent => Some(encode(key, &self.recent)),
            Key::Best(category) => Some(encode(key, &self.records.best(category))),
            Key::Game(slot) => self.game(slot).map(|game| encode_whole_game(key, game)),
            Key::Rival(slot) => self.rivals.get(&slot).map(|challenge| encode(key, challenge)),
            Key::Notes => Some(encode(key, &self.learning.notes)),
            Key::Verdict(id) => self.verdicts.get(&id).map(|verdict| encode(key, verdict)),
            Key::Watched(id) => self.watched.get(&id).map(|text| encode(key, text)),
            Key::Entry(id) | Key::LaterEntry(id) => self.records.entry(id).map(|entry| encode(key, entry)),
            Key::Replay(_) => None,
        }
    }

    /// The keys of all that belongs in a backup, except what the archive holds.
    pub(in crate::app) fn backup_keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::Settings, Key::Notes];
        keys.extend(self.watched.keys().copied().map(Key::Watched));
        keys.extend(self.verdicts.keys().copied().map(Key::Verdict));
        keys.extend(self.records.bests().into_iter().map(|(category, _)| Key::Best(category)));
        keys.extend(self.games().flat_map(|(slot, _)| [Key::Game(slot), Key::Rival(slot)]));
        keys
    }
}
