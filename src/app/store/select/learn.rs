//! What Learn's first screen shows.

use crate::app::learn::{LESSONS, Lesson};
use crate::app::route::{Address, LearnPage};
use crate::app::store::State;
use crate::coach::{Kind, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LearnModel {
    pub lessons: Vec<LessonCard>,
    pub drills: DrillsDue,
    pub habits: Vec<HabitCard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonCard {
    pub lesson: &'static Lesson,
    pub address: Address,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillsDue {
    Some {
        count: usize,
        first: Position,
        are_own: bool,
    },
    /// With the days until the next comes back, if one will.
    None {
        next_in_days: Option<i64>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HabitCard {
    pub kind: Kind,
    /// In how many of the recent games it was seen.
    pub seen: usize,
    pub games: usize,
    /// The lesson about it.
    pub address: Address,
}

pub fn drills_due(state: &State) -> DrillsDue {
    let notebook = state.notebook();
    let today = state.now.own_date();
    let due = notebook.due(today);
    match due.first() {
        Some(first) => DrillsDue::Some { count: due.len(), first: first.position, are_own: notebook.has_own_drills() },
        None => DrillsDue::None { next_in_days: notebook.next_due(today) },
    }
}

pub fn learn(state: &State) -> LearnModel {
    let notebook = state.notebook();
    let lesson_card = |(index, lesson)| LessonCard {
        lesson,
        address: Address::Learn(LearnPage::lesson(index)),
        is_finished: notebook.has_finished(lesson),
    };
    let (games, habits) = notebook.habits();
    let habit_card = |(kind, seen)| {
        let lesson = LESSONS.iter().position(|lesson| lesson.kinds.contains(&kind)).unwrap_or(0);
        HabitCard { kind, seen, games, address: Address::Learn(LearnPage::lesson(lesson)) }
    };
    LearnModel {
        lessons: LESSONS.iter().enumerate().map(lesson_card).collect(),
        drills: drills_due(state),
        habits: habits.into_iter().map(habit_card).collect(),
    }
}
