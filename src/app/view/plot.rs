//! What the charts draw.

use std::rc::Rc;

use super::Ghost;
use crate::app::text::numbers;
use crate::coach::CERTAIN;
use crate::engine::Score;
use crate::formats::Recording;
use crate::t;

/// The exponent of 32.
const FIRST_PLOTTED_TILE: u32 = 5;
const PACE_POINTS: u64 = 60;
/// With more games than this, a dot for each would hide the line.
const MOST_DOTS: usize = 60;
/// More points than this would not show on a phone.
const MOST_POINTS: usize = 160;
/// In thousandths of the narrowest chart.
const PIN_WIDTH: u32 = 100;

/// Points are in thousandths of the chart's width and height, from the bottom left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    pub line: Vec<(u32, u32)>,
    /// A second, fainter line.
    pub comparison: Vec<(u32, u32)>,
    /// Dots by class.
    pub marks: Vec<(&'static str, Vec<(u32, u32)>)>,
    pub top_label: String,
    pub start_label: String,
    pub end_label: String,
    /// The text equivalent.
    pub caption: String,
}

/// A numbered mark. Its head stands to the left of its target where the next pin would cover it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub target: (u32, u32),
    pub head: (u32, u32),
}

/// Where item `index` of `count` evenly spaced ones lies.
fn across(index: usize, count: usize) -> u32 {
    if count < 2 {
        500
    } else {
        (index as u64 * 1000 / (count as u64 - 1)) as u32
    }
}

fn with_comparison(caption: String, best: Option<&Recording>) -> String {
    let comparison = best.map(|_| t!("plot-comparison"));
    crate::wording::sentences([caption].into_iter().chain(comparison))
}

impl Plot {
    /// A figure for each game, oldest first, with the best of them marked.
    pub fn of_games(
        figures: &[Score],
        best: usize,
        [start_label, end_label]: [String; 2],
        caption: String,
    ) -> Self {
        let top = figures.iter().max().cloned().unwrap_or_default();
        let point = |(index, figure)| {
            (
                across(index, figures.len()),
                numbers::per_mille(figure, &top),
            )
        };
        let line: Vec<_> = figures.iter().enumerate().map(point).collect();
        let dots = if line.len() <= MOST_DOTS {
            line.clone()
        } else {
            Vec::new()
        };
        let marks = vec![
            ("dot", dots),
            ("dot best", line.get(best).copied().into_iter().collect()),
        ];
        Self {
            line,
            marks,
            start_label,
            end_label,
            caption,
            ..Self::default()
        }
    }

    /// The score against the time, beside the best run's.
    pub fn pace(run: &Recording, best: Option<&Recording>) -> Self {
        let runs = || std::iter::once(run).chain(best);
        let top = runs()
            .map(|run| run.replay.score())
            .max()
            .cloned()
            .unwrap_or_default();
        let end_ms = runs().map(|run| run.elapsed_ms).max().unwrap_or(0);
        let line = |run: &Recording| {
            let mut ghost = Ghost::new(Rc::new(run.clone()));
            let point = |step: u64| {
                let ms = run.elapsed_ms / PACE_POINTS * step + run.elapsed_ms % PACE_POINTS;
                ghost.follow(0, ms);
                (
                    numbers::per_mille(&ms.into(), &end_ms.into()),
                    numbers::per_mille(ghost.score(), &top),
                )
            };
            (0..=PACE_POINTS).map(point).collect()
        };
        Self {
            line: line(run),
            comparison: best.map(line).unwrap_or_default(),
            top_label: numbers::score(&top),
            start_label: numbers::clock(0),
            end_label: numbers::clock(end_ms),
            caption: with_comparison(t!("plot-pace"), best),
            ..Self::default()
        }
    }

