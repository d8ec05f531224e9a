use corner::view::{numbers, words};
use yew::prelude::*;

use crate::host::{self, Watch, use_store};
use crate::widgets::{Button, all, table, tag, use_local};

/// Only one page is ever worked out or drawn, so the log costs the same at any length.
const PAGE: usize = 20;

#[function_component]
pub fn MoveLog() -> Html {
    use_store(Watch::Moves);
    // The last move on the page, while the player is looking back; otherwise the log follows the game.
    let pinned = use_local(|| None::<usize>);
    let state = host::state();
    let replay = &state.table.replay;
    let count = replay.moves().len();
    if count == 0 {
        return tag("p", "muted", "Each move will be listed here, with its points and its new tile.");
    }
    let last = pinned.get().map_or(count, |last| last.min(count));
    let skipped = last.saturating_sub(PAGE);
    let steps = replay.steps(skipped).take(last - skipped).enumerate();
    let mut rows: Vec<_> = steps
        .map(|(index, step)| {
            let spawn = step
                .report
                .spawns
                .first()
                .map(|&spawn| words::spawn(spawn, step.before.size()).replace("column", "col"));
            let cells = [
                numbers::grouped(&(skipped + index + 1)),
                words::capitalised(step.report.direction.name()),
                format!("+{}", step.report.slide.points()),
                spawn.unwrap_or_default(),
            ];
            ("", cells.map(Html::from).into())
        })
        .collect();
    rows.reverse();
    let turn = |label, enabled, to: Option<usize>| {
        Button::text(label).class("small").enabled(enabled).on(pinned.with(to, |pinned, to| *pinned = to))
    };
    let pager = (count > PAGE).then(|| {
        let later = Some(last + PAGE).filter(|&later| later < count);
        tag(
            "div",
            "buttons",
            all([
                turn("Latest", last < count, None),
                turn("Later", last < count, later),
                turn("Earlier", skipped > 0, Some(skipped)),
                turn("First", skipped > 0, Some(PAGE)),
            ]),
        )
    });
    tag("div", "move-log", all([pager.unwrap_or_default(), table(&["Move", "Way", "Points", "New tile"], rows)]))
}
