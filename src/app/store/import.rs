//! Bringing in whatever was chosen, dropped or pasted, a slice at a time so that the page does not freeze.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::Deserialize;

use super::writer::Writer;
use super::{Dialog, Effect, ImportStatus, OpenGame, Reducer, Restored};
use crate::app::facts::{Fact, ImportedReplay, Key, Occupant, Page, Place, Stored};
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::learn::AnalysisLink;
use crate::app::records::Entry;
use crate::app::route::{Address, Screen, Source};
use crate::engine::Replay;
use crate::formats::cause::{Cause, Excerpt};
use crate::formats::picture::Sighting;
use crate::formats::{Check, Content, Progress, Recording, Refusal, identify, values, vrs_text};
use crate::t;
use crate::wording::sentences;

/// About a frame's work on a phone.
const MOVES_PER_SLICE: usize = 5000;
/// Games are stored this many at a time, since each trip to the archive takes a while.
const GAMES_AT_ONCE: usize = 50;

/// The file name that is stored for a game that came as text, in any language.
pub(super) const PASTED: &str = "Pasted game";

/// What a chosen file turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileContent {
    Bytes(Vec<u8>),
    /// It has been restored, or refused with this message.
    Backup(Result<Restored, String>),
    Unreadable(String),
}

/// What `static/screenshot-worker.js` made of a picture.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PictureReply {
    Found {
        sighting: Sighting,
        /// The board's part of it, as a data address.
        picture: Rc<str>,
    },
    NoBoard,
    Undecodable,
    Unreachable,
}

/// An import that is under way.
#[derive(Default)]
pub(super) struct Importing {
    check: Option<Check>,
    /// Empty for pasted text.
    file_names: Vec<String>,
    /// The one being read.
    index: usize,
    /// The facts of the games that have been checked and not yet stored, and how many games those are.
    waiting: Vec<Rc<Stored>>,
    games_waiting: usize,
    games_kept: usize,
    /// The games of this import, so that a file that is in it twice is kept once.
    ids: BTreeSet<GameId>,
    /// Each refused file's name and why.
    refusals: Vec<(String, String)>,
    restored: Option<Restored>,
    /// Where the latest game opens, and its replay, which spares checking it twice.
    address: Option<Address>,
    replay: Option<Replay>,
}

impl Importing {
    fn is_single(&self) -> bool {
        self.file_names.len() < 2
    }

    fn file_name(&self) -> String {
        self.file_names
            .get(self.index)
            .cloned()
            .unwrap_or_else(|| PASTED.into())
    }
}

