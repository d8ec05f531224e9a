use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use corner::app::storage::{Storage, Unavailable};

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
        let used: usize = self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum();
        self.capacity.set(Some(used + bytes));
    }

    fn allow_change(&self) -> Result<(), Unavailable> {
        if let Some(left) = self.changes_left.get() {
            self.changes_left.set(Some(left.checked_sub(1).ok_or(Unavailable)?));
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
        if self.capacity.get().is_some_and(|capacity| others() + key.len() + value.len() > capacity) {
            return Err(Unavailable);
        }
        self.bytes_written.set(self.bytes_written.get() + key.len() + value.len());
        self.values.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.allow_change()?;
        self.values.borrow_mut().remove(key);
        Ok(())
    }
}
