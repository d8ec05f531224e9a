use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::line::Undone;
use super::{Finish, GameId, Line, MoveLog, Snapshot};
use crate::engine::{Direction, ModeInfo, Outcome, Replay, Score, Setup, UndoRule};
use crate::formats::Recording;

const LONGEST_WAIT_MS: u64 = 300_000;

/// Plain data, from which the engine's replay is rebuilt on opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub(in crate::app) id: GameId,
    /// The id that it had before it parted ways with another copy of itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::app) origin: Option<GameId>,
    pub(in crate::app) setup: Setup,
    /// Grows with every change, and on through the next game in its slot.
    pub(in crate::app) revision: u32,
    /// Which try at this date's Daily this is.
    pub(in crate::app) attempt: u32,
    /// The player's own days, counted from 1970, on which a move was made.
    pub(in crate::app) days: Vec<i32>,
    pub(in crate::app) elapsed_ms: u64,
    /// The active time of the latest move that still stands.
    last_move_ms: u64,
    pub(in crate::app) undo_used: bool,
    /// Absent from what the first release wrote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undone: Option<Undone>,
    /// The goal was reached at some point, even if an undo took it back.
    pub(in crate::app) won: bool,
    pub(in crate::app) hinted: bool,
    pub(in crate::app) set_best: bool,
    /// Start was pressed, or a move made.
    pub(in crate::app) started: bool,
    pub(in crate::app) paused: bool,
    pub(in crate::app) result_seen: bool,
    /// Copied from the replay: lists show them without replaying, and opening checks the replay against them.
    score: Score,
    largest: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<Snapshot>,
    /// The Unix milliseconds of the latest move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::app) moved_at: Option<i64>,
    pub(in crate::app) outcome: Option<Outcome>,
    /// The recorded result. It stays when an undo reopens the game, until the game ends again.
    pub(in crate::app) finish: Option<Finish>,
    /// Stored apart, in pieces, so that saving a move does not cost more as the game grows.
    #[serde(skip)]
    pub(in crate::app) log: MoveLog,
}

impl SavedGame {
    /// A game that stands where this recording of the setup ends.
    pub(in crate::app) fn new(id: GameId, setup: Setup, recording: &Recording, unix_ms: i64) -> Self {
        let replay = &recording.replay;
        let limit = setup.info().time_limit_ms;
        let elapsed_ms = recording.elapsed_ms.min(limit.unwrap_or(u64::MAX));
        let mut game = Self {
            id,
            origin: None,
            setup,
            revision: 0,
            attempt: 1,
            days: Vec::new(),
            elapsed_ms,
            last_move_ms: recording.move_clock().last().map_or(0, |&clock| clock.min(elapsed_ms)),
            undo_used: recording.undo_used,
            undone: Some(Undone::unlisted(recording.undo_used)),
            won: replay.frame().has_reached_goal(),
            hinted: false,
            set_best: false,
            started: !replay.moves().is_empty() || elapsed_ms > 0,
            paused: false,
            result_seen: false,
            score: Score::default(),
            largest: 0,
            board: None,
            moved_at: None,
            outcome: recording.outcome().or((limit == Some(elapsed_ms)).then_some(Outcome::Time)),
            finish: None,
            log: MoveLog::of(recording),
        };
        game.follow(replay);
        game.finish = game.outcome.map(|outcome| Finish::of(&game, replay, outcome, unix_ms));
        game
    }

    pub(in crate::app) fn follow(&mut self, replay: &Replay) {
        (self.score, self.largest) = (replay.score().clone(), replay.board().largest());
        self.board = Some(Snapshot(replay.board().clone()));
    }

    /// Notes the move that its replay has just made.
    pub(in crate::app) fn push(&mut self, direction: Direction, replay: &Replay, unix_ms: i64, today: NaiveDate) {
        let spent_ms = self.elapsed_ms.saturating_sub(self.last_move_ms);
        self.log.push(direction, Some(spent_ms.try_into().unwrap_or(u32::MAX)));
        (self.last_move_ms, self.moved_at) = (self.elapsed_ms, Some(unix_ms));
        if !self.days.contains(&today.to_epoch_days()) {
            self.days.push(today.to_epoch_days());
        }
        self.started = true;
        self.won |= replay.frame().has_reached_goal();
        self.follow(replay);
    }

    /// Counts active time, up to the mode's limit. Where time does not matter, no wait for a move counts in full.
    pub(in crate::app) fn spend(&mut self, ms: u64) {
        let longest_wait = (!self.mode().is_timed()).then(|| self.last_move_ms.saturating_add(LONGEST_WAIT_MS));
        let limit = self.mode().time_limit_ms.or(longest_wait).unwrap_or(u64::MAX);
        self.elapsed_ms = self.elapsed_ms.saturating_add(ms).min(limit.max(self.elapsed_ms));
    }

