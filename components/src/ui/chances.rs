use std::cmp::Reverse;

use corner::app::text::coach::percent;
use corner::app::text::words::capitalised;
use corner::coach::{CERTAIN, Goal};
use corner::engine::Direction;
use yew::prelude::*;

use super::{arrow, svg_icon};

/// An arrow on a board's edge.
pub fn pointer(direction: Direction, class: &'static str) -> Html {
    html!(
        <div class={classes!("pointer", direction.name(), class)}>
            { svg_icon(arrow(direction)) }
        </div>
    )
}

/// The arrays are in the order of `Direction::ALL`.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub chances: [Option<u16>; 4],
    pub goal: Goal,
    pub best: Option<Direction>,
    #[prop_or_default]
    pub played: Option<Direction>,
    #[prop_or_default]
    pub notes: [Option<String>; 4],
}

/// Each direction's chance, the best first.
#[function_component]
pub fn ChanceBars(props: &Props) -> Html {
    let with_chance = |direction: Direction| Some((direction, props.chances[direction as usize]?));
    let mut ranked: Vec<_> = Direction::ALL.into_iter().filter_map(with_chance).collect();
    ranked.sort_by_key(|&(direction, chance)| (Reverse(chance), Some(direction) != props.best));
    html! {
        <ul class="bars chances" aria-label={format!("Chance of making {}", props.goal)}>
            for (direction, chance) in ranked {
                { bar(props, direction, chance) }
            }
        </ul>
    }
}

fn bar(props: &Props, direction: Direction, chance: u16) -> Html {
    let (class, remark) = if Some(direction) == props.best {
        ("good", ", best")
    } else if Some(direction) == props.played {
        ("blunder", ", as played")
    } else {
        ("", "")
    };
    let exact = format!("{}.{:04}", chance / CERTAIN, chance % CERTAIN);
    html! {
        <li
            class={classes!("bar-row", class)}
            data-chance={direction.letter().to_string()}
            data-value={exact}
        >
            <span>{ svg_icon(arrow(direction)) }{ capitalised(direction.name()) }{ remark }</span>
            <progress value={chance.to_string()} max={CERTAIN.to_string()} aria-hidden="true" />
            <b>{ percent(chance) }</b>
            if let Some(note) = &props.notes[direction as usize] {
                <p class="muted">{ note }</p>
            }
        </li>
    }
}
