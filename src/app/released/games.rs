//! From one copy of a released game to a save. Nothing here depends on the time or the device, so the same copy always
//! gives the same facts.

use std::collections::BTreeSet;
use std::rc::Rc;

use chrono::{DateTime, NaiveDate};

use super::layout::{self, Entry, Game, Undone};
use crate::app::facts::{Fact, Page, Save, SaveId, Shelf, Summary, Tally};
use crate::app::game::{
    Best, Finish, GameId, Milestone, MoveLog, Play, Point, SavedGame, Slot, When,
};
use crate::engine::{Direction, Outcome, Replay};
use crate::formats::Caveats;

const DAY_MS: i64 = 86_400_000;
/// The exponent of 512.
const FIRST_RELEASED_MILESTONE: u32 = 9;

/// A save, with the pages that it goes on from.
pub struct Converted {
    pub save: Rc<Save>,
    pub pages: Vec<Fact>,
}

impl Converted {
    pub fn into_facts(self) -> Vec<Fact> {
        self.pages
            .into_iter()
            .chain([Fact::Save(self.save)])
            .collect()
    }
}

/// The game that a slot held. `None` where its moves do not give its score.
pub fn of_slot(slot: Slot, old: &Game) -> Option<Converted> {
    let plays = plays(&old.moves, old.undone.as_ref(), old.undo_used, old.outcome)?;
    let mut game = by_replay(slot, old, &plays).filter(|game| game.score == old.score)?;
    if slot.is_practice() {
        // An own game that was set aside was filed as given up one revision later, and yet could be played on.
        game.revision = game.revision.saturating_add(2);
    }
    if matches!(slot, Slot::Copy(_)) && slot != Slot::COACHED {
        // Those releases did not tell an imported game from one begun in the viewer.
        game.file_name = Some("Saved game".into());
        game.caveats.imported = true;
    }
    Some(convert(old, game, &plays))
}

/// A game that had ended or left its slot.
pub fn of_filed(old: &Game) -> Option<Converted> {
    let plays = plays(&old.moves, old.undone.as_ref(), old.undo_used, old.outcome)?;
    let slot = Slot::own(old.setup);
    let mut game = by_result(slot, old, &plays).or_else(|| by_replay(slot, old, &plays))?;
    game.is_left = true;
    Some(convert(old, game, &plays))
}

/// A game of which only the moves were kept, without their times.
pub fn of_line(entry: &Entry) -> Option<Converted> {
    let line = entry.line.as_ref()?;
    let moves = line
        .moves
        .chars()
        .map(|letter| Some(Play::Move(Direction::from_letter(letter)?, None)));
    let old = Game {
        id: entry.id,
        origin: entry.origin,
        setup: entry.setup,
        revision: entry.revision,
        attempt: entry.attempt,
        days: entry.days.clone(),
        elapsed_ms: 0,
        last_move_ms: 0,
        undo_used: line.undone.count > 0,
        undone: Some(line.undone.clone()),
        won: entry.won,
        hinted: false,
        started: true,
        paused: false,
        result_seen: true,
        score: 0.into(),
        board: None,
        moved_at: None,
        outcome: None,
        finish: None,
        moves: moves.collect::<Option<_>>()?,
    };
    let mut converted = of_filed(&old)?;
    let top = &mut Rc::make_mut(&mut converted.save).game.top;
    top.time = None;
    // Nothing says whether a puzzle that was given up had a hint, so it sets no best.
    if Slot::own(entry.setup).is_puzzle() {
        *top = Best::default();
    }
    Some(converted)
}

/// What an entry tells without any moves.
pub fn summary(entry: &Entry) -> Summary {
    let record = entry
        .finish
        .as_ref()
        .filter(|finish| finish.moves > 0)
        .map(|finish| convert_finish(finish, &entry.days));
    let unaided = record.as_ref().filter(|finish| !finish.caveats.hint);
    let mut top = unaided
        .map(|finish| Best::of(entry.setup, finish))
        .unwrap_or_default();
    if entry.won {
        top.tile = top.tile.max(entry.setup.rules().goal);
    }
    let tally = Tally {
        id: entry.id,
        released_id: Some(entry.id),
        setup: entry.setup,
        attempt: entry.attempt,
        started_at: when(entry.finish.as_ref().map(|finish| finish.at), &entry.days).at,
        days: dates(&entry.days),
        moves: entry.moves,
        won: entry.won,
        is_finished: record.is_some(),
        top,
        record,
    };
    Summary {
        family: entry.family(),
        tally,
        end: None,
        path: BTreeSet::new(),
    }
}

/// All that was played, with each undo put back where it was made.
fn plays(
    moves: &[Play],
    undone: Option<&Undone>,
    undo_used: bool,
    outcome: Option<Outcome>,
) -> Option<Vec<Play>> {
    /// More than anyone makes, and few enough to list.
    const MOST_UNLISTED: usize = 100_000;
    let unlisted = Undone {
        count: undo_used.into(),
        latest: Vec::new(),
    };
    let undone = undone.unwrap_or(&unlisted);

    let mut line = moves.to_vec();
    let mut latest_first = Vec::from_iter(
        outcome
            .filter(|outcome| outcome.is_stop())
            .map(|_| Play::Stop),
    );
    for &(kept, direction) in undone.latest.iter().rev() {
        latest_first.extend(line.get(kept..)?.iter().rev());
        latest_first.push(Play::Undo);
        line.truncate(kept);
        line.push(Play::Move(direction, None));
    }
    // An undo whose move is unknown goes before the first move, where it takes nothing back.
    let unknown = (undone.count as usize)
        .saturating_sub(undone.latest.len())
        .min(MOST_UNLISTED);
    let mut plays = vec![Play::Undo; unknown];
    plays.extend(line);
    plays.extend(latest_first.into_iter().rev());
    Some(plays)
}

