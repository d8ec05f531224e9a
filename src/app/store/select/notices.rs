//! Problems and news, over whatever screen is open.

use crate::app::route::Screen;
use crate::app::schema::{Damage, Key};
use crate::app::store::{ArchiveStatus, State};

/// Away from the records, the note on clearing waits until there is this much to lose.
const GAMES_WORTH_A_NOTE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoticeKind {
    Problem,
    /// From the coach, in its game.
    Objection,
    Damage,
    Unsaved,
    ArchiveFailing,
    MayBeCleared,
    Update,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: String,
}

impl NoticeKind {
    pub fn is_alert(self) -> bool {
        !matches!(self, Self::Objection | Self::MayBeCleared | Self::Update)
    }
}

pub fn notices(state: &State) -> Vec<Notice> {
    let health = state.health;
    let notices = [
        (NoticeKind::Problem, state.problem.clone()),
        (NoticeKind::Objection, state.learning.objection.as_ref().map(|(_, text)| text.clone())),
        (NoticeKind::Damage, state.damage_notice()),
        (
            NoticeKind::Unsaved,
            health
                .has_unsaved
                .then(|| "This game is not being saved: the browser’s storage is blocked or full.".into()),
        ),
        (
            NoticeKind::ArchiveFailing,
            (health.archive == ArchiveStatus::Failing && !health.has_unsaved).then(|| {
                "The browser will not open or store the history, so games may be missing from it. Trying again…".into()
            }),
        ),
        (
            NoticeKind::MayBeCleared,
            warns_of_clearing(state).then(|| {
                "This browser may erase your records, as Safari does after seven days away. To keep them: save a \
                 backup, add the game to your home screen, and restore the backup there."
                    .into()
            }),
        ),
        (
            NoticeKind::Update,
            (state.update_ready && !(state.open.is_running() && state.open.mode().is_timed()))
                .then(|| "A new release is ready. Updating keeps your game.".into()),
        ),
    ];
    let shown = notices.into_iter().filter(|(kind, _)| !state.dismissed.contains(kind));
    shown.filter_map(|(kind, text)| Some(Notice { kind, text: text? })).collect()
}

fn warns_of_clearing(state: &State) -> bool {
    let enough = match state.screen {
        Screen::Records => 1,
        Screen::Play if state.open.game.is_untouched() && !state.open.game.started => GAMES_WORTH_A_NOTE,
        _ => return false,
    };
    let mut finished = state.records.entries().filter(|entry| entry.finish.is_some());
    state.health.may_be_cleared && !state.recent.knows_of_clearing && finished.nth(enough - 1).is_some()
}

impl State {
    /// A game is reported where it would be open, and the archive's values on the pages that list them.
    pub fn damage_notice(&self) -> Option<String> {
        let open_key = Key::Game(self.open.slot);
        let lists_games = matches!(self.screen, Screen::Records | Screen::History);
        let is_relevant = |key: &Key| !matches!(key, Key::Game(_)) && (lists_games || !key.is_archived());
        let of_open_game = self.damaged.get(&open_key).map(|damage| (&open_key, damage));
        let (key, damage) = of_open_game.or_else(|| self.damaged.iter().find(|(key, _)| is_relevant(key)))?;
        let what = format!("The save of {} {}", if key.is_archived() { "a" } else { "your" }, key.describe());
        Some(match damage {
            Damage::NewerRelease => {
                format!("{what} comes from a newer release. It is kept untouched: update to open it.")
            }
            Damage::Unreadable if key.is_archived() => {
                format!("{what} is damaged. It is kept untouched, but not listed.")
            }
            Damage::Unreadable if *key == open_key => {
                format!("{what} is damaged. It stays untouched until New game. Until then, this game is not saved.")
            }
            Damage::Unreadable => format!("{what} is damaged. It stays untouched until New game."),
        })
    }
}
