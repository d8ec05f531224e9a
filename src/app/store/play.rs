//! Moves, undo, results, and ending one game for the next.

use super::{Cue, Dialog, Effect, Phase, Reducer};
use crate::app::game::Slot;
use crate::app::route::{Address, Screen};
use crate::engine::{Direction, Ending, Outcome};

/// From this many moves on, New game, Quit and End run ask first.
const MOVES_WORTH_ASKING: u32 = 30;
/// The exponent of 128. Smaller firsts come in everyone's first minute.
const SMALLEST_CELEBRATED: u32 = 7;
const CELEBRATION_MS: u64 = 4000;

impl Reducer<'_> {
    pub(super) fn make_move(&mut self, direction: Direction) {
        if self.state.retry().is_some() {
            return self.try_at_turning_point(direction);
        }
        if self.state.shows_study_board() {
            return self.move_in_learn(direction);
        }
        if !self.state.is_playing_screen() || self.state.open.phase() != Phase::Playing {
            return;
        }
        if self.state.open.game.is_untouched() {
            self.turn_daily(false);
        }
        let had_won = self.state.open.game.won;
        let best_tile = self.state.largest_ever();
        let judged = self.state.position_to_judge();
        let Some(report) = self.state.open.play(direction, self.now) else {
            return;
        };
        if let Some(position) = judged {
            self.watch(position, direction);
        }
        self.state.problem = None;
        self.state.follows_last_game = false;

        let is_first = !self.state.open.slot().is_practice()
            && self.state.open.game.top.tile > best_tile.max(SMALLEST_CELEBRATED - 1);
        let open = &mut self.state.open;
        let is_win = open.game.won && !had_won;
        let cheers_goal = open
            .celebrated
            .is_some_and(|(exponent, _)| exponent == open.replay.rules().goal);
        if is_win || is_first && !cheers_goal {
            open.celebrated = Some((
                open.game.largest(),
                self.now.steady_ms.saturating_add(CELEBRATION_MS),
            ));
        }
        self.effects.push(Effect::Cue(
            match report.slide.merges.iter().map(|merge| merge.exponent).max() {
                _ if is_win => Cue::Win,
                _ if is_first => Cue::First,
                merged => merged.map_or(Cue::Slide, Cue::Merge),
            },
        ));

        match open.replay.outcome() {
            Some(_) => self.finish(),
            None => self.commit(),
        }
        if is_win && self.state.open.game.outcome.is_none() {
            self.tally_race();
        }
        if !self.state.recent().has_played {
            self.change_recent(|recent| recent.has_played = true);
        }
    }

    /// The clock or the player ends the game.
    pub(super) fn stop(&mut self, outcome: Outcome) {
        self.state.open.stop(outcome, self.now);
        self.finish();
    }

    /// Shows and saves the result that the game has just come to.
    fn finish(&mut self) {
        let open = &mut self.state.open;
        open.game.paused = false;
        open.game.result_seen = false;
        open.result_from.get_or_insert(0);
        open.counted_until = None;
        if open.game.outcome != Some(Outcome::Won) {
            self.effects.push(Effect::Cue(Cue::End));
        }
        self.tally_race();
        self.commit();
    }

    pub(super) fn undo(&mut self) {
        if self.state.offered_back() == Some(1) {
            self.rewind();
        } else if self.state.is_playing_screen() && self.state.can_undo() {
            self.take_back(1);
            self.commit();
        }
    }

    pub(super) fn take_back(&mut self, moves: usize) {
        self.cancel_coach();
        let open = &mut self.state.open;
        let reopens = open.phase() != Phase::Playing && open.game.stop().is_none();
        (0..moves).for_each(|_| open.undo());
        if reopens {
            self.start_clock();
        }
    }

    pub(super) fn close_result(&mut self) {
        if !self.state.is_playing_screen() || self.state.open.result_from.take().is_none() {
            return;
        }
        self.state.open.celebrated = None;
        if self.state.open.game.outcome.is_some() {
            self.state.open.game.result_seen = true;
            self.commit();
        } else {
            self.start_clock();
        }
    }

    pub(super) fn request_end_run(&mut self) {
        if self.state.is_playing_screen() && self.state.open.can_end_run() {
            if self.is_worth_asking() {
                self.show_dialog(Dialog::EndRun)
            } else {
                self.end_run()
            }
        }
    }

    pub(super) fn end_run(&mut self) {
        if self.state.open.can_end_run() {
            self.stop(Outcome::Ended);
        }
    }

    pub(super) fn request_new_game(&mut self, by_key: bool) {
        if !self.state.is_playing_screen() {
            return;
        }
        let game = &self.state.open.game;
        let is_quick = self.state.settings().quick_restart && game.mode().is_timed();
        let is_over = game.outcome.is_some();
        if !is_quick
            && if by_key {
                game.is_waiting()
            } else {
                self.is_worth_asking()
            }
        {
            return self.show_dialog(Dialog::NewGame);
        }
        self.new_game();
        // From a result the next run is one key away.
        if by_key && is_over && !is_quick {
            self.resume();
        }
    }

    pub(super) fn request_quit(&mut self) {
        if !self.state.is_playing_screen() || self.state.open.phase() != Phase::Paused {
            return;
        }
        let at_stake = self.state.open.mode().ending == Ending::Run && self.is_worth_asking();
        if at_stake {
            self.show_dialog(Dialog::Quit)
        } else {
            self.quit()
        }
    }

    fn is_worth_asking(&self) -> bool {
        let game = &self.state.open.game;
        game.is_waiting()
            && game.move_count() >= MOVES_WORTH_ASKING
            && !(game.won && game.slot == Slot::FINISH_IT)
    }

    pub(super) fn new_game(&mut self) {
        if self.state.open.can_end_run() {
            self.state.open.stop(Outcome::Ended, self.now);
        }
        self.replace_game();
    }

    pub(super) fn quit(&mut self) {
        if self.state.open.mode().ending == Ending::Run {
            self.replace_game();
        }
        self.go_to(&Address::Page(Screen::Modes));
    }
}