/// The game before its first move.
fn dealt(slot: Slot, old: &Game) -> SavedGame {
    let ended_at = old.finish.as_ref().map(|finish| finish.at);
    let mut game = SavedGame::new(
        old.id,
        slot,
        old.setup,
        when(old.moved_at.max(ended_at), &old.days),
    );
    game.caveats.hint = old.hinted;
    game
}

/// Takes the stored result at its word, since replaying a long history would take minutes. It is checked when opened.
fn by_result(slot: Slot, old: &Game, plays: &[Play]) -> Option<SavedGame> {
    let finish = old.finish.as_ref().filter(|finish| {
        finish.moves as usize == old.moves.len()
            && finish.score == old.score
            && finish.board.0.size() == old.setup.rules().size
            && old
                .board
                .as_ref()
                .is_none_or(|board| *board == finish.board)
            && (old.outcome.is_some() || finish.outcome == Outcome::Won)
    })?;
    let finish = convert_finish(finish, &old.days);
    let mut game = dealt(slot, old);
    if !old.hinted {
        game.top = Best::of(old.setup, &finish);
    }
    game.point = Point::after_all(plays);
    game.moves = finish.moves;
    game.score = finish.score;
    game.board = finish.board;
    game.milestones = finish.milestones;
    game.outcome = old.outcome;
    Some(with_flags(game, old))
}

fn by_replay(slot: Slot, old: &Game, plays: &[Play]) -> Option<SavedGame> {
    let mut game = dealt(slot, old);
    let mut replay = Replay::seeded(old.setup);
    let mut log = MoveLog::default();
    for &play in plays {
        match play {
            Play::Move(direction, time) => {
                replay.play(direction).ok()?;
                game.elapsed_ms = game.last_move_ms + u64::from(time.unwrap_or(0));
                game.note_move(play, &replay);
            }
            Play::Undo => {
                replay.truncate(replay.moves().len().saturating_sub(1));
                game.note_undo(log.times().last().copied().flatten(), &replay);
            }
            Play::Stop => game.note_stop(old.outcome?),
        }
        log.apply(play);
    }
    if old
        .moves
        .iter()
        .any(|play| matches!(play, Play::Move(_, None)))
    {
        game.milestones.clear();
    }
    game.top.time = game.top.time.map(|_| old.elapsed_ms);
    Some(with_flags(game, old))
}

fn with_flags(game: SavedGame, old: &Game) -> SavedGame {
    SavedGame {
        attempt: old.attempt,
        days: dates(&old.days),
        revision: old.revision,
        elapsed_ms: old.elapsed_ms,
        last_move_ms: old.last_move_ms,
        undo_used: old.undo_used,
        won: game.won || old.won,
        has_ended: game.has_ended || old.finish.is_some(),
        started: old.started || !old.moves.is_empty(),
        paused: old.paused,
        result_seen: old.result_seen,
        ..game
    }
}

fn convert(old: &Game, game: SavedGame, plays: &[Play]) -> Converted {
    let shelf = Shelf::first(old.family());
    let mut page = Page::default();
    let mut sealed = Vec::new();
    for play in plays {
        play.write(&mut page.text);
        // An older tab may go on with a running game, and each of its stages then shares the pages of the last.
        if page.is_full() && !game.is_left {
            sealed.extend(page.seal(shelf));
        }
    }
    if game.is_left {
        sealed.extend(page.seal(shelf));
    }
    let id = SaveId(GameId::of_text(
        &serde_json::to_string(&(&game, &page)).unwrap_or_default(),
    ));
    let save = Save {
        id,
        shelf,
        from: None,
        game,
        page,
        released_id: Some(old.id),
    };
    Converted {
        save: Rc::new(save),
        pages: sealed.into_iter().map(Fact::Moves).collect(),
    }
}

fn convert_finish(finish: &layout::Finish, days: &[i32]) -> Finish {
    let milestones = (FIRST_RELEASED_MILESTONE..).zip(finish.milestones.iter().copied());
    Finish {
        outcome: finish.outcome,
        when: when(Some(finish.at), days),
        score: finish.score.clone(),
        moves: finish.moves,
        elapsed_ms: finish.elapsed_ms,
        undo_used: finish.undo_used,
        caveats: Caveats {
            hint: finish.hinted,
            ..Caveats::default()
        },
        board: finish.board.clone(),
        milestones: milestones.map(Milestone::from).collect(),
    }
}

fn dates(days: &[i32]) -> BTreeSet<NaiveDate> {
    days.iter()
        .copied()
        .filter_map(NaiveDate::from_epoch_days)
        .collect()
}

/// The zone was not stored, but the player's own day of the last move was.
fn when(at: Option<i64>, days: &[i32]) -> When {
    let last_day = dates(days).last().copied();
    let noon = |day: NaiveDate| i64::from(day.to_epoch_days()) * DAY_MS + DAY_MS / 2;
    let at = at.or(last_day.map(noon)).unwrap_or(0);
    let utc_day = DateTime::from_timestamp_millis(at)
        .unwrap_or_default()
        .date_naive();
    When {
        at,
        day: last_day.unwrap_or(utc_day),
    }
}
