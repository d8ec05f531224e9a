//! Figures, as the coach's sentences and the page both spell them.

use crate::coach::CERTAIN;

/// `1,234,567`
pub fn grouped(number: &dyn std::fmt::Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `1,200 moves`
pub fn counted(count: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(&count),
        if count == 1 { "" } else { "s" }
    )
}

pub fn capitalised(word: &str) -> String {
    let mut text = word.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Never 0% or 100% for what is only very unlikely or likely. A small chance keeps a decimal, so that two of them can be
/// told apart.
pub fn percent(chance: u16) -> String {
    match chance {
        1..5 => "<0.1%".into(),
        5..295 => format!("{}.{}%", (chance + 5) / 100, (chance + 5) / 10 % 10),
        9950..CERTAIN => ">99%".into(),
        _ => format!("{}%", (chance + 50) / 100),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_certain_is_called_so() {
        assert_eq!(
            [0, 4, 5, 99, 294, 295].map(percent),
            ["0%", "<0.1%", "0.1%", "1.0%", "2.9%", "3%"]
        );
        assert_eq!([5849, 9950, CERTAIN].map(percent), ["58%", ">99%", "100%"]);
    }
}
