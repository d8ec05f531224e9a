//! Why one move is worse than another. A direction is an arrow, since "right" and "left" also mean other things.

use super::percent;
use crate::coach::{Exception, Fault, Grounds, Outlook, Risk};
use crate::engine::Direction;

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Left => '←',
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Down => '↓',
    }
}

/// A few short sentences.
pub fn reason(grounds: &Grounds) -> String {
    let worse = arrow(grounds.worse);
    let better = arrow(grounds.better);
    let mut sentences = Vec::from_iter(grounds.fault.map(|found| fault(found, worse, better)));
    if let Some(exception) = grounds.exception {
        let deed = match exception {
            Exception::GivesUpCorner => "gives up the corner",
            Exception::ChangesCorners => "changes corners",
        };
        sentences.push(format!(
            "{better} {deed}. That is usually wrong, but here it pays."
        ));
    }
    if grounds.fault.is_none() || grounds.exception.is_some() {
        sentences.push(outlook(grounds.outlook, worse, better));
    }
    sentences.join(" ")
}

fn outlook(outlook: Outlook, worse: char, better: char) -> String {
    match outlook {
        Outlook::Blocks {
            moves,
            percent,
            better_percent,
        } => {
            format!(
                "After {worse}, {percent}% of games end within {moves} moves. After {better}, {better_percent}% do."
            )
        }
        Outlook::Chances {
            goal,
            chance,
            better_chance,
        } => format!(
            "After {worse}, your chance of {goal} is {}. After {better}, it is {}.",
            percent(chance),
            percent(better_chance)
        ),
    }
}

fn fault(fault: Fault, worse: char, better: char) -> String {
    match fault {
        Fault::LeftCorner { tile } => {
            format!(
                "{worse} takes the {tile} out of its corner. {better} keeps your largest tile in one."
            )
        }
        Fault::MissedCorner { tile } => {
            format!(
                "{better} puts your largest tile in a corner. {worse} leaves the {tile} in the way."
            )
        }
        Fault::RiskedBlock {
            spawns,
            risk,
            better_risk,
        } => {
            let when = if spawns == 1 {
                "with the next tile".to_owned()
            } else {
                format!("within {spawns} moves")
            };
            let danger = if risk.cases == risk.out_of {
                format!("{worse} ends the game {when}.")
            } else {
                format!(
                    "{worse} can end the game {when}: the risk is {}.",
                    odds(risk)
                )
            };
            match better_risk.cases {
                0 => format!("{danger} {better} keeps it going."),
                _ => format!(
                    "{danger} After {better}, the risk is {}.",
                    odds(better_risk)
                ),
            }
        }
        Fault::ForcedMove {
            tile,
            percent,
            better_percent,
        } => {
            let danger = format!(
                "After {worse}, {percent}% of new tiles force the {tile} out of its corner."
            );
            match better_percent {
                0 => format!("{danger} After {better}, none can."),
                _ => format!("{danger} After {better}, {better_percent}% do."),
            }
        }
        Fault::UnlockedRow { side } => {
            format!(
                "After {better}, the {} is full and cannot slide. After {worse}, it can.",
                edge(side)
            )
        }
        Fault::TrappedTile { tile, .. } => {
            let article = if tile == 8 || tile == 8192 { "an" } else { "a" };
            format!(
                "{worse} traps {article} {tile} among larger tiles. {better} buries no tile so deep."
            )
        }
        Fault::BrokenChain { low, high } => {
            format!("After {better}, the {low} is beside the {high}. After {worse}, it is not.")
        }
        Fault::UnmergedPair { tile } | Fault::OtherMerge { tile } => {
            format!("{better} merges the two {tile}s. {worse} does not.")
        }
        Fault::PairApart { tile } => {
            format!("{better} lines up two {tile}s, ready to merge. {worse} does not.")
        }
        Fault::DistantPair { tile, steps } => {
            format!(
                "{worse} leaves the two {tile}s {steps} steps apart. After {better}, they are nearer."
            )
        }
        Fault::LessRoom {
            empty,
            better_empty,
        } => {
            format!(
                "{better} merges more, and leaves {better_empty} empty cells. {worse} leaves {empty}."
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

fn odds(Risk { cases, out_of }: Risk) -> String {
    if out_of.is_multiple_of(cases) && out_of / cases <= 20 {
        return format!("1 in {}", out_of / cases);
    }
    match (100 * cases + out_of / 2) / out_of {
        0 => "under 1%".to_owned(),
        100 => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}
