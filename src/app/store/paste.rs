//! Pasted text and links. What the player meant by them depends on the screen.

use super::{Dialog, ImportStatus, Reducer};
use crate::app::route::{Address, Screen};
use crate::formats::cause::Cause;
use crate::formats::{Content, Refusal, identify};
use crate::t;

impl Reducer<'_> {
    pub(super) fn paste(&mut self, text: String) {
        let has_words = text.split_whitespace().nth(1).is_some();
        let is_chat = has_words && self.is_among_friends();
        match identify(text.as_bytes()) {
            Ok(Content::Links(hashes)) if is_chat => self.take_results_or_follow(&hashes),
            Ok(Content::Links(hashes)) => self.open_links(&hashes),
            Ok(content) => self.import_text(Ok(content), text),
            Err(refusal) => self.refuse_text(refusal, text),
        }
    }

    fn is_among_friends(&self) -> bool {
        matches!(self.state.screen, Screen::Friends(_))
    }

    /// Says why in the words and the place that suit the screen.
    fn refuse_text(&mut self, refusal: Refusal, text: String) {
        let is_unknown = matches!(refusal.why(), Cause::Unrecognised | Cause::Board(_));
        let is_plain_talk = is_unknown && !text.contains('{');
        let is_typing_board = self.state.analysis().is_some() && self.state.dialog.is_none();
        if is_plain_talk && self.is_among_friends() {
            let why = t!("import-no-results");
            self.show_dialog(Dialog::Import(ImportStatus::Refused(why)));
        } else if is_typing_board {
            // A dialog would cover the text box while it needs correcting.
            self.refuse_board(refusal);
        } else {
            self.import_text(Err(refusal), text);
        }
    }

    /// An installed game has no address bar, so this is how a link gets in.
    pub(super) fn open_links(&mut self, hashes: &[String]) {
        if hashes.len() > 1 {
            self.take_results_or_follow(hashes);
        } else {
            self.follow_last_link(hashes);
        }
    }

    fn take_results_or_follow(&mut self, hashes: &[String]) {
        let has_results = self.paste_results(hashes);
        if !has_results {
            self.follow_last_link(hashes);
        }
    }

    fn follow_last_link(&mut self, hashes: &[String]) {
        let last = hashes.last().map_or("", String::as_str);
        match Address::parse(last, self.now.today(), self.now.seed) {
            Ok(address) => self.go_to(&address),
            Err(refusal) => self.report(refusal.to_string()),
        }
    }
}
