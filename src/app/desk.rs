//! The coach as the page's worker runs it: one request at a time, in short steps.

use serde::{Deserialize, Serialize};

use super::text::coach;
use super::view::{Advice, Reply};
use crate::coach::{Chances, Coach, Effort, Goal, ImaginedMove, Occasion, Position, Reviewer, Story, Storyteller};
use crate::engine::Direction;
use crate::formats::verify;

/// A review as far as it has come: the chart first, and then the story too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Telling {
    pub goal: Goal,
    pub chances: Vec<u16>,
    pub story: Option<Story>,
}

/// All that the coach has to say of one position. The arrays are in the order of `Direction::ALL`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub position: Position,
    pub chances: Chances,
    /// The points that the engine expects to add.
    pub values: [Option<u32>; 4],
    pub lines: [Vec<ImaginedMove>; 4],
}

pub struct Desk {
    coach: Coach,
    task: Option<Task>,
}

enum Task {
    Hint(Position, Goal),
    Study(Position, Goal),
    Watch(Position, Direction),
    Story { teller: Box<Storyteller>, goal: Goal, moves: usize, is_charted: bool, reviewer: Box<Reviewer> },
    Verdicts(Box<Reviewer>, Vec<String>),
}

type Problem = Box<dyn std::error::Error>;

impl Desk {
    pub fn new(coach: Coach) -> Self {
        Self { coach, task: None }
    }

    /// Takes [`Request::texts`](super::view::Request::texts), in place of any request under way.
    pub fn begin(&mut self, [kind, subject, detail]: [&str; 3]) -> Result<(), Problem> {
        self.task = Some(if kind == "review" {
            let (game, occasion) = (verify(subject.as_bytes())?, serde_json::from_str::<Occasion>(detail)?);
            Task::Story {
                teller: Box::new(Storyteller::new(&game, occasion)?),
                goal: occasion.goal,
                moves: game.replay.moves().len(),
                is_charted: false,
                reviewer: Box::new(Reviewer::new(&game.replay)?),
            }
        } else {
            let position = subject.parse()?;
            let goal =
                detail.parse::<u32>().ok().and_then(|tile| tile.try_into().ok()).unwrap_or(Goal::next_for(position));
            match (kind, detail.chars().next().and_then(Direction::from_letter)) {
                ("watch", Some(played)) => Task::Watch(position, played),
                ("study", _) => Task::Study(position, goal),
                _ => Task::Hint(position, goal),
            }
        });
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Works for some tens of milliseconds, and replies if there is news.
    pub fn step(&mut self) -> Option<Reply> {
        let told = |telling: Telling| Reply::Told {
            accuracy: telling.story.as_ref().map(|story| story.accuracy),
            telling: serde_json::to_string(&telling).unwrap_or_default(),
        };
        match self.task.take()? {
            Task::Hint(position, goal) => Some(Reply::Advice(advice(self.coach.chances(position, goal)))),
            Task::Study(position, goal) => {
                let study = Study {
                    position,
                    chances: self.coach.chances(position, goal),
                    values: self.coach.advise(position, Effort::Review).values,
                    lines: Direction::ALL.map(|way| self.coach.typical_line(position, way, goal)),
                };
                Some(Reply::Told { telling: serde_json::to_string(&study).unwrap_or_default(), accuracy: None })
            }
            Task::Watch(position, played) => Some(Reply::Objection(
                self.coach.objection(position, played).map(|it| coach::objection(&it)).unwrap_or_default(),
            )),
            Task::Story { mut teller, goal, moves, is_charted, reviewer } => {
                if let Some(story) = teller.step(&mut self.coach) {
                    self.task = Some(Task::Verdicts(reviewer, Vec::new()));
                    return Some(told(Telling { goal, chances: story.chances.clone(), story: Some(story) }));
                }
                let chart = (!is_charted && teller.chart().len() == moves).then(|| teller.chart().to_vec());
                self.task =
                    Some(Task::Story { teller, goal, moves, is_charted: is_charted || chart.is_some(), reviewer });
                chart.map(|chances| told(Telling { goal, chances, story: None }))
            }
            Task::Verdicts(mut reviewer, mut verdicts) => {
                verdicts.extend(reviewer.step(&mut self.coach).iter().map(coach::move_verdict));
                if reviewer.is_done() {
                    return Some(Reply::Judged(verdicts));
                }
                self.task = Some(Task::Verdicts(reviewer, verdicts));
                None
            }
        }
    }
}

fn advice(Chances { goal, best, chances, mut reasons, .. }: Chances) -> Advice {
    let faulted = Direction::ALL.into_iter().filter(|&way| reasons[way as usize].is_some());
    let nearest = faulted.max_by_key(|&way| chances[way as usize]);
    Advice {
        best,
        goal: goal.to_string(),
        reason: nearest.and_then(|way| reasons[way as usize].take()).map(|reason| reason.text).unwrap_or_default(),
        chances: chances.map(|chance| chance.map_or("–".into(), coach::percent)).into(),
    }
}
