use corner::app::store::Action;
use corner::app::store::select::Comparison;
use icondata_lu::LuPlay;
use yew::prelude::*;

use crate::runtime::Dispatch;
use crate::ui::{Button, Table, svg_icon};

pub fn comparison(race: &Comparison) -> Html {
    html! {
        <>
            <Table headings={&["Race", "You", "Challenger"][..]}>
                for [name, ours, theirs] in &race.rows {
                    <tr><th>{name}</th><td>{ours}</td><td>{theirs}</td></tr>
                }
            </Table>
            <p class="muted">{&race.note}</p>
            if let Some(replay) = &race.replay {
                <a class="button" href={replay.to_string()}>{svg_icon(LuPlay)}{"Watch the challenger"}</a>
            }
        </>
    }
}

pub fn answer(race: &Comparison, dispatch: &Dispatch) -> Html {
    html! {
        <>
            <h3 class="verdict">{&race.verdict}</h3>
            {comparison(race)}
            <Button label="Play these tiles again" onclick={dispatch.on(Action::Confirm)} />
        </>
    }
}
