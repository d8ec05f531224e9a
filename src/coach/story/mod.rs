//! Tells a game's story, a slice at a time: first the chart, then the moves that mattered.

mod assembly;
mod chart;
mod falls;
mod gist;
mod inquiry;
mod occasion;
mod pace;
mod parts;

use self::chart::Curve;
pub use self::falls::Fall;
pub use self::gist::{Counsel, Decider, Gist};
use self::inquiry::Inquiry;
pub use self::occasion::{Occasion, Race};
pub use self::pace::{Leg, Pace};
pub use self::parts::{GoodMove, Story, StoryEnd, Tip, TurningPoint};
use super::chance::estimator::Estimator;
use super::marks::Marks;
use super::turn::Turn;
use super::{Coach, Effort, Unreviewable};
use crate::formats::Recording;

/// A step charts or marks this many moves of the game, or imagines at least this many.
const CHARTED_MOVES_PER_STEP: usize = 500;
const MARKED_MOVES_PER_STEP: usize = 150;
const IMAGINED_MOVES_PER_STEP: u64 = 20_000;

/// A story in progress.
///
/// ```no_run
/// # use corner::coach::{Coach, Occasion, Storyteller};
/// # fn tell(coach: &mut Coach, game: &corner::formats::Recording) -> Result<(), corner::coach::Unreviewable> {
/// let mut teller = Storyteller::new(game, Occasion::of(game))?;
/// let story = loop {
///     match teller.step(coach) {
///         Some(story) => break story,
///         None => println!("{} moves charted", teller.chart().len()),
///     }
/// };
/// println!("{}", story.headline);
/// # Ok(())
/// # }
/// ```
pub struct Storyteller {
    occasion: Occasion,
    turns: Vec<Turn>,
    /// Each move's milliseconds, if the game has times.
    times: Option<Vec<u64>>,
    chart: Curve,
    marks: Marks,
    marked: usize,
    inquiry: Option<Inquiry>,
}

impl Storyteller {
    pub fn new(recording: &Recording, occasion: Occasion) -> Result<Self, Unreviewable> {
        let turns = Turn::all(&recording.replay)?;
        let clock = recording.move_clock();
        let times: Vec<u64> = [0]
            .iter()
            .chain(&clock)
            .zip(&clock)
            .map(|(before, after)| after - before)
            .collect();
        let times = (times.len() == turns.len() && clock.last() > Some(&0)).then_some(times);
        let marks = Marks::new(&recording.replay);
        Ok(Self {
            occasion,
            turns,
            times,
            chart: Curve::default(),
            marks,
            marked: occasion.first_move as usize,
            inquiry: None,
        })
    }

    /// Works for some tens of milliseconds, and returns the story once it is whole.
    pub fn step(&mut self, coach: &mut Coach) -> Option<Story> {
        let goal = self.occasion.goal;
        if self.chart.chances.len() < self.turns.len() {
            let estimator = Estimator::new(coach, goal);
            for turn in self.turns[self.chart.chances.len()..]
                .iter()
                .take(CHARTED_MOVES_PER_STEP)
            {
                self.chart.add(&estimator, turn);
            }
            return None;
        }
        if self.marked < self.turns.len() {
            for turn in self.turns[self.marked..].iter().take(MARKED_MOVES_PER_STEP) {
                self.marks.add(coach, turn, |coach| {
                    coach
                        .advise(turn.position, Effort::Review)
                        .is_best(turn.played)
                });
                self.marked += 1;
            }
            return None;
        }
        let mut inquiry = self.inquiry.take().unwrap_or_else(|| {
            Inquiry::new(&self.chart, &self.turns, self.occasion.first_move as usize)
        });
        let mut work = 0;
        while !inquiry.is_done() && work < IMAGINED_MOVES_PER_STEP {
            work += inquiry.advance(coach, goal, &self.turns, &self.chart);
        }
        let story = inquiry
            .is_done()
            .then(|| self.tell(&Estimator::new(coach, goal), &inquiry));
        self.inquiry = Some(inquiry);
        story
    }

    /// The chance after each move so far. The first steps complete it, long before the story.
    pub fn chart(&self) -> &[u16] {
        &self.chart.chances
    }
}
