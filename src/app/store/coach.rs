//! Hints and reviews: what the coach has been asked, and what it has answered.

use std::rc::Rc;

use super::{Action, Dialog, Effect, Phase, Playhead, Reducer, State, Viewer};
use crate::app::game::Slot;
use crate::app::route::{Address, Screen, Source};
use crate::app::view::{Advice, Reply, Request};
use crate::coach::{Goal, Occasion, Position, reviewable};
use crate::engine::{Cell, Direction, Replay, Size};
use crate::formats::write_vrs;

/// A download that has brought nothing for this long has hung.
const PATIENCE_MS: u64 = 20_000;

/// The page's end of the coach's worker.
#[derive(Debug, Default)]
pub(super) struct CoachLine {
    pub is_asked: bool,
    is_loaded: bool,
    percent: u32,
    pub gives_up_at: Option<u64>,
    /// The position that a hint was asked for, and the answer.
    hint: Option<(Position, Option<Advice>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Downloading(u32),
    Thinking,
    Ready(Advice),
}

/// A review, as far as it has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// The chart, and later the story, for the review's own program.
    pub telling: Option<Rc<String>>,
    /// For each move a grade, a space and the engine's verdict.
    pub verdicts: Rc<Vec<String>>,
    pub error: Option<String>,
}

impl Review {
    /// Why there can be no review of this game, if there cannot.
    pub fn obstacle(game: &Replay) -> Option<String> {
        let no_moves = || game.moves().is_empty().then(|| "It has no moves.".into());
        reviewable(game).err().map(|why| why.to_string()).or_else(no_moves)
    }

    /// The positions in which the engine faults the move.
    pub fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        let is_error = |verdict: &String| !verdict.starts_with("best") && !verdict.starts_with("good");
        self.verdicts.iter().enumerate().filter(move |(_, verdict)| is_error(verdict)).map(|(position, _)| position)
    }
}

impl Action {
    /// What the coach's own program asks for.
    pub fn of_review(verb: &str, detail: &str) -> Self {
        let number = detail.parse::<u32>().unwrap_or(0);
        match (verb, detail.chars().next().and_then(Direction::from_letter)) {
            ("open", _) => Self::ShowDialog(Dialog::Retry(number as usize, None)),
            ("close", _) => Self::CloseDialog,
            ("try", Some(direction)) => Self::Move(direction),
            ("play-on", _) => Self::Confirm,
            ("goal", _) => Self::StartReview(number.try_into().ok()),
            ("moves", _) => Self::ShowMove(number as usize),
            ("notes", _) => Self::Note(serde_json::from_str(detail).unwrap_or_default()),
            ("failed", _) => Self::CoachReplied(Reply::Failed(detail.into())),
            _ => Self::Learn(verb.into(), detail.into()),
        }
    }
}

impl State {
    /// Hints are for 4×4 puzzles and practice games: never a mode's own game, a race or today's Daily.
    pub fn offers_hint(&self) -> bool {
        let setup = self.open.game.setup;
        matches!(self.open.slot(), Slot::Seeded(_) | Slot::Copy(_))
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
        let (_, advice) = self.coach.hint.clone().filter(|(position, _)| self.hintable() == Some(*position))?;
        match advice {
            Some(advice) => self.open.game.caveats.hint.then_some(Hint::Ready(advice)),
            None => Some(self.coach_download().map_or(Hint::Thinking, Hint::Downloading)),
        }
    }

    /// The address of the review on screen, if its goal was picked.
    pub(super) fn picked_review(&self) -> Option<Address> {
        let Screen::Review(source) = self.screen else { return None };
        Some(Address::ReviewToward(source, self.viewer.as_ref()?.goal?))
    }

    /// How far the coach's download has come, in percent, until it is loaded.
    pub fn coach_download(&self) -> Option<u32> {
        (!self.coach.is_loaded).then_some(self.coach.percent)
    }
}

