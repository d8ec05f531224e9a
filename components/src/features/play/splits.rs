//! A timed run against the best one.

use corner::app::store::select::{RunReport, SegmentRow, Split};
use corner::engine::Cell;
use corner::t;
use yew::prelude::*;

use crate::ui::{Table, chart, chip, fact, standing};

pub fn gap(split: &Split) -> Html {
    standing(split.order, &split.gap)
}

pub fn split_list(splits: &[Split]) -> Html {
    html! {
        <ul class="splits">
            for split in splits {
                <li
                    data-split={split.ms.map(|_| Cell::Tile(split.exponent).to_string())}
                    data-value={split.ms.map(|ms| ms.to_string())}
                >
                    { chip(split.exponent) }
                    <b>{ &split.time }</b>
                    { gap(split) }
                </li>
            }
        </ul>
    }
}

pub fn run_report(run: &RunReport) -> Html {
    let headings = vec![
        t!("tile"),
        t!("label-time"),
        t!("vs-best-run"),
        t!("column-part"),
        t!("label-best"),
    ];
    html! {
        <>
            if !run.segments.is_empty() {
                <Table {headings}>{ for run.segments.iter().map(segment_row) }</Table>
            }
            <dl
                class="figures run"
            >
                for (label, figure) in &run.figures {
                    { fact(label, figure.into()) }
                }
            </dl>
            { chart(&run.pace) }
            if run.sitting.len() > 1 {
                <h3 class="eyebrow">{ t!("latest-runs") }</h3>
                <ul class="bars">
                    for (figure, bar) in &run.sitting {
                        <li class="bar-row">
                            <progress value={bar.to_string()} max="1000" aria-hidden="true" />
                            <span>{ figure }</span>
                        </li>
                    }
                </ul>
            }
        </>
    }
}

fn segment_row(row: &SegmentRow) -> Html {
    html! {
        <tr>
            <th>{ chip(row.split.exponent) }</th>
            <td>{ &row.split.time }</td>
            <td>{ gap(&row.split) }</td>
            <td class={row.is_best.then_some("standing ahead")}>{ &row.time }</td>
            <td>{ &row.best }</td>
        </tr>
    }
}
