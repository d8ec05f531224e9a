//! Puts a story together from what the inquiry found.

use super::inquiry::{Finding, Inquiry, is_early};
use super::{
    Counsel, Decider, Gist, GoodMove, Pace, Race, Story, StoryEnd, Storyteller, Tip, TurningPoint,
    falls,
};
use crate::coach::chance::Judge;
use crate::coach::explain::explain;
use crate::coach::turn::Turn;
use crate::coach::{CERTAIN, Kind};
use crate::engine::{Outcome, Size};
use crate::wording;

const MAX_TURNING_POINTS: usize = 3;
/// Below this tile, the corner matters more than any one move.
const BEGINNERS_LIMIT: u32 = 512;

impl Storyteller {
    pub(super) fn tell(&self, judge: &dyn Judge, inquiry: &Inquiry) -> Story {
        let goal = self.occasion.goal;
        let margin = self.chart.margin();
        let slips = self.weightiest(inquiry.slips(margin), margin);
        let mut points: Vec<TurningPoint> = slips
            .iter()
            .map(|slip| self.turning_point(judge, slip))
            .collect();
        let best_move = inquiry.best_move(margin / 2, &self.turns);

        let mut chances = self.chart.chances.clone();
        for finding in slips.iter().chain(&best_move) {
            chances[finding.index] = finding.played.chance;
        }
        let end = self.end(judge, !points.is_empty());
        let has_turned = self.has_turned(end, &points);
        let gist = self.gist(end, &chances, points.first().filter(|_| has_turned));
        let times = self.times.as_deref();
        let last_wait_ms = self.occasion.last_wait_ms.into();
        let pace = self
            .occasion
            .race
            .map(|race| Pace::of(race, &self.turns, times, last_wait_ms));
        let falls = falls::find(
            &chances,
            &self.chart.by_spawns,
            &points,
            self.occasion.first_move as usize,
        );
        let counsel = Counsel::of(
            gist.decider,
            end,
            self.occasion.race,
            pace.as_ref(),
            costliest_kind(&points),
            self.marks.accuracy(),
        );

        points.sort_by_key(|point| point.number);
        let (turning_points, close_calls) = if has_turned {
            (points, Vec::new())
        } else {
            (Vec::new(), points)
        };
        Story {
            goal,
            basis: judge.basis(),
            end,
            headline: wording::headline(&gist),
            gist,
            chances,
            turning_points,
            close_calls,
            falls,
            good_move: best_move.map(|finding| self.good_move(&finding)),
            tip: Tip {
                kind: counsel.kind(),
                text: wording::tip(counsel),
                counsel,
            },
            accuracy: self.marks.accuracy(),
            luck: self.marks.luck(),
            chance_from_spawns: self.chart.by_spawns.iter().sum(),
            pace,
        }
    }

    /// A game that could go on has not turned at a slip that it made good.
    fn has_turned(&self, end: StoryEnd, points: &[TurningPoint]) -> bool {
        let is_open = end == StoryEnd::Unfinished && self.occasion.outcome != Some(Outcome::Won);
        let is_unmended = |point: &TurningPoint| {
            let later_chances = &self.chart.chances[point.number as usize..];
            later_chances
                .iter()
                .all(|&later| later < point.better_chance)
        };
        end.is_lost() || is_open && points.iter().any(is_unmended)
    }

    fn gist(&self, end: StoryEnd, chances: &[u16], deciding: Option<&TurningPoint>) -> Gist {
        let largest_tile = self
            .turns
            .last()
            .map_or(0, |turn| 1 << turn.after.largest());
        let mut gist = Gist::of(end, self.occasion, chances, deciding, largest_tile);
        if end.is_lost() && self.is_beginners(largest_tile) && self.was_adrift() {
            gist.decider = Decider::NoCorner { tile: largest_tile };
        }
        if let Decider::Made { moves, ms } = &mut gist.decider {
            let is_against_clock = self.occasion.race == Some(Race::Clock);
            let times = self.times.as_deref().filter(|_| is_against_clock);
            *ms = times.map(|times| times.iter().take(*moves as usize).sum());
        }
        gist
    }

