use std::cmp::Ordering;
use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Best, Finish, GameId, Milestone, MoveLog, Play, Point, Slot, Snapshot, When, ranking};
use crate::engine::{ModeInfo, Outcome, Replay, Score, Setup, UndoRule};
use crate::formats::{Caveats, Recording};

const LONGEST_WAIT_MS: u64 = 300_000;

/// How a game stands after its plays. It is all that lists and records need, so that they read no moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Names it in addresses. It is the family's id, unless the game has parted from another.
    pub(in crate::app) id: GameId,
    /// Where it is played, which also says whether it counts.
    pub(in crate::app) slot: Slot,
    pub(in crate::app) setup: Setup,
    /// The name of the file that it was imported from.
    pub(in crate::app) file_name: Option<String>,
    /// Which try at this date's Daily this is.
    pub(in crate::app) attempt: u32,
    /// When its first move was made, or when it was imported.
    pub(in crate::app) begun: When,
    /// The player's own days on which a move was made.
    pub(in crate::app) days: BTreeSet<NaiveDate>,
    /// Grows with every change, also those of the clock and the flags.
    pub(in crate::app) revision: u32,

    pub(in crate::app) point: Point,
    pub(in crate::app) played: When,
    pub(in crate::app) moves: u32,
    pub(in crate::app) score: Score,
    pub(in crate::app) board: Snapshot,
    pub(in crate::app) milestones: Vec<Milestone>,
    pub(in crate::app) outcome: Option<Outcome>,
    pub(in crate::app) elapsed_ms: u64,
    /// The active time of the latest move that still stands.
    pub(in crate::app) last_move_ms: u64,
    pub(in crate::app) undo_used: bool,
    pub(in crate::app) caveats: Caveats,

    /// It reached its goal at some point, even if an undo took that back.
    pub(in crate::app) won: bool,
    /// It had a result at some point, even if an undo reopened it.
    pub(in crate::app) has_ended: bool,
    /// The most that it ever reached before any hint.
    pub(in crate::app) top: Best,
    /// The best board that an undo took back, until the game has done better.
    pub(in crate::app) undone: Option<Moment>,

    /// Start was pressed, or a move made.
    pub(in crate::app) started: bool,
    pub(in crate::app) paused: bool,
    pub(in crate::app) result_seen: bool,
    /// The player has put another game in its place.
    pub(in crate::app) is_left: bool,
}

/// A game as it stood after some of its plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub finish: Finish,
    pub plays: usize,
    /// The game had a result there.
    pub is_ending: bool,
}

impl Moment {
    /// `Greater` where this one is the better record of a game.
    pub fn compare(&self, other: &Self, setup: Setup) -> Ordering {
        let is_solved_unaided =
            |moment: &Self| moment.finish.solves(setup) && !moment.finish.caveats.hint;
        is_solved_unaided(self)
            .cmp(&is_solved_unaided(other))
            .then_with(|| ranking::compare(setup, &self.finish, &other.finish))
            .then(self.is_ending.cmp(&other.is_ending))
            .then(self.finish.elapsed_ms.cmp(&other.finish.elapsed_ms))
    }
}

impl SavedGame {
    /// A game before its first move.
    pub(in crate::app) fn new(id: GameId, slot: Slot, setup: Setup, when: When) -> Self {
        let caveats = Caveats {
            coach: slot == Slot::COACHED,
            ..Caveats::default()
        };
        Self {
            id,
            slot,
            setup,
            file_name: None,
            attempt: 1,
            begun: when,
            days: BTreeSet::new(),
            revision: 0,
            point: Point::default(),
            played: when,
            moves: 0,
            score: Score::default(),
            board: Snapshot(Replay::seeded(setup).board().clone()),
            milestones: Vec::new(),
            outcome: None,
            elapsed_ms: 0,
            last_move_ms: 0,
            undo_used: false,
            caveats,
            won: false,
            has_ended: false,
            top: Best::default(),
            undone: None,
            started: false,
            paused: false,
            result_seen: false,
            is_left: false,
        }
    }

    /// Puts a new game where this recording of its setup ends. Returns the plays that lead there.
    pub(in crate::app) fn take_up(&mut self, recording: &Recording) -> Vec<Play> {
        let replay = &recording.replay;
        let log = MoveLog::of_recording(recording);
        let limit_ms = self.mode().time_limit_ms;
        self.elapsed_ms = recording.elapsed_ms.min(limit_ms.unwrap_or(u64::MAX));
        self.last_move_ms = recording
            .move_clock()
            .last()
            .map_or(0, |&clock| clock.min(self.elapsed_ms));
        self.undo_used = recording.undo_used;
        self.caveats = recording.caveats;
        self.started = !replay.moves().is_empty() || self.elapsed_ms > 0;
        self.milestones = Milestone::all_of(replay, &log);
        self.point = log.plays().fold(Point::default(), Point::after);
        self.follow(replay);

        let mut plays: Vec<Play> = log.plays().collect();
        let is_time_up = limit_ms == Some(self.elapsed_ms) && self.outcome.is_none();
        if let Some(stop) = recording.stop.or(is_time_up.then_some(Outcome::Time)) {
            self.note_stop(stop);
            plays.push(Play::Stop);
        }
        plays
    }

    /// The active time since the latest move, which the next move is charged.
    pub(in crate::app) fn wait_ms(&self) -> u32 {
        self.elapsed_ms
            .saturating_sub(self.last_move_ms)
            .try_into()
            .unwrap_or(u32::MAX)
    }

