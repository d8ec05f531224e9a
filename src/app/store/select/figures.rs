//! The figures above and below the board.

use crate::app::game::{Best, Challenge, Finish, ranking};
use crate::app::records::Medal;
use crate::app::store::{LastEvent, State};
use crate::app::text::{numbers, words};
use crate::engine::{Board, Cell, MAX_MOVES, Ranking, Score, Setup};
use crate::t;

/// From here on a countdown is drawn as urgent.
const LAST_SECONDS_MS: u64 = 10_000;
/// The exponent of 128, the first tile worth working toward.
const FIRST_TARGET: u32 = 7;

/// A figure shown short, with its exact value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Its name in the page's markup.
    pub id: &'static str,
    pub label: String,
    pub shown: String,
    pub exact: String,
}

impl Figure {
    pub(super) fn points(id: &'static str, label: String, score: &Score) -> Self {
        Self {
            id,
            label,
            shown: numbers::score(score),
            exact: score.to_string(),
        }
    }

    pub(super) fn tile(id: &'static str, label: String, exponent: u32) -> Self {
        match exponent {
            0 => Self::count(id, label, 0),
            _ => Self {
                id,
                label,
                shown: numbers::tile(exponent, 6),
                exact: Cell::Tile(exponent).to_string(),
            },
        }
    }

    pub(super) fn time(id: &'static str, label: String, ms: u64) -> Self {
        Self {
            id,
            label,
            shown: numbers::stopwatch(ms),
            exact: ms.to_string(),
        }
    }

    /// What a result is ranked by.
    pub(super) fn of(setup: Setup, finish: &Finish) -> Self {
        match ranking::time(setup, finish) {
            Some(ms) => Self::time("elapsed", t!("label-time"), ms),
            None if setup.info().ranking == Ranking::LargestTile => {
                Self::tile("largest", t!("label-largest-tile"), finish.largest())
            }
            None if setup.info().ranking == Ranking::Time => Self {
                shown: t!("no-time"),
                ..Self::time("elapsed", t!("label-time"), finish.elapsed_ms)
            },
            None => Self::points("score", t!("label-score"), &finish.score),
        }
    }

    /// `None` until there is one.
    pub fn best(ranking: Ranking, best: &Best) -> Option<Self> {
        match ranking {
            Ranking::Time => best.time.map(|ms| Self::time("best", t!("label-best"), ms)),
            _ if best.score.is_zero() => None,
            Ranking::Score => Some(Self::points("best", t!("label-best"), &best.score)),
            Ranking::LargestTile => Some(Self::tile("best", t!("label-best-tile"), best.tile)),
        }
    }

    fn to_beat(Challenge { setup, finish, .. }: &Challenge) -> Self {
        Self {
            id: "rival",
            label: t!("label-to-beat"),
            exact: finish.score.to_string(),
            ..Self::of(*setup, finish)
        }
    }

    fn time_left(ms: u64) -> Self {
        Self {
            id: "limit",
            label: t!("label-time-left"),
            shown: numbers::countdown(ms),
            exact: ms.to_string(),
        }
    }

    fn count(id: &'static str, label: String, count: u32) -> Self {
        Self {
            id,
            label,
            shown: numbers::grouped(&count),
            exact: count.to_string(),
        }
    }

