//! The rules of Corner 2048 in plain Rust: no browser, no clock and no entropy.
//!
//! The public API is what these pages show: the [`engine`], and the [`formats`] in which games are exchanged.

/// Stores a type as the text that its `Display` writes and its `parse` reads, so that every stored value is checked.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                <$type>::parse(&text)
                    .ok_or_else(|| serde::de::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    };
}

pub mod coach;
pub mod engine;
pub mod formats;
mod wording;

// The page is built from this. It is not API, and may change in any release.
#[doc(hidden)]
pub mod app;