impl Reducer<'_> {
    /// Imports pasted text as if it were one file without a name.
    pub(super) fn import_text(&mut self, content: Result<Content, Refusal>, text: String) {
        self.begin_import(Vec::new());
        self.open_content(content, text.into_bytes());
    }

    pub(super) fn choose_files(&mut self, file_names: Vec<String>) {
        if !file_names.is_empty() {
            self.begin_import(file_names);
            self.read_file();
        }
    }

    fn begin_import(&mut self, file_names: Vec<String>) {
        self.show_dialog(Dialog::Import(ImportStatus::Reading {
            done: 0,
            total: file_names.len(),
        }));
        self.state.problem = None;
        self.state.importing = Importing {
            file_names,
            ..Importing::default()
        };
    }

    fn read_file(&mut self) {
        let Importing {
            index, file_names, ..
        } = &self.state.importing;
        self.state.dialog = Some(Dialog::Import(ImportStatus::Reading {
            done: *index,
            total: file_names.len(),
        }));
        self.effects.push(Effect::ReadFile(*index));
    }

    fn is_importing(&self) -> bool {
        matches!(
            self.state.dialog,
            Some(Dialog::Import(
                ImportStatus::Reading { .. } | ImportStatus::Checking { .. }
            ))
        )
    }

    pub(super) fn file_read(&mut self, content: FileContent) {
        match content {
            // A restore goes on after its dialog has been closed, so its end is told in any case.
            FileContent::Backup(restored)
                if !self.is_importing() || self.state.importing.is_single() =>
            {
                self.state
                    .dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Import(_)));
                match restored {
                    Ok(restored) => {
                        self.toast(restored.message());
                        self.effects.push(Effect::AskToPersist);
                    }
                    Err(problem) => self.report(problem),
                }
            }
            _ if !self.is_importing() => {}
            FileContent::Backup(Ok(restored)) => {
                self.state.importing.restored = Some(restored);
                self.next_file();
            }
            FileContent::Backup(Err(why)) | FileContent::Unreadable(why) => self.refuse_file(why),
            FileContent::Bytes(bytes) => self.open_content(identify(&bytes), bytes),
        }
    }

    fn open_content(&mut self, content: Result<Content, Refusal>, bytes: Vec<u8>) {
        match content {
            Err(refusal) => self.refuse_file(refusal.to_string()),
            Ok(Content::Game(check)) => self.advance_check(*check),
            Ok(Content::Backup) => self.effects.push(Effect::Restore(Rc::new(bytes))),
            Ok(_) if !self.state.importing.is_single() => {
                self.refuse_file(t!("import-one-at-a-time"))
            }
            Ok(Content::Links(hashes)) => self.open_links(&hashes),
            Ok(Content::Board(board)) => self.analyse(AnalysisLink::of_board(board), None),
            Ok(Content::Picture) => {
                self.state.dialog = Some(Dialog::Import(ImportStatus::Looking));
                self.effects.push(Effect::ReadPicture(Rc::new(bytes)));
            }
        }
    }

    pub(super) fn picture_read(&mut self, reply: PictureReply) {
        if self.state.dialog != Some(Dialog::Import(ImportStatus::Looking)) {
            return;
        }
        let why = match reply {
            PictureReply::Found { sighting, picture } => match sighting.board() {
                Ok(board) => {
                    let link = AnalysisLink {
                        unsure: sighting.unsure.into_iter().collect(),
                        ..AnalysisLink::of_board(board)
                    };
                    return self.analyse(link, Some(picture));
                }
                Err(refusal) => refusal.to_string(),
            },
            PictureReply::NoBoard => Refusal::from(Cause::NoBoardInPicture).to_string(),
            PictureReply::Undecodable => Refusal::from(Cause::DamagedPicture).to_string(),
            PictureReply::Unreachable => {
                self.effects.push(Effect::UpdateIfOutdated);
                t!("import-no-reader")
            }
        };
        self.refuse_file(why);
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
            Ok(Progress::Done(recording)) => match self.take_checked(*recording) {
                Ok(()) => self.next_file(),
                Err(why) => self.refuse_file(why),
            },
            Err(refusal) => self.refuse_file(refusal.to_string()),
        }
    }

    fn refuse_file(&mut self, why: String) {
        let importing = &mut self.state.importing;
        importing.refusals.push((importing.file_name(), why));
        self.next_file();
    }

    /// Adds a checked game to those that wait to be stored.
    fn take_checked(&mut self, mut recording: Recording) -> Result<(), String> {
        let file_name = self.state.importing.file_name();
        let (id, address, facts) = match recording.replay.setup() {
            Some(setup) => {
                values::not_in_future(setup, self.now.today())
                    .map_err(|refusal| refusal.to_string())?;
                recording.caveats.imported = true;
                self.imported_game(
                    SavedGame::new(GameId::NONE, Slot::Seeded(setup), setup, self.now.when()),
                    &recording,
                    file_name,
                )
            }
            None => self.imported_replay(&recording, file_name),
        };
        let importing = &mut self.state.importing;
        if importing.ids.insert(id) {
            importing.waiting.extend(facts);
            importing.games_waiting += 1;
        }
        importing.address = Some(address);
        importing.replay = importing.is_single().then_some(recording.replay);
        Ok(())
    }

    /// Its id follows from its content, so that a file that is imported twice is kept once. One that has been played on
    /// or deleted since comes in afresh.
    fn imported_game(
        &self,
        mut game: SavedGame,
        recording: &Recording,
        name: String,
    ) -> (GameId, Address, Vec<Rc<Stored>>) {
        let records = &self.state.records;
        let plays = game.take_up(recording);
        let content = format!(
            "{} {} {}",
            game.setup,
            game.undo_used,
            Page::of_plays(&plays).text
        );
        let as_imported = |id| {
            records
                .family(id)
                .iter()
                .filter_map(Entry::game)
                .find(|kept| kept.point == game.point)
        };
        let is_usable = |&id: &GameId| {
            as_imported(id).is_some() || records.facts().of_family(id).next().is_none()
        };
        let id = GameId::of_text(&content)
            .and_variants()
            .find(is_usable)
            .unwrap_or(GameId(self.now.id));
        if let Some(kept) = as_imported(id) {
            return (id, self.state.address_of(kept), Vec::new());
        }

        let slot = Slot::Copy(id);
        let game = SavedGame {
            id,
            slot,
            file_name: Some(name),
            ..game
        };
        let mut writer = Writer::new(id, &plays);
        let mut facts = Vec::new();
        if !game.is_untouched() {
            facts.extend(
                writer
                    .write(&game, self.now.id)
                    .into_iter()
                    .map(Stored::new),
            );
        }
        let played = writer
            .save()
            .map(|save| Occupant::Played { family: id, save });
        let occupant = played.unwrap_or_else(|| Occupant::Unplayed(Box::new(game)));
        let rank = records.facts().next_rank(&Key::place(slot));
        facts.push(Stored::with_rank(
            Fact::Place(Place { slot, occupant }),
            rank,
        ));
        (id, Address::Game(slot), facts)
    }

    fn imported_replay(
        &self,
        recording: &Recording,
        name: String,
    ) -> (GameId, Address, Vec<Rc<Stored>>) {
        let text: String = vrs_text(recording).unwrap_or_default();
        let id = GameId::of_text(&text);
        let records = &self.state.records;
        let mut facts = Vec::new();
        if !records.replays().contains_key(&id) {
            let generation = records.free_shelf(id, &[]).generation;
            let new = ImportedReplay::facts(&text, recording, name, Some(self.now.when()));
            facts.extend(
                new.into_iter()
                    .map(|fact| Stored::new(fact.in_generation(generation))),
            );
        }
        (
            id,
            Address::Page(Screen::Replay(Source::Imported(id))),
            facts,
        )
    }

    fn next_file(&mut self) {
        let importing = &mut self.state.importing;
        importing.index += 1;
        let is_last = importing.index >= importing.file_names.len();
        if importing.games_waiting >= GAMES_AT_ONCE || is_last && importing.games_waiting > 0 {
            self.effects
                .push(Effect::Keep(std::mem::take(&mut importing.waiting)));
        } else if is_last {
            self.end_import(None);
        } else {
            self.read_file();
        }
    }

    /// The games that waited have been stored, or there was no room for them.
    pub(super) fn kept(&mut self, is_kept: bool) {
        if !self.is_importing() {
            return;
        }
        let importing = &mut self.state.importing;
        if !is_kept {
            return self.end_import(Some(t!("import-no-room")));
        }
        importing.games_kept += std::mem::take(&mut importing.games_waiting);
        if importing.index < importing.file_names.len() {
            self.read_file()
        } else {
            self.end_import(None)
        }
    }

    /// One game opens. Several go to the history, and a refused one does not stop the rest.
    fn end_import(&mut self, failure: Option<String>) {
        let mut importing = std::mem::take(&mut self.state.importing);
        if importing.is_single() {
            let why = failure.or(importing.refusals.pop().map(|(_, why)| why));
            match (why, importing.address) {
                (None, Some(address)) => {
                    self.known_replay = importing.replay;
                    self.go_to(&address);
                }
                (why, _) => {
                    self.state.dialog = Some(Dialog::Import(ImportStatus::Refused(
                        why.unwrap_or_default(),
                    )))
                }
            }
            return;
        }
        let problems: Vec<String> = failure
            .into_iter()
            .chain(refusal(&importing.refusals))
            .collect();
        if importing.games_kept == 0 && importing.restored.is_none() {
            self.state.dialog = Some(Dialog::Import(ImportStatus::Refused(sentences(problems))));
            return;
        }
        self.go_to(&Address::Page(Screen::History));
        let mut news = vec![t!("import-count", count = importing.games_kept)];
        news.extend(importing.restored.map(Restored::message));
        if problems.is_empty() {
            self.toast(sentences(news));
        } else {
            self.report(sentences([news, problems].concat()));
        }
    }

    /// Opens a position of another game as practice.
    pub(super) fn branch(&mut self, recording: Recording) {
        let Some(setup) = recording.replay.setup() else {
            return;
        };
        if let Err(refusal) = values::not_in_future(setup, self.now.today()) {
            return self.report(refusal.to_string());
        }
        let slot = Slot::Copy(GameId(self.now.id));
        self.stop_clock();
        self.set_open(OpenGame::of_recording(slot, setup, recording, self.now));
        self.commit();
        self.go_to(&Address::Game(slot));
    }
}

/// One short sentence, however many files were refused.
fn refusal(refusals: &[(String, String)]) -> Option<String> {
    let (name, why) = refusals.first()?;
    let name = Excerpt::of(name).to_string();
    Some(match refusals.len() {
        1 => t!("import-refused-one", name = name, why = why),
        count => t!("import-refused-many", count = count, name = name, why = why),
    })
}
