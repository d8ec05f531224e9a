//! Small parts that many screens use.
//!
//! Those without state are plain functions, since every component type adds its own copy of Yew's machinery to the download.

pub mod board;
mod button;
mod calendar;
mod chart;
mod dialog;
mod icon;
mod leaderboard;
mod local;
mod shown;

use yew::prelude::*;

pub use button::{Button, arrow_buttons, link};
pub use calendar::{Calendar, CalendarKind};
pub use chart::{Chart, bar_row};
pub use dialog::{Dialog, panel};
pub use icon::{Icon, icon};
pub use leaderboard::leaderboard;
pub use local::{Local, use_local};
pub use shown::Shown;

use crate::browser;

/// Any element that only holds other things.
pub fn tag(name: &'static str, class: &'static str, content: impl Into<Html>) -> Html {
    fn build(name: &'static str, class: &'static str, content: Html) -> Html {
        html!(<@{name} class={(!class.is_empty()).then_some(class)}>{content}</@>)
    }
    build(name, class, content.into())
}

/// Several things in a row, without an element around them.
pub fn all<const COUNT: usize>(parts: [Html; COUNT]) -> Html {
    list(parts.into())
}

pub fn list(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}

/// A labelled figure, for a `<dl>`.
pub fn figure(label: &str, value: impl Into<Html>) -> Html {
    tag("div", "figure", all([tag("dt", "", label), tag("dd", "", value)]))
}

pub fn card(title: &str, content: Html) -> Html {
    tag("section", "card", all([tag("h2", "", title), content]))
}

pub fn alert(text: &str) -> Html {
    html!(<p class="problem" role="alert">{text}</p>)
}

pub fn progress(label: &str, done: usize, total: usize) -> Html {
    html!(<label class="progress">{label}<progress value={done.to_string()} max={total.max(1).to_string()} /></label>)
}

/// The first cell of each row is its heading. A row's class may mark it.
pub fn table(headings: &[&str], rows: Vec<(&'static str, Vec<Html>)>) -> Html {
    let head = list(headings.iter().map(|&heading| tag("th", "", heading)).collect());
    let row = |(class, cells): (&'static str, Vec<Html>)| {
        tag(
            "tr",
            class,
            list(
                cells
                    .into_iter()
                    .enumerate()
                    .map(|(index, cell)| tag(if index == 0 { "th" } else { "td" }, "", cell))
                    .collect(),
            ),
        )
    };
    tag(
        "table",
        "",
        all([tag("thead", "", tag("tr", "", head)), tag("tbody", "", list(rows.into_iter().map(row).collect()))]),
    )
}

/// A labelled drop-down list that reports the index chosen.
pub fn select(label: &str, options: Vec<String>, chosen: usize, on_choose: Callback<usize>) -> Html {
    let options = options
        .into_iter()
        .enumerate()
        .map(|(index, name)| html!(<option value={index.to_string()} selected={index == chosen}>{name}</option>));
    let onchange = on_choose.reform(|event: Event| browser::field_value(&event).parse().unwrap_or(0));
    html!(<label class="field"><span>{label}</span><select {onchange}>{list(options.collect())}</select></label>)
}

/// A file input dressed as a button.
pub fn file_button(label: &'static str, on_file: fn(web_sys::File)) -> Html {
    let onchange = move |event: Event| browser::files::chosen(&event).into_iter().for_each(on_file);
    html!(<label class="button">{icon(Icon::Import)}{label}<input class="unseen" type="file" {onchange} /></label>)
}