    /// The whole value, where the one shown is cut short.
    pub fn tooltip(&self) -> Option<String> {
        let is_short = self
            .shown
            .contains(|letter: char| letter.is_alphabetic() || "×⁰¹²³⁴⁵⁶⁷⁸⁹".contains(letter));
        is_short.then(|| numbers::grouped(&self.exact))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    /// The clock in a timed game, and otherwise what the mode is ranked by.
    pub lead: Figure,
    pub others: Vec<Figure>,
    pub is_urgent: bool,
    /// The latest move's number and points.
    pub gain: Option<(u32, Score)>,
}

pub fn scores(state: &State) -> Scores {
    let open = &state.open;
    let game = &open.game;
    let mut figures = ranked_figures(state);
    if let Some(challenge) = open.challenge() {
        figures.push(Figure::to_beat(challenge));
    }
    let time_limit = game.mode().time_limit_ms;
    let time_left = time_limit.map(|limit| limit.saturating_sub(open.elapsed_ms()));
    let move_limit = open.replay.rules().move_limit;
    if let Some(ms) = time_left {
        figures.insert(0, Figure::time_left(ms));
    } else if move_limit < MAX_MOVES {
        let moves = move_limit - game.move_count();
        figures.insert(1, Figure::count("limit", t!("label-moves-left"), moves));
    }
    let gain = match &open.last_event {
        LastEvent::Moved(report) if !report.slide.merges.is_empty() => {
            Some((game.move_count(), report.slide.points()))
        }
        _ => None,
    };
    let is_urgent = open.is_running() && time_left.is_some_and(|left| left <= LAST_SECONDS_MS);
    Scores {
        lead: figures.remove(0),
        others: figures,
        is_urgent,
        gain,
    }
}

/// The figure that ranks this mode comes first, and the best comes last. The score is always among them.
fn ranked_figures(state: &State) -> Vec<Figure> {
    let open = &state.open;
    let best = state.best();
    let score = Figure::points("score", t!("label-score"), open.game.score());
    match open.mode().ranking {
        Ranking::Score => vec![score, Figure::points("best", t!("label-best"), &best.score)],
        Ranking::Time => {
            let mut clock = Figure::time("elapsed", t!("label-time"), open.elapsed_ms());
            // A running clock is drawn once a second, and hundredths would seem to stutter.
            if open.is_running() {
                clock.shown = numbers::clock(open.elapsed_ms());
            }
            let best = Figure::best(Ranking::Time, &best).unwrap_or_else(|| Figure {
                shown: "–".into(),
                ..Figure::count("best", t!("label-best"), 0)
            });
            vec![clock, score, best]
        }
        Ranking::LargestTile => vec![
            Figure::tile("largest", t!("label-largest-tile"), open.game.largest()),
            score,
            Figure::tile("best", t!("label-best-tile"), best.tile),
        ],
    }
}

/// The way to the next large tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Absent where it is the figure that leads.
    pub largest: Option<Figure>,
    pub moves: Figure,
    pub move_count: u32,
    /// Absent where it is the figure that leads.
    pub elapsed: Option<Figure>,
    /// What a Daily has earned, and what comes next.
    pub medal: Option<String>,
    /// An exponent.
    pub next: u32,
    pub percent: u32,
}

/// The next large tile's exponent, and how much of what it still needs is on the board, in percent.
fn next_tile(board: &Board, first_target: u32) -> (u32, u32) {
    const WHOLE: u64 = 1 << 20;
    let next = board.largest().saturating_add(1).max(first_target);
    let share = |cell: &Cell| {
        cell.exponent()
            .and_then(|exponent| WHOLE.checked_shr(next - exponent))
    };
    let sum = board.cells().iter().filter_map(share).sum::<u64>();
    let made = if next > first_target { WHOLE / 2 } else { 0 };
    (
        next,
        (sum.saturating_sub(made) * 100 / (WHOLE - made)) as u32,
    )
}

fn medal_line(setup: Setup, largest: u32) -> Option<String> {
    let next = Medal::next(setup, largest).map(|next| {
        t!(
            "medal-next",
            medal = words::medal(next),
            tile = Cell::Tile(next.exponent).to_string()
        )
    });
    match (Medal::earned(setup, largest).map(words::medal), next) {
        (Some(medal), Some(next)) => Some(words::facts([medal, next])),
        (Some(medal), None) => Some(t!("medal-earned", medal = medal)),
        (None, next) => next,
    }
}

pub fn progress(state: &State) -> Progress {
    let game = &state.open.game;
    let elapsed_ms = state.open.elapsed_ms();
    // A Daily works toward its first medal, which the words beside the bar name.
    let first_target = Medal::next(game.setup, 0).map_or(FIRST_TARGET, |medal| medal.exponent);
    let (next, percent) = next_tile(state.open.replay.board(), first_target);
    let is_solved = game.won && game.setup.rules().stops_at_goal;
    Progress {
        largest: (game.mode().ranking != Ranking::LargestTile)
            .then(|| Figure::tile("largest", t!("label-largest"), game.largest())),
        moves: Figure::count("moves", t!("label-moves"), game.move_count()),
        elapsed: (game.mode().ranking != Ranking::Time).then(|| Figure {
            shown: numbers::clock(elapsed_ms),
            ..Figure::time("elapsed", t!("label-time"), elapsed_ms)
        }),
        move_count: game.move_count(),
        medal: medal_line(game.setup, game.largest()),
        next: if is_solved {
            game.setup.rules().goal
        } else {
            next
        },
        // The bar is never full before the tile is made, and steps of 4 spare most moves a redraw of it.
        percent: if is_solved {
            100
        } else {
            percent.min(96) / 4 * 4
        },
    }
}
