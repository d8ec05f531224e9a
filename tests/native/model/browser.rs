//! A browser in which the machine gets a say before every call to storage.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::Poll;

use corner::app::storage::{Archive, Platform, Removal, Storage, Unavailable};
use corner::app::store::{Effect, Now};

use super::machine::Machine;
use crate::support::Device;

pub struct Browser {
    pub device: Rc<Device>,
    pub machine: Weak<Machine>,
    /// Which of the machine's windows it is in.
    pub window: usize,
    /// A killed tab's code runs on to the end of its step, and reaches nothing.
    pub is_dead: Cell<bool>,
    pub hash: RefCell<String>,
}

impl Browser {
    fn before_call(&self) -> Result<(), Unavailable> {
        let goes_through = !self.is_dead.get()
            && self
                .machine
                .upgrade()
                .is_none_or(|machine| machine.before_call(self.window));
        if goes_through && !self.is_dead.get() {
            Ok(())
        } else {
            Err(Unavailable)
        }
    }

    /// A call to the archive waits before it is carried out, and again before it answers, which it may then fail to do.
    async fn call<T>(
        &self,
        work: impl Future<Output = Result<T, Unavailable>>,
    ) -> Result<T, Unavailable> {
        wait().await;
        self.before_call()?;
        let answer = work.await;
        wait().await;
        self.before_call().and(answer)
    }
}

async fn wait() {
    let mut has_waited = false;
    poll_fn(|_| {
        if std::mem::replace(&mut has_waited, true) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
}

impl Platform for Browser {
    fn now(&self) -> Now {
        self.device.now.borrow_mut().id += 1;
        *self.device.now.borrow()
    }

    fn storage(&self) -> &dyn Storage {
        self
    }

    fn archive(&self) -> &impl Archive {
        self
    }

    fn changed(&self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Navigate { hash, .. } = effect {
                self.hash.replace(hash);
            }
        }
    }
}

impl Storage for Browser {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        self.before_call().and_then(|()| self.device.storage.keys())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.before_call()
            .and_then(|()| self.device.storage.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.before_call()
            .and_then(|()| self.device.storage.set(key, value))
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.before_call()
            .and_then(|()| self.device.storage.remove(key))
    }
}

impl Archive for Browser {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        self.call(self.device.archive.get(keys)).await
    }

    async fn range(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> Result<Vec<(String, String)>, Unavailable> {
        self.call(self.device.archive.range(after, before, limit))
            .await
    }

    async fn put(&self, items: &[(&str, &str)]) -> Result<(), Unavailable> {
        self.call(self.device.archive.put(items)).await
    }

    async fn remove(&self, removals: &[Removal]) -> Result<(), Unavailable> {
        self.call(self.device.archive.remove(removals)).await
    }
}
