//! One pure reducer. It is given the time and its randomness, and returns what should happen outside as values.

mod action;
mod clock;
mod coach;
mod coached;
mod daily;
mod dialog;
mod effect;
mod friends;
mod hint;
mod import;
mod keys;
mod learn;
mod loading;
mod navigate;
mod open_game;
mod paste;
mod play;
mod practice;
mod progress;
mod race;
mod restored;
mod review;
mod saving;
pub mod select;
mod share;
mod slots;
mod state;
mod viewer;
mod writer;

use std::collections::BTreeSet;

pub use action::{Action, Now, Subject};
pub use coach::Wait;
pub use dialog::{Dialog, ImportStatus};
pub use effect::{Cue, Effect, OutgoingFile};
pub use friends::FriendAction;
pub use hint::Hint;
pub use import::{FileContent, PictureReply};
pub use keys::SwipeArea;
pub use learn::{Activity, LearnAction, LessonRun, Sitting};
pub use loading::{Lack, Trouble};
pub use open_game::{LastEvent, OpenGame, Phase};
pub use restored::{Holdings, Restored};
pub use review::{Obstacle, Retry, RetryProgress, Review, ReviewAction};
pub use state::{ArchiveStatus, Damaged, Edition, Health, HistoryFilter, State};
pub use viewer::{Playhead, Viewer};

use self::select::NoticeKind;
use super::facts::Shelf;
use super::game::Slot;
use crate::engine::{Mode, Replay};

/// Applies one action.
pub fn reduce(state: &mut State, action: Action, now: Now) -> Vec<Effect> {
    state.now = now;
    let mut reducer = Reducer {
        state,
        now,
        effects: Vec::new(),
        fetched: BTreeSet::new(),
        known_replay: None,
    };
    // What another tab stored is newer than this tab's game, so this tab's clock must not end that game first.
    if !matches!(action, Action::Loaded(_) | Action::Fetched(..)) {
        reducer.advance_clock();
    }
    reducer.apply(action);
    reducer.review_in_background();
    reducer.state.open.has_quick_start = reducer.state.settings().quick_restart;
    reducer.state.open.move_ghosts();
    reducer.effects
}

/// One action's work. Its methods are grouped by topic in this module's files.
struct Reducer<'a> {
    state: &'a mut State,
    now: Now,
    effects: Vec<Effect>,
    /// The shelves whose moves came with this action. What they still lack is not in the archive.
    fetched: BTreeSet<Shelf>,
    /// The replay of a game that is about to be opened, where it has just been checked.
    known_replay: Option<Replay>,
}

impl Reducer<'_> {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Open(hash) => self.open_address(&hash),
            Action::Visit(address) => self.go_to(&address),

            Action::Move(direction) => self.make_move(direction),
            Action::Undo => self.undo(),
            Action::Rewind => self.rewind(),
            Action::NewGame => self.request_new_game(false),
            Action::NewGameByKey => self.request_new_game(true),
            Action::Quit => self.request_quit(),
            Action::EndRun => self.request_end_run(),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::AskForHint => self.ask_for_hint(),
            Action::RaceThisGame => self.race_this_game(),
            Action::Friends(action) => self.apply_to_friends(action),
            Action::LeaveRace => self.leave_race(),

            Action::ShowDialog(dialog) => self.show_dialog(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::Confirm => self.confirm(),
            Action::StartPuzzle { size, goal, seed } => self.start_puzzle(&size, &goal, &seed),
            Action::Configure(settings) => self.configure(settings),
            Action::FilterHistory(filter) => self.state.history_filter = filter,
            Action::Dismiss(notice) => self.dismiss(notice),
            Action::Report(problem) => self.report(problem),
            Action::Toast(text) => self.toast(text),

            Action::Export(subject) => self.export(subject),
            Action::ExportVrs => self.export_vrs(),
            Action::Screenshot => self.screenshot(),
            Action::Share => self.share_address(),
            Action::ShareResult => self.share_result(),
            Action::Challenge => self.challenge(),

            Action::Paste(text) => self.paste(text),
            Action::ChooseFiles(files) => self.choose_files(files),
            Action::FileRead(bytes) => self.file_read(bytes),
            Action::PictureRead(reply) => self.picture_read(reply),
            Action::Kept(is_kept) => self.kept(is_kept),
            Action::CheckMore => self.check_more(),

            Action::MovePlayhead(playhead) => self.move_playhead(playhead),
            Action::PlayFromHere => self.play_from_here(),
            Action::Review(action) => self.apply_to_review(action),
            Action::Learn(action) => self.apply_to_learn(action),
            Action::PlayWithFocus(kind) => self.play_again(Slot::Own(Mode::Classic), Some(kind)),
            Action::RetryCoach => self.retry_coach(),
            Action::CoachReplied(reply) => self.coach_replied(reply),

            Action::Tick => self.tick(),
            Action::LoseFocus => self.stop_clock(),
            Action::Hide => self.hide(),
            Action::Show => self.show(),
            Action::UpdateReady => self.state.update_ready = true,
            Action::Speak(language) => self.speak(language),
            Action::Loaded(facts) => self.take_in(&facts),
            Action::Fetched(shelves, facts) => {
                self.fetched = shelves;
                self.take_in(&facts);
            }
            Action::Add(facts) => {
                self.add(&facts);
                self.follow_facts();
            }
            Action::Offered { places, settings } => self.take_offers(places, settings),
            Action::Remembered(bests) => self.state.remembered_bests = Some(bests),
            Action::Restoring(percent) => self.state.restoring = percent,
            Action::BackupMade => self.dismiss(NoticeKind::MayBeCleared),
            Action::Damaged(damaged) => drop(self.state.damaged.insert(damaged)),
            Action::StorageChecked(health) => self.note_health(health),
        }
    }
}
