//! One category's figures and charts.

use corner::calendar::{date_at, short_date};
use corner::records::{Category, Finished, Records, Statistics};
use corner::view::numbers;
use yew::prelude::*;

use crate::widgets::board::chip;
use crate::widgets::{Chart, all, bar_row, figure, leaderboard, list, table, tag};

/// With more games than this, a dot for each would hide the line.
const MOST_DOTS: usize = 60;
/// The table under a chart lists this many games; the history has the rest.
const TABLE_ROWS: usize = 20;

pub fn statistics(records: &Records, category: Category) -> Html {
    let statistics = records.statistics(category);
    let games = &statistics.games;
    if games.is_empty() {
        return tag(
            "p",
            "empty",
            "Finish a game in this mode to see your averages, a chart of your scores, the tiles you reach and your fastest times here.",
        );
    }
    let averages = all([
        figure("Best", numbers::score(&records.best(category).score)),
        figure("Last 10 average", numbers::score(&statistics.recent_average)),
        figure("Average", numbers::score(&statistics.average)),
    ]);
    let section = |title: &str, content: Html| all([tag("h3", "", title), content]);
    all([
        tag("dl", "figures", averages),
        section("Scores", score_chart(games)),
        section("Accuracy", accuracy_chart(games)),
        latest_games(games),
        section("Tiles reached", tiles_reached(&statistics)),
        section("Fastest times", fastest(&statistics)),
        if category.mode.info().neon {
            section("Leaderboard", leaderboard(records, category.mode, None))
        } else {
            Html::default()
        },
    ])
}

fn date(game: &Finished) -> String {
    short_date(date_at(game.finish.at))
}

/// Draws one height for each game, and marks the highest.
fn chart(games: &[Finished], heights: Vec<u32>, top_label: String, caption: String) -> Html {
    let line: Vec<(u32, u32)> =
        heights.into_iter().enumerate().map(|(index, height)| (Chart::across(index, games.len()), height)).collect();
    let dots = if line.len() <= MOST_DOTS { line.clone() } else { Vec::new() };
    let best = line.iter().copied().max_by_key(|(_, height)| *height).into_iter().collect();
    let [start_label, end_label] = [games.first(), games.last()].map(|game| game.map(date).unwrap_or_default());
    Chart {
        line,
        marks: vec![("dot", dots), ("dot best", best)],
        top_label,
        start_label,
        end_label,
        caption,
        ..Chart::default()
    }
    .draw()
}

fn score_chart(games: &[Finished]) -> Html {
    let Some(best) = games.iter().max_by_key(|game| &game.finish.score) else { return Html::default() };
    let top = numbers::score(&best.finish.score);
    let caption = format!(
        "{}, oldest first. The large dot is the best: {top} on {}.",
        numbers::counted(games.len() as u64, "game"),
        date(best)
    );
    chart(
        games,
        games.iter().map(|game| numbers::per_mille(&game.finish.score, &best.finish.score)).collect(),
        top,
        caption,
    )
}

fn accuracy_chart(games: &[Finished]) -> Html {
    let reviewed: Vec<Finished> = games.iter().copied().filter(|game| game.entry.accuracy.is_some()).collect();
    let accuracies: Vec<u32> = reviewed.iter().filter_map(|game| game.entry.accuracy.map(u32::from)).collect();
    let (Some(latest), Some(best)) = (accuracies.last(), accuracies.iter().max()) else {
        return tag("p", "muted", "Review a finished 4×4 game, and its accuracy will be charted here.");
    };
    let caption = format!(
        "{}, oldest first. Latest accuracy {latest}, best {best}.",
        numbers::counted(reviewed.len() as u64, "reviewed game")
    );
    chart(&reviewed, accuracies.iter().map(|accuracy| accuracy * 10).collect(), "100".into(), caption)
}

fn latest_games(games: &[Finished]) -> Html {
    let row = |game: &Finished| {
        let accuracy = game.entry.accuracy.map_or_else(|| "–".into(), |accuracy| accuracy.to_string());
        ("", vec![date(game).into(), numbers::score(&game.finish.score).into(), accuracy.into()])
    };
    let rows = games.iter().rev().take(TABLE_ROWS).map(row).collect();
    tag(
        "details",
        "",
        all([tag("summary", "", "The latest games as a table"), table(&["Date", "Score", "Accuracy"], rows)]),
    )
}

fn tiles_reached(statistics: &Statistics) -> Html {
    let total = statistics.games.len();
    let bar = |&(exponent, count): &(u32, usize)| {
        bar_row(
            chip(exponent),
            (count * 1000 / total) as u32,
            format!("{} of {}", numbers::grouped(&count), numbers::grouped(&total)),
        )
    };
    tag("ul", "bars", list(statistics.reached.iter().map(bar).collect()))
}

fn fastest(statistics: &Statistics) -> Html {
    if statistics.fastest.is_empty() {
        return tag("p", "muted", "Make 512 to set your first time.");
    }
    let row = |&(exponent, ms): &(u32, u64)| {
        ("", vec![chip(exponent), format!("{}.{}", numbers::clock(ms), ms / 100 % 10).into()])
    };
    table(&["Tile", "Active time"], statistics.fastest.iter().map(row).collect())
}
