//! One category's figures and charts.

use corner::app::store::select::CategoryModel;
use corner::app::text::numbers::grouped;
use yew::prelude::*;

use crate::features::play::runs;
use crate::ui::{Chart, Chip, Fact, Table};

pub fn statistics(model: Option<&CategoryModel>) -> Html {
    let Some(model) = model else {
        return html! {
            <p class="empty">
                {"Finish a game in this mode to see your averages, a chart of your scores, "}
                {"the tiles you reach and your fastest times here."}
            </p>
        };
    };
    html! {
        <>
            <dl class="figures">for (label, value) in &model.figures { <Fact label={*label}>{value}</Fact> }</dl>
            if let Some(plot) = &model.scores {
                <h3 class="eyebrow">{"Scores"}</h3>
                <Chart plot={plot.clone()} />
                <h3 class="eyebrow">{"Tiles reached"}</h3>
                <ul class="bars">
                    for &(exponent, count, total) in &model.reached {
                        <li class="bar-row">
                            <Chip {exponent} />
                            <progress value={count.to_string()} max={total.to_string()} aria-hidden="true" />
                            <span>{format!("{} of {}", grouped(&count), grouped(&total))}</span>
                        </li>
                    }
                </ul>
            }
            if let Some(plot) = &model.accuracy {
                <h3 class="eyebrow">{"Accuracy"}</h3>
                <Chart plot={plot.clone()} />
            }
            if !model.fastest.is_empty() {
                <h3 class="eyebrow">{"Fastest times"}</h3>
                <Table headings={&["Tile", "Active time"][..]}>
                    for (exponent, time) in &model.fastest {
                        <tr><th><Chip exponent={*exponent} /></th><td>{time}</td></tr>
                    }
                </Table>
            }
            if let Some(best) = &model.leaderboard {
                <h3 class="eyebrow">{"Leaderboard"}</h3>
                {runs(best)}
            }
            <details>
                <summary>{"The latest games as a table"}</summary>
                <Table headings={&["Date", "Score", "Accuracy"][..]}>
                    for [date, score, accuracy] in &model.latest {
                        <tr><th>{date}</th><td>{score}</td><td>{accuracy}</td></tr>
                    }
                </Table>
            </details>
        </>
    }
}
