//! A backup is a list of keys and values as they are stored, so a later release reads an old one with the code that reads
//! old storage, and this one can carry values that it does not understand.

use std::borrow::Cow;

use crate::formats::cause::{Cause, Expected, Format};
use crate::formats::compact::Checksum;
use crate::formats::json::{self, BACKUP_FORMAT, Document};
use crate::formats::{Refusal, text};

/// About 75,000 games of 1,000 moves.
const MAX_BYTES: u64 = 256 << 20;

/// Lets a caller refuse a backup by its size, before reading it.
pub fn check_backup_size(bytes: u64) -> Result<(), Refusal> {
    let too_large = Cause::TooLarge { format: Format::Backup, limit_bytes: MAX_BYTES };
    if bytes > MAX_BYTES { Err(too_large.into()) } else { Ok(()) }
}

/// Writes a backup a part at a time, so that the whole need never be in memory.
pub struct Writer {
    checksum: Checksum,
    text: String,
    separator: &'static str,
}

impl Writer {
    pub fn new() -> Self {
        let text = format!("{{\n\"format\": \"{BACKUP_FORMAT}\",\n\"version\": 1,\n\"items\": [");
        Self { checksum: Checksum::of(""), text, separator: "\n" }
    }

    pub fn add(&mut self, key: &str, value: &str) {
        // Reading forgives spaces around a value.
        let (key, value) = (key.trim(), value.trim());
        self.checksum = self.checksum.and(key).and(value);
        self.text += std::mem::replace(&mut self.separator, ",\n");
        self.text += &serde_json::to_string(&[key, value]).unwrap_or_default();
    }

    pub fn take_part(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn finish(self) -> String {
        format!("{}\n],\n\"checksum\": \"{}\"\n}}\n", self.text, self.checksum.hex())
    }
}

pub struct Backup(Document);

/// One key and value, which stay in the backup's text until they are asked for.
#[derive(Clone, Copy)]
pub struct Pair<'a>(json::Value<'a>);

impl<'a> Pair<'a> {
    pub fn read(self) -> (Cow<'a, str>, Cow<'a, str>) {
        let mut parts = self.0.items().into_iter().flatten().map(|part| part.text());
        (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
    }
}

impl Backup {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Refusal> {
        check_backup_size(bytes.len() as u64)?;
        Document::open(&text::decode(&bytes), Format::Backup).map(Self)
    }

    /// Its items, if they are what was saved.
    pub fn pairs(&self) -> Result<Vec<Pair<'_>>, Refusal> {
        let list = self.0.required("items")?;
        let pairs: Vec<Pair> = list.items().ok_or_else(|| list.refuse("items", Expected::List))?.map(Pair).collect();
        let read = pairs.iter().map(|pair| pair.read());
        let checksum = read.fold(Checksum::of(""), |sum, (key, value)| sum.and(&key).and(&value));
        if !self.0.required("checksum")?.text().eq_ignore_ascii_case(&checksum.hex()) {
            return Err(Cause::BadBackupChecksum.into());
        }
        Ok(pairs)
    }
}