    /// On a small board good play often leaves the corners.
    fn is_beginners(&self, largest_tile: u32) -> bool {
        let is_full_size = |turn: &Turn| turn.position.size() == Size::FOUR;
        largest_tile < BEGINNERS_LIMIT && self.turns.first().is_some_and(is_full_size)
    }

    /// Whether the largest tile was out of the corners for half of the game, or for a third of it and at its end.
    fn was_adrift(&self) -> bool {
        let is_adrift = |turn: &&Turn| !turn.position.has_largest_in_corner();
        let adrift = self.turns.iter().filter(is_adrift).count();
        let parts = if self.turns.last().is_some_and(|last| is_adrift(&last)) {
            3
        } else {
            2
        };
        parts * adrift >= self.turns.len()
    }

    fn end(&self, judge: &dyn Judge, has_slips: bool) -> StoryEnd {
        if let Some(index) = self
            .turns
            .iter()
            .position(|turn| judge.goal().is_made(turn.after))
        {
            return StoryEnd::Made {
                number: index as u32 + 1,
            };
        }
        match self.occasion.outcome {
            Some(Outcome::Time) => StoryEnd::OutOfTime,
            Some(Outcome::Moves) => StoryEnd::OutOfMoves,
            Some(Outcome::Blocked) if has_slips => StoryEnd::LostByMove,
            Some(Outcome::Blocked) if self.chart.fell_by_spawns() => StoryEnd::LostByLuck,
            Some(Outcome::Blocked) => StoryEnd::LostBySmallSlips,
            Some(Outcome::Won | Outcome::Ended) | None => StoryEnd::Unfinished,
        }
    }

    /// The slips to tell of, the deciding one first. The gravest, and the gravest from before the final stretch, must
    /// weigh the margin. Any other must weigh twice that, since a small difference is too often one of the model player's
    /// own tastes, which a person may not share. A lost game without such a slip is still told of its gravest.
    fn weightiest(&self, mut slips: Vec<Finding>, margin: i32) -> Vec<Finding> {
        slips.sort_by_key(|slip| -slip.gravity(&self.chart));
        let weighty = || slips.iter().filter(|slip| slip.weight() >= margin);
        let is_lost = self.occasion.outcome == Some(Outcome::Blocked)
            && self
                .chart
                .chances
                .last()
                .is_some_and(|&last| last < CERTAIN);
        let deciding = weighty().next().or(slips.first().filter(|_| is_lost));
        let early = weighty().find(|slip| is_early(slip.index, &self.turns));
        let grave = slips.iter().filter(|slip| slip.weight() >= 2 * margin);
        let mut told: Vec<Finding> = Vec::new();
        for slip in deciding.into_iter().chain(early).chain(grave) {
            if told.len() < MAX_TURNING_POINTS && told.iter().all(|other| other.index != slip.index)
            {
                told.push(*slip);
            }
        }
        told
    }

    fn turning_point(&self, judge: &dyn Judge, slip: &Finding) -> TurningPoint {
        let turn = self.turns[slip.index];
        TurningPoint {
            number: slip.index as u32 + 1,
            position: turn.position,
            played: turn.played,
            better: slip.other.direction,
            chance: slip.played.chance,
            better_chance: slip.other.chance,
            chances: slip.futures.chances(),
            reason: explain(turn.position, self.occasion.goal, &slip.played, &slip.other),
            played_line: judge.line(turn.position, turn.played),
            better_line: judge.line(turn.position, slip.other.direction),
        }
    }

    fn good_move(&self, finding: &Finding) -> GoodMove {
        let turn = self.turns[finding.index];
        GoodMove {
            number: finding.index as u32 + 1,
            position: turn.position,
            played: turn.played,
            next_best: finding.other.direction,
            chance: finding.played.chance,
            next_best_chance: finding.other.chance,
            reason: explain(
                turn.position,
                self.occasion.goal,
                &finding.other,
                &finding.played,
            ),
        }
    }
}

fn costliest_kind(points: &[TurningPoint]) -> Option<Kind> {
    let cost = |&kind: &Kind| -> u32 {
        let of_kind = points
            .iter()
            .filter(|point| point.reason.kind == Some(kind));
        of_kind
            .map(|point| u32::from(point.better_chance - point.chance))
            .sum()
    };
    points
        .iter()
        .filter_map(|point| point.reason.kind)
        .max_by_key(cost)
}
