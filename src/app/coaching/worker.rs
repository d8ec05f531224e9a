//! The coach as the page's worker runs it: one request at a time, in short steps, so that a newer one can replace it.

use super::{Chart, Failure, Reply, Request, Study};
use crate::coach::{Coach, Effort, Goal, MoveReview, Occasion, Position, Reviewer, Storyteller};
use crate::engine::Direction;
use crate::formats::verify;

pub struct Worker {
    coach: Coach,
    task: Option<Task>,
}

enum Task {
    /// A request that has not been looked at yet.
    New(Request),
    Story(Box<StoryTask>),
    Grades(Box<Reviewer>, Vec<MoveReview>),
}

struct StoryTask {
    teller: Storyteller,
    goal: Goal,
    /// The length of the chart, until that has been sent.
    chart_due_at: Option<usize>,
    reviewer: Reviewer,
}

impl Worker {
    pub fn new(coach: Coach) -> Self {
        Self { coach, task: None }
    }

    /// Takes a request, in place of any that is under way.
    pub fn begin(&mut self, request: Request) {
        self.task = Some(Task::New(request));
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Works for some tens of milliseconds, and replies if there is anything to tell.
    pub fn step(&mut self) -> Option<Reply> {
        match self.task.take()? {
            Task::New(request) => self.answer(request),
            Task::Story(task) => self.go_on_with_story(task),
            Task::Grades(reviewer, grades) => self.go_on_grading(reviewer, grades),
        }
    }

    fn answer(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Hint { position, goal } => Some(Reply::Hint(Box::new(self.coach.chances(position, goal)))),
            Request::Study { position, goal } => Some(Reply::Study(Box::new(self.study(position, goal)))),
            Request::Watch { position, played } => Some(Reply::Objection(self.coach.objection(position, played))),
            Request::Review { vrs, occasion } => {
                self.task = StoryTask::new(&vrs, occasion).map(Box::new).map(Task::Story);
                self.task.is_none().then_some(Reply::Failed(Failure::BadRequest))
            }
        }
    }

    fn study(&mut self, position: Position, goal: Goal) -> Study {
        Study {
            position,
            chances: self.coach.chances(position, goal),
            values: self.coach.advise(position, Effort::Review).values,
            examples: Direction::ALL.map(|first| self.coach.typical_line(position, first, goal)),
        }
    }

    fn go_on_with_story(&mut self, mut task: Box<StoryTask>) -> Option<Reply> {
        if let Some(story) = task.teller.step(&mut self.coach) {
            self.task = Some(Task::Grades(Box::new(task.reviewer), Vec::new()));
            return Some(Reply::Story(Box::new(story)));
        }
        let chances = task.teller.chart();
        let is_due = task.chart_due_at.take_if(|length| *length == chances.len()).is_some();
        let chart = is_due.then(|| Chart { goal: task.goal, chances: chances.to_vec() });
        self.task = Some(Task::Story(task));
        chart.map(Reply::Chart)
    }

    fn go_on_grading(&mut self, mut reviewer: Box<Reviewer>, mut grades: Vec<MoveReview>) -> Option<Reply> {
        grades.extend(reviewer.step(&mut self.coach));
        if reviewer.is_done() {
            return Some(Reply::Grades(grades));
        }
        self.task = Some(Task::Grades(reviewer, grades));
        None
    }
}

impl StoryTask {
    fn new(vrs: &str, occasion: Occasion) -> Option<Self> {
        let game = verify(vrs.as_bytes()).ok()?;
        Some(Self {
            teller: Storyteller::new(&game, occasion).ok()?,
            goal: occasion.goal,
            chart_due_at: Some(game.replay.moves().len()),
            reviewer: Reviewer::new(&game.replay).ok()?,
        })
    }
}
