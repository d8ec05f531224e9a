//! The coach runs in a Web Worker. This is what the page and the worker say to each other, and the worker's side of it.

mod messages;
mod worker;

pub use messages::{Chart, Failure, Reply, Request, Study};
pub use worker::Worker;
