//! Whether a bad habit is going, by the reviews of the player's games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::app::facts::{Note, Reviewed};
use crate::coach::Kind;

/// A trend compares this many games with as many before them.
const GAMES_COMPARED: std::ops::RangeInclusive<usize> = 3..=10;

/// In how many of some games a mistake was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub seen: usize,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub kind: Kind,
    pub lately: Share,
    /// `None` with too few games for a trend.
    pub before: Option<Share>,
}

/// One review for each game, oldest first. A won game may have been reviewed again when it had gone on.
pub fn reviewed_games<'a>(notes: impl IntoIterator<Item = &'a Note>) -> Vec<&'a Reviewed> {
    let mut longest = BTreeMap::new();
    for note in notes {
        if let Note::Reviewed(reviewed) = note {
            let known = longest.entry(reviewed.game).or_insert(reviewed);
            if reviewed.moves > known.moves {
                *known = reviewed;
            }
        }
    }
    let mut games: Vec<&Reviewed> = longest.into_values().collect();
    games.sort_by_key(|reviewed| reviewed.played_at);
    games
}

/// The commonest first.
pub fn habits(games: &[&Reviewed]) -> Vec<Habit> {
    let span = (games.len() / 2).min(*GAMES_COMPARED.end());
    let has_trend = GAMES_COMPARED.contains(&span);
    let (earlier, latest) = if has_trend {
        games[games.len() - 2 * span..].split_at(span)
    } else {
        games.split_at(0)
    };
    let share = |games: &[&Reviewed], kind| Share {
        seen: games
            .iter()
            .filter(|game| game.kinds.contains(&kind))
            .count(),
        games: games.len(),
    };
    let kinds: BTreeSet<Kind> = earlier
        .iter()
        .chain(latest)
        .flat_map(|game| &game.kinds)
        .copied()
        .collect();
    let habit = |kind| Habit {
        kind,
        lately: share(latest, kind),
        before: has_trend.then(|| share(earlier, kind)),
    };
    let mut habits: Vec<Habit> = kinds.into_iter().map(habit).collect();
    habits.sort_by_key(|habit| Reverse(habit.lately.seen));
    habits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::game::GameId;

    #[test]
    fn a_trend_needs_six_games_and_compares_the_latest_with_those_before() {
        let game = |number: u64| Reviewed {
            game: GameId(number),
            played_at: number as i64,
            moves: 1,
            kinds: BTreeSet::from_iter((!(7..17).contains(&number)).then_some(Kind::LeftCorner)),
        };
        let games: Vec<Reviewed> = (0..20).map(game).collect();
        let games: Vec<&Reviewed> = games.iter().collect();
        let share = |seen, games| Share { seen, games };
        assert_eq!(
            habits(&games[..5]),
            [Habit {
                kind: Kind::LeftCorner,
                lately: share(5, 5),
                before: None
            }]
        );
        assert_eq!(
            habits(&games),
            [Habit {
                kind: Kind::LeftCorner,
                lately: share(3, 10),
                before: Some(share(7, 10))
            }]
        );
    }
}
