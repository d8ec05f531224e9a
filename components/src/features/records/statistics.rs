//! One category's figures and charts.

use corner::app::store::select::CategoryModel;
use corner::app::text::numbers::counted;
use yew::prelude::*;

use crate::features::play::runs;
use crate::ui::{Table, chart, chip, fact};

pub fn statistics(model: Option<&CategoryModel>) -> Html {
    let Some(model) = model else {
        return html! {
            <p class="empty">
                { "Finish a game in this mode to see your averages, a chart of your scores, " }
                { "the tiles you reach and your fastest times here." }
            </p>
        };
    };
    html! {
        <>
            <p class="trend">{ &model.trend }</p>
            <dl class="figures">
                for (label, value) in &model.figures {
                    { fact(label, value.into()) }
                }
            </dl>
            if let Some(plot) = &model.results {
                { chart(plot) }
            }
            if model.recent_games > 0 {
                <h3 class="eyebrow">
                    { format!("Tiles reached in your last {}", counted(model.recent_games as u64, "game")) }
                </h3>
                <ul class="bars">
                    for &(exponent, percent) in &model.reached {
                        <li class="bar-row">
                            { chip(exponent) }
                            <progress value={percent.to_string()} max="100" aria-hidden="true" />
                            <span>{ format!("{percent}%") }</span>
                        </li>
                    }
                </ul>
            }
            if !model.firsts.is_empty() {
                <Table headings={&["Tile", "First made", "Fastest"][..]}>
                    for (exponent, date, time) in &model.firsts {
                        <tr>
                            <th>{ chip(*exponent) }</th>
                            <td>{ date }</td>
                            <td>{ time }</td>
                        </tr>
                    }
                </Table>
            }
            if !model.best_segments.is_empty() {
                <Table headings={&["Segment to", "Best"][..]}>
                    for (exponent, time) in &model.best_segments {
                        <tr>
                            <th>{ chip(*exponent) }</th>
                            <td>{ time }</td>
                        </tr>
                    }
                </Table>
            }
            if let Some(plot) = &model.accuracy {
                <h3 class="eyebrow">{ "Accuracy" }</h3>
                { chart(plot) }
            }
            if let Some(best) = &model.leaderboard {
                <h3 class="eyebrow">{ "Leaderboard" }</h3>
                { runs(best) }
            }
            <details>
                <summary>{ "The latest games as a table" }</summary>
                <Table headings={&["Date", "Result", "Accuracy"][..]}>
                    for [date, score, accuracy] in &model.latest {
                        <tr>
                            <th>{ date }</th>
                            <td>{ score }</td>
                            <td>{ accuracy }</td>
                        </tr>
                    }
                </Table>
            </details>
        </>
    }
}
