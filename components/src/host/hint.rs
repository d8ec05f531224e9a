//! The coach's advice for the board on the table.

use corner::coach::{Advice, Position};
use corner::coaching::Reply;
use corner::store::{Action, State};

use super::{change_overlay, dispatch, overlay, report, state};
use crate::browser::coach::{self, Job, Task};
use crate::browser::today;

pub struct Hint {
    position: Position,
    status: HintStatus,
    job: Option<Job>,
}

#[derive(Clone, Copy)]
pub enum HintStatus {
    Thinking,
    Downloading(u32),
    Ready(Advice),
}

/// A hint shows only on the position that it was asked for.
pub fn status(state: &State) -> Option<HintStatus> {
    let overlay = overlay();
    let hint = overlay.hint.as_ref()?;
    let is_current = state.can_hint(today()) && Position::from_board(state.table.replay.board()) == Some(hint.position);
    let is_paid_for = state.table.game.hinted || !matches!(hint.status, HintStatus::Ready(_));
    (is_current && is_paid_for).then_some(hint.status)
}

pub fn ask() {
    let Some(position) = Position::from_board(state().table.replay.board()) else { return };
    dispatch(Action::Report(None));
    change_overlay(|overlay| overlay.hint = Some(Hint { position, status: HintStatus::Thinking, job: None }));
    let job = coach::ask(Task::Hint(position), receive.into());
    change_overlay(|overlay| {
        if let Some(hint) = &mut overlay.hint {
            hint.job = Some(job);
        }
    });
}

fn receive(reply: Reply) {
    if let Some(error) = reply.error {
        change_overlay(|overlay| overlay.hint = None);
        return report(format!("{error} Press Hint to try again."));
    }
    // Only advice that the player gets to see costs the puzzle its best.
    if reply.advice.is_some() && status(&state()).is_some() {
        dispatch(Action::UseHint);
    }
    let downloading = reply.percent.filter(|&percent| percent < 100).map(HintStatus::Downloading);
    change_overlay(|overlay| {
        if let Some(hint) = &mut overlay.hint {
            hint.status = reply.advice.map(HintStatus::Ready).or(downloading).unwrap_or(HintStatus::Thinking);
        }
    });
}
