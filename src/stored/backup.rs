use super::{Damage, Item, Key};
use crate::formats::cause::{Cause, Excerpt, Expected, Format};
use crate::formats::compact::Checksum;
use crate::formats::json::{BACKUP_FORMAT, Document};
use crate::formats::{Refusal, text};

/// About 75,000 games of 1,000 moves.
const MAX_BYTES: u64 = 256 << 20;

/// Lets a caller refuse a backup by its size, before reading it.
pub fn check_backup_size(bytes: u64) -> Result<(), Refusal> {
    let too_large = Cause::TooLarge { format: Format::Backup, limit_bytes: MAX_BYTES };
    if bytes > MAX_BYTES { Err(too_large.into()) } else { Ok(()) }
}

/// Everything that a player has stored. The values are kept as their stored text, so that a later release reads an old
/// backup with the code that reads old storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub items: Vec<Item>,
}

impl Backup {
    /// Writes the values that can be read back, so that one damaged entry cannot spoil the whole backup.
    pub fn write(values: &[(Key, String)]) -> String {
        let mut checksum = Checksum::of("");
        let mut lines = Vec::new();
        for (key, value) in values.iter().filter(|(key, value)| Item::decode(*key, value).is_ok()) {
            checksum = checksum.and(&key.to_string()).and(value);
            lines.push(format!("[\"{key}\", {}]", serde_json::to_string(value).unwrap_or_default()));
        }
        format!(
            "{{\n\"format\": \"{BACKUP_FORMAT}\",\n\"version\": 1,\n\"checksum\": \"{}\",\n\"items\": [\n{}\n]\n}}\n",
            checksum.hex(),
            lines.join(",\n")
        )
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        check_backup_size(bytes.len() as u64)?;
        let document = Document::open(&text::decode(bytes), Format::Backup)?;
        let list = document.required("items")?;
        let mut checksum = Checksum::of("");
        let mut items = Vec::new();
        for pair in list.items().ok_or_else(|| list.refuse("items", Expected::List))? {
            let mut parts = pair.items().into_iter().flatten().map(|part| part.text());
            let (name, value) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
            checksum = checksum.and(&name).and(&value);
            let item = Key::parse(&name).ok_or(Damage::Unreadable).and_then(|key| Item::decode(key, &value));
            items.push(item.map_err(|damage| Cause::BadBackupItem {
                number: items.len() + 1,
                name: Excerpt::of(&name),
                is_newer: damage == Damage::NewerRelease,
            })?);
        }
        if !document.required("checksum")?.text().eq_ignore_ascii_case(&checksum.hex()) {
            return Err(Cause::BadBackupChecksum.into());
        }
        Ok(Self { items })
    }
}