impl Reducer<'_> {
    pub(super) fn ask_coach(&mut self, request: Request) {
        let coach = &mut self.state.coach;
        coach.is_asked = true;
        coach.gives_up_at = (!coach.is_loaded).then(|| self.now.steady_ms.saturating_add(PATIENCE_MS));
        self.effects.push(Effect::AskCoach(request));
    }

    pub(super) fn cancel_coach(&mut self) {
        (self.state.coach.hint, self.state.coach.gives_up_at) = (None, None);
        let learning = &mut self.state.learning;
        (learning.unjudged, learning.objection, learning.is_away) = (Vec::new(), None, false);
        if std::mem::take(&mut self.state.coach.is_asked) {
            self.effects.push(Effect::CancelCoach);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if let Some(position) = self.state.hintable() {
            (self.state.problem, self.state.coach.hint) = (None, Some((position, None)));
            let rules = self.state.open.replay.rules();
            let goal = if rules.stops_at_goal { Cell::Tile(rules.goal).to_string() } else { String::new() };
            self.ask_coach(Request::Hint { position: position.to_string(), goal });
        }
    }

    /// The address keeps the goal, for a reload and for Back.
    pub(super) fn pick_goal(&mut self, goal: Goal) {
        self.review_toward(goal);
        let address = self.state.picked_review();
        self.effects.extend(address.map(|address| Effect::Navigate { hash: address.to_string(), replace: true }));
    }

    pub(super) fn review_toward(&mut self, goal: Goal) {
        if self.state.viewer.as_mut().is_some_and(|viewer| viewer.goal.replace(goal) != Some(goal)) {
            self.start_review();
        }
    }

    pub(super) fn start_review(&mut self) {
        let (Screen::Review(_), Some(viewer)) = (self.state.screen, &mut self.state.viewer) else { return };
        let game =
            viewer.shown().map(|playback| &playback.recording).filter(|game| Review::obstacle(&game.replay).is_none());
        // A `.vrs` replay has no seed for the coach to see.
        let Some((vrs, occasion)) = game.and_then(|game| Some((write_vrs(game)?, Occasion::of(game)))) else { return };
        let occasion =
            serde_json::to_string(&occasion.toward(viewer.goal.unwrap_or(occasion.goal))).unwrap_or_default();
        viewer.review.get_or_insert_default().error = None;
        self.ask_coach(Request::Review { vrs: vrs.into_iter().map(char::from).collect(), occasion });
    }

    /// Goes from the story to the game itself.
    pub(super) fn show_move(&mut self, position: usize) {
        if let Screen::Review(source) = self.state.screen {
            self.go_to(&Address::Page(Screen::Replay(source)));
            self.move_playhead(Playhead::To(position));
        }
    }

    pub(super) fn give_up_on_coach(&mut self) {
        self.coach_replied(Reply::Failed("The coach could not be downloaded: the connection has stalled.".into()));
    }

    pub(super) fn coach_replied(&mut self, reply: Reply) {
        let coach = &mut self.state.coach;
        if !coach.is_asked && !matches!(reply, Reply::Failed(_)) {
            return;
        }
        coach.gives_up_at = None;
        if !matches!(reply, Reply::Downloading(_) | Reply::Failed(_)) && !std::mem::replace(&mut coach.is_loaded, true)
        {
            self.effects.push(Effect::KeepCoachOffline);
        }
        match reply {
            Reply::Downloading(percent) => {
                (coach.percent, coach.gives_up_at) = (percent, Some(self.now.steady_ms.saturating_add(PATIENCE_MS)));
            }
            Reply::Failed(error) => self.coach_failed(error),
            Reply::Advice(advice) => self.advised(advice),
            Reply::Objection(text) => self.hear_objection(text),
            Reply::Told { telling, .. } if self.state.screen == Screen::Learn => self.state.learning.study = telling,
            Reply::Told { telling, accuracy } => self.told(telling, accuracy),
            Reply::Judged(verdicts) => {
                coach.is_asked = false;
                if let Some(Viewer { review: Some(review), .. }) = &mut self.state.viewer {
                    review.verdicts = Rc::new(verdicts);
                }
            }
        }
    }

    fn coach_failed(&mut self, error: String) {
        self.effects.push(Effect::DropCoach);
        if std::mem::take(&mut self.state.coach).hint.is_some() {
            self.report(format!("{error} Press Hint to try again."));
        } else if let Some(Viewer { review: Some(review), .. }) = &mut self.state.viewer {
            *review = Review { error: Some(error), ..Review::default() };
        } else {
            (self.state.learning.unjudged, self.state.learning.is_away) = (Vec::new(), true);
            self.report(format!("{error} Reload to try again."));
        }
    }

    fn advised(&mut self, advice: Advice) {
        self.state.coach.is_asked = false;
        // Only advice that the player gets to see costs the puzzle its best.
        if self.state.hint().is_some() && !std::mem::replace(&mut self.state.open.game.caveats.hint, true) {
            self.commit();
        }
        if self.state.hint().is_some() && !advice.reason.is_empty() {
            self.toast(advice.reason.clone());
        }
        if let Some((_, answer)) = &mut self.state.coach.hint {
            *answer = Some(advice);
        }
        self.judge_next();
    }

    fn told(&mut self, telling: String, accuracy: Option<u8>) {
        let Some(Viewer { review: Some(review), playback: Some(Ok(playback)), source, .. }) = &mut self.state.viewer
        else {
            return;
        };
        review.telling = Some(Rc::new(telling));
        let (source, length) = (*source, playback.length() as u32);
        let id = match source {
            Source::History(id) => Some(id),
            Source::Slot(slot) => self.state.game(slot).filter(|_| !slot.is_practice()).map(|game| game.id),
            Source::Rival(_) | Source::Imported(_) => None,
        };
        if let Some((id, accuracy)) = id.zip(accuracy) {
            self.note_accuracy(id, length, accuracy);
        }
    }
}