    /// Notes the time of a play that is about to be made.
    pub(in crate::app) fn note_time(&mut self, when: When) {
        if self.is_untouched() {
            self.begun = when;
        }
        self.played = when;
    }

    /// Notes the move that its replay has just made.
    pub(in crate::app) fn note_move(&mut self, play: Play, replay: &Replay) {
        let largest_before = self.largest();
        self.point = self.point.after(play);
        self.last_move_ms = self.elapsed_ms;
        self.days.insert(self.played.day);
        self.started = true;
        self.follow(replay);
        for exponent in Milestone::EXPONENTS {
            if largest_before < exponent && exponent <= self.largest() {
                self.milestones.push(Milestone {
                    exponent,
                    ms: self.elapsed_ms,
                });
            }
        }
        if self
            .undone
            .as_ref()
            .is_some_and(|undone| self.moment().compare(undone, self.setup).is_gt())
        {
            self.undone = None;
        }
    }

    /// Notes the undo that its replay has just made, of a move that took this long.
    pub(in crate::app) fn note_undo(&mut self, move_ms: Option<u32>, replay: &Replay) {
        self.undone = Some(self.record());
        self.point = self.point.after(Play::Undo);
        // Undo never gives time back: the next move is charged for this one too.
        self.last_move_ms = self
            .last_move_ms
            .saturating_sub(move_ms.unwrap_or(0).into());
        self.undo_used = true;
        self.result_seen = true;
        self.follow(replay);
        let largest = self.largest();
        self.milestones
            .retain(|milestone| milestone.exponent <= largest);
    }

    /// Notes that the clock or the player has ended the game.
    pub(in crate::app) fn note_stop(&mut self, outcome: Outcome) {
        self.point = self.point.after(Play::Stop);
        self.outcome = Some(outcome);
        self.has_ended = true;
    }

    fn follow(&mut self, replay: &Replay) {
        self.moves = replay.frame().move_count();
        self.score = replay.score().clone();
        self.board = Snapshot(replay.board().clone());
        self.outcome = replay.outcome();
        self.won |= replay.frame().has_reached_goal();
        self.has_ended |= self.outcome.is_some();
        self.is_left = false;
        if !self.caveats.hint {
            self.top.raise(&Best::of(self.setup, &self.standing()));
        }
    }

    /// Counts active time, up to the mode's limit. Where time does not matter, no wait for a move counts in full.
    pub(in crate::app) fn spend(&mut self, ms: u64) {
        let longest_wait =
            (!self.mode().is_timed()).then(|| self.last_move_ms.saturating_add(LONGEST_WAIT_MS));
        let limit = self
            .mode()
            .time_limit_ms
            .or(longest_wait)
            .unwrap_or(u64::MAX);
        self.elapsed_ms = self
            .elapsed_ms
            .saturating_add(ms)
            .min(limit.max(self.elapsed_ms));
    }

    /// Its result. A game that could go on counts as won if the goal is on its board, and otherwise as ended.
    pub fn standing(&self) -> Finish {
        let has_goal = self.largest() >= self.setup.rules().goal;
        let unfinished = if has_goal {
            Outcome::Won
        } else {
            Outcome::Ended
        };
        Finish {
            outcome: self.outcome.unwrap_or(unfinished),
            when: self.played,
            score: self.score.clone(),
            moves: self.moves,
            elapsed_ms: self.elapsed_ms,
            undo_used: self.undo_used,
            caveats: self.caveats,
            board: self.board.clone(),
            milestones: self.milestones.clone(),
        }
    }

    fn moment(&self) -> Moment {
        Moment {
            finish: self.standing(),
            plays: self.point.plays(),
            is_ending: self.outcome.is_some(),
        }
    }

    /// What the game counts by: where it stands, unless an undo took back something better.
    pub fn record(&self) -> Moment {
        let present = self.moment();
        match &self.undone {
            Some(undone) if undone.compare(&present, self.setup).is_gt() => undone.clone(),
            _ => present,
        }
    }

    /// A won game also counts as finished once the player has left it.
    pub fn is_finished(&self) -> bool {
        self.has_ended || self.won && self.is_left
    }

    /// The result, where the clock or the player gave it.
    pub fn stop(&self) -> Option<Outcome> {
        self.outcome.filter(|outcome| outcome.is_stop())
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Its row of the mode table.
    pub fn mode(&self) -> &'static ModeInfo {
        self.setup.info()
    }

    pub fn point(&self) -> Point {
        self.point
    }

    pub fn attempt(&self) -> u32 {
        self.attempt
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// An exponent.
    pub fn largest(&self) -> u32 {
        self.board.0.largest()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_hinted(&self) -> bool {
        self.caveats.hint
    }

    pub fn undo_used(&self) -> bool {
        self.undo_used
    }

    pub fn move_count(&self) -> u32 {
        self.moves
    }

    /// No move was ever made in it, so it counts for nothing, even if its clock ran out.
    pub fn is_untouched(&self) -> bool {
        self.moves == 0 && !self.undo_used
    }

    /// Begun and not over.
    pub fn is_waiting(&self) -> bool {
        self.moves > 0 && self.outcome.is_none()
    }

    /// `None` where there is no limit.
    pub fn undos_left(&self) -> Option<u32> {
        match self.mode().undo {
            UndoRule::None => Some(0),
            UndoRule::One => Some((!self.undo_used).into()),
            UndoRule::Unlimited => None,
        }
    }

    pub fn has_undo(&self) -> bool {
        self.moves > 0 && self.undos_left() != Some(0)
    }
}
