use corner::app::desk::Study;
use corner::app::text::coach::percent;
use corner::app::text::numbers::grouped;
use corner::app::text::words::capitalised;
use corner::coach::{CERTAIN, Goal};
use corner::engine::Direction;
use corner_ui::ui::{arrow, svg_icon};
use yew::prelude::*;

/// An arrow on a board's edge.
pub fn pointer(way: Direction, class: &'static str) -> Html {
    html!(<div class={classes!("pointer", way.name(), class)}>{svg_icon(arrow(way))}</div>)
}

/// Each way's chance, the best first. With a study, also its reason and the engine's value.
pub fn chance_bars(
    chances: [Option<u16>; 4],
    goal: Goal,
    best: Option<Direction>,
    played: Option<Direction>,
    study: Option<&Study>,
) -> Html {
    let mut ways: Vec<_> = Direction::ALL.into_iter().filter_map(|way| Some((way, chances[way as usize]?))).collect();
    ways.sort_by_key(|&(way, chance)| (std::cmp::Reverse(chance), Some(way) != best));
    let row = |(way, chance): (Direction, u16)| {
        let (class, note) = match Some(way) {
            way if way == best => ("good", ", best"),
            way if way == played => ("blunder", ", as played"),
            _ => ("", ""),
        };
        let value = format!("{}.{:04}", chance / CERTAIN, chance % CERTAIN);
        html! {
            <li class={classes!("bar-row", class)} data-chance={way.letter().to_string()} data-value={value}>
                <span>{svg_icon(arrow(way))}{capitalised(way.name())}{note}</span>
                <progress value={chance.to_string()} max={CERTAIN.to_string()} aria-hidden="true" />
                <b>{percent(chance)}</b>
                if let Some(study) = study {
                    <p class="muted">
                        {study.chances.reasons[way as usize].as_ref().map(|reason| format!("{} ", reason.text))}
                        {study.values[way as usize].map(|points| format!("Engine: {} points.", grouped(&points)))}
                    </p>
                }
            </li>
        }
    };
    html!(<ul class="bars chances" aria-label={format!("Chance of making {goal}")}>{for ways.into_iter().map(row)}</ul>)
}
