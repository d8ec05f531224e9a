//! Drills and habits, worked out from the notes of what happened.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{LESSONS, Lesson};
use crate::app::facts::{Note, Slip};
use crate::coach::{Goal, Kind, Position, Story, TurningPoint};
use crate::engine::{Board, Direction};
use crate::formats::compact::Checksum;

/// The days until a drill comes back after each right answer in a row. After the last it is known.
const GAPS: [i32; 3] = [1, 3, 7];
/// A turning point is a drill where every other way is at least this far behind.
const CLEAR_LEAD: u16 = 500;
const RECENT_GAMES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The position as it was played, which names the drill.
    pub original: Position,
    /// As it is shown this time, and the answer there.
    pub position: Position,
    pub answer: Direction,
    pub goal: Goal,
}

#[derive(Default)]
pub struct Notebook {
    lessons: BTreeSet<String>,
    slips: BTreeMap<String, Slip>,
    /// For each drill the time, the day and the success of each try.
    tries: BTreeMap<String, BTreeSet<(i64, i32, bool)>>,
}

impl Notebook {
    pub fn of<'a>(notes: impl IntoIterator<Item = &'a Note>) -> Self {
        let mut notebook = Self::default();
        for note in notes {
            match note {
                Note::LessonFinished(id) => {
                    notebook.lessons.insert(id.clone());
                }
                Note::Slip(slip) => {
                    // Two devices may each have reviewed the game.
                    let first = notebook.slips.entry(slip.position.to_string()).or_insert(*slip);
                    if slip.day < first.day {
                        *first = *slip;
                    }
                }
                Note::DrillTried { position, day, at, is_right } => {
                    let tries = notebook.tries.entry(position.to_string()).or_default();
                    tries.insert((*at, day.to_epoch_days(), *is_right));
                }
                Note::Sent { .. } => {}
            }
        }
        notebook
    }

    /// Reads the notes as the page hands them over.
    pub fn read(json: &str) -> Self {
        Self::of(&serde_json::from_str::<Vec<Note>>(json).unwrap_or_default())
    }

    pub fn note_of_lesson(lesson: &Lesson) -> Note {
        Note::LessonFinished(lesson.id.into())
    }

    pub fn note_of_try(drill: &Drill, today: i32, unix_ms: i64, is_right: bool) -> Note {
        let day = NaiveDate::from_epoch_days(today).unwrap_or_default();
        Note::DrillTried { position: drill.original, day, at: unix_ms, is_right }
    }

    /// The notes for those of a review's slips that it does not have yet. `game` is any text that is that game's alone.
    pub fn notes_of_story(&self, story: &Story, game: &str, today: i32) -> Vec<Note> {
        let note = |point: &TurningPoint| {
            let rivals = Direction::ALL.into_iter().filter(|&way| way != point.better);
            let is_clear =
                rivals.filter_map(|way| point.chances[way as usize]).all(|it| it + CLEAR_LEAD <= point.better_chance);
            Note::Slip(Slip {
                position: point.position,
                day: NaiveDate::from_epoch_days(today).unwrap_or_default(),
                game: Checksum::of(game).0 as u32,
                kind: point.reason.kind,
                goal: story.goal,
                answer: is_clear.then_some(point.better),
            })
        };
        let points = story.turning_points.iter().chain(&story.close_calls);
        points.filter(|point| !self.slips.contains_key(&point.position.to_string())).map(note).collect()
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.id)
    }

    pub fn has_own_drills(&self) -> bool {
        self.slips.values().any(|slip| slip.answer.is_some())
    }

    /// Every drill that is not yet known, with the day from which it is due. The lessons supply a starter set.
    fn schedule(&self) -> Vec<(i32, Drill)> {
        let own = self.slips.values().filter_map(|slip| Some((slip.position, slip.answer?, slip.goal)));
        let starters = LESSONS.iter().flat_map(|lesson| lesson.exercises).filter(|it| it.accepted.len() == 1);
        let starters = starters.filter(|it| !self.has_own_drills() || self.tries.contains_key(it.code));
        let starters =
            starters.filter_map(|it| Some((it.position(), it.accepted().next()?, Goal::next_for(it.position()))));
        let scheduled = |(original, answer, goal): (Position, Direction, Goal)| {
            let tries = self.tries.get(&original.to_string());
            let (mut due, mut streak) = (i32::MIN, 0);
            for &(_, day, is_right) in tries.into_iter().flatten() {
                // A right answer before its time, as from a second device, proves nothing.
                match is_right {
                    true if day < due => {}
                    true => (due, streak) = (day.saturating_add(*GAPS.get(streak)?), streak + 1),
                    false => (due, streak) = (day.saturating_add(GAPS[0]), 0),
                }
            }
            let (position, answer) = turned(original, answer, tries.map_or(0, BTreeSet::len))?;
            Some((due, Drill { original, position, answer, goal }))
        };
        own.chain(starters).filter_map(scheduled).collect()
    }

    pub fn due(&self, today: i32) -> Vec<Drill> {
        self.schedule().into_iter().filter(|(due, _)| *due <= today).map(|(_, drill)| drill).collect()
    }

    /// In how many days the next drill comes back.
    pub fn next_due(&self, today: i32) -> Option<i32> {
        self.schedule().into_iter().map(|(due, _)| due.saturating_sub(today)).filter(|&days| days > 0).min()
    }

    /// How many recent games there are, and the kinds of slip in them with the number of games of each, commonest first.
    pub fn habits(&self) -> (usize, Vec<(Kind, usize)>) {
        let by_day: BTreeSet<_> = self.slips.values().map(|slip| (Reverse(slip.day), slip.game)).collect();
        let recent: BTreeSet<u32> = by_day.into_iter().take(RECENT_GAMES).map(|(_, game)| game).collect();
        let mut games: BTreeMap<Kind, BTreeSet<u32>> = BTreeMap::new();
        for (kind, game) in self.slips.values().filter_map(|slip| Some((slip.kind?, slip.game))) {
            games.entry(kind).or_default().extend(recent.get(&game));
        }
        let mut habits: Vec<_> =
            games.into_iter().map(|(kind, games)| (kind, games.len())).filter(|(_, count)| *count > 0).collect();
        habits.sort_by_key(|&(_, count)| Reverse(count));
        (recent.len(), habits)
    }
}

