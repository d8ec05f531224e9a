//! A forgiving view of a JSON object.
//!
//! serde_json judges the syntax. Values are then read straight from the text, because a tree would round numbers past
//! 2⁵³ and take many times the file's size for a million spawns.

use std::borrow::Cow;
use std::ops::Range;

use serde::de::IgnoredAny;

use super::{Refusal, quoted, text, values};

pub struct Document {
    /// Valid JSON, on one line.
    text: String,
    fields: Vec<(String, Range<usize>)>,
}

impl Document {
    /// Reads an object and checks that it is version 1 of this format.
    pub fn open(original: &str, format: &str, what: &str) -> Result<Self, Refusal> {
        let document = Self::parse(original, what)?;
        let found = document.required("format")?.text();
        if !found.eq_ignore_ascii_case(format) {
            return Err(Refusal(match &*found.to_ascii_lowercase() {
                "corner2048-backup" => "This is a backup, not one game. Restore it from the Records page.".into(),
                "corner2048-game" => "This is one game, not a backup. Open it with Import.".into(),
                _ => format!("This is not a Corner 2048 {what}: its “format” is {}.", quoted(&found)),
            }));
        }
        let version = document.required("version")?;
        match version.number() {
            Some(1) => Ok(document),
            Some(newer @ 2..) => Err(Refusal::newer_version(what, &newer)),
            _ => Err(version.refuse("version", "1")),
        }
    }

    fn parse(original: &str, what: &str) -> Result<Self, Refusal> {
        let content = text::content(original);
        let text = flatten(&original[content.clone()]);
        if text.is_empty() {
            return Err(Refusal::new("There is nothing to read: the file or text is empty."));
        }
        if let Err(error) = serde_json::from_str::<IgnoredAny>(&text) {
            let (line, column) = text::line_and_column(original, content.start + error.column().saturating_sub(1));
            let problem = if error.is_eof() {
                "The JSON is cut short"
            } else if text.starts_with('{') {
                "The JSON is broken"
            } else {
                "This is neither JSON nor a replay: reading stopped"
            };
            return Err(Refusal(format!("{problem} at line {line}, column {column}.")));
        }
        if !text.starts_with('{') {
            return Err(Refusal(format!("This JSON is not a {what}: it should be an object with a “format” field.")));
        }
        let mut fields = Vec::new();
        let mut members = Cursor { position: 1 };
        while let (Some(key), Some(value)) = (members.advance(&text), members.advance(&text)) {
            fields.push((Value(&text[key]).text().into_owned(), value));
        }
        Ok(Self { text, fields })
    }

    fn span(&self, key: &str) -> Result<Option<Range<usize>>, Refusal> {
        let mut spans =
            self.fields.iter().filter(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, span)| span.clone());
        let Some(first) = spans.next() else { return Ok(None) };
        if spans.any(|other| self.text[other] != self.text[first.clone()]) {
            return Err(Refusal(format!("“{key}” is given twice, with different values.")));
        }
        Ok((&self.text[first.clone()] != "null").then_some(first))
    }

    /// A field in any letter case. `null` counts as absent.
    pub fn optional(&self, key: &str) -> Result<Option<Value<'_>>, Refusal> {
        Ok(self.span(key)?.map(|span| Value(&self.text[span])))
    }

    pub fn required(&self, key: &str) -> Result<Value<'_>, Refusal> {
        self.optional(key)?.ok_or_else(|| Refusal(format!("“{key}” is missing.")))
    }

    /// A place in a list field, for reading it a little at a time with [`Self::next`].
    pub fn cursor(&self, key: &str) -> Result<Option<Cursor>, Refusal> {
        let Some(span) = self.span(key)? else { return Ok(None) };
        let value = Value(&self.text[span.clone()]);
        value.items().map(|_| Some(Cursor { position: span.start + 1 })).ok_or_else(|| value.refuse(key, "a list"))
    }

    pub fn next(&self, cursor: &mut Cursor) -> Option<Value<'_>> {
        cursor.advance(&self.text).map(|span| Value(&self.text[span]))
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

/// A position inside a list or object of valid JSON.
pub struct Cursor {
    position: usize,
}

impl Cursor {
    fn advance(&mut self, text: &str) -> Option<Range<usize>> {
        let bytes = text.as_bytes();
        let start =
            self.position + bytes[self.position..].iter().position(|byte| !matches!(byte, b' ' | b',' | b':'))?;
        let (mut end, mut depth, mut in_string) = (start, 0_u32, false);
        while let Some(&byte) = bytes.get(end) {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' => end += 1,
                _ if in_string => {}
                b'[' | b'{' => depth += 1,
                b']' | b'}' | b',' | b':' | b' ' if depth == 0 => break,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
            end += 1;
        }
        self.position = end;
        (end > start).then_some(start..end)
    }
}

/// The text of one JSON value.
#[derive(Clone, Copy)]
pub struct Value<'a>(pub(super) &'a str);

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
        Some(if raw.contains('\\') { Cow::Owned(unescape(raw)) } else { Cow::Borrowed(raw) })
    }

    /// A whole number of any size, as plain digits.
    pub fn digits(self) -> Option<String> {
        values::digits(&self.text())
    }

    pub fn number(self) -> Option<u64> {
        values::number(&self.text())
    }

    pub fn items(self) -> Option<impl Iterator<Item = Value<'a>>> {
        self.inside('[')
    }

    /// The values in a list, or the keys and values of an object by turns.
    pub(super) fn inside(self, bracket: char) -> Option<impl Iterator<Item = Value<'a>>> {
        let mut cursor = Cursor { position: 1 };
        self.0
            .starts_with(bracket)
            .then(|| std::iter::from_fn(move || cursor.advance(self.0).map(|span| Value(&self.0[span]))))
    }

    pub fn refuse(self, key: &str, expected: &str) -> Refusal {
        values::refuse(key, expected, &self.text())
    }
}

fn unescape(mut raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    while let Some((plain, escaped)) = raw.split_once('\\') {
        text += plain;
        raw = escaped.get(1..).unwrap_or_default();
        if escaped.starts_with('u') {
            // A character past U+FFFF is two such escapes in a row.
            let unit = |hex: Option<&str>| u16::from_str_radix(hex?.get(..4)?, 16).ok();
            let units = [unit(Some(raw)), unit(raw.get(4..).and_then(|rest| rest.strip_prefix("\\u")))];
            let character =
                char::decode_utf16(units.into_iter().flatten()).next().and_then(Result::ok).unwrap_or('\u{fffd}');
            text.push(character);
            raw = raw.get(if character.len_utf16() == 2 { 10 } else { 4 }..).unwrap_or_default();
        } else {
            text.extend(escaped.chars().next().map(|code| match code {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'b' => '\u{8}',
                'f' => '\u{c}',
                itself => itself,
            }));
        }
    }
    text + raw
}
