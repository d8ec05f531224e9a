//! Bringing in games that were chosen, dropped or pasted, a slice at a time so that the page does not freeze.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Dialog, Effect, ImportStatus, OpenGame, Reducer};
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::route::{Address, Screen, Source};
use crate::app::schema::Key;
use crate::app::text::numbers;
use crate::formats::compact::Checksum;
use crate::formats::{Check, Progress, Recording, Refusal, check_size, values, write_vrs};

/// About a frame's work on a phone.
const MOVES_PER_SLICE: usize = 5000;
/// Imported replays share localStorage with the player's own games, so they get a fifth of it: about 300,000 moves.
const REPLAY_BYTES_KEPT: usize = 1 << 20;

/// An import that is under way.
#[derive(Default)]
pub(super) struct Importing {
    check: Option<Check>,
    /// The name and size of each file.
    files: Vec<(String, u64)>,
    /// The one being read.
    index: usize,
    refusals: Vec<String>,
}

impl Reducer<'_> {
    pub(super) fn paste(&mut self, text: String) {
        // An installed game has no address bar, so pasting is how a link gets in.
        match Address::hash_in(&text).map(|hash| Address::parse(hash, self.now.today(), self.now.seed)) {
            Some(Ok(address)) => self.go_to(&address),
            Some(Err(refusal)) => self.report(refusal.to_string()),
            None if self.state.screen == Screen::Learn && !text.contains('{') => {
                self.go_to(&Address::Learn(format!("analysis?board={}", utf8_percent_encode(&text, NON_ALPHANUMERIC))));
            }
            None => {
                self.show_dialog(Dialog::Import(ImportStatus::Reading));
                self.file_read(Ok(text.into_bytes()));
            }
        }
    }

    pub(super) fn choose_files(&mut self, files: Vec<(String, u64)>) {
        self.read_file(Importing { files, ..Importing::default() });
    }

    fn read_file(&mut self, importing: Importing) {
        let Some(&(_, bytes)) = importing.files.get(importing.index) else { return };
        self.show_dialog(Dialog::Import(ImportStatus::Reading));
        self.state.importing = importing;
        match check_size(bytes) {
            Ok(()) => self.effects.push(Effect::ReadFile(self.state.importing.index)),
            Err(refusal) => self.end_file(Err(refusal.to_string())),
        }
    }

    pub(super) fn file_read(&mut self, bytes: Result<Vec<u8>, String>) {
        if self.state.dialog == Some(Dialog::Import(ImportStatus::Reading)) {
            match bytes.and_then(|bytes| Check::begin(&bytes).map_err(|refusal| refusal.to_string())) {
                Ok(check) => self.advance_check(check),
                Err(problem) => self.end_file(Err(problem)),
            }
        }
    }

    pub(super) fn check_more(&mut self) {
        if let Some(check) = self.state.importing.check.take() {
            self.advance_check(check);
        }
    }

    fn advance_check(&mut self, check: Check) {
        match check.advance(MOVES_PER_SLICE) {
            Ok(Progress::Working(rest)) => {
                let (done, total) = rest.progress();
                self.state.dialog = Some(Dialog::Import(ImportStatus::Checking { done, total }));
                self.state.importing.check = Some(*rest);
                self.effects.push(Effect::CheckMore);
            }
            Ok(Progress::Done(recording)) => self.end_file(Ok(*recording)),
            Err(refusal) => self.end_file(Err(refusal.to_string())),
        }
    }

    /// One game opens. Several go to the history, and a refused one does not stop the rest.
    fn end_file(&mut self, checked: Result<Recording, String>) {
        let mut importing = std::mem::take(&mut self.state.importing);
        if importing.files.len() < 2 {
            return match checked.and_then(|recording| self.keep(recording).map_err(|refusal| refusal.to_string())) {
                Ok(address) => self.go_to(&address),
                Err(why) => self.state.dialog = Some(Dialog::Import(ImportStatus::Refused(why))),
            };
        }
        if let Err(why) = checked.and_then(|recording| self.put_away(&recording)) {
            importing.refusals.push(format!("“{}”: {why}", importing.files[importing.index].0));
        }
        importing.index += 1;
        if importing.index < importing.files.len() {
            return self.read_file(importing);
        }
        self.go_to(&Address::Page(Screen::History));
        let imported = numbers::counted((importing.files.len() - importing.refusals.len()) as u64, "game");
        match importing.refusals.join(" ") {
            refusals if refusals.is_empty() => self.toast(format!("{imported} imported.")),
            refusals => self.report(format!("{imported} imported. {refusals}")),
        }
    }

    /// One of several is only put away: it neither opens nor replaces another, and a second copy adds nothing.
    fn put_away(&mut self, recording: &Recording) -> Result<(), String> {
        let Some(game) = self.practice_copy(recording).map_err(|refusal| refusal.to_string())? else {
            let (id, text) = self.place_for_replay(recording);
            if id == GameId::NONE {
                return Err("Imported replays have filled their room. Delete some, or import this one alone.".into());
            }
            self.keep_replay(id, text);
            return Ok(());
        };
        let is_copy =
            |slot, here: &SavedGame| matches!(slot, Slot::Copy(_)) && here.setup == game.setup && here.log == game.log;
        if !self.state.games().any(|(slot, here)| is_copy(slot, here)) {
            self.take_slot(Slot::Copy(game.id), game);
        }
        Ok(())
    }

    /// Keeps a checked game as practice, or a seedless one as a replay, and says where it opens.
    pub(super) fn keep(&mut self, recording: Recording) -> Result<Address, Refusal> {
        let Some(game) = self.practice_copy(&recording)? else {
            let (id, text) = self.place_for_replay(&recording);
            if id == GameId::NONE {
                self.toast("Imported replays have filled their room, so the next one will replace this one.".into());
            }
            self.keep_replay(id, text);
            return Ok(Address::Page(Screen::Replay(Source::Imported(id))));
        };
        let slot = Slot::Copy(game.id);
        self.set_open(OpenGame::new(slot, game, recording.replay));
        self.save_anew(slot);
        self.make_room();
        Ok(Address::Game(slot))
    }

    /// `None` for a game without a seed, which cannot be played on.
    fn practice_copy(&self, recording: &Recording) -> Result<Option<SavedGame>, Refusal> {
        let Some(setup) = recording.replay.setup() else { return Ok(None) };
        values::not_in_future(setup, self.now.today())?;
        Ok(Some(SavedGame::new(GameId(self.now.id), setup, recording, self.now.unix_ms)))
    }

    /// Its id and its text. Past the room, the id is the one that each next replay takes over.
    fn place_for_replay(&self, recording: &Recording) -> (GameId, String) {
        let text: String = write_vrs(recording).unwrap_or_default().into_iter().map(char::from).collect();
        let id = GameId(Checksum::of(&text).0);
        let others = self.state.watched.iter().filter(|(other, _)| ![id, GameId::NONE].contains(other));
        let fits = others.map(|(_, text)| text.len()).sum::<usize>() + text.len() <= REPLAY_BYTES_KEPT;
        (if fits { id } else { GameId::NONE }, text)
    }

    fn keep_replay(&mut self, id: GameId, text: String) {
        self.state.watched.insert(id, text);
        self.state.viewer = None;
        self.save(Key::Watched(id));
    }

    pub(super) fn delete_imported(&mut self, id: GameId) {
        self.state.watched.remove(&id);
        self.save(Key::Watched(id));
    }
}
