//! One position of a lesson or a drill.

use corner::app::text::words::capitalised;
use corner::app::view::{Command, Tiles};
use corner::coach::{Goal, Position};
use corner::engine::{Direction, Look};
use corner_ui::platform::page;
use corner_ui::ui::{BoardView, Button, arrow_buttons};
use yew::prelude::*;

use crate::chances::{chance_bars, pointer};
use crate::hooks::{use_commands, use_study};
use crate::lines::Lines;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub goal: Goal,
    pub accepted: Vec<Direction>,
    /// What to say of the right move.
    #[prop_or_default]
    pub why: &'static str,
    /// Told whether the first try was right.
    #[prop_or_default]
    pub ontry: Callback<bool>,
    pub onnext: Callback<()>,
}

#[function_component]
pub fn Exercise(Props { position, goal, accepted, why, ontry, onnext }: &Props) -> Html {
    let (tried, has_tried, study) =
        (use_state(|| None::<Direction>), use_mut_ref(|| false), use_study(*position, *goal));
    let (board, right) = (position.to_board(), tried.filter(|way| accepted.contains(way)));
    let onpress = {
        let (tried, board, accepted, ontry) = (tried.clone(), board.clone(), accepted.clone(), ontry.clone());
        Callback::from(move |way| {
            if right.is_none() {
                if board.can_move(way) && !has_tried.replace(true) {
                    ontry.emit(accepted.contains(&way));
                }
                tried.set(Some(way));
            }
        })
    };
    // The button that was pressed has just gone.
    use_effect_with(*tried, |tried| page::focus(tried.and_then(|_| page::find(".said + .button"))));
    let (keyed, retrying) = (onpress.clone(), tried.clone());
    use_commands(Callback::from(move |command| {
        if let Command::Move(way) = command {
            keyed.emit(way)
        }
    }));

    let wrong = tried.filter(|&way| right.is_none() && board.can_move(way));
    let said = match (*tried, &study) {
        (None, _) => "Which way?".into(),
        (Some(way), _) if right.is_some() => format!("{} it is. {why}", capitalised(way.name())),
        (Some(way), _) if wrong.is_none() => format!("Nothing moves {}.", way.name()),
        (Some(way), Ok(study)) => {
            let reason = study.chances.reasons[way as usize].as_ref().map_or("", |reason| &reason.text);
            format!("Not {}. {reason} Here is what follows.", way.name())
        }
        (Some(way), Err(waiting)) => format!("Not {}. {waiting}", way.name()),
    };
    let future = wrong
        .zip(study.as_ref().ok())
        .map(|(way, study)| (format!("After {}", way.name()), study.lines[way as usize].clone()));
    html! {
        <div class="columns">
            <div class="study-board">
                if let Some((name, line)) = future {
                    <Lines key={&*name} from={*position} lines={vec![(name.clone(), line)]} />
                } else {
                    <div class="stage">
                        <BoardView tiles={Tiles::of(&board)} {board} look={Look::Warm}>{right.map(|way| pointer(way, ""))}</BoardView>
                    </div>
                }
            </div>
            <div>
                <p class={classes!("said", right.map(|_| "good"))} role="status">{said}</p>
                if right.is_some() {
                    <Button label="Next" class="primary" onclick={onnext} />
                    if let Ok(study) = &study {
                        {chance_bars(study.chances.chances, *goal, study.chances.best, None, None)}
                    }
                } else if wrong.is_some() {
                    <Button label="Try again" onclick={move |()| retrying.set(None)} />
                } else {
                    {arrow_buttons(false, &onpress)}
                }
            </div>
        </div>
    }
}
