//! The browser's two stores, in memory, with ways to make them fail.

use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound::Excluded;

use corner::app::facts::Stored;
use corner::app::storage::{Archive, Removal, Storage, Unavailable};

/// Storage in memory that can be made to fail.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    pub values: RefCell<BTreeMap<String, String>>,
    /// How many more changes succeed; `None` for all.
    pub changes_left: Cell<Option<usize>>,
    /// How many bytes of keys and values it has room for; `None` for any.
    pub capacity: Cell<Option<usize>>,
    pub bytes_written: Cell<usize>,
}

impl MemoryStorage {
    /// Limits it to what it holds now, and this many bytes more.
    pub fn leave_room(&self, bytes: usize) {
        let used: usize = self
            .values
            .borrow()
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum();
        self.capacity.set(Some(used + bytes));
    }

    fn allow_change(&self) -> Result<(), Unavailable> {
        if let Some(left) = self.changes_left.get() {
            self.changes_left
                .set(Some(left.checked_sub(1).ok_or(Unavailable)?));
        }
        Ok(())
    }
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.values.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.allow_change()?;
        let others = || {
            self.values
                .borrow()
                .iter()
                .filter(|(other, _)| *other != key)
                .map(|(k, v)| k.len() + v.len())
                .sum::<usize>()
        };
        if self
            .capacity
            .get()
            .is_some_and(|capacity| others() + key.len() + value.len() > capacity)
        {
            return Err(Unavailable);
        }
        self.bytes_written
            .set(self.bytes_written.get() + key.len() + value.len());
        self.values.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.allow_change()?;
        self.values.borrow_mut().remove(key);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fault {
    #[default]
    None,
    Closed,
    /// This many more writes succeed.
    FullAfter(usize),
    /// Writes are made, and time out all the same.
    Unanswered,
}

#[derive(Clone, Default)]
pub struct MemoryArchive {
    pub values: RefCell<BTreeMap<String, String>>,
    pub fault: Cell<Fault>,
}

impl MemoryArchive {
    fn open(&self) -> Result<Ref<'_, BTreeMap<String, String>>, Unavailable> {
        if self.fault.get() == Fault::Closed {
            Err(Unavailable)
        } else {
            Ok(self.values.borrow())
        }
    }

    /// The keys that start with this.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.values
            .borrow()
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

impl Archive for MemoryArchive {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        self.open()
            .map(|values| keys.iter().map(|key| values.get(key).cloned()).collect())
    }

    async fn range(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> Result<Vec<(String, String)>, Unavailable> {
        let values = self.open()?;
        let range = values
            .range::<str, _>((Excluded(after), Excluded(before)))
            .take(limit as usize);
        Ok(range
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect())
    }

    async fn put(&self, items: &[(&str, &str)]) -> Result<(), Unavailable> {
        match self.fault.get() {
            Fault::Closed | Fault::FullAfter(0) => return Err(Unavailable),
            Fault::FullAfter(writes) => self.fault.set(Fault::FullAfter(writes - 1)),
            Fault::None | Fault::Unanswered => {}
        }
        let mut values = self.values.borrow_mut();
        for &(key, text) in items {
            if values
                .get(key)
                .is_none_or(|stored| Stored::replaces(text, stored))
            {
                values.insert(key.into(), text.into());
            }
        }
        if self.fault.get() == Fault::Unanswered {
            Err(Unavailable)
        } else {
            Ok(())
        }
    }

    async fn remove(&self, removals: &[Removal]) -> Result<(), Unavailable> {
        drop(self.open()?);
        for removal in removals {
            self.values.borrow_mut().retain(|key, _| match removal {
                Removal::Key(removed) => key != removed,
                Removal::Prefix(prefix) => !key.starts_with(prefix),
            });
        }
        Ok(())
    }
}
