//! How the page words the coach's answers.

use super::numbers;
use super::words::capitalised;
use crate::coach::{Advice, Grade, MoveReview, Summary};
use crate::engine::{Direction, MAX_MOVES};
use crate::formats::Recording;

pub fn grade_id(grade: Grade) -> &'static str {
    ["best", "good", "inaccuracy", "mistake", "blunder"][grade as usize]
}

/// `Down is a mistake.`
pub fn verdict(direction: Direction, grade: Grade) -> String {
    let phrase = ["the best move", "a good move", "an inaccuracy", "a mistake", "a blunder"][grade as usize];
    format!("{} is {phrase}.", capitalised(direction.name()))
}

/// The verdict on a move of the game, with the better move after an error.
pub fn move_verdict(judged: &MoveReview) -> String {
    let better = if judged.grade.is_error() { format!(" Better: {}.", judged.best.name()) } else { String::new() };
    format!("Move {}: {}{better}", numbers::grouped(&judged.number), verdict(judged.played, judged.grade))
}

/// Luck in words. The middle three fifths of games count as ordinary.
pub fn luck(summary: &Summary) -> String {
    match summary.luck {
        luck @ ..20 => format!("You were unlucky: about {} in 100 games get kinder tiles.", 100 - luck.max(1)),
        luck @ 81.. => format!("You were lucky: about {} in 100 games get harsher tiles.", luck.min(99)),
        _ => "Your tiles were ordinary, neither kind nor harsh.".into(),
    }
}

/// Each direction's value in thousandths of the best. Rounding down leaves 1000 to the best alone.
pub fn shares(advice: &Advice) -> [Option<u64>; 4] {
    let best = advice.values.into_iter().flatten().max().unwrap_or(0);
    advice
        .values
        .map(|value| value.map(|value| if value == best { 1000 } else { u64::from(value) * 1000 / u64::from(best) }))
}

/// `99.5%`, for one of [`shares`].
pub fn percent(share: Option<u64>) -> String {
    match share {
        None => "–".into(),
        Some(1000) => "100%".into(),
        Some(share) => format!("{}.{}%", share / 10, share % 10),
    }
}

/// What the coach leaves out of account in this game.
pub fn caveat(game: &Recording) -> Option<&'static str> {
    if game.replay.rules().move_limit < MAX_MOVES || game.is_timed() {
        Some(" The coach judges the long game, not this mode’s limit.")
    } else {
        game.replay.rules().stops_at_goal.then_some(" The coach judges the long game, not this puzzle’s goal.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_direction_shows_in_full() {
        let advice = |values| Advice { best: Some(Direction::Left), values };
        assert_eq!(shares(&advice([Some(10_000), Some(9999), None, Some(0)])), [Some(1000), Some(999), None, Some(0)]);
        assert_eq!(shares(&advice([Some(0), None, None, None])), [Some(1000), None, None, None]);
    }
}
