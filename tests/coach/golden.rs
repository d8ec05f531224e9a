//! The coach's exact answers. They change only on purpose: `UPDATE_EXPECT=1 cargo test --test coach golden`.

use corner::coach::{Effort, Goal, Position};
use expect_test::expect_file;
use serde::Serialize;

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

#[test]
fn advice_is_unchanged() {
    let mut coach = coach();
    let questions = POSITIONS.map(|code| [Effort::Quick, Effort::Review, Effort::Deep].map(|effort| (code, effort)));
    let answer =
        |&(code, effort): &(&str, Effort)| json_line((code, effort, coach.advise(code.parse().unwrap(), effort)));
    expect_file!["golden/advice.txt"].assert_eq(&questions.as_flattened().iter().map(answer).collect::<String>());
}

#[test]
fn a_review_is_unchanged() {
    let mut coach = coach();
    let game = Player::Corner.play(&mut coach, 1, usize::MAX);
    let (moves, summary) = review(&mut coach, &game);
    expect_file!["golden/review.txt"]
        .assert_eq(&(json_line(summary) + &moves.iter().map(json_line).collect::<String>()));
}

#[test]
fn chances_are_unchanged() {
    let mut coach = coach();
    let positions = POSITIONS.map(|code| code.parse::<Position>().unwrap());
    let answers = positions.map(|position| json_line((position, coach.chances(position, Goal::next_for(position)))));
    expect_file!["golden/chances.txt"].assert_eq(&answers.concat());
}

#[test]
fn a_story_is_unchanged() {
    let mut coach = coach();
    let game = Player::Corner.play(&mut coach, 1, usize::MAX);
    let story = serde_json::to_value(story_of(&mut coach, game)).unwrap();
    expect_file!["golden/story.txt"].assert_eq(&story.as_object().unwrap().iter().map(json_line).collect::<String>());
}
