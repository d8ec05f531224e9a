//! Subscriptions. A move redraws the board and the figures, a tick only the clocks, and little else redraws the rest.

use corner::game::GameId;
use corner::session::Session;
use corner::store::{Action, Phase};
use yew::prelude::*;

use super::host;

/// How much has changed. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Watch {
    Clock,
    Moves,
    Frame,
}

impl Watch {
    pub(super) fn changed_by(action: &Action) -> Self {
        match action {
            Action::Tick => Self::Clock,
            Action::Move(_) | Action::Undo => Self::Moves,
            _ => Self::Frame,
        }
    }
}

/// All that a move, an undo or a tick can change outside the board and the figures.
#[derive(PartialEq, Eq)]
pub(super) struct Outline {
    game: GameId,
    phase: Phase,
    flags: [bool; 6],
    news_count: u32,
}

impl Outline {
    pub fn of(session: &Session) -> Self {
        let (state, table) = (session.state(), &session.state().table);
        Self {
            game: table.game.id,
            phase: table.phase(),
            flags: [
                table.can_undo(),
                table.game.is_waiting(),
                table.result_open,
                table.just_won,
                state.problem.is_some(),
                session.is_saved(),
            ],
            news_count: session.news_count(),
        }
    }
}

#[derive(Default)]
pub(super) struct Watchers {
    list: Vec<(u32, Watch, UseForceUpdateHandle)>,
    next_id: u32,
}

pub(super) fn notify(changed: Watch) {
    let watchers = host().watchers.borrow().list.clone();
    for (_, _, redraw) in watchers.iter().filter(|(_, watch, _)| *watch <= changed) {
        redraw.force_update();
    }
}

struct Subscription(u32);

impl Drop for Subscription {
    fn drop(&mut self) {
        host().watchers.borrow_mut().list.retain(|(id, ..)| *id != self.0);
    }
}

/// Redraws the component whenever this much, or more, has changed.
#[hook]
pub fn use_store(watch: Watch) {
    let redraw = use_force_update();
    use_ref(|| {
        let mut watchers = host().watchers.borrow_mut();
        watchers.next_id += 1;
        let id = watchers.next_id;
        watchers.list.push((id, watch, redraw));
        Subscription(id)
    });
}
