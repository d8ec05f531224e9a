use corner::coach::{ImaginedMove, Position};
use corner::engine::Look;
use corner_ui::ui::picture;
use yew::prelude::*;
use yew_hooks::use_interval;

const STEP_MS: u32 = 800;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub from: Position,
    /// Each with its name.
    pub lines: Vec<(String, Vec<ImaginedMove>)>,
}

/// Plays out typical futures side by side.
#[function_component]
pub fn Lines(Props { from, lines }: &Props) -> Html {
    let (step, length) = (use_state(|| 0_usize), lines.iter().map(|(_, moves)| moves.len()).max().unwrap_or(0));
    let stepping = step.clone();
    use_interval(move || stepping.set(*stepping + 1), if *step < length { STEP_MS } else { 0 });
    let line = |(name, moves): &(String, Vec<ImaginedMove>)| {
        let made = moves.len().min(*step);
        let board = moves[..made].last().map_or(*from, |last| last.position).to_board();
        let stage = match made {
            _ if board.is_blocked() => "Blocked".into(),
            0 => "Before the move".into(),
            _ => format!("{made} of {}: {}", moves.len(), moves[made - 1].direction.name()),
        };
        html!(<figure>{picture(&board, Look::Warm)}<figcaption><b>{name}</b><br />{stage}</figcaption></figure>)
    };
    html!(<div class="both-lines">{for lines.iter().map(line)}</div>)
}
