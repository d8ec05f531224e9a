use std::fmt;

/// A text that does not spell the type that it was read as.
///
/// ```
/// let error = "chess".parse::<corner::engine::Mode>().unwrap_err();
/// assert_eq!(error.to_string(), "not a valid mode");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) expected: &'static str,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "not a valid {}", self.expected)
    }
}

impl std::error::Error for ParseError {}