    /// Takes the latest move back, in the game and in its replay.
    pub(in crate::app) fn pop(&mut self, replay: &mut Replay) {
        if self.outcome.is_some() && self.undos_left().is_none() {
            self.undone.get_or_insert(Undone::unlisted(self.undo_used)).reopen(self.log.moves());
        }
        let Some((direction, time)) = self.log.pop() else { return };
        let kept = self.move_count();
        self.undone.get_or_insert(Undone::unlisted(self.undo_used)).push(kept, direction);
        // Undo never gives time back: the next move is charged for this one too.
        self.last_move_ms = self.last_move_ms.saturating_sub(time.unwrap_or(0).into());
        (self.undo_used, self.outcome, self.result_seen) = (true, None, true);
        replay.truncate(kept as usize);
        self.follow(replay);
    }

    /// Marks a change, as later than any copy of this revision or less.
    pub(in crate::app) fn revise(&mut self, known_revision: u32) {
        self.revision = self.revision.max(known_revision).saturating_add(1);
        self.undone.get_or_insert(Undone::unlisted(self.undo_used));
    }

    /// That release starts each game at revision 0, and does not list its undos.
    pub(in crate::app) fn is_from_first_release(&self) -> bool {
        self.undone.is_none()
    }

    pub(in crate::app) fn rename(&mut self, id: GameId) {
        self.origin = Some(self.family()).filter(|&family| family != id);
        self.id = id;
    }

    /// What it shares with every game that was once a copy of it.
    pub(in crate::app) fn family(&self) -> GameId {
        self.origin.unwrap_or(self.id)
    }

    pub fn line(&self) -> Line {
        Line::new(self.log.moves(), self.undone.clone().unwrap_or(Undone::unlisted(self.undo_used)))
    }

    /// Rebuilds the replay, reusing the moves that it shares with `known`. `None` means that the game is damaged.
    pub fn replay(&self, known: Option<&Replay>) -> Option<Replay> {
        let known = known.filter(|known| known.setup() == Some(self.setup));
        let mut replay = known.cloned().unwrap_or_else(|| Replay::seeded(self.setup));
        let moves = self.log.moves();
        let shared = moves.iter().zip(replay.moves()).take_while(|(ours, theirs)| ours == theirs).count();
        replay.truncate(shared);
        for &direction in &moves[shared..] {
            replay.play(direction).ok()?;
        }
        let agrees = *replay.score() == self.score
            && replay.board().largest() == self.largest
            && (self.stop().is_some() || self.outcome == replay.outcome());
        agrees.then_some(replay)
    }

    /// The game as files and links carry it, given its own replay.
    pub fn recording(&self, replay: Replay) -> Recording {
        Recording {
            replay,
            times: self.log.times().to_vec(),
            elapsed_ms: self.elapsed_ms,
            undo_used: self.undo_used,
            stop: self.stop(),
        }
    }

    /// The recorded result, unless an undo has reopened the game or play has gone on from it.
    pub fn result(&self) -> Option<&Finish> {
        self.finish.as_ref().filter(|_| self.outcome.is_some() || self.is_replay())
    }

    /// Whether its moves are exactly those of its recorded result.
    pub(in crate::app) fn is_replay(&self) -> bool {
        self.finish.as_ref().is_some_and(|finish| {
            finish.moves == self.move_count()
                && finish.score == self.score
                && self.board.as_ref().is_none_or(|board| *board == finish.board)
                && (self.outcome.is_some() || finish.outcome == Outcome::Won)
        })
    }

    /// What a won game that is going on would record if it stopped here, short of its milestones.
    pub(in crate::app) fn standing(&self) -> Option<Finish> {
        let last_day = || i64::from(self.days.last().copied().unwrap_or(0)) * 86_400_000 + 43_200_000;
        Some(Finish {
            outcome: Outcome::Won,
            at: self.moved_at.unwrap_or_else(last_day),
            score: self.score.clone(),
            moves: self.move_count(),
            elapsed_ms: self.elapsed_ms,
            undo_used: self.undo_used,
            hinted: self.hinted,
            board: self.board.clone().filter(|_| self.won && self.outcome.is_none())?,
            milestones: Vec::new(),
        })
    }

    /// The result, where the clock or the player gave it.
    pub fn stop(&self) -> Option<Outcome> {
        self.outcome.filter(|outcome| matches!(outcome, Outcome::Time | Outcome::Ended))
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Its row of the mode table.
    pub fn mode(&self) -> &'static ModeInfo {
        self.setup.info()
    }

    pub fn attempt(&self) -> u32 {
        self.attempt
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// An exponent.
    pub fn largest(&self) -> u32 {
        self.largest
    }

    /// Unknown for a game of the first release, until it is opened.
    pub fn board(&self) -> Option<&Snapshot> {
        self.board.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub fn log(&self) -> &MoveLog {
        &self.log
    }

    pub fn undo_used(&self) -> bool {
        self.undo_used
    }

    pub fn move_count(&self) -> u32 {
        self.log.moves().len() as u32
    }

    /// No move was ever made in it, so it counts for nothing, even if its clock ran out.
    pub fn is_untouched(&self) -> bool {
        self.move_count() == 0 && !self.undo_used
    }

    /// Begun and not over.
    pub fn is_waiting(&self) -> bool {
        self.move_count() > 0 && self.outcome.is_none()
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
        self.move_count() > 0 && self.undos_left() != Some(0)
    }
}
