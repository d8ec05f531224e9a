//! What a component can start that takes a file, or takes a while.

use corner::app::storage::check_backup_size;
use corner::app::store::Action;
use gloo::file::Blob;
use js_sys::Array;
use web_sys::{BlobPropertyBag, File};

use super::Store;
use crate::platform::{files, history, page, storage};

impl Store {
    pub(super) fn open_address(&self) {
        self.0.devices.hash.replace(history::hash());
        self.dispatch(Action::Open(history::hash()));
    }

    pub fn import(&self, files: Vec<File>) {
        let sizes = files.iter().map(|file| (file.name(), file.size() as u64)).collect();
        self.0.devices.chosen_files.replace(files);
        self.dispatch(Action::ChooseFiles(sizes));
    }

    pub fn save_backup(&self) {
        self.dispatch(Action::Toast("Gathering the backup…".into()));
        self.spawn(async |store| {
            // The browser can keep a blob on disk, which it cannot do with text.
            let parts = Array::new();
            let problem = store.0.session.back_up(|part| _ = parts.push(Blob::new(&*part).as_ref())).await;
            let options = BlobPropertyBag::new();
            options.set_type("application/json");
            let name = format!("corner2048-backup-{}.json", store.state().now().today());
            match web_sys::Blob::new_with_blob_sequence_and_options(&parts, &options) {
                Ok(backup) => store.download(&name, &backup),
                Err(_) => store.dispatch(Action::Report("The browser had no room to make the backup.".into())),
            }
            problem.into_iter().for_each(|problem| store.report_at_top(problem.into()));
        });
    }

    pub fn restore_backup(&self, mut files: Vec<File>) {
        let Some(file) = files.pop() else { return };
        if let Err(refusal) = check_backup_size(file.size() as u64) {
            return self.report_at_top(refusal.to_string());
        }
        self.dispatch(Action::Toast("Restoring the backup…".into()));
        self.spawn(async |store| {
            let restored = async { store.0.session.restore(files::read(file).await?).await };
            match restored.await {
                Ok(message) => store.dispatch(Action::Toast(message)),
                Err(problem) => store.report_at_top(problem),
            }
            store.check_persistence(true);
        });
    }

    fn report_at_top(&self, problem: String) {
        self.dispatch(Action::Report(problem));
        page::scroll_to(0);
    }

    pub fn erase_everything(&self) {
        self.spawn(async |store| {
            if store.0.session.erase().await {
                let _ = history::reload();
            }
        });
    }

    /// With `ask`, asks the browser to keep the site's data, once a visit.
    pub(super) fn check_persistence(&self, ask: bool) {
        if !(ask && self.0.devices.has_asked_to_persist.replace(true)) {
            self.spawn(async move |store| store.0.session.note_persistence(storage::is_persistent(ask).await));
        }
    }
}
