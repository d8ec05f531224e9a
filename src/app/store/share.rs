//! What leaves the page: files, pictures and links.

use std::rc::Rc;

use super::{Dialog, Effect, OutgoingFile, Reducer, Subject, Viewer, select};
use crate::app::game::Slot;
use crate::app::route::{Address, Source};
use crate::app::text::words;
use crate::formats::{Recording, challenge, write_game_file, write_vrs};

impl Reducer<'_> {
    /// `None` for a game that is in the archive.
    fn subject(&mut self, subject: Subject) -> Option<Rc<Recording>> {
        self.close_tools();
        match (subject, &self.state.viewer) {
            (Subject::History(id), _) => self.state.recording(Source::History(id)).map(Rc::new),
            (Subject::Shown, Some(viewer)) => viewer.shown().map(|playback| playback.recording.clone()),
            (Subject::Shown, None) => Some(Rc::new(self.state.open.recording())),
        }
    }

    fn close_tools(&mut self) {
        self.state.dialog.take_if(|dialog| *dialog == Dialog::Tools);
    }

    pub(super) fn export(&mut self, subject: Subject) {
        match (self.subject(subject), subject) {
            (Some(recording), _) => self.download_game(&recording),
            (None, Subject::History(id)) => {
                self.state.exporting = Some(id);
                self.effects.push(Effect::Fetch(id));
            }
            (None, Subject::Shown) => {}
        }
    }

    pub(super) fn download_game(&mut self, recording: &Recording) {
        self.download(recording, "json", "application/json", write_game_file(recording).map(String::into_bytes));
    }

    pub(super) fn export_vrs(&mut self) {
        if let Some(recording) = self.state.viewer.as_ref().and_then(Viewer::shown).map(|it| it.recording.clone()) {
            self.download(&recording, "vrs", "application/octet-stream", write_vrs(&recording));
        }
    }

    fn download(&mut self, recording: &Recording, extension: &str, media_type: &'static str, bytes: Option<Vec<u8>>) {
        let name = format!("{}.{extension}", words::file_stem(recording.replay.setup()));
        self.effects
            .extend(bytes.map(|bytes| Effect::Download(OutgoingFile { name, media_type, bytes: bytes.into() })));
    }

    pub(super) fn screenshot(&mut self) {
        self.close_tools();
        if self.state.open.can_be_pictured() {
            self.effects.push(Effect::Draw(Box::new(select::card(self.state))));
        }
    }

    fn share(&mut self, message: Option<String>, address: &Address) {
        self.close_tools();
        let link = format!("{}{address}", self.state.site);
        self.effects.push(match message {
            // Some apps keep only the link when they are given both, so a message carries its link inside it.
            Some(message) => Effect::Share { text: format!("{message}\n{link}"), is_bare_link: false },
            None => Effect::Share { text: link, is_bare_link: true },
        });
    }

    /// The mode, or in a puzzle or practice game the seed.
    pub(super) fn share_address(&mut self) {
        let open = &self.state.open;
        self.share(None, &Address::Game(if open.slot.is_own() { open.slot } else { Slot::Seeded(open.game.setup) }));
    }

    pub(super) fn share_result(&mut self) {
        let (open, setup) = (&self.state.open, self.state.open.game.setup);
        if let Some(result) = open.result() {
            let text = words::shared_result(setup, open.slot.is_own().then_some(open.game.attempt), &result);
            self.share(Some(text), &Address::Game(Slot::Seeded(setup)));
        }
    }

    pub(super) fn challenge(&mut self, subject: Subject) {
        let Some(recording) = self.subject(subject) else { return };
        let address = challenge::encode(&recording).map(Address::Race);
        match address.filter(|address| self.state.site.len() + address.to_string().len() < challenge::MAX_LINK_CHARS) {
            Some(address) => self.share(None, &address),
            None => self.show_dialog(Dialog::LongChallenge(recording)),
        }
    }
}
