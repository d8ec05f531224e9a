use corner::coaching::shares;
use corner::engine::Direction;
use corner::view::words;
use yew::prelude::*;

use crate::host::hint::HintStatus;
use crate::widgets::{Icon, all, icon, tag};

/// How the four directions compare, for the status line.
pub fn line(status: HintStatus) -> Html {
    let advice = match status {
        HintStatus::Thinking => return tag("span", "", "The coach is thinking…"),
        HintStatus::Downloading(percent) => return tag("span", "", format!("Fetching the coach… {percent}%")),
        HintStatus::Ready(advice) => advice,
    };
    let option = |direction: Direction| {
        let share = match shares(&advice)[direction as usize] {
            None => "–".into(),
            Some(1000) => "100%".into(),
            Some(share) => format!("{}.{}%", share / 10, share % 10),
        };
        let class = if advice.best == Some(direction) { "share best" } else { "share" };
        tag("span", class, all([icon(Icon::Arrow(direction)), tag("span", "unseen", direction.name()), share.into()]))
    };
    let best = advice.best.map_or("none", Direction::name);
    all([html!(<b data-hint={best}>{words::capitalised(best)}</b>), all(Direction::ALL.map(option))])
}

pub fn best(status: Option<HintStatus>) -> Option<Direction> {
    if let HintStatus::Ready(advice) = status? { advice.best } else { None }
}

/// An arrow on the edge of the board that the tiles should travel toward.
pub fn arrow(direction: Direction) -> Html {
    tag(
        "div",
        ["pointer left", "pointer right", "pointer up", "pointer down"][direction as usize],
        icon(Icon::Arrow(direction)),
    )
}
