//! The coached game, in which the coach looks at each move and offers a costly one back.

use std::collections::VecDeque;

use super::{Reducer, State};
use crate::app::coaching::Request;
use crate::app::game::Slot;
use crate::coach::{Objection, Position};
use crate::engine::Direction;

/// A move further back than this is no longer judged or offered back.
const MOVES_REMEMBERED: usize = 8;

#[derive(Default)]
pub(super) struct Coached {
    /// The moves that wait for a verdict, oldest first.
    unjudged: VecDeque<MadeMove>,
    /// The move that the coach offers back, and why.
    pub offer: Option<(MadeMove, Objection)>,
    /// Why the move that was taken back was costly. It shows while that move's board does.
    advice: Option<(Position, Objection)>,
    /// The move that was last objected to. Making it again is the player's answer.
    overruled: Option<(Position, Direction)>,
    /// The coach could not be fetched, and is left alone until the game is opened again.
    is_away: bool,
}

#[derive(Clone, Copy)]
pub(super) struct MadeMove {
    /// How many moves came before it.
    index: usize,
    position: Position,
    played: Direction,
}

impl Coached {
    pub fn is_waiting(&self) -> bool {
        !self.unjudged.is_empty()
    }

    pub fn forget_moves(&mut self) {
        self.unjudged.clear();
        self.offer = None;
        self.is_away = false;
    }

    pub fn dismiss(&mut self) {
        self.offer = None;
        self.advice = None;
    }

    pub fn do_without_coach(&mut self) {
        self.unjudged.clear();
        self.is_away = true;
    }
}

impl State {
    /// What the coach offers back can be undone whatever the mode allows.
    pub fn can_undo(&self) -> bool {
        self.open.can_undo() || self.offered_back().is_some()
    }

    /// The board, if the coach is to look at the next move.
    pub(super) fn position_to_judge(&self) -> Option<Position> {
        let is_judged = self.open.slot() == Slot::COACHED && !self.coached.is_away;
        is_judged.then(|| Position::from_board(self.open.replay.board()))?
    }

    /// What the coach says of a move that it offers back, or of the board that was returned to.
    pub(super) fn objection(&self) -> Option<&Objection> {
        let shown = self
            .position_to_judge()
            .filter(|_| self.is_playing_screen());
        let standing = self
            .coached
            .advice
            .as_ref()
            .filter(|(position, _)| shown == Some(*position));
        self.coached
            .offer
            .as_ref()
            .map(|(_, objection)| objection)
            .or(standing.map(|(_, objection)| objection))
    }

    /// How many moves the coach offers back.
    pub fn offered_back(&self) -> Option<usize> {
        let (offered, _) = self.coached.offer.as_ref()?;
        self.open.replay.moves().len().checked_sub(offered.index)
    }
}

impl Reducer<'_> {
    /// Goes back to the move that is on offer, without spending the player's own Undo.
    pub(super) fn rewind(&mut self) {
        let Some(moves) = self
            .state
            .offered_back()
            .filter(|_| self.state.is_playing_screen())
        else {
            return;
        };
        let offer = self.state.coached.offer.take();
        let was_undo_used = self.state.open.game.undo_used;
        self.take_back(moves);
        self.state.open.game.undo_used = was_undo_used;
        self.commit();
        self.state.coached.advice = offer.map(|(offered, objection)| (offered.position, objection));
    }

    /// Has the coach look at the move that was just made from this position.
    pub(super) fn watch(&mut self, position: Position, played: Direction) {
        let index = self.state.open.replay.moves().len().saturating_sub(1);
        let coached = &mut self.state.coached;
        coached
            .offer
            .take_if(|(offered, _)| offered.index + MOVES_REMEMBERED < index);
        if coached.overruled == Some((position, played)) {
            return;
        }
        coached.unjudged.push_back(MadeMove {
            index,
            position,
            played,
        });
        // The first is with the coach already.
        if coached.unjudged.len() > MOVES_REMEMBERED {
            coached.unjudged.remove(1);
        }
        self.judge_next();
    }

    pub(super) fn judge_next(&mut self) {
        if let Some(&MadeMove {
            position, played, ..
        }) = self.state.coached.unjudged.front()
            && !self.state.coach.is_asked
        {
            self.ask_coach(Request::Watch { position, played });
        }
    }

    pub(super) fn hear_objection(&mut self, objection: Option<Objection>) {
        let coached = &mut self.state.coached;
        if let Some(judged) = coached.unjudged.pop_front()
            && let Some(objection) = objection
        {
            let moves = self.state.open.replay.moves();
            let still_stands = moves.get(judged.index) == Some(&judged.played);
            let is_recent = judged.index + MOVES_REMEMBERED >= moves.len();
            let cost =
                |objection: &Objection| objection.better_chance.saturating_sub(objection.chance);
            let is_worst = coached
                .offer
                .as_ref()
                .is_none_or(|(_, offered)| cost(&objection) > cost(offered));
            if still_stands && is_recent && is_worst {
                coached.offer = Some((judged, objection));
                coached.overruled = Some((judged.position, judged.played));
            }
        }
        self.judge_next();
    }
}
