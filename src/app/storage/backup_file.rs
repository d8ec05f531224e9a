//! A backup is a list of keys and values as they are stored, so a later release reads an old one with the code that reads
//! old storage, and this one can carry values that it does not understand.
//!
//! A long history is larger than a phone has memory to spare, so a backup is written and read a part at a time.

use crate::formats::cause::{Cause, Expected, Format};
use crate::formats::compact::Checksum;
use crate::formats::json::{self, BACKUP_FORMAT, Document};
use crate::formats::{Refusal, text};

/// About 70,000 games of 1,000 moves.
const MAX_BYTES: u64 = 256 << 20;

pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    let too_large = Cause::TooLarge {
        format: Format::Backup,
        limit_bytes: MAX_BYTES,
    };
    if bytes > MAX_BYTES {
        Err(too_large.into())
    } else {
        Ok(())
    }
}

/// Whether a file that begins with these bytes calls itself a backup.
pub fn is_backup(beginning: &[u8]) -> bool {
    text::decode(beginning)
        .to_ascii_lowercase()
        .contains(&format!("{BACKUP_FORMAT}\""))
}

pub struct BackupWriter {
    checksum: Checksum,
    text: String,
    separator: &'static str,
}

impl BackupWriter {
    pub fn new() -> Self {
        let text = format!("{{\n\"format\": \"{BACKUP_FORMAT}\",\n\"version\": 1,\n\"items\": [");
        Self {
            checksum: Checksum::of(""),
            text,
            separator: "\n",
        }
    }

    pub fn add(&mut self, key: &str, value: &str) {
        // Reading forgives spaces around a value.
        let key = key.trim();
        let value = value.trim();
        self.checksum = self.checksum.and(key).and(value);
        self.text += std::mem::replace(&mut self.separator, ",\n");
        self.text += &serde_json::to_string(&[key, value]).unwrap_or_default();
    }

    /// The text so far, once there is enough of it to be worth handing over.
    pub fn take_part(&mut self) -> Option<String> {
        (self.text.len() > 1 << 20).then(|| std::mem::take(&mut self.text))
    }

    pub fn finish(self) -> String {
        format!(
            "{}\n],\n\"checksum\": \"{}\"\n}}\n",
            self.text,
            self.checksum.hex()
        )
    }
}

/// Lifts the items out of a backup as its bytes go by. What is left is small, and is checked at the end like any JSON.
pub struct Splitter {
    /// How many objects and lists are open. The items are the lists at depth 3.
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    item: Vec<u8>,
    /// The file with a 0 for each item, so that a fault is still found on its own line.
    outline: Vec<u8>,
    checksum: Checksum,
}

impl Splitter {
    const ITEM_DEPTH: usize = 3;

    pub fn new() -> Self {
        Self {
            depth: 0,
            is_in_string: false,
            is_escaped: false,
            item: Vec::new(),
            outline: Vec::new(),
            checksum: Checksum::of(""),
        }
    }

    /// Returns the keys and values that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<(String, String)> {
        let mut items = Vec::new();
        let mut start = 0;
        for (index, &byte) in bytes.iter().enumerate() {
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' => self.is_escaped = self.is_in_string,
                b'"' => self.is_in_string = !self.is_in_string,
                b'[' | b'{' if !self.is_in_string => {
                    self.depth += 1;
                    if self.depth == Self::ITEM_DEPTH {
                        self.outline.extend(&bytes[start..index]);
                        start = index;
                    }
                }
                b']' | b'}' if !self.is_in_string => {
                    if self.depth == Self::ITEM_DEPTH {
                        self.item.extend(&bytes[start..=index]);
                        start = index + 1;
                        items.extend(self.end_item());
                    }
                    self.depth = self.depth.saturating_sub(1);
                }
                _ => {}
            }
        }
        let rest = if self.depth < Self::ITEM_DEPTH {
            &mut self.outline
        } else {
            &mut self.item
        };
        rest.extend(&bytes[start..]);
        items
    }

    fn end_item(&mut self) -> Option<(String, String)> {
        let item = std::mem::take(&mut self.item);
        let Ok((key, value)) =
            serde_json::from_str::<(json::Value, json::Value)>(&text::decode(&item))
                .map(|(key, value)| (key.text().into_owned(), value.text().into_owned()))
        else {
            self.outline.extend(item);
            return None;
        };
        self.outline.push(b'0');
        self.outline
            .extend(item.iter().filter(|&&byte| byte == b'\n'));
        self.checksum = self.checksum.and(&key).and(&value);
        Some((key, value))
    }

    /// Checks that the file was a backup, whole and as it was saved.
    pub fn finish(mut self) -> Result<(), Refusal> {
        self.outline.append(&mut self.item);
        let document = Document::open(&text::decode(&self.outline), Format::Backup)?;
        let list = document.required("items")?;
        if list.items().is_none() {
            return Err(list.refuse("items", Expected::List));
        }
        if !document
            .required("checksum")?
            .text()
            .eq_ignore_ascii_case(&self.checksum.hex())
        {
            return Err(Cause::BadBackupChecksum.into());
        }
        Ok(())
    }
}
