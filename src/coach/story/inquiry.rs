//! Narrows a game down to the few moves that mattered, with more play-outs for each as they get fewer.
//!
//! The chart's largest differences are often the network's own errors, so they only say where to look.

use std::cmp::Reverse;

use super::chart::Chart;
use crate::coach::chance::playouts::{Future, Futures, Plan, THOROUGH};
use crate::coach::chance::yardstick::Yardstick;
use crate::coach::review::verdict::Verdict;
use crate::coach::turn::Turn;
use crate::coach::{Coach, Goal, Grade};

/// Nearly every move of a game's last stretch looks grave, so a share of each round is kept for earlier ones.
const LAST_STRETCH: usize = 30;

/// Slips come in bunches with one cause, and one of a bunch is enough.
const MIN_MOVES_APART: usize = 6;

struct Round {
    plan: Plan,
    /// How many suspects it takes from before the last stretch, and how many more from anywhere.
    early: usize,
    others: usize,
    /// How many moves that may deserve praise it takes.
    praised: usize,
    moves_apart: usize,
}

const ROUNDS: [Round; 3] = [
    Round { plan: Plan { seed: 1, games: 16, moves: 8 }, early: 450, others: 30, praised: 40, moves_apart: 1 },
    Round { plan: Plan { seed: 2, games: 64, moves: 24 }, early: 28, others: 12, praised: 6, moves_apart: 1 },
    Round { plan: THOROUGH, early: 5, others: 4, praised: 2, moves_apart: MIN_MOVES_APART },
];

/// A move of the game beside the best of the other directions.
#[derive(Clone, Copy)]
pub struct Finding {
    /// Counted from 0.
    pub index: usize,
    pub futures: Futures,
    pub played: Future,
    pub other: Future,
}

impl Finding {
    pub fn shortfall(&self) -> i32 {
        self.other.lead(&self.played)
    }
}

/// A move's index, and how far it is thought to be behind the best of the others.
type Lead = (usize, i32);

pub struct Inquiry {
    round: usize,
    waiting: Vec<usize>,
    findings: Vec<Finding>,
}

pub fn is_early(index: usize, turns: &[Turn]) -> bool {
    index + LAST_STRETCH < turns.len()
}

impl Inquiry {
    pub fn new(chart: &Chart, turns: &[Turn]) -> Self {
        let leads = chart.shortfalls.iter().enumerate().filter_map(|(index, &shortfall)| Some((index, shortfall?)));
        Self { round: 0, waiting: ROUNDS[0].pick(leads.collect(), turns), findings: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Plays out one move, and returns how many imagined moves that can have taken.
    pub fn advance(&mut self, coach: &mut Coach, goal: Goal, turns: &[Turn]) -> u64 {
        let Some(index) = self.waiting.pop() else { return 0 };
        let (turn, plan) = (turns[index], ROUNDS[self.round].plan);
        let futures = Yardstick::new(coach, goal).futures(turn.before(), plan);
        if let Some((played, other)) = futures.of(turn.played).zip(futures.best_but(Some(turn.played))) {
            // A move that the engine would have made is never blamed, nor one that it faults praised.
            let mut grade = || Verdict::reach(coach, turn.position, turn.played).review(0, turn.played).grade;
            let is_fair = self.round == 0
                || if other.chance > played.chance { grade() != Grade::Best } else { !grade().is_error() };
            self.findings.extend(is_fair.then_some(Finding { index, futures, played, other }));
        }
        if let Some(next) = ROUNDS.get(self.round + 1).filter(|_| self.waiting.is_empty()) {
            let leads = self.findings.drain(..).map(|finding| (finding.index, finding.shortfall()));
            (self.round, self.waiting) = (self.round + 1, next.pick(leads.collect(), turns));
        }
        futures.chances().iter().flatten().count() as u64 * plan.games * u64::from(plan.moves)
    }

    /// The confirmed slips, the worst first.
    pub fn slips(&self, margin: i32) -> Vec<Finding> {
        let mut slips = self.findings.clone();
        slips.retain(|finding| finding.other.clearly_leads(&finding.played, margin));
        slips.sort_by_key(|slip| (Reverse(slip.shortfall()), slip.index));
        slips
    }

    pub fn best_move(&self, margin: i32) -> Option<Finding> {
        let confirmed = self.findings.iter().filter(|finding| finding.played.clearly_leads(&finding.other, margin));
        confirmed.min_by_key(|finding| finding.shortfall()).copied()
    }
}

impl Round {
    fn pick(&self, mut leads: Vec<Lead>, turns: &[Turn]) -> Vec<usize> {
        leads.sort_by_key(|&(index, shortfall)| (Reverse(shortfall), index));
        let (behind, ahead) = leads.split_at(leads.partition_point(|&(_, shortfall)| shortfall > 0));
        let mut picked = Vec::new();
        self.add(&mut picked, self.early, behind.iter().filter(|(index, _)| is_early(*index, turns)));
        self.add(&mut picked, self.others, behind.iter());
        // The better of only two moves is too often plain to see.
        let has_three_ways =
            |turn: &Turn| turn.before().slides().iter().filter(|slide| slide.board != turn.before()).count() > 2;
        self.add(&mut picked, self.praised, ahead.iter().rev().filter(|(index, _)| has_three_ways(&turns[*index])));
        picked
    }

    fn add<'a>(&self, picked: &mut Vec<usize>, count: usize, leads: impl Iterator<Item = &'a Lead>) {
        let full = picked.len() + count;
        for &(index, _) in leads {
            if picked.len() == full {
                return;
            }
            if picked.iter().all(|other| other.abs_diff(index) >= self.moves_apart) {
                picked.push(index);
            }
        }
    }
}
