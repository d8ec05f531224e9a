//! What the modes are called. The mode table has the English names too, for programs that use the engine alone.

use crate::app::game::Category;
use crate::engine::{Cell, Deal, Mode};
use crate::t;

fn goal(mode: Mode) -> String {
    Cell::Tile(mode.info().rules.goal).to_string()
}

pub fn name(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!("mode-classic"),
        Mode::Sprint => t!("mode-sprint"),
        Mode::Break => t!("mode-break"),
        Mode::HundredMoves => t!("mode-100-moves"),
        Mode::Daily => t!("mode-daily"),
        Mode::Normal => t!("mode-normal"),
        Mode::NormalPlus => t!("mode-normal-plus"),
        Mode::Hard => t!("mode-hard"),
        Mode::HardPlus => t!("mode-hard-plus"),
        Mode::Puzzle => t!("mode-puzzle"),
        Mode::Trial512 | Mode::Trial1024 | Mode::Trial2048 => t!("mode-trial", goal = goal(mode)),
        // These are named by their size, in every language.
        Mode::ThreeByThree | Mode::ThreeByFour | Mode::TwoByFour => mode.name().into(),
    }
}

/// For a tab.
pub fn short_name(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!("tab-classic"),
        Mode::Sprint => t!("tab-sprint"),
        Mode::Break => t!("tab-break"),
        Mode::HundredMoves => t!("tab-100-moves"),
        Mode::Daily => t!("tab-daily"),
        Mode::Normal => t!("tab-normal"),
        Mode::NormalPlus => t!("tab-normal-plus"),
        Mode::Hard => t!("tab-hard"),
        Mode::HardPlus => t!("tab-hard-plus"),
        Mode::Puzzle => t!("tab-puzzle"),
        Mode::Trial512 | Mode::Trial1024 | Mode::Trial2048 => t!("tab-trial", goal = goal(mode)),
        Mode::ThreeByThree | Mode::ThreeByFour | Mode::TwoByFour => name(mode),
    }
}

/// The rules in one line.
pub fn summary(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!("summary-classic"),
        Mode::Sprint => t!("summary-sprint"),
        Mode::Break => t!("summary-break"),
        Mode::HundredMoves => t!("summary-100-moves"),
        Mode::Daily => t!("summary-daily"),
        Mode::Normal => t!("summary-normal"),
        Mode::NormalPlus => t!("summary-normal-plus"),
        Mode::Hard => t!("summary-hard"),
        Mode::HardPlus => t!("summary-hard-plus"),
        Mode::Puzzle => t!("summary-puzzle"),
        Mode::ThreeByThree => t!("summary-3x3"),
        Mode::ThreeByFour => t!("summary-3x4"),
        Mode::TwoByFour => t!("summary-2x4"),
        Mode::Trial512 | Mode::Trial1024 | Mode::Trial2048 => {
            t!("summary-trial", goal = goal(mode))
        }
    }
}

pub fn category(category: Category) -> String {
    match category.mode.info().deal {
        Deal::Chosen => t!(
            "category-puzzle",
            side = category.rows,
            goal = Cell::Tile(category.goal).to_string()
        ),
        _ => name(category.mode),
    }
}
