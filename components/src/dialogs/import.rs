use corner::view::numbers;
use yew::prelude::*;

use crate::browser;
use crate::host::import::{ImportStatus, Offered, begin};
use crate::widgets::{Button, alert, all, file_button, progress, tag};

pub fn import(status: &ImportStatus) -> Html {
    let load = || {
        let text = browser::find("#pasted-game").and_then(|field| browser::property(&field, "value").as_string());
        begin(Offered::Text(text.unwrap_or_default()));
    };
    let status = match status {
        ImportStatus::Idle => Html::default(),
        ImportStatus::Checking { total: 0, .. } => progress("Reading…", 0, 1),
        ImportStatus::Checking { done, total, .. } => {
            progress(&format!("Checking move {} of {}", numbers::grouped(done), numbers::grouped(total)), *done, *total)
        }
        ImportStatus::Refused(message) => alert(message),
    };
    all([
        tag(
            "p",
            "muted",
            "A game file or a 2048verse replay (.vrs). It is checked by replay and opens apart from your own games. You can also drop it on the page.",
        ),
        tag("div", "buttons wide", file_button("Choose a file", |file| begin(Offered::File(file)))),
        html!(<label class="field"><span>{"Or paste it here"}</span><textarea id="pasted-game" rows="4" spellcheck="false" /></label>),
        status,
        tag("div", "buttons wide", Button::text("Load").primary().on(load)),
    ])
}
