//! Bringing in a game that was chosen, dropped or pasted, without freezing the page.

use corner::address::Address;
use corner::formats::{Check, Progress, Recording, Refusal, check_size, values};
use corner::store::Action;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::{Panel, change_overlay, close_panel, dispatch, open_panel, overlay};
use crate::browser::{self, files, is_within, listen};

/// About a frame's work on a phone.
const MOVES_PER_SLICE: usize = 5000;

#[derive(Clone, Default, PartialEq, Eq)]
pub enum ImportStatus {
    #[default]
    Idle,
    Checking {
        job: u64,
        done: usize,
        total: usize,
    },
    Refused(String),
}

pub enum Offered {
    File(File),
    Text(String),
}

pub(super) fn start() {
    // A click on a link that slips a little would otherwise become a drag, and be dropped here.
    listen(&window(), "dragstart", Event::prevent_default);
    listen(&window(), "dragover", Event::prevent_default);
    listen(&window(), "drop", |event| receive(event, event.unchecked_ref::<DragEvent>().data_transfer()));
    listen(&window(), "paste", |event| receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data()));
}

fn receive(event: &Event, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    let text = || {
        transfer
            .get_data("text/plain")
            .ok()
            .filter(|text| !text.trim().is_empty() && !is_within(event, "input, textarea"))
    };
    if let Some(offered) =
        transfer.files().and_then(|files| files.get(0)).map(Offered::File).or_else(|| text().map(Offered::Text))
    {
        event.prevent_default();
        begin(offered);
    }
}

pub fn begin(offered: Offered) {
    // An installed game has no address bar, so pasting is how a link gets in.
    if let Offered::Text(text) = &offered
        && let Some(hash) = Address::hash_in(text)
    {
        close_panel();
        let _ = window().location().set_hash(hash);
        return;
    }
    let job = browser::now().id;
    open_panel(Panel::Import);
    set_status(ImportStatus::Checking { job, done: 0, total: 0 });
    spawn_local(async move {
        match check(offered, job).await {
            _ if !is_wanted(job) => {}
            Ok(recording) => {
                close_panel();
                dispatch(Action::Import(recording));
            }
            Err(message) => set_status(ImportStatus::Refused(message)),
        }
    });
}

fn set_status(status: ImportStatus) {
    change_overlay(|overlay| overlay.import = status);
}

/// False once the dialog was closed or given another file.
fn is_wanted(job: u64) -> bool {
    matches!(overlay().import, ImportStatus::Checking { job: current, .. } if current == job)
}

async fn check(offered: Offered, job: u64) -> Result<Box<Recording>, String> {
    let refused = |refusal: Refusal| refusal.to_string();
    let bytes = match offered {
        Offered::Text(text) => text.into_bytes(),
        Offered::File(file) => {
            check_size(file.size() as u64).map_err(refused)?;
            files::read(&file).await?
        }
    };
    let mut check = Check::begin(&bytes).map_err(refused)?;
    drop(bytes);
    while is_wanted(job) {
        check = match check.advance(MOVES_PER_SLICE).map_err(refused)? {
            Progress::Working(rest) => *rest,
            Progress::Done(recording) => {
                let today = browser::today();
                recording
                    .replay
                    .setup()
                    .map(|setup| values::not_in_future(setup, today))
                    .transpose()
                    .map_err(refused)?;
                return Ok(recording);
            }
        };
        let (done, total) = check.progress();
        set_status(ImportStatus::Checking { job, done, total });
        browser::pause(0).await;
    }
    Err(String::new())
}
