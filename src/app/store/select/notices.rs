//! Problems and news, over whatever screen is open.

use crate::app::facts::Damage;
use crate::app::game::Slot;
use crate::app::route::Screen;
use crate::app::store::{ArchiveStatus, Damaged, State, Trouble};
use crate::app::text::coach;

/// The note on clearing waits until there is this much to lose.
const GAMES_WORTH_A_NOTE: usize = 5;

const CLEARING: &str = "This browser may erase your records if it needs room or you stay away. A backup keeps them safe.";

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
        (NoticeKind::Objection, objection(state).filter(|_| !state.shows_result())),
        (NoticeKind::Damage, state.damage_notice()),
        (NoticeKind::Unsaved, health.has_unsaved.then(|| unsaved_notice(state).into())),
        (
            NoticeKind::ArchiveFailing,
            (health.archive == ArchiveStatus::Failing && !health.has_unsaved).then(|| {
                "The browser will not open or store the history, so games may be missing from it. Trying again…".into()
            }),
        ),
        (
            NoticeKind::MayBeCleared,
            (state.screen == Screen::Records && may_be_cleared(state, 1)).then(|| CLEARING.into()),
        ),
        (
            NoticeKind::Update,
            (state.update_ready && !(state.open.is_running() && state.open.mode().is_timed()))
                .then(|| "A new release is ready. Updating keeps your game.".into()),
        ),
    ];
    let shown = notices
        .into_iter()
        .filter(|(kind, _)| !state.dismissed.contains(kind));
    shown
        .filter_map(|(kind, text)| Some(Notice { kind, text: text? }))
        .collect()
}

/// A result shows it in its own dialog.
pub fn objection(state: &State) -> Option<String> {
    state.objection().map(coach::objection)
}

fn unsaved_notice(state: &State) -> &'static str {
    if state.health.archive == ArchiveStatus::Failing {
        "This game is not being saved: the browser’s storage is blocked or full."
    } else {
        "Moves are not being saved at once: some of the browser’s storage is blocked or full. Closing the tab may lose the last few."
    }
}

fn may_be_cleared(state: &State, games: usize) -> bool {
    let mut finished = state
        .records
        .entries()
        .filter(|entry| entry.tally.is_finished);
    state.health.may_be_cleared
        && !state.recent().knows_of_clearing
        && finished.nth(games - 1).is_some()
}

/// For the result of one game, after which it is not said there again.
pub fn clearing_note(state: &State) -> Option<&'static str> {
    let is_due =
        may_be_cleared(state, GAMES_WORTH_A_NOTE) && !may_be_cleared(state, GAMES_WORTH_A_NOTE + 1);
    (is_due && !state.open.slot().is_practice()).then_some(CLEARING)
}

impl State {
    /// A game is reported where it would be open, and anything else on the pages that list games.
    pub fn damage_notice(&self) -> Option<String> {
        let slot = self.open.slot();
        let is_unplayed = self.screen == Screen::Play && self.open.game.is_untouched();
        let of_open_slot = self
            .damaged
            .iter()
            .find(|damaged| damaged.slot == Some(slot))
            .copied();
        let unopened = (self.open.trouble == Some(Trouble::Damaged)).then_some(Damaged {
            slot: Some(slot),
            damage: Damage::Unreadable,
        });
        let lists_games = matches!(self.screen, Screen::Records | Screen::History);
        let damaged = match unopened.or(of_open_slot) {
            Some(damaged) if is_unplayed => damaged,
            _ => *self.damaged.first().filter(|_| lists_games)?,
        };
        let what = match damaged.slot {
            Some(Slot::Own(mode)) => format!("The save of your {} game", mode.name()),
            Some(slot) if slot.is_puzzle() => "The save of a puzzle".into(),
            Some(_) => "The save of a practice game".into(),
            None => "Something that was saved here".into(),
        };
        Some(match damaged.damage {
            Damage::NewerRelease => {
                format!(
                    "{what} comes from a newer release. It is kept untouched: update to open it."
                )
            }
            Damage::Unreadable => {
                format!("{what} is damaged, so it cannot be shown. It is kept untouched.")
            }
        })
    }
}
