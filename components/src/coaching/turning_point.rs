//! One position to play again. It asks before it tells.

use corner::app::text::coach::try_verdict;
use corner::app::text::words::capitalised;
use corner::coach::{Goal, TurningPoint};
use corner::engine::{Direction, Look};
use corner_ui::platform::page;
use corner_ui::ui::{Button, Modal, arrow_buttons, picture};
use icondata_lu::LuPlay;
use yew::prelude::*;

use crate::ask;
use crate::chances::{chance_bars, pointer};
use crate::lines::Lines;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub point: TurningPoint,
    pub goal: Goal,
    pub tried: Option<Direction>,
    /// The move number of the turning point after this one.
    pub next: Option<u32>,
    pub can_play_on: bool,
}

#[function_component]
pub fn TurningPointDialog(Props { title, point, goal, tried, next, can_play_on }: &Props) -> Html {
    // The way that was found or shown, which later keys do not take back.
    let (answer, was_shown, is_watching) = (use_mut_ref(|| None), use_state(|| false), use_state(|| false));
    let verdict = tried.map(|tried| try_verdict(point, tried));
    if verdict.as_ref().is_some_and(|(is_found, _)| *is_found) || *was_shown {
        answer.borrow_mut().get_or_insert(tried.filter(|_| !*was_shown).unwrap_or(point.better));
    }
    let (answer, watching, next) = (*answer.borrow(), is_watching.clone(), *next);
    // The button that had the focus goes with the question.
    use_effect_with(answer.is_some(), |&is_answered| {
        page::focus(page::find("dialog .headline").filter(|_| is_answered));
    });
    let said = match (answer, verdict) {
        (Some(way), _) if *was_shown => format!("{} was better.", capitalised(way.name())),
        (Some(way), _) => try_verdict(point, way).1,
        (None, Some((_, verdict))) => verdict,
        (None, None) => format!("You played {}. Find a better move.", capitalised(point.played.name())),
    };
    html! {
        <Modal title={title.clone()} onclose={|()| ask("close", "")}>
            <p class={classes!("headline", answer.map(|_| "good"))} role="status" tabindex="-1">{said}</p>
            if *is_watching {
                <Lines from={point.position} lines={vec![(format!("Played: {}", point.played.name()), point.played_line.clone()), (format!("Better: {}", point.better.name()), point.better_line.clone())]} />
            } else {
                <div class={classes!("retry", answer.map(|_| "answered"))}>
                    {picture(&point.position.to_board(), Look::Warm)}
                    {pointer(point.played, "played")}
                    {answer.map(|way| pointer(way, ""))}
                </div>
            }
            if let Some(way) = answer {
                {chance_bars(point.chances, *goal, Some(point.better), Some(point.played), None)}
                <p class="muted">{&point.reason.text}</p>
                <div class="buttons wide">
                    <Button label={if *is_watching { "Back to the move" } else { "Watch both" }} onclick={move |()| watching.set(!*watching)} />
                    <a class="button" href={format!("#/analysis?board={}", point.position)}>{"Analyse"}</a>
                    if *can_play_on {
                        <Button label="Play on" unseen="from here" icon={LuPlay} onclick={move |()| play_on(way)} />
                    }
                    <Button
                        label={if next.is_some() { "Next" } else { "Done" }}
                        class="primary"
                        onclick={move |()| next.map_or_else(|| ask("close", ""), |number| ask("open", number))}
                    />
                </div>
            } else {
                {arrow_buttons(false, &Callback::from(|way: Direction| ask("try", way.letter())))}
                <Button label="Show me" class="quiet" onclick={move |()| was_shown.set(true)} />
            }
        </Modal>
    }
}

fn play_on(way: Direction) {
    ask("try", way.letter());
    ask("play-on", "");
}
