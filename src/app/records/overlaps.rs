//! Two lines of a family can be one game without their saves saying so: the same moves were made on two devices, or an
//! earlier release stored the game at two stages. Only the moves can tell, so what they tell is stored as a fact.

use std::rc::Rc;

use super::{Entry, Records};
use crate::app::facts::{Overlap, Save};
use crate::app::game::{MoveLog, Play, Point};
use crate::engine::UndoRule;

impl Records {
    /// For each family of several lines, the save at the end of each.
    pub(in crate::app) fn forks(&self) -> Vec<Vec<Rc<Save>>> {
        let tip = |entry: &Entry| entry.line.as_ref().map(|line| line.tip.clone());
        let several = self.games.values().filter(|entries| entries.len() > 1);
        let tips = several.map(|entries| entries.iter().filter_map(tip).collect::<Vec<_>>());
        tips.filter(|tips| tips.len() > 1).collect()
    }

    /// Compares the lines that end at these saves, as far as their moves are at hand.
    pub(in crate::app) fn overlaps(&self, tips: &[Rc<Save>]) -> Vec<Overlap> {
        let lines: Vec<(&Save, Vec<Play>)> = tips
            .iter()
            .filter_map(|tip| Some((&**tip, self.facts.plays(tip)?)))
            .collect();
        let mut overlaps = Vec::new();
        for (earlier, earlier_plays) in &lines {
            let point = earlier.game.point;
            let goes_on = |(later, plays): &&(&Save, Vec<Play>)| {
                let beginning = plays.get(..point.plays()).map(Point::after_all);
                later.game.point > point
                    && (beginning == Some(point) || took_back(later, plays, earlier, earlier_plays))
            };
            let furthest = lines
                .iter()
                .filter(goes_on)
                .max_by_key(|(later, _)| later.game.point);
            overlaps.extend(furthest.map(|(later, _)| Overlap {
                family: later.shelf.family,
                point,
                within: later.id,
            }));
        }
        overlaps
    }
}

/// The first release did not keep what Undo took back. Such undos are imported as undos before the first move.
fn took_back(later: &Save, later_plays: &[Play], earlier: &Save, earlier_plays: &[Play]) -> bool {
    let hides_an_undo = later_plays.first() == Some(&Play::Undo)
        && later.game.point.undos() > earlier.game.point.undos();
    // A save that names where it took over was played in this release, and is nobody's past.
    let is_older_copy = earlier.from.is_none() && earlier.released_id == later.released_id;
    if !hides_an_undo || !is_older_copy {
        return false;
    }
    let earlier_log = MoveLog::of_plays(earlier_plays);
    let before_undo = earlier_log
        .moves()
        .split_last()
        .map_or(&[][..], |(_, before)| before);
    later.game.mode().undo == UndoRule::Unlimited
        || MoveLog::of_plays(later_plays)
            .moves()
            .starts_with(before_undo)
}
