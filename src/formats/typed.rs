//! Reads JSON into serde types for the page.
//!
//! serde_json's own deserializer brings floating-point parsing and printing, and Unicode tables, all for error messages
//! that stored values never show. Reading through [`Value`] instead keeps them out of the download.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IgnoredAny, IntoDeserializer, Visitor};

use super::json::Value;

/// Reads compact JSON whose numbers are whole and whose enums carry no data.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str::<IgnoredAny>(text).ok()?;
    T::deserialize(Value(text)).ok()
}

#[derive(Debug)]
pub struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the JSON does not fit the type")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl IntoDeserializer<'_, Mismatch> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Mismatch;

    /// Takes the numbers and `true` or `false`: every other kind has its own method below.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            "true" | "false" => visitor.visit_bool(self.0 == "true"),
            negative if negative.starts_with('-') => visitor.visit_i64(negative.parse().map_err(|_| Mismatch)?),
            number => visitor.visit_u64(number.parse().map_err(|_| Mismatch)?),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_str(&self.string().ok_or(Mismatch)?)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_string(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0 == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        SeqDeserializer::new(self.items().ok_or(Mismatch)?).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        let mut members = self.inside('{').ok_or(Mismatch)?;
        visitor.visit_map(MapDeserializer::new(std::iter::from_fn(|| members.next().zip(members.next()))))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(self.string().ok_or(Mismatch)?.as_ref().into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct tuple_struct map
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::engine::Direction;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Sample {
        text: String,
        numbers: (i64, u64, u8),
        turns: Vec<Option<Direction>>,
        inner: Option<Box<Sample>>,
        flag: bool,
    }

    fn sample(inner: Option<Box<Sample>>) -> Sample {
        let text = " \"a\\b\"\n\t\u{1}é😀]}, ".into();
        Sample { text, numbers: (i64::MIN, u64::MAX, 7), turns: vec![None, Some(Direction::Up)], inner, flag: true }
    }

    #[test]
    fn it_reads_what_serde_json_writes() {
        let value = sample(Some(Box::new(sample(None))));
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(
            from_json(&json.replace('😀', "\\ud83d\\ude00").replacen('{', "{\"unknown\":[{}],", 1)),
            Some(value)
        );
    }

    #[test]
    fn it_refuses_what_does_not_fit() {
        let json = serde_json::to_string(&sample(None)).unwrap();
        for (right, wrong) in [
            (",7]", ",256]"),
            (",7]", ",7,8]"),
            (",7]", ",\"7\"]"),
            ("\"U\"", "\"X\""),
            ("true", "1"),
            ("flag", "other"),
            ("true}", "true"),
        ] {
            assert_eq!(from_json::<Sample>(&json.replace(right, wrong)), None, "{wrong}");
        }
    }
}
