//! Keeps the store and the archive in step, and does the jobs that need both: whole games, backups and erasing.

use std::cell::Cell;

use corner::calendar::iso_date;
use corner::formats::Recording;
use corner::game::GameId;
use corner::session::Storage;
use corner::store::{Action, Loaded};
use corner::stored::{Backup, Key, check_backup_size, decode_game};
use corner::view::numbers;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{Watch, close_panel, dispatch, host, report, state, toast, watch};
use crate::browser::storage::LocalStorage;
use crate::browser::{self, archive, files};

/// IndexedDB has no events between tabs, so a write to this localStorage key stands in for them.
pub(super) const SIGNAL_KEY: &str = "signal";
const CHANGED: &str = "changed";
const ERASED: &str = "erased";
/// The records show without an archive that has not answered by now.
const PATIENCE_MS: u32 = 3000;

#[derive(Default)]
pub(super) struct Status {
    is_read: Cell<bool>,
    is_stale: Cell<bool>,
    reads_under_way: Cell<u32>,
    is_writing: Cell<bool>,
    has_asked_to_persist: Cell<bool>,
}

/// Whether the records are complete, or as complete as they will get.
pub fn is_read() -> bool {
    host().archive.is_read.get()
}

fn mark_read() {
    if !host().archive.is_read.replace(true) {
        watch::notify(Watch::Frame);
    }
}

pub(super) fn refresh() {
    let status = &host().archive;
    status.is_stale.set(false);
    status.reads_under_way.update(|reads| reads + 1);
    Timeout::new(PATIENCE_MS, mark_read).forget();
    spawn_local(async {
        let entries = archive::read("entry:").await.unwrap_or_default();
        status.reads_under_way.update(|reads| reads - 1);
        dispatch(Action::Loaded(entries.iter().map(|(key, text)| Loaded::decode(*key, text)).collect()));
        mark_read();
    });
}

pub(super) fn refresh_if_stale() {
    if host().archive.is_stale.get() && !document().hidden() {
        refresh();
    }
}

fn send_signal(signal: &str) {
    let _ = LocalStorage.set(SIGNAL_KEY, signal).and_then(|()| LocalStorage.remove(SIGNAL_KEY));
}

pub(super) fn on_signal(signal: Option<String>) {
    match signal.as_deref() {
        Some(ERASED) => start_over(),
        Some(_) => {
            host().archive.is_stale.set(true);
            refresh_if_stale();
        }
        None => {}
    }
}

/// Sends the session's queue to the archive. After a failure it waits for the next call.
pub(super) fn flush() {
    let host = host();
    let knows_the_archive = host.archive.reads_under_way.get() == 0 && !host.archive.is_stale.get();
    if host.archive.is_writing.get() || !knows_the_archive {
        return;
    }
    let changes = host.session.borrow().archive_queue();
    if changes.is_empty() {
        return;
    }
    host.archive.is_writing.set(true);
    spawn_local(async move {
        let written = archive::write(&changes).await;
        host.archive.is_writing.set(false);
        if host.halted.get() {
            return;
        }
        if written.is_ok() {
            host.session.borrow_mut().archived(changes.len(), &LocalStorage);
            send_signal(CHANGED);
            ask_to_persist();
            flush();
        } else {
            host.session.borrow_mut().archive_failed(&LocalStorage);
        }
        watch::notify(Watch::Frame);
    });
}

/// Browsers may clear a site's data when it goes unvisited. Some ask the player, so this waits until there is a history.
fn ask_to_persist() {
    if !host().archive.has_asked_to_persist.replace(true) {
        let request =
            browser::call(&browser::property(&window().navigator(), "storage"), "persist", &JsValue::UNDEFINED);
        spawn_local(async { drop(browser::settled(request).await) });
    }
}

/// The archive's values under a prefix, as they will be once the queue is written, and whether the archive answered.
async fn read_with_queue(prefix: &str) -> (Vec<(Key, String)>, bool) {
    let queue = host().session.borrow().archive_queue();
    let stored = archive::read(prefix).await;
    let answered = stored.is_ok();
    let mut values = stored.unwrap_or_default();
    for (key, value) in queue.into_iter().filter(|(key, _)| key.to_string().starts_with(prefix)) {
        values.retain(|(other, _)| *other != key);
        values.extend(value.map(|value| (key, value)));
    }
    (values, answered)
}

/// A finished game from the history, checked by replay.
pub async fn recording(id: GameId) -> Result<Recording, &'static str> {
    let (values, _) = read_with_queue(&Key::Replay(id).to_string()).await;
    let (_, text) = values.first().ok_or("That game is not in the history on this device.")?;
    let game = decode_game(text).ok();
    game.and_then(|game| Some(game.recording(game.replay(None)?)))
        .ok_or("The save of that game is damaged, so it cannot be opened.")
}

pub fn save_backup() {
    spawn_local(async {
        let (replays, answered) = read_with_queue("replay:").await;
        let mut values = state().backup_values();
        values.extend(replays);
        let name = format!("corner2048-backup-{}.json", iso_date(browser::today()));
        files::download(&name, "application/json", Backup::write(&values).as_bytes());
        if !answered {
            report("The browser would not open the history, so this backup may lack finished games.".into());
        }
    });
}

pub fn restore_backup(file: File) {
    spawn_local(async move {
        match read_backup(&file).await {
            Ok(backup) => {
                let before = state().records.totals().finished;
                dispatch(Action::Restore(backup));
                let added = state().records.totals().finished.saturating_sub(before);
                while host().archive.is_writing.get() {
                    browser::pause(20).await;
                }
                toast(&format!("Backup restored: {} added.", numbers::counted(added, "finished game")));
            }
            Err(problem) => {
                report(problem);
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    });
}

async fn read_backup(file: &File) -> Result<Backup, String> {
    check_backup_size(file.size() as u64).map_err(|refusal| refusal.to_string())?;
    Backup::read(&files::read(file).await?).map_err(|refusal| refusal.to_string())
}

pub fn erase_everything() {
    host().halted.set(true);
    spawn_local(async {
        // An archive that cannot even be read holds nothing to erase.
        if archive::clear().await.is_err() && archive::read("entry:").await.is_ok() {
            host().halted.set(false);
            close_panel();
            return report("The browser refused to erase the history, so nothing was erased.".into());
        }
        for key in LocalStorage.keys().unwrap_or_default() {
            let _ = LocalStorage.remove(&key);
        }
        send_signal(ERASED);
        start_over();
    });
}

fn start_over() {
    host().halted.set(true);
    let _ = window().location().reload();
}
