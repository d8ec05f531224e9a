//! Bringing in a game that was chosen, dropped or pasted, a slice at a time so that the page does not freeze.

use super::{Dialog, Effect, ImportStatus, OpenGame, Reducer};
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::route::{Address, Screen, Source};
use crate::app::schema::Key;
use crate::formats::{Check, Progress, Recording, Refusal, check_size, values, write_vrs};

/// About a frame's work on a phone.
const MOVES_PER_SLICE: usize = 5000;

impl Reducer<'_> {
    pub(super) fn paste(&mut self, text: String) {
        // An installed game has no address bar, so pasting is how a link gets in.
        match Address::hash_in(&text).map(|hash| Address::parse(hash, self.now.today(), self.now.seed)) {
            Some(Ok(address)) => self.go_to(&address),
            Some(Err(refusal)) => self.report(refusal.to_string()),
            None => {
                self.show_dialog(Dialog::Import(ImportStatus::Reading));
                self.file_read(Ok(text.into_bytes()));
            }
        }
    }

    pub(super) fn choose_file(&mut self, bytes: u64) {
        self.show_dialog(Dialog::Import(ImportStatus::Reading));
        match check_size(bytes) {
            Ok(()) => self.effects.push(Effect::ReadFile),
            Err(refusal) => self.refuse(&refusal),
        }
    }

    pub(super) fn file_read(&mut self, bytes: Result<Vec<u8>, String>) {
        if self.state.dialog != Some(Dialog::Import(ImportStatus::Reading)) {
            return;
        }
        match bytes.map(|bytes| Check::begin(&bytes)) {
            Ok(Ok(check)) => self.advance_check(check),
            Ok(Err(refusal)) => self.refuse(&refusal),
            Err(problem) => self.refuse(&problem),
        }
    }

    pub(super) fn check_more(&mut self) {
        if let Some(check) = self.state.checking.take() {
            self.advance_check(check);
        }
    }

    fn advance_check(&mut self, check: Check) {
        let advanced = check.advance(MOVES_PER_SLICE).and_then(|progress| match progress {
            Progress::Done(recording) => self.open_recording(*recording),
            Progress::Working(rest) => {
                let (done, total) = rest.progress();
                self.state.dialog = Some(Dialog::Import(ImportStatus::Checking { done, total }));
                self.state.checking = Some(*rest);
                self.effects.push(Effect::CheckMore);
                Ok(())
            }
        });
        if let Err(refusal) = advanced {
            self.refuse(&refusal);
        }
    }

    fn refuse(&mut self, why: &dyn ToString) {
        self.state.dialog = Some(Dialog::Import(ImportStatus::Refused(why.to_string())));
    }

    /// Opens a checked game as practice, or a seedless one in the viewer.
    pub(super) fn open_recording(&mut self, recording: Recording) -> Result<(), Refusal> {
        let Some(setup) = recording.replay.setup() else {
            self.state.watched = write_vrs(&recording).map(|bytes| bytes.into_iter().map(char::from).collect());
            self.state.viewer = None;
            self.save(Key::Watched);
            self.go_to(&Address::Page(Screen::Replay(Source::ImportedReplay)));
            return Ok(());
        };
        values::not_in_future(setup, self.now.today())?;
        let (id, slot) = (GameId(self.now.id), Slot::Copy(GameId(self.now.id)));
        let game = SavedGame::new(id, setup, &recording, self.now.unix_ms);
        self.set_open(OpenGame::new(slot, game, recording.replay));
        self.save_anew(slot);
        self.make_room();
        self.go_to(&Address::Game(slot));
        Ok(())
    }
}
