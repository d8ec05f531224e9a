use corner::engine::Mode;
use corner::game::GameId;
use corner::records::Records;
use corner::view::numbers;
use yew::prelude::*;

use super::board::chip;
use super::{all, table, tag};

/// The best runs of a Neon rule set on this device, with the entry of the game `newest` marked.
pub fn leaderboard(records: &Records, mode: Mode, newest: Option<GameId>) -> Html {
    let runs = records.leaderboard(mode);
    if runs.is_empty() {
        return tag("p", "muted", "Your ten best runs will be listed here.");
    }
    let rows = runs.iter().enumerate().map(|(index, run)| {
        let is_new = Some(run.entry.id) == newest;
        let rank =
            all([(index + 1).to_string().into(), if is_new { tag("span", "badge", "New") } else { Html::default() }]);
        (
            if is_new { "marked" } else { "" },
            vec![
                rank,
                chip(run.finish.largest()),
                numbers::score(&run.finish.score).into(),
                numbers::grouped(&run.finish.moves).into(),
            ],
        )
    });
    tag("div", "neon", table(&["Rank", "Tile", "Score", "Moves"], rows.collect()))
}