    /// The time at each tile of a trial, beside the best run's.
    pub fn splits(run: &Recording, best: Option<&Recording>) -> Self {
        let goal = run.replay.rules().goal;
        let top_ms = best.map_or(0, |best| best.elapsed_ms).max(run.elapsed_ms);
        let line = |run: &Recording| {
            let point = |exponent: u32| {
                let ms = run.ms_to_make(exponent)?;
                // A tile takes about as many moves as its value says.
                Some((
                    1000 >> (goal - exponent),
                    numbers::per_mille(&ms.into(), &top_ms.into()),
                ))
            };
            [(0, 0)]
                .into_iter()
                .chain((FIRST_PLOTTED_TILE..=goal).map_while(point))
                .collect::<Vec<_>>()
        };
        Self {
            marks: vec![("dot", line(run))],
            line: line(run),
            comparison: best.map(line).unwrap_or_default(),
            top_label: numbers::clock(top_ms),
            start_label: t!("plot-start"),
            end_label: numbers::tile(goal, 5),
            caption: with_comparison(t!("plot-splits"), best),
        }
    }

    /// The chance of the goal after each move. A marked move comes with the chance that its best alternative had, from
    /// which the line falls. The pins are those of the marked moves, which must be in order.
    pub fn chances(
        chances: &[u16],
        marked: &[(u32, u16)],
        is_lost: bool,
        caption: String,
    ) -> (Self, Vec<Pin>) {
        let point = |index, chance| {
            (
                across(index, chances.len()),
                u32::from(chance) * 1000 / u32::from(CERTAIN),
            )
        };
        let mut line = Vec::new();
        let mut pins = Vec::new();
        for (index, &chance) in chances.iter().enumerate() {
            let mark = marked
                .iter()
                .find(|(number, _)| *number as usize == index + 1);
            let top = mark.map(|&(_, offered)| point(index, offered));
            line.extend(top);
            pins.extend(top.map(|top| Pin {
                target: top,
                head: top,
            }));
            // Sampled from the end, so that the line always reaches the last move.
            let is_sampled =
                (chances.len() - 1 - index).is_multiple_of(chances.len() / MOST_POINTS + 1);
            line.extend((is_sampled || top.is_some()).then(|| point(index, chance)));
        }
        // A move's chance is from before its spawn, so the tile that blocked the board has yet to be drawn.
        line.extend(
            chances
                .len()
                .checked_sub(1)
                .filter(|_| is_lost)
                .map(|last| point(last, 0)),
        );
        let mut room = 1000;
        for pin in pins.iter_mut().rev() {
            pin.head.0 = pin.head.0.min(room);
            room = pin.head.0.saturating_sub(PIN_WIDTH);
        }
        let plot = Self {
            line,
            top_label: numbers::whole_percent(100),
            start_label: t!("plot-start"),
            end_label: t!("move-number", number = chances.len()),
            caption,
            ..Self::default()
        };
        (plot, pins)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_falls_from_a_pin_and_near_pins_make_way() {
        let mut chances = [6000; 1001];
        chances[402] = 1000;
        let (plot, pins) = Plot::chances(
            &chances,
            &[(403, 9700), (990, 7000), (996, 7000)],
            false,
            String::new(),
        );
        assert!(
            plot.line
                .windows(2)
                .any(|pair| pair == [(402, 970), (402, 100)])
        );
        assert!(plot.line.len() <= MOST_POINTS + 6 && plot.line.last() == Some(&(1000, 600)));
        assert_eq!(
            pins.iter().map(|pin| pin.target).collect::<Vec<_>>(),
            [(402, 970), (989, 700), (995, 700)]
        );
        assert_eq!(
            pins.iter().map(|pin| pin.head).collect::<Vec<_>>(),
            [(402, 970), (895, 700), (995, 700)]
        );
    }

    #[test]
    fn the_line_of_a_lost_game_ends_at_nothing() {
        let (plot, _) = Plot::chances(&[5000, 6500], &[], true, String::new());
        assert_eq!(plot.line, [(0, 500), (1000, 650), (1000, 0)]);
    }
}