/// One of a position's eight turned and mirrored forms, and the same move in it.
fn turned(position: Position, way: Direction, form: usize) -> Option<(Position, Direction)> {
    let board = position.to_board();
    let [flips_across, flips_down, swaps] = [1, 2, 4].map(|bit| form & bit != 0);
    let source = |index: usize| {
        let (row, column) = if swaps { (index % 4, index / 4) } else { (index / 4, index % 4) };
        4 * if flips_down { 3 - row } else { row } + if flips_across { 3 - column } else { column }
    };
    let cells = (0..board.cells().len()).map(|index| board.cells()[source(index)]).collect();
    // Left, right, up and down are 0 to 3.
    let is_across = matches!(way, Direction::Left | Direction::Right);
    let way = way as usize ^ usize::from(if is_across { flips_across } else { flips_down }) ^ (2 * usize::from(swaps));
    Some((Position::from_board(&Board::from_cells(board.size(), cells)?)?, Direction::ALL[way]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "0012200413239841";

    #[test]
    fn a_turned_drill_has_the_same_move() {
        let after = |position: Position, way| {
            let mut board = position.to_board();
            board.slide(way);
            Position::from_board(&board).unwrap()
        };
        let position = CODE.parse().unwrap();
        let forms: BTreeSet<_> =
            (0..8).map(|form| turned(position, Direction::Up, form).unwrap().0.to_string()).collect();
        assert_eq!(forms.len(), 8);
        for (form, way) in (0..8).flat_map(|form| Direction::ALL.map(|way| (form, way))) {
            let (shown, answer) = turned(position, way, form).unwrap();
            assert_eq!(after(shown, answer), turned(after(position, way), way, form).unwrap().0);
        }
    }

    #[test]
    fn a_drill_comes_back_after_growing_gaps_until_it_is_known() {
        let mut notes = vec![Note::Slip(Slip {
            position: CODE.parse().unwrap(),
            day: NaiveDate::from_epoch_days(100).unwrap(),
            game: 7,
            kind: Some(Kind::LeftCorner),
            goal: 1024.try_into().unwrap(),
            answer: Some(Direction::Left),
        })];
        let mut days = Vec::new();
        for today in 100..160 {
            for drill in Notebook::of(&notes).due(today) {
                days.push(today);
                // Another device answers on the same day.
                for ms in [1, 2] {
                    notes.push(Notebook::note_of_try(&drill, today, i64::from(today) * 9 + ms, today != 101));
                }
            }
        }
        assert_eq!(days, [100, 101, 102, 103, 106, 113]);
        assert_eq!(Notebook::of(&notes).habits(), (1, vec![(Kind::LeftCorner, 1)]));
    }

    #[test]
    fn someone_with_no_games_gets_a_starter_set() {
        assert!(Notebook::default().due(0).len() >= 6);
    }
}
