//! The screens around the game.

mod daily;
mod history;
mod mode_menu;
mod records;
mod statistics;
mod viewer;

use corner::address::{Address, Screen};
use yew::prelude::*;

pub use daily::DailyPage;
pub use history::HistoryPage;
pub use mode_menu::ModeMenu;
pub use records::RecordsPage;
pub use viewer::Viewer;

use crate::host::archive;
use crate::widgets::{all, link, tag};

/// The frame of the three records pages. Their content waits for the archive, so that no figure shows too low first.
fn records_frame(screen: Screen, title: &str, content: Html) -> Html {
    let tab = |(other, name): (Screen, &str)| link("tab", &Address::Page(other), other == screen, name.into());
    let tabs =
        all([(Screen::Records, "Overview"), (Screen::History, "History"), (Screen::Calendar, "Streak")].map(tab));
    let head = all([tag("h1", "", title), html!(<nav class="tabs" aria-label="Records pages">{tabs}</nav>)]);
    tag(
        "main",
        "page",
        all([tag("div", "page-head", head), if archive::is_read() { content } else { tag("p", "muted", "Loading…") }]),
    )
}
