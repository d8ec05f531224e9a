//! The chart's large falls that no turning point accounts for.

use serde::{Deserialize, Serialize};

use super::TurningPoint;

/// A fall is worth a word if it is this deep, within this many moves.
const DEEP: u16 = 2500;
const LONGEST: usize = 20;
const MOST_FALLS: usize = 2;

/// Moves count from 1, and chances out of [`CERTAIN`](crate::coach::CERTAIN).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fall {
    pub from_move: u32,
    pub to_move: u32,
    pub before: u16,
    pub after: u16,
    /// The new tiles took at least half of it.
    pub is_bad_luck: bool,
}

/// The deepest few, in move order. `by_spawns` is what each move's new tile gave or took.
pub(super) fn find(
    chances: &[u16],
    by_spawns: &[i32],
    points: &[TurningPoint],
    first: usize,
) -> Vec<Fall> {
    let mut candidates = Vec::new();
    for from in first..chances.len() {
        for to in from + 1..chances.len().min(from + LONGEST + 1) {
            let depth = chances[from].saturating_sub(chances[to]);
            if depth >= DEEP {
                candidates.push((std::cmp::Reverse(depth), to - from, from, to));
            }
        }
    }
    candidates.sort_unstable();

    let mut falls: Vec<Fall> = Vec::new();
    for (depth, _, from, to) in candidates {
        let moves = from as u32 + 1..=to as u32 + 1;
        let is_explained = points.iter().any(|point| moves.contains(&point.number));
        let overlaps = falls
            .iter()
            .any(|fall| fall.from_move <= *moves.end() && *moves.start() <= fall.to_move);
        if !is_explained && !overlaps && falls.len() < MOST_FALLS {
            falls.push(Fall {
                from_move: *moves.start(),
                to_move: *moves.end(),
                before: chances[from],
                after: chances[to],
                is_bad_luck: -2 * by_spawns[from..to].iter().sum::<i32>() >= depth.0.into(),
            });
        }
    }
    falls.sort_by_key(|fall| fall.from_move);
    falls
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_deep_fall_is_told_once_with_its_cause() {
        let falls = find(
            &[7000, 7400, 5000, 2800, 3000],
            &[0, -2400, -1000, 0, 0],
            &[],
            0,
        );
        assert_eq!(
            falls,
            [Fall {
                from_move: 2,
                to_move: 4,
                before: 7400,
                after: 2800,
                is_bad_luck: true
            }]
        );
        assert_eq!(find(&[7000, 5000, 6000], &[0; 3], &[], 0), []);
    }
}
