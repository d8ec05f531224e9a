//! What Learn's first screen shows.

use crate::app::learn::{Habit, LESSONS, Lesson, habits};
use crate::app::route::{Address, LearnPage};
use crate::app::store::State;
use crate::coach::{Kind, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LearnModel {
    pub today: NextStep,
    /// The commonest mistake of the latest games.
    pub focus: Kind,
    pub lessons: Vec<LessonCard>,
    pub drills: DrillsDue,
    /// Each with the address of its lesson.
    pub habits: Vec<(Habit, Address)>,
    /// The games of "Finish it" that made 2048, and all that were played to an end.
    pub endgames: (usize, usize),
}

/// The one thing to do first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    Lesson(LessonCard),
    Drills { count: usize, first: Position },
    Game,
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
    None { next_in_days: Option<i64> },
}

pub fn drills_due(state: &State) -> DrillsDue {
    let notebook = state.notebook();
    let today = state.now.own_date();
    let due = notebook.due(today);
    match due.first() {
        Some(first) => DrillsDue::Some {
            count: due.len(),
            first: first.position,
            are_own: notebook.has_own_drills(),
        },
        None => DrillsDue::None {
            next_in_days: notebook.next_due(today),
        },
    }
}

/// The lesson about a kind of mistake.
pub fn lesson_on(kind: Kind) -> LessonCard {
    let index = LESSONS
        .iter()
        .position(|lesson| lesson.kinds.contains(&kind))
        .unwrap_or(0);
    LessonCard {
        lesson: &LESSONS[index],
        address: Address::Learn(LearnPage::lesson(index)),
        is_finished: false,
    }
}

pub fn learn(state: &State) -> LearnModel {
    let notebook = state.notebook();
    let card = |(index, lesson)| LessonCard {
        lesson,
        address: Address::Learn(LearnPage::lesson(index)),
        is_finished: notebook.has_finished(lesson),
    };
    let lessons: Vec<LessonCard> = LESSONS.iter().enumerate().map(card).collect();
    let next_lesson = lessons.iter().find(|card| !card.is_finished).cloned();
    let drills = drills_due(state);
    // The first lesson comes before all else. After it, the player's own mistakes come before the next.
    let today = match (next_lesson, drills) {
        (Some(first), _) if !lessons[0].is_finished => NextStep::Lesson(first),
        (
            _,
            DrillsDue::Some {
                count,
                first,
                are_own: true,
            },
        )
        | (None, DrillsDue::Some { count, first, .. }) => NextStep::Drills { count, first },
        (Some(next), _) => NextStep::Lesson(next),
        (None, DrillsDue::None { .. }) => NextStep::Game,
    };
    let habits = habits(&state.reviewed_games());
    LearnModel {
        today,
        focus: habits.first().map_or(Kind::LeftCorner, |habit| habit.kind),
        lessons,
        drills,
        habits: habits
            .into_iter()
            .map(|habit| (habit, lesson_on(habit.kind).address))
            .collect(),
        endgames: state.endgames_made(),
    }
}
