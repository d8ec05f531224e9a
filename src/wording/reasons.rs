//! Why one move is worse than another.

use super::{capitalised, percent};
use crate::coach::{Exception, Fault, Grounds, Outlook, Risk};
use crate::engine::Direction;

/// One or two sentences.
pub fn reason(grounds: &Grounds) -> String {
    let outlook = outlook(grounds);
    let mut sentences = Vec::new();
    if let Some(found) = grounds.fault {
        sentences.push(fault(found, grounds.worse, grounds.better));
    }
    if let Some(exception) = grounds.exception {
        let better = capitalised(grounds.better.name());
        let deed = match exception {
            Exception::GivesUpCorner => "gives up the corner",
            Exception::ChangesCorners => "changes corners",
        };
        sentences.push(format!("{better} {deed}, which is usually wrong, but here it pays: {outlook}."));
    }
    if sentences.is_empty() {
        return format!("The difference shows later: {outlook}.");
    }
    sentences.join(" ")
}

fn outlook(grounds: &Grounds) -> String {
    let worse = grounds.worse.name();
    let better = grounds.better.name();
    match grounds.outlook {
        Outlook::Blocks { moves, percent, better_percent } => format!(
            "of the games played on from {worse}, {percent}% are blocked within {moves} moves, \
             and from {better} {better_percent}%"
        ),
        Outlook::Chances { goal, chance, better_chance } => format!(
            "games played on from {worse} have a chance of {} of making {goal}, and from {better} {}",
            percent(chance),
            percent(better_chance)
        ),
    }
}

fn fault(fault: Fault, worse: Direction, better: Direction) -> String {
    let worse = capitalised(worse.name());
    let better = better.name();
    match fault {
        Fault::LeftCorner { tile } => format!(
            "{worse} takes the {tile} out of its corner, where a new tile can land and keep it out; \
             {better} leaves the largest tile in a corner."
        ),
        Fault::MissedCorner { tile } => format!(
            "{worse} leaves the {tile} out of the corners, where it is in the way of smaller ones; \
             {better} puts the largest tile in one."
        ),
        Fault::RiskedBlock { spawns, risk, better_risk } => {
            let when = if spawns == 1 { "on the next tile".to_owned() } else { format!("within {spawns} tiles") };
            let danger = if risk.cases == risk.out_of {
                format!("makes a block certain {when}")
            } else {
                format!("runs {} of a block {when}, however you play on", a_risk(risk))
            };
            let instead = if better_risk.cases == 0 { "no such risk".to_owned() } else { a_risk(better_risk) };
            format!("{worse} {danger}; {better} has {instead}.")
        }
        Fault::ForcedMove { tile, percent, better_percent } => {
            let instead =
                if better_percent == 0 { "it cannot".to_owned() } else { format!("the risk is {better_percent}%") };
            format!(
                "{worse} lets the next tile force the {tile} out of its corner {percent}% of the time, \
                 by leaving no other move; after {better} {instead}."
            )
        }
        Fault::UnlockedRow { side } => format!(
            "{worse} leaves the {} unlocked, so a move along it can shift the large tiles; \
             after {better} it is full and cannot slide.",
            edge(side)
        ),
        Fault::TrappedTile { tile, wall } => {
            let article = if tile == 8 || tile == 8192 { "an" } else { "a" };
            format!(
                "{worse} leaves {article} {tile} walled in by tiles of {wall} and more, where it cannot merge; \
                 {better} buries no tile so deep."
            )
        }
        Fault::BrokenChain { low, high } => format!(
            "{worse} leaves the {low} apart from the {high} that it must grow into; \
             after {better} they are side by side."
        ),
        Fault::UnmergedPair { tile } => {
            format!("{worse} leaves two {tile}s unmerged, taking up a cell; {better} merges them.")
        }
        Fault::PairApart { tile } => {
            format!("{worse} leaves the {tile}s apart; {better} lines two up, ready to merge.")
        }
        Fault::DistantPair { tile, steps } => format!(
            "{worse} leaves the two {tile}s {steps} steps apart, where they are hard to merge; \
             after {better} they are nearer."
        ),
        Fault::LessRoom { empty, better_empty } => {
            let cells = if empty == 1 { "cell" } else { "cells" };
            format!(
                "{worse} merges less on a crowded board, and leaves {empty} empty {cells}; \
                 {better} leaves {better_empty}."
            )
        }
    }
}

fn edge(side: Direction) -> &'static str {
    match side {
        Direction::Up => "top row",
        Direction::Down => "bottom row",
        Direction::Left => "left column",
        Direction::Right => "right column",
    }
}

fn a_risk(Risk { cases, out_of }: Risk) -> String {
    if out_of.is_multiple_of(cases) && out_of / cases <= 20 {
        return format!("a 1 in {} risk", out_of / cases);
    }
    match (100 * cases + out_of / 2) / out_of {
        0 => "less than a 1% risk".to_owned(),
        100 => "more than a 99% risk".to_owned(),
        percent @ (8 | 11 | 18 | 80..=89) => format!("an {percent}% risk"),
        percent => format!("a {percent}% risk"),
    }
}
