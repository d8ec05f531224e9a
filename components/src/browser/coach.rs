//! The page's end of the coach's worker. It is a plain `Worker`, because a failed one has to be noticed and replaced.

use std::cell::RefCell;

use corner::coach::Position;
use corner::coaching::Reply;
use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{find, object, property, signal};

const UNREACHABLE: &str =
    "The coach could not be downloaded. It needs a connection the first time, and then works offline.";

pub enum Task {
    Hint(Position),
    /// A `.vrs` replay.
    Review(Vec<u8>),
}

#[derive(Default)]
struct Line {
    worker: Option<(Worker, [EventListener; 2])>,
    job: u32,
    listener: Option<Callback<Reply>>,
    is_kept_offline: bool,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

/// A request under way. Dropping it cancels the work.
pub struct Job(u32);

impl Drop for Job {
    fn drop(&mut self) {
        LINE.with_borrow_mut(|line| {
            if line.job == self.0 && line.listener.take().is_some() {
                let _ = line.send("cancel", true.into());
            }
        });
    }
}

/// An address that the packager wrote into the page.
fn address(attribute: &str) -> String {
    find("meta[name=coach]").and_then(|meta| meta.get_attribute(attribute)).unwrap_or_default()
}

impl Line {
    fn connect(&mut self) -> Result<(), JsValue> {
        if self.worker.is_none() {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker = Worker::new_with_options(&address("content"), &options)?;
            let listeners = [
                EventListener::new(&worker, "message", |event| receive(&property(event, "data"))),
                EventListener::new(&worker, "error", |_| deliver(Reply::failure(&UNREACHABLE))),
            ];
            self.worker = Some((worker, listeners));
        }
        Ok(())
    }

    fn send(&mut self, kind: &str, content: JsValue) -> Result<(), JsValue> {
        self.job += 1;
        let (worker, _) = self.worker.as_ref().ok_or(JsValue::NULL)?;
        worker.post_message(&object(&[
            ("id", self.job.into()),
            ("files", address("data-files").into()),
            (kind, content),
        ]))
    }
}

/// Replaces any request under way. `listener` gets each reply, up to an error or the last one.
pub fn ask(task: Task, listener: Callback<Reply>) -> Job {
    let (kind, content) = match task {
        Task::Hint(position) => ("hint", position.to_string()),
        Task::Review(latin1) => ("review", latin1.into_iter().map(char::from).collect()),
    };
    let (job, sent) = LINE.with_borrow_mut(|line| {
        line.listener = Some(listener);
        let sent = line.connect().and_then(|()| line.send(kind, content.into()));
        (Job(line.job), sent)
    });
    if sent.is_err() {
        deliver(Reply::failure(&"This browser will not run the coach: it does not allow Web Workers."));
    }
    job
}

fn receive(message: &JsValue) {
    let reply = property(message, "reply").as_string().and_then(|json| Reply::parse(&json));
    let reply = reply.unwrap_or_else(|| Reply::failure(&UNREACHABLE));
    if property(message, "id") == LINE.with_borrow(|line| line.job) {
        deliver(reply);
    }
}

fn deliver(reply: Reply) {
    let (listener, has_just_loaded) = LINE.with_borrow_mut(|line| {
        // A worker remembers a failed import, so trying again takes a new one.
        if let Some((worker, _)) = line.worker.take_if(|_| reply.error.is_some()) {
            worker.terminate();
        }
        let is_loaded = reply.error.is_none() && reply.percent.is_none();
        let has_just_loaded = is_loaded && !std::mem::replace(&mut line.is_kept_offline, true);
        (if reply.is_last() { line.listener.take() } else { line.listener.clone() }, has_just_loaded)
    });
    if has_just_loaded {
        signal("corner-coach-loaded");
    }
    if let Some(listener) = listener {
        listener.emit(reply);
    }
}
