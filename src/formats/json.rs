//! A forgiving view of a JSON object.
//!
//! serde_json finds each value, which is then kept as its text, because a tree would round numbers past 2⁵³ and take
//! many times the file's size for a million spawns.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::cause::{Cause, Excerpt, Expected, Format, JsonFault};
use super::{Refusal, text, values};

/// What the `format` field of each kind of file holds.
pub const GAME_FORMAT: &str = "corner2048-game";
pub const BACKUP_FORMAT: &str = "corner2048-backup";

pub struct Document {
    /// Valid JSON, on one line.
    text: String,
    fields: Vec<(String, Range<usize>)>,
}

impl Document {
    /// Reads an object and checks that it is version 1 of this format.
    pub fn open(original: &str, format: Format) -> Result<Self, Refusal> {
        let document = Self::parse(original, format)?;
        let found = document.required("format")?.text();
        match (&*found.to_ascii_lowercase(), format) {
            (GAME_FORMAT, Format::GameFile) | (BACKUP_FORMAT, Format::Backup) => {}
            (GAME_FORMAT, _) => return Err(Cause::GameAsBackup.into()),
            (BACKUP_FORMAT, _) => return Err(Cause::BackupAsGame.into()),
            _ => {
                return Err(Cause::UnknownFormat {
                    wanted: format,
                    found: Excerpt::of(&found),
                }
                .into());
            }
        }
        let field = document.required("version")?;
        match field.number() {
            Some(1) => Ok(document),
            Some(version @ 2..) => Err(Cause::NewerVersion { format, version }.into()),
            _ => Err(field.refuse("version", Expected::Version)),
        }
    }

    fn parse(original: &str, format: Format) -> Result<Self, Cause> {
        let content = text::content(original);
        let text = flatten(&original[content.clone()]);
        if text.is_empty() {
            return Err(Cause::Empty);
        }
        if let Some(fields) = fields(&text) {
            return Ok(Self { text, fields });
        }
        let error = serde_json::from_str::<IgnoredAny>(&text)
            .err()
            .ok_or(Cause::NotAnObject(format))?;
        let (line, column) =
            text::line_and_column(original, content.start + error.column().saturating_sub(1));
        let fault = match text.starts_with('{') {
            _ if error.is_eof() => JsonFault::CutShort,
            true => JsonFault::Broken,
            false => JsonFault::NotJson,
        };
        Err(Cause::BadJson {
            fault,
            line,
            column,
        })
    }

    fn span(&self, key: &'static str) -> Result<Option<Range<usize>>, Refusal> {
        let mut spans = self
            .fields
            .iter()
            .filter(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, span)| span.clone());
        let Some(first) = spans.next() else {
            return Ok(None);
        };
        if spans.any(|other| self.text[other] != self.text[first.clone()]) {
            return Err(Cause::RepeatedField(key).into());
        }
        Ok((&self.text[first.clone()] != "null").then_some(first))
    }

    /// A field in any letter case. `null` counts as absent.
    pub fn optional(&self, key: &'static str) -> Result<Option<Value<'_>>, Refusal> {
        Ok(self.span(key)?.map(|span| Value(&self.text[span])))
    }

    pub fn required(&self, key: &'static str) -> Result<Value<'_>, Refusal> {
        self.optional(key)?.ok_or(Cause::MissingField(key).into())
    }

    /// A place in a list field, for reading it a little at a time with [`Self::next`].
    pub fn cursor(&self, key: &'static str) -> Result<Option<Cursor>, Refusal> {
        let Some(span) = self.span(key)? else {
            return Ok(None);
        };
        let value = Value(&self.text[span.clone()]);
        value
            .items()
            .map(|_| {
                Some(Cursor {
                    position: span.start + 1,
                })
            })
            .ok_or_else(|| value.refuse(key, Expected::List))
    }

    pub fn next<'a, T: Deserialize<'a>>(&'a self, cursor: &mut Cursor) -> Option<T> {
        cursor.advance(&self.text)
    }
}

/// The name of each field of an object, and where its value lies.
pub fn fields(text: &str) -> Option<Vec<(String, Range<usize>)>> {
    let mut reader = serde_json::Deserializer::from_str(text);
    reader
        .deserialize_map(Fields(text))
        .ok()
        .filter(|_| reader.end().is_ok())
}

/// A map type would hide a key that is given twice.
struct Fields<'a>(&'a str);

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Vec<(String, Range<usize>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut fields = Vec::new();
        while let Some((key, Value(value))) = map.next_entry::<Value, Value>()? {
            let start = value.as_ptr().addr() - self.0.as_ptr().addr();
            fields.push((key.text().into_owned(), start..start + value.len()));
        }
        Ok(fields)
    }
}

/// Turns line breaks, tabs and no-break spaces into spaces, byte for byte so that offsets hold. JSON forbids them in a
/// string, but a wrapped `moves` has them.
fn flatten(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for index in 0..bytes.len() {
        match bytes[index] {
            b'\n' | b'\r' | b'\t' => bytes[index] = b' ',
            0xa0 if index > 0 && bytes[index - 1] == 0xc2 => bytes[index - 1..=index].fill(b' '),
            _ => {}
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// A position inside a list of valid JSON. Unlike a visitor, it can be put down and taken up again.
#[derive(Clone, Copy)]
pub struct Cursor {
    position: usize,
}

impl Cursor {
    /// The next item, or `None` at the list's end or where the item has another shape.
    fn advance<'a, T: Deserialize<'a>>(&mut self, text: &'a str) -> Option<T> {
        let rest = text[self.position..].trim_ascii_start();
        let rest = rest.strip_prefix(',').unwrap_or(rest);
        let mut items = serde_json::Deserializer::from_str(rest).into_iter();
        let item = items.next()?.ok()?;
        self.position = text.len() - rest.len() + items.byte_offset();
        Some(item)
    }
}

/// The text of one JSON value.
#[derive(Clone, Copy)]
pub struct Value<'a>(&'a str);

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.get()))
    }
}

impl<'a> Value<'a> {
    /// A string's content without spaces around it, or any other value as written.
    pub fn text(self) -> Cow<'a, str> {
        match self.string() {
            None => Cow::Borrowed(self.0),
            Some(Cow::Borrowed(plain)) => Cow::Borrowed(plain.trim()),
            Some(Cow::Owned(unescaped)) => Cow::Owned(unescaped.trim().into()),
        }
    }

    /// A string's exact content.
    pub fn string(self) -> Option<Cow<'a, str>> {
        let raw = self.0.strip_prefix('"')?.strip_suffix('"')?;
        if raw.contains('\\') {
            serde_json::from_str(self.0).ok().map(Cow::Owned)
        } else {
            Some(Cow::Borrowed(raw))
        }
    }

    /// A whole number of any size, as plain digits.
    pub fn digits(self) -> Option<String> {
        values::digits(&self.text())
    }

    pub fn number(self) -> Option<u64> {
        values::number(&self.text())
    }

    pub fn items(self) -> Option<impl Iterator<Item = Value<'a>>> {
        let mut cursor = Cursor { position: 1 };
        self.0
            .starts_with('[')
            .then(|| std::iter::from_fn(move || cursor.advance(self.0)))
    }

    pub fn refuse(self, key: &str, expected: Expected) -> Refusal {
        values::refuse(key, expected, &self.text())
    }
}
