//! Whether the coached game's advice is worth taking.

use corner::coach::Coach;

use crate::FIRST_SEED;
use crate::figures::percentage;
use crate::people::{Person, Style};

const GOAL: u32 = 2048;

pub fn coaching(coach: &mut Coach, games: u32) {
    for style in [Style::Smooth, Style::Stairs] {
        let person = Person::winning_one_in(10, style, GOAL);
        let wins = |game: corner::engine::Replay| 1 << game.board().largest() >= GOAL;
        let alone = percentage(
            (0..4 * games)
                .map(|game| wins(person.play_advised(FIRST_SEED + game, GOAL, |_, _| None))),
        );
        let mut moves = 0;
        let mut stops = 0;
        let mut advise = |position, played| {
            let better = coach
                .objection(position, played)
                .map(|objection| objection.better);
            moves += 1;
            stops += u32::from(better.is_some());
            better
        };
        let coached = percentage(
            (0..games).map(|game| wins(person.play_advised(FIRST_SEED + game, GOAL, &mut advise))),
        );
        println!(
            "{style:?} makes {GOAL} in {alone} alone and {coached} coached, stopped on one move in {}",
            moves / stops.max(1)
        );
    }
}
