//! The day's table of friends, and the week's.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};

use crate::app::game::{Challenge, DayResult, GameId, SenderId};
use crate::app::records::Medal;
use crate::app::store::State;
use crate::app::text::{numbers, words};
use crate::engine::{Score, Setup};
use crate::t;

const DAYS_IN_WEEK: u64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Player {
    Me,
    Friend(SenderId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendsModel {
    pub date: NaiveDate,
    pub is_today: bool,
    pub has_friends: bool,
    pub has_played: bool,
    /// The best first.
    pub day: Vec<DayRow>,
    /// The seven days up to the date, by days won.
    pub week: Vec<WeekRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayRow {
    pub player: Player,
    pub name: String,
    /// From 1. Equal scores share a place.
    pub place: usize,
    pub score: Score,
    /// An exponent.
    pub tile: u32,
    pub medal: Option<Medal>,
    /// A later attempt, and any help.
    pub remarks: Vec<String>,
    /// A friend's whole game, which has been checked by replay.
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeekRow {
    pub player: Player,
    pub name: String,
    pub days_won: usize,
    pub days_played: usize,
    /// The best first.
    pub medals: Vec<Medal>,
}

/// What the tables call each friend. Finding a name reads every result, so it is done once for all the tables.
struct Names(BTreeMap<SenderId, String>);

impl Names {
    fn of(state: &State) -> Self {
        let friends = state.records.friends();
        let named = |sender| {
            let name = friends.name(sender).unwrap_or_else(|| t!("a-friend"));
            (sender, name)
        };
        Self(friends.all().into_iter().map(named).collect())
    }

    /// Friends of one name are told apart by the end of their ids. Numbers would change hands as more of them arrive.
    fn shown(&self, sender: SenderId) -> String {
        let name = self.0.get(&sender).cloned().unwrap_or_default();
        let bearers = self.0.values().filter(|other| **other == name).count();
        if bearers > 1 {
            format!("{name} #{}", sender.tag())
        } else {
            name
        }
    }
}

/// The challenge, under the name that the player knows its sender by.
pub(super) fn as_known(state: &State, challenge: &Challenge) -> Challenge {
    let given = challenge
        .sender
        .and_then(|sender| state.records.friends().choice(sender).name);
    Challenge {
        name: given.unwrap_or_else(|| challenge.name.clone()),
        ..challenge.clone()
    }
}

fn row(player: Player, name: String, result: &DayResult) -> DayRow {
    let mut remarks = Vec::new();
    remarks.extend(
        result
            .attempt
            .filter(|&attempt| attempt > 1)
            .map(words::attempt),
    );
    remarks.extend(result.undo_used.then(|| t!("undo-used")));
    remarks.extend(words::caveats(result.caveats));
    DayRow {
        player,
        name,
        place: 1,
        score: result.score.clone(),
        tile: result.tile,
        medal: Medal::earned(result.setup(), result.tile),
        remarks,
        game: result.game_id(),
    }
}

fn own_row(state: &State, date: NaiveDate) -> Option<DayRow> {
    let tally = &state.records.daily_result(date)?.tally;
    let result = DayResult::new(
        SenderId::from_random(0),
        "",
        date,
        Some(tally.attempt),
        tally.record.as_ref()?,
    );
    Some(row(Player::Me, t!("you"), &result))
}

fn day_table(state: &State, names: &Names, date: NaiveDate) -> Vec<DayRow> {
    let friend_row = |result: &DayResult| {
        let name = names.shown(result.sender);
        row(Player::Friend(result.sender), name, result)
    };
    let mut rows: Vec<DayRow> = state
        .records
        .friends()
        .results_of(date)
        .into_iter()
        .map(friend_row)
        .collect();
    rows.extend(own_row(state, date));
    rows.sort_by(|one, other| {
        other
            .score
            .cmp(&one.score)
            .then(one.player.cmp(&other.player))
    });
    for index in 1..rows.len() {
        let is_tied = rows[index].score == rows[index - 1].score;
        rows[index].place = if is_tied {
            rows[index - 1].place
        } else {
            index + 1
        };
    }
    rows
}

fn week_table(state: &State, names: &Names, last_day: NaiveDate) -> Vec<WeekRow> {
    let mut rows = BTreeMap::<Player, WeekRow>::new();
    for date in (0..DAYS_IN_WEEK).filter_map(|back| last_day.checked_sub_days(Days::new(back))) {
        let day = day_table(state, names, date);
        // A day is won only against someone.
        let is_contested = day.len() > 1;
        for DayRow {
            player,
            name,
            place,
            medal,
            ..
        } in day
        {
            let blank = WeekRow {
                player,
                name,
                days_won: 0,
                days_played: 0,
                medals: Vec::new(),
            };
            let row = rows.entry(player).or_insert(blank);
            row.days_won += usize::from(place == 1 && is_contested);
            row.days_played += 1;
            row.medals.extend(medal);
            row.medals.sort_by_key(|medal| Reverse(medal.exponent));
        }
    }
    let mut rows: Vec<WeekRow> = rows.into_values().collect();
    rows.sort_by_cached_key(|row| {
        let medals: Vec<u32> = row.medals.iter().map(|medal| medal.exponent).collect();
        Reverse((row.days_won, medals, row.days_played))
    });
    rows
}

/// `None` is today.
pub fn friends(state: &State, date: Option<NaiveDate>) -> FriendsModel {
    let today = state.now.today();
    let date = date.map_or(today, |date| date.min(today));
    let names = Names::of(state);
    FriendsModel {
        date,
        is_today: date == today,
        has_friends: !state.records.friends().is_empty(),
        has_played: state.day_result(Setup::daily(date)).is_some(),
        day: day_table(state, &names, date),
        week: week_table(state, &names, date),
    }
}

/// Where the player stands among the friends who played this Daily: `No. 2 of 4, 60 behind Dan`.
pub(super) fn standing(state: &State, daily: Setup) -> Option<String> {
    let date = daily.date()?;
    let table = day_table(state, &Names::of(state), date);
    let own = table.iter().find(|row| row.player == Player::Me)?;
    let best_other = table.iter().find(|row| row.player != Player::Me)?;
    let gap = numbers::score(&own.score.distance(&best_other.score));
    let name = &best_other.name;
    let place = own.place;
    let players = table.len();
    let standing = match own.score.cmp(&best_other.score) {
        Ordering::Greater => t!(
            "standing-ahead",
            place = place,
            players = players,
            gap = gap,
            name = name
        ),
        Ordering::Equal => t!(
            "standing-level",
            place = place,
            players = players,
            name = name
        ),
        Ordering::Less => t!(
            "standing-behind",
            place = place,
            players = players,
            gap = gap,
            name = name
        ),
    };
    let counted = state
        .day_result(daily)
        .filter(|entry| entry.id() != state.open.game.id);
    Some(match counted {
        Some(entry) => t!(
            "standing-of-attempt",
            standing = standing,
            number = entry.tally.attempt
        ),
        None => standing,
    })
}
