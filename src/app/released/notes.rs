//! Learn's notes were words in one text.

use chrono::NaiveDate;

use crate::app::facts::{Note, Slip};
use crate::engine::{Direction, Score, Setup};

/// Words that say nothing known are passed over.
pub fn read(text: &str) -> Vec<Note> {
    text.split_whitespace().filter_map(read_one).collect()
}

fn read_one(word: &str) -> Option<Note> {
    let fields: Vec<&str> = word.split(':').collect();
    let date = |day: &str| NaiveDate::from_epoch_days(day.parse().ok()?);
    Some(match fields[..] {
        ["lesson", id] => Note::LessonFinished(id.into()),
        ["slip", code, day, game, kind, goal, answer] => Note::Slip(Slip {
            position: code.parse().ok()?,
            day: date(day)?,
            game: game.parse().ok()?,
            kind: serde_json::from_value(kind.into()).ok(),
            goal: goal.parse::<u32>().ok()?.try_into().ok()?,
            answer: answer.chars().next().and_then(Direction::from_letter),
        }),
        ["try", code, day, at, success] => Note::DrillTried {
            position: code.parse().ok()?,
            day: date(day)?,
            at: at.parse().ok()?,
            is_right: success == "1",
        },
        ["sent", moves, score, setup, ""] => Note::Sent {
            ms: None,
            setup: Setup::parse(setup)?,
            moves: moves.parse().ok()?,
            score: Score::parse(score)?,
        },
        _ => return None,
    })
}
