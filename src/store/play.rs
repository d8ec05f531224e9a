//! Moves, undo, results, and ending one game for the next.

use super::{Cue, Effect, LastEvent, Phase, Question, Reducer};
use crate::address::{Address, Screen};
use crate::engine::{Direction, Outcome};
use crate::game::Finish;
use crate::stored::Key;

/// From this many moves on, New game and Quit ask first.
const MOVES_WORTH_ASKING: u32 = 30;

impl Reducer<'_> {
    pub(super) fn make_move(&mut self, direction: Direction) {
        if !self.state.is_at_table() || self.state.table.phase() != Phase::Playing {
            return;
        }
        if self.state.table.game.is_untouched() {
            self.turn_daily(false);
        }
        let table = &mut self.state.table;
        let Ok(report) = table.replay.play(direction) else {
            table.last_event = LastEvent::NothingMoved(direction);
            return;
        };
        let game = &mut table.game;
        let spent_ms = game.elapsed_ms.saturating_sub(game.last_move_ms);
        game.log.push(direction, Some(spent_ms.try_into().unwrap_or(u32::MAX)));
        game.last_move_ms = game.elapsed_ms;
        let today = self.now.today().to_epoch_days();
        if !game.days.contains(&today) {
            game.days.push(today);
        }
        let first_win = !game.won && table.replay.frame().has_reached_goal();
        game.won |= first_win;
        table.just_won |= first_win;
        table.sprites.advance(&report);
        let largest_merge = report.slide.merges.iter().map(|merge| merge.exponent).max();
        table.last_event = LastEvent::Moved(report);
        self.effects.push(Effect::Cue(if first_win { Cue::Win } else { largest_merge.map_or(Cue::Slide, Cue::Merge) }));

        self.state.problem = None;
        self.start_clock();
        self.follow_replay();
        self.raise_best_by_move();
        let table = &mut self.state.table;
        if let Some(outcome) = table.replay.outcome() {
            self.finish(outcome);
        } else {
            if first_win && !table.game.setup.mode().info().neon {
                (table.result_open, table.counted_until) = (true, None);
            }
            self.commit();
            if first_win {
                self.archive_table(false);
            }
        }
        if !std::mem::replace(&mut self.state.place.has_played, true) {
            self.save(Key::Place);
        }
    }

    fn follow_replay(&mut self) {
        let table = &mut self.state.table;
        (table.game.score, table.game.largest) = (table.replay.score().clone(), table.replay.board().largest());
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        let table = &mut self.state.table;
        table.game.finish = Some(Finish::of(&table.game, &table.replay, outcome, self.now.unix_ms));
        (table.game.outcome, table.game.paused, table.game.result_seen) = (Some(outcome), false, false);
        (table.result_open, table.counted_until) = (true, None);
        if outcome != Outcome::Won {
            self.effects.push(Effect::Cue(Cue::End));
        }
        self.commit();
        self.archive_table(true);
    }

    pub(super) fn undo(&mut self) {
        if !self.state.is_at_table() || !self.state.table.can_undo() {
            return;
        }
        let table = &mut self.state.table;
        let reopens = table.phase() != Phase::Playing && table.game.stop().is_none();
        let game = &mut table.game;
        // Undo never gives time back: the next move is charged for this one too.
        game.last_move_ms = game.last_move_ms.saturating_sub(game.log.pop().unwrap_or(0).into());
        (game.undo_used, game.outcome, game.result_seen) = (true, game.stop(), true);
        let kept = game.log.moves().len();
        table.replay.truncate(kept);
        table.sprites.reset(table.replay.board());
        (table.result_open, table.last_event) = (false, LastEvent::Undone);
        self.effects.push(Effect::Rewind(table.slot, kept));
        if reopens {
            self.start_clock();
        }
        self.follow_replay();
        self.commit();
    }

    pub(super) fn close_result(&mut self) {
        if !self.state.is_at_table() || !self.state.table.result_open {
            return;
        }
        self.state.table.result_open = false;
        if self.state.table.game.outcome.is_some() {
            self.state.table.game.result_seen = true;
            self.commit();
        } else {
            self.start_clock();
        }
    }

    pub(super) fn show_result(&mut self) {
        let table = &mut self.state.table;
        if table.game.outcome.is_some() {
            (table.result_open, table.last_event) = (true, LastEvent::Recalled);
        }
    }

    pub(super) fn end_run(&mut self) {
        if self.state.is_at_table() && self.state.table.can_end_run() {
            self.finish(Outcome::Ended);
        }
    }

    pub(super) fn use_hint(&mut self) {
        if self.state.can_hint(self.now.today()) && !self.state.table.game.hinted {
            self.state.table.game.hinted = true;
            self.commit();
        }
    }

    pub(super) fn request_new_game(&mut self, by_key: bool) {
        if !self.state.is_at_table() {
            return;
        }
        let at_stake = if by_key { self.state.table.game.is_waiting() } else { self.is_worth_asking() };
        if at_stake { self.state.question = Some(Question::NewGame) } else { self.new_game() }
    }

    pub(super) fn request_quit(&mut self) {
        if !self.state.is_at_table() || self.state.table.phase() != Phase::Paused {
            return;
        }
        if self.state.table.game.setup.mode().info().neon && self.is_worth_asking() {
            self.state.question = Some(Question::Quit);
        } else {
            self.quit();
        }
    }

    fn is_worth_asking(&self) -> bool {
        let game = &self.state.table.game;
        game.is_waiting() && game.move_count() >= MOVES_WORTH_ASKING
    }

    pub(super) fn answer(&mut self, yes: bool) {
        match self.state.question.take().filter(|_| yes) {
            Some(Question::NewGame) => self.new_game(),
            Some(Question::Quit) => self.quit(),
            None => {}
        }
    }

    fn new_game(&mut self) {
        self.release_damage();
        self.replace_game(true);
    }

    fn quit(&mut self) {
        if self.state.table.game.setup.mode().info().neon {
            self.replace_game(false);
        }
        self.go_to(&Address::Page(Screen::Modes));
    }
}
