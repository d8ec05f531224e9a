use corner::app::store::Action;
use corner::app::text::{coach, numbers};
use corner::engine::Direction;
use icondata_lu::LuPlay;
use yew::prelude::*;

use crate::runtime::{use_dispatch, use_selector};
use crate::ui::{ArrowButtons, Button, Picture};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moment: usize,
    pub tried: Option<Direction>,
}

/// One position to play again, with each try judged at once.
#[function_component]
pub fn Retry(&Props { moment, tried }: &Props) -> Html {
    let (viewer, dispatch) = (use_selector(|state| state.viewer().cloned()), use_dispatch());
    let shown =
        viewer.as_ref().as_ref().and_then(|viewer| Some((viewer.shown()?, viewer.review.as_ref()?.moment(moment)?)));
    let Some((playback, moment)) = shown else { return Html::default() };
    let grade = tried.and_then(|direction| moment.grades[direction as usize]);
    let found = tried.filter(|_| grade.is_some_and(|grade| !grade.is_error()));
    let mut board = playback.recording.replay.frame_at(moment.number as usize - 1).board().clone();
    found.map(|direction| board.slide(direction));
    html! {
        <>
            <div class="retry"><Picture {board} /></div>
            <p class="verdict" role="status">
                {match (tried, grade) {
                    (None, _) => html!({ format!("At move {} you played {}.", numbers::grouped(&moment.number), moment.played.name()) }),
                    (Some(direction), None) => html!({ format!("Nothing moves {}. Try another way.", direction.name()) }),
                    (Some(direction), Some(grade)) => html! {
                        <>
                            <b class={coach::grade_id(grade)}>{coach::verdict(direction, grade)}</b>
                            {if found.is_some() { " Well found." } else { " Try another way." }}
                        </>
                    },
                }}
            </p>
            <ArrowButtons onpress={dispatch.with(Action::Move)} />
            if playback.recording.replay.setup().is_some() {
                <Button label="Play on from here" icon={LuPlay} class="primary" disabled={found.is_none()} onclick={dispatch.on(Action::Confirm)} />
            }
        </>
    }
}
