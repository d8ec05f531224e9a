//! The menu of all modes, and of the games that are saved beside them.

use super::Figure;
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::records::Category;
use crate::app::route::{Address, Screen, Source};
use crate::app::store::{Dialog, State};
use crate::app::text::{numbers, words};
use crate::engine::{Board, Cell, Deal, Direction, GameMode, Look, MAX_MOVES, ModeInfo, Ranking, Replay, Setup, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeGroup {
    pub name: &'static str,
    pub cards: Vec<ModeCard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeCard {
    pub address: Address,
    pub name: String,
    pub line: String,
    /// The line in a few words, for a narrow card.
    pub tag: String,
    pub best: Option<String>,
    pub is_waiting: bool,
    pub board: Board,
    pub look: Look,
}

const GROUPS: [&str; 4] = ["The original", "Against the clock", "Neon", "Other boards"];

fn group(mode: &ModeInfo) -> &'static str {
    let [original, limited, neon, other] = GROUPS;
    match mode.look {
        Look::Neon => neon,
        Look::Warm if mode.is_timed() || mode.rules.move_limit < MAX_MOVES => limited,
        Look::Warm if mode.rules.size != Size::FOUR || mode.deal == Deal::Chosen => other,
        Look::Warm => original,
    }
}

fn tag(mode: &ModeInfo) -> String {
    let rules = &mode.rules;
    match mode.deal {
        Deal::Daily => "Same for all".into(),
        Deal::Chosen => "Your seed".into(),
        Deal::Random if mode.ranking == Ranking::Time => "Be quick".into(),
        Deal::Random if rules.stones.is_some() => "Stars, stones".into(),
        Deal::Random if rules.wilds_per_thousand > 0 => "Wild stars".into(),
        Deal::Random if rules.move_limit < MAX_MOVES || mode.is_timed() => "Score high".into(),
        Deal::Random => format!("Make {}", Cell::Tile(rules.goal)),
    }
}

pub fn mode_groups(state: &State) -> Vec<ModeGroup> {
    let cards =
        |name| GameMode::all().filter(|mode| group(mode.info()) == name).map(|mode| mode_card(state, mode)).collect();
    GROUPS.into_iter().map(|name| ModeGroup { name, cards: cards(name) }).collect()
}

fn mode_card(state: &State, mode: GameMode) -> ModeCard {
    let last_chosen =
        || state.side_games().into_iter().find(|(slot, game)| !slot.is_practice() && game.setup.game_mode() == mode);
    let game = state.game(Slot::Own(mode)).or_else(|| last_chosen().map(|(_, game)| game));
    let best = state.records.best(game.map_or(Category::of_mode(mode), |game| Category::of(game.setup)));
    let waiting = game.filter(|game| game.is_waiting());
    // A paused board stays covered here too.
    let shown = waiting.filter(|game| !game.mode().is_timed()).and_then(SavedGame::board);
    ModeCard {
        address: Address::of_mode(mode),
        name: mode.name().into(),
        line: mode.info().summary.into(),
        tag: tag(mode.info()),
        best: Figure::best(mode.info().ranking, &best).map(|best| format!("{} {}", best.label, best.shown)),
        is_waiting: waiting.is_some(),
        board: shown.map_or_else(|| sample_board(mode), |board| board.0.clone()),
        look: mode.info().look,
    }
}

/// The puzzles and practice games, each with the question that deletes it.
pub fn saved_games(state: &State) -> Vec<(Dialog, ModeCard)> {
    let is_out = |setup: Setup| setup.date().is_none_or(|date| date <= state.now.today());
    let card = |(slot, game): (Slot, &SavedGame)| {
        let kind = match slot {
            Slot::Race(_) => "Race",
            Slot::COACHED => "Coached",
            _ if slot.is_puzzle() => "Puzzle",
            _ if game.setup.date().is_some() && state.is_own_daily(game.setup) => "Unfinished",
            _ => "Practice",
        };
        let seed = if game.setup.date().is_some() { String::new() } else { format!(" · seed {}", game.setup.seed()) };
        let shown = game.board().filter(|_| !game.mode().is_timed() || game.outcome.is_some());
        let card = ModeCard {
            address: Address::Game(slot),
            name: words::game_name(game.setup),
            line: format!("{kind}{seed} · {}", numbers::counted(game.move_count().into(), "move")),
            tag: String::new(),
            best: Some(format!("Score {}", numbers::score(game.score()))),
            is_waiting: game.is_waiting(),
            board: shown.map_or_else(|| Board::empty(game.setup.rules().size), |board| board.0.clone()),
            look: game.mode().look,
        };
        (Dialog::DeleteSaved(slot), card)
    };
    state.side_games().into_iter().filter(|(_, game)| is_out(game.setup)).map(card).collect()
}

/// Changes when [`imported`] would, which replays every game and so must not run often.
pub fn imported_key(state: &State) -> (Vec<GameId>, usize) {
    (state.watched.keys().copied().collect(), state.games().count())
}

/// The replays and the games that came from files.
pub fn imported(state: &State) -> Vec<(Dialog, ModeCard)> {
    let replay = |&id: &GameId| {
        let replay = state.recording(Source::Imported(id))?.replay;
        let card = ModeCard {
            address: Address::Page(Screen::Replay(Source::Imported(id))),
            name: "Replay".into(),
            line: numbers::counted(replay.moves().len() as u64, "move"),
            tag: String::new(),
            best: Some(format!("Score {}", numbers::score(replay.score()))),
            is_waiting: false,
            board: replay.board().clone(),
            look: Look::Warm,
        };
        Some((Dialog::DeleteImported(id), card))
    };
    let mut games = saved_games(state);
    games.retain(
        |(question, _)| matches!(question, Dialog::DeleteSaved(slot @ Slot::Copy(_)) if *slot != Slot::COACHED),
    );
    games.extend(state.watched.keys().filter_map(replay));
    games
}

/// What the mode looks like some way in. No real Daily is from 1970, so this shows nothing of one.
fn sample_board(mode: GameMode) -> Board {
    let mut replay = Replay::seeded(mode.fresh(mode.id().bytes().map(u32::from).sum(), chrono::NaiveDate::default()));
    let ways = [Direction::Down, Direction::Left, Direction::Down, Direction::Right];
    for direction in ways.into_iter().cycle().take(replay.board().size().area() * 6) {
        let _ = replay.play(direction);
    }
    replay.board().clone()
}
