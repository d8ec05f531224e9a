//! Hints and reviews: what the coach has been asked, and what it has answered.

use std::rc::Rc;

use super::{Effect, Phase, Playhead, Reducer, State, Viewer};
use crate::app::game::Slot;
use crate::app::route::{Screen, Source};
use crate::app::view::{Reply, Request};
use crate::coach::{Advice, Moment, MoveReview, Position, Summary, reviewable};
use crate::engine::{Replay, Size};
use crate::formats::write_vrs;

/// A download that has brought nothing for this long has hung.
const PATIENCE_MS: u64 = 20_000;

/// The page's end of the coach's worker.
#[derive(Debug, Default)]
pub(super) struct CoachLine {
    is_asked: bool,
    is_loaded: bool,
    percent: u32,
    pub gives_up_at: Option<u64>,
    /// The position that a hint was asked for, and the answer.
    hint: Option<(Position, Option<Advice>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Downloading(u32),
    Thinking,
    Ready(Advice),
}

/// A review, as far as it has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub moves: Rc<Vec<MoveReview>>,
    pub summary: Option<Rc<Summary>>,
    pub error: Option<String>,
}

impl Review {
    /// Why there can be no review of this game, if there cannot.
    pub fn obstacle(game: &Replay) -> Option<String> {
        let no_moves = || game.moves().is_empty().then(|| "It has no moves.".into());
        reviewable(game).err().map(|why| why.to_string()).or_else(no_moves)
    }

    pub fn moment(&self, index: usize) -> Option<&Moment> {
        self.summary.as_ref()?.moments.get(index)
    }

    /// The position before the deciding move that lost the most.
    fn worst_moment(&self) -> Option<usize> {
        let positions = self.summary.as_ref()?.moments.iter().map(|moment| moment.number as usize - 1);
        positions.max_by_key(|&position| self.moves.get(position).map(|judged| judged.loss))
    }
}

impl State {
    /// Hints are for 4×4 puzzles and practice games: never a mode's own game, a race or today's Daily.
    pub fn offers_hint(&self) -> bool {
        let setup = self.open.game.setup;
        matches!(self.open.slot, Slot::Seeded(_) | Slot::Copy(_))
            && setup.rules().size == Size::FOUR
            && setup.rules().is_plain()
            && setup.date().is_none_or(|date| date < self.now.today())
    }

    fn hintable(&self) -> Option<Position> {
        let can_hint = self.offers_hint() && self.open.phase() == Phase::Playing;
        can_hint.then(|| Position::from_board(self.open.replay.board()))?
    }

    /// A hint shows only on the position that it was asked for.
    pub fn hint(&self) -> Option<Hint> {
        let (_, advice) = self.coach.hint.filter(|(position, _)| self.hintable() == Some(*position))?;
        match advice {
            Some(advice) => self.open.game.hinted.then_some(Hint::Ready(advice)),
            None => Some(self.coach_download().map_or(Hint::Thinking, Hint::Downloading)),
        }
    }

    /// How far the coach's download has come, in percent, until it is loaded.
    pub fn coach_download(&self) -> Option<u32> {
        (!self.coach.is_loaded).then_some(self.coach.percent)
    }
}

impl Reducer<'_> {
    fn ask_coach(&mut self, request: Request) {
        let coach = &mut self.state.coach;
        coach.is_asked = true;
        coach.gives_up_at = (!coach.is_loaded).then(|| self.now.steady_ms.saturating_add(PATIENCE_MS));
        self.effects.push(Effect::AskCoach(request));
    }

    pub(super) fn cancel_coach(&mut self) {
        (self.state.coach.hint, self.state.coach.gives_up_at) = (None, None);
        if std::mem::take(&mut self.state.coach.is_asked) {
            self.effects.push(Effect::CancelCoach);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if let Some(position) = self.state.hintable() {
            (self.state.problem, self.state.coach.hint) = (None, Some((position, None)));
            self.ask_coach(Request::Hint(position.to_string()));
        }
    }

    pub(super) fn start_review(&mut self) {
        let (Screen::Review(_), Some(viewer)) = (self.state.screen, &mut self.state.viewer) else { return };
        let game =
            viewer.shown().map(|playback| &playback.recording).filter(|game| Review::obstacle(&game.replay).is_none());
        // A `.vrs` replay has no seed for the coach to see.
        if let Some(replay) = game.and_then(|game| write_vrs(game)) {
            viewer.review = Some(Review::default());
            self.ask_coach(Request::Review(replay.into_iter().map(char::from).collect()));
        }
    }

    pub(super) fn give_up_on_coach(&mut self) {
        self.coach_replied(Reply::Failed("The coach could not be downloaded: the connection has stalled.".into()));
    }

    pub(super) fn coach_replied(&mut self, reply: Reply) {
        let coach = &mut self.state.coach;
        if !coach.is_asked {
            return;
        }
        coach.gives_up_at = None;
        if matches!(reply, Reply::Advice(_) | Reply::Judged { .. }) && !std::mem::replace(&mut coach.is_loaded, true) {
            self.effects.push(Effect::KeepCoachOffline);
        }
        match reply {
            Reply::Downloading(percent) => {
                (coach.percent, coach.gives_up_at) = (percent, Some(self.now.steady_ms.saturating_add(PATIENCE_MS)));
            }
            Reply::Failed(error) => self.coach_failed(error),
            Reply::Advice(advice) => self.advised(advice),
            Reply::Judged { moves, summary } => self.judged(moves, summary),
        }
    }

    fn coach_failed(&mut self, error: String) {
        self.effects.push(Effect::DropCoach);
        if std::mem::take(&mut self.state.coach).hint.is_some() {
            self.report(format!("{error} Press Hint to try again."));
        } else if let Some(Viewer { review: Some(review), .. }) = &mut self.state.viewer {
            review.error = Some(error);
        }
    }

    fn advised(&mut self, advice: Advice) {
        self.state.coach.is_asked = false;
        // Only advice that the player gets to see costs the puzzle its best.
        if self.state.hint().is_some() && !std::mem::replace(&mut self.state.open.game.hinted, true) {
            self.commit();
        }
        if let Some((_, answer)) = &mut self.state.coach.hint {
            *answer = Some(advice);
        }
    }

    fn judged(&mut self, moves: Vec<MoveReview>, summary: Option<Summary>) {
        let Some(Viewer { review: Some(review), playback: Some(Ok(playback)), source, .. }) = &mut self.state.viewer
        else {
            return;
        };
        Rc::make_mut(&mut review.moves).extend(moves);
        let Some(summary) = summary else { return };
        let (source, accuracy, length) = (*source, summary.accuracy, playback.length() as u32);
        review.summary = Some(Rc::new(summary));
        self.state.coach.is_asked = false;
        // A finished review turns to its worst moment, unless the player is already looking elsewhere.
        if let Some(worst) = review.worst_moment().filter(|_| playback.position() == 0) {
            self.move_playhead(Playhead::To(worst));
        }
        let id = match source {
            Source::History(id) => Some(id),
            Source::Slot(slot) => self.state.game(slot).filter(|_| !slot.is_practice()).map(|game| game.id),
            Source::Rival(_) | Source::ImportedReplay => None,
        };
        if let Some(id) = id {
            self.note_accuracy(id, length, accuracy);
        }
    }
}
