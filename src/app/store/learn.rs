//! The store's part of Learn: its address, its notes, and the coached game.

use super::{Effect, Reducer, State};
use crate::app::game::Slot;
use crate::app::route::{Address, Screen};
use crate::app::view::Request;
use crate::coach::Position;
use crate::engine::Direction;

/// A move further back than this is no longer judged or offered back.
const MOVES_REMEMBERED: usize = 8;

#[derive(Default)]
pub(super) struct Learning {
    pub address: String,
    /// The coach's answer on the position that is being studied, as JSON.
    pub study: String,
    /// The coach's own program has arrived.
    pub is_loaded: bool,
    /// The coached game's moves that wait for a verdict, oldest first: the moves before each, its position and its way.
    pub unjudged: Vec<(usize, Position, Direction)>,
    /// The moves before the one that the coach offers back, and why.
    pub objection: Option<(usize, String)>,
    /// The move that was last objected to. Making it again is the player's answer.
    overruled: Option<(Position, Direction)>,
    /// The coach could not be fetched, and is left alone until the game is opened again.
    pub is_away: bool,
}

impl State {
    pub fn is_learning_loaded(&self) -> bool {
        self.learning.is_loaded
    }

    /// What the coach offers back can be undone whatever the mode allows.
    pub fn can_undo(&self) -> bool {
        self.open.can_undo() || self.offered_back().is_some()
    }

    /// The board, if the coach is to look at the next move.
    pub(super) fn position_to_judge(&self) -> Option<Position> {
        let is_judged = self.open.slot() == Slot::COACHED && !self.learning.is_away;
        is_judged.then(|| Position::from_board(self.open.replay.board()))?
    }

    /// How many moves the coach offers back.
    pub fn offered_back(&self) -> Option<usize> {
        self.open.replay.moves().len().checked_sub(self.learning.objection.as_ref()?.0)
    }
}

impl Reducer<'_> {
    /// What the coach's own program asks for on Learn's screens.
    pub(super) fn learn(&mut self, verb: &str, detail: String) {
        match (verb, detail.split_once(' ')) {
            ("ready", _) => {
                self.state.learning.is_loaded = true;
                self.effects.extend((self.state.screen == Screen::Learn).then_some(Effect::KeepCoachOffline));
            }
            _ if self.state.screen != Screen::Learn => {}
            ("study", Some((position, goal))) => {
                self.ask_coach(Request::Study { position: position.into(), goal: goal.into() })
            }
            ("share", _) => self.share(None, &Address::Learn(detail)),
            _ => {
                self.effects.push(Effect::Navigate { hash: format!("#/{detail}"), replace: true });
                self.state.learning.address = detail;
            }
        }
    }

    /// Has the coach look at the move that was just made from this position.
    pub(super) fn watch(&mut self, position: Option<Position>, played: Direction) {
        let (learning, before) = (&mut self.state.learning, self.state.open.replay.moves().len().saturating_sub(1));
        learning.objection.take_if(|(moves, _)| *moves + MOVES_REMEMBERED < before);
        if let Some(position) = position.filter(|&position| learning.overruled != Some((position, played))) {
            learning.unjudged.push((before, position, played));
            // The first is with the coach already.
            if learning.unjudged.len() > MOVES_REMEMBERED {
                learning.unjudged.remove(1);
            }
            self.judge_next();
        }
    }

    pub(super) fn judge_next(&mut self) {
        if let Some(&(_, position, played)) =
            self.state.learning.unjudged.first().filter(|_| !self.state.coach.is_asked)
        {
            self.ask_coach(Request::Watch { position: position.to_string(), played: played.letter().into() });
        }
    }

    pub(super) fn hear_objection(&mut self, text: String) {
        self.state.coach.is_asked = false;
        let (learning, replay) = (&mut self.state.learning, &self.state.open.replay);
        if !learning.unjudged.is_empty() {
            let (before, position, played) = learning.unjudged.remove(0);
            let is_recent =
                before + MOVES_REMEMBERED >= replay.moves().len() && replay.moves().get(before) == Some(&played);
            if is_recent && !text.is_empty() && learning.objection.is_none() {
                (learning.objection, learning.overruled) = (Some((before, text)), Some((position, played)));
            }
        }
        self.judge_next();
    }
}
