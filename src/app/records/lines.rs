//! Sorting a family's saves into lines of play. Each line is one game.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::app::facts::{Landmark, Overlap, Save, SaveId};
use crate::app::game::Point;

/// The saves of one line, and the points that it has passed.
#[derive(Default)]
pub struct Group<'a> {
    pub saves: Vec<&'a Rc<Save>>,
    pub path: BTreeSet<Landmark>,
}

/// For each point that play has gone on from, a later point that it led to.
#[derive(Default)]
struct Onward(BTreeMap<Point, Point>);

impl Onward {
    fn link(&mut self, from: Point, to: Point) {
        if from < to {
            // Where two games parted, their common past goes with one of them, and the same one on every device.
            let known = self.0.entry(from).or_insert(to);
            *known = to.max(*known);
        }
    }

    /// Makes each link lead straight to the end of its line.
    fn shorten(&mut self) {
        let latest_first: Vec<Point> = self.0.keys().rev().copied().collect();
        for point in latest_first {
            let end = self.end_of(self.end_of(point));
            self.0.insert(point, end);
        }
    }

    fn end_of(&self, point: Point) -> Point {
        self.0.get(&point).copied().unwrap_or(point)
    }
}

/// The lines by the points at which they end.
pub fn group<'a>(saves: &'a [Rc<Save>], overlaps: &[Overlap]) -> BTreeMap<Point, Group<'a>> {
    let onward = follow(saves, overlaps);
    let mut lines = BTreeMap::<Point, Group>::new();
    for save in saves {
        let line = lines.entry(onward.end_of(save.game.point)).or_default();
        line.saves.push(save);
        line.path.insert(save.end());
        line.path.extend(save.from);
    }
    for overlap in overlaps {
        if let Some(line) = lines.get_mut(&onward.end_of(overlap.point)) {
            line.path.insert(Landmark {
                save: overlap.within,
                point: overlap.point,
            });
        }
    }
    lines
}

fn follow(saves: &[Rc<Save>], overlaps: &[Overlap]) -> Onward {
    // One save can lie on two shelves, once it has been restored after a deletion.
    let mut furthest = BTreeMap::<SaveId, Point>::new();
    for save in saves {
        let point = furthest.entry(save.id).or_default();
        *point = save.game.point.max(*point);
    }

    let mut onward = Onward::default();
    for save in saves {
        let point = save.game.point;
        onward.link(point, furthest[&save.id]);
        let Some(from) = save.from else { continue };
        onward.link(from.point, point);
        match furthest.get(&from.save) {
            // What is known of the save that it took over from may stop short of where it did.
            Some(&parent) if parent < from.point => onward.link(parent, point),
            Some(&parent) => onward.link(from.point, parent),
            None => {}
        }
    }
    for overlap in overlaps {
        if let Some(&point) = furthest.get(&overlap.within) {
            onward.link(overlap.point, point);
        }
    }
    onward.shorten();
    onward
}
