//! The page's end of the coach's worker. It is a plain `Worker`, because a failed one has to be noticed and replaced.

use std::cell::Cell;
use std::rc::Rc;

use corner::app::view::{Reply, Request};
use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::page;

const UNREACHABLE: &str =
    "The coach could not be downloaded. It needs a connection the first time, and then works offline.";

/// Dropping it ends the worker.
pub struct Coach {
    worker: Worker,
    /// Replies to earlier requests may still be on their way.
    request: Rc<Cell<u32>>,
    _listeners: [EventListener; 2],
}

/// An address that the packager wrote into the page.
fn address(attribute: &str) -> String {
    page::find("meta[name=coach]").and_then(|meta| meta.get_attribute(attribute)).unwrap_or_default()
}

impl Coach {
    pub fn start(on_reply: Callback<Reply>) -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&address("content"), &options)?;
        let (request, on_error) = (Rc::new(Cell::new(0)), on_reply.clone());
        let latest = request.clone();
        let on_message = move |event: &web_sys::Event| {
            let mut texts = page::texts(&event.unchecked_ref::<MessageEvent>().data());
            if texts.pop() == Some(latest.get().to_string()) {
                // The worker has no words for a failure of the network, and sends no reply.
                on_reply.emit(Reply::of_texts(texts).unwrap_or(Reply::Failed(UNREACHABLE.into())));
            }
        };
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| on_error.emit(Reply::Failed(UNREACHABLE.into()))),
        ];
        Ok(Self { worker, request, _listeners })
    }

    /// Replaces any request under way. `None` only cancels.
    pub fn ask(&self, request: Option<&Request>) -> Result<(), JsValue> {
        self.request.update(|id| id + 1);
        let (id, files) = (self.request.get().to_string(), address("data-files"));
        let mut texts = vec![&*id, &files];
        texts.extend(request.iter().flat_map(|request| request.texts()));
        self.worker.post_message(&page::to_list(&texts))
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
