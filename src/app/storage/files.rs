//! The one door for files: a backup is restored, and anything else goes to the store to be checked as a game.

use std::rc::Rc;

use super::{Platform, Session, backup_file};
use crate::app::facts::Stored;
use crate::app::store::{Action, FileContent};
use crate::formats::{check_size, text};

const SLICE_BYTES: u64 = 1 << 20;
/// A backup says what it is within this many bytes, however it was formatted.
const BEGINNING_BYTES: u64 = 4096;

/// A file that a player has chosen.
pub trait File {
    fn size(&self) -> u64;
    /// The error is a sentence for the player.
    fn read(&self, start: u64, end: u64) -> impl Future<Output = Result<Vec<u8>, String>>;
}

impl File for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    async fn read(&self, start: u64, end: u64) -> Result<Vec<u8>, String> {
        Ok(self[start as usize..end as usize].to_vec())
    }
}

/// Reads a file a slice at a time.
pub struct Slices<'a, F> {
    file: &'a F,
    position: u64,
}

impl<'a, F: File> Slices<'a, F> {
    pub fn of(file: &'a F) -> Self {
        Self { file, position: 0 }
    }

    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, String> {
        let start = self.position;
        self.position = self.file.size().min(start + SLICE_BYTES);
        if start == self.position {
            Ok(None)
        } else {
            self.file.read(start, self.position).await.map(Some)
        }
    }

    pub fn percent(&self) -> u32 {
        (self.position * 100 / self.file.size().max(1)) as u32
    }

    async fn all(mut self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::with_capacity(self.file.size() as usize);
        while let Some(slice) = self.next().await? {
            bytes.extend(slice);
        }
        Ok(bytes)
    }
}

impl<P: Platform> Session<P> {
    /// Answers [`Effect::ReadFile`](crate::app::store::Effect::ReadFile).
    pub async fn open_file(&self, file: &impl File) {
        let content = self
            .read_file(file)
            .await
            .unwrap_or_else(FileContent::Unreadable);
        self.dispatch(Action::FileRead(content));
    }

    /// Answers [`Effect::Restore`](crate::app::store::Effect::Restore). These bytes are known to be a backup, which their
    /// beginning need not show: a tool that sorts JSON may have put the `format` last.
    pub async fn restore_bytes(&self, bytes: &[u8]) {
        let content = self.decode_and_restore(bytes).await;
        self.dispatch(Action::FileRead(content));
    }

    async fn decode_and_restore(&self, bytes: &[u8]) -> FileContent {
        let utf8 = text::decode(bytes).into_owned().into_bytes();
        FileContent::Backup(self.restore(&utf8).await)
    }

    async fn read_file(&self, file: &impl File) -> Result<FileContent, String> {
        let beginning = file.read(0, file.size().min(BEGINNING_BYTES)).await?;
        if !backup_file::is_backup(&beginning) {
            check_size(file.size()).map_err(|refusal| refusal.to_string())?;
            return Slices::of(file).all().await.map(FileContent::Bytes);
        }
        if let Err(refusal) = backup_file::check_size(file.size()) {
            return Ok(FileContent::Backup(Err(refusal.to_string())));
        }
        // Only UTF-16 has zeros among its ASCII, and it cannot be split by bytes.
        if beginning.contains(&0) {
            let bytes = Slices::of(file).all().await?;
            return Ok(self.decode_and_restore(&bytes).await);
        }
        Ok(FileContent::Backup(self.restore(file).await))
    }

    /// Answers [`Effect::Keep`](crate::app::store::Effect::Keep). Imports go straight to the archive, so that they take
    /// no room from the player's own games, and are refused if it has none.
    pub async fn keep(&self, facts: Vec<Rc<Stored>>) {
        let _turn = self.turn.lock().await;
        let is_kept = if self.tab.borrow().health.has_history {
            let filed = self.file(facts.clone()).await.is_ok();
            if filed {
                self.dispatch(Action::Loaded(facts));
                self.announce_filing();
            }
            filed
        } else {
            // Without an archive, an import lives as long as the player's own games do.
            self.dispatch(Action::Add(facts));
            true
        };
        self.dispatch(Action::Kept(is_kept));
    }
}
