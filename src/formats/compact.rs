//! What links and saved games share: six-bit digits that are safe in a URL, and a checksum.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The base64url character of the low six bits.
pub fn digit(value: u64) -> char {
    char::from(DIGITS[(value & 63) as usize])
}

pub fn digit_value(digit: u8) -> Option<u64> {
    Some(u64::from(match digit {
        b'A'..=b'Z' => digit - b'A',
        b'a'..=b'z' => digit - b'a' + 26,
        b'0'..=b'9' => digit - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    }))
}

/// 64-bit FNV-1a. It catches accidents; it is no defence against forgery.
#[derive(Clone, Copy)]
pub struct Checksum(pub u64);

impl Checksum {
    pub fn of(text: &str) -> Self {
        Self(0xcbf2_9ce4_8422_2325).and(text)
    }

    pub fn and(self, text: &str) -> Self {
        Self(text.bytes().fold(self.0, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }

    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }
}
