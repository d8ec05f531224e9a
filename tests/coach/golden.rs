//! The coach's exact answers. They change only on purpose: `UPDATE_EXPECT=1 cargo test --test coach golden`.

use corner::coach::{Effort, Goal, Position};
use expect_test::expect_file;
use serde::Serialize;
use serde_json::Value;

use crate::players::{Player, coach};
use crate::review::review;
use crate::story::story_of;

/// From the opening to tiles that the network does not know, and a blocked board.
const POSITIONS: [&str; 8] = [
    "1100000000000000",
    "0012200413239841",
    "9123080000001000",
    "a987787687650343",
    "dcb9457832101000",
    "ee98395621213434",
    "ga75432100100000",
    "1212212112122121",
];

fn json_line(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap() + "\n"
}

/// The golden files hold what the coach says, without the typed facts that its sentences are made from.
fn as_said(value: impl Serialize) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| {
                    !["grounds", "gist", "counsel", "usualMs"].contains(&name.as_str())
                });
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut value = serde_json::to_value(value).unwrap();
    strip(&mut value);
    value
}

#[test]
fn advice_is_unchanged() {
    let mut coach = coach();
    let questions = POSITIONS
        .map(|code| [Effort::Quick, Effort::Review, Effort::Deep].map(|effort| (code, effort)));
    let answer = |&(code, effort): &(&str, Effort)| {
        json_line((code, effort, coach.advise(code.parse().unwrap(), effort)))
    };
    expect_file!["golden/advice.txt"].assert_eq(
        &questions
            .as_flattened()
            .iter()
            .map(answer)
            .collect::<String>(),
    );
}

#[test]
fn a_review_is_unchanged() {
    let mut coach = coach();
    let game = Player::Corner.play(&mut coach, 1, usize::MAX);
    let (moves, _) = review(&mut coach, &game);
    expect_file!["golden/review.txt"].assert_eq(&moves.iter().map(json_line).collect::<String>());
}

#[test]
fn chances_are_unchanged() {
    let mut coach = coach();
    let positions = POSITIONS.map(|code| code.parse::<Position>().unwrap());
    let answer = |position: Position| {
        let chances = as_said(coach.chances(position, Goal::next_for(position)));
        let [goal, best, all, reasons] =
            ["goal", "best", "chances", "reasons"].map(|name| &chances[name]);
        format!(
            r#"["{position}",{{"goal":{goal},"best":{best},"chances":{all},"reasons":{reasons}}}]"#
        ) + "\n"
    };
    expect_file!["golden/chances.txt"].assert_eq(&positions.map(answer).concat());
}

#[test]
fn a_story_is_unchanged() {
    let mut coach = coach();
    let game = Player::Corner.play(&mut coach, 1, usize::MAX);
    let story = as_said(story_of(&mut coach, game));
    expect_file!["golden/story.txt"].assert_eq(
        &story
            .as_object()
            .unwrap()
            .iter()
            .map(json_line)
            .collect::<String>(),
    );
}
