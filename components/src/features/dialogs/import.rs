use corner::app::route::Screen;
use corner::app::store::{Action, ImportStatus, State};
use corner::app::text::numbers;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::runtime::{use_dispatch, use_selector, use_store};
use crate::ui::{Button, file_button, meter};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: ImportStatus,
}

#[function_component]
pub fn Import(Props { status }: &Props) -> Html {
    let store = use_store();
    let field = use_node_ref();
    let restoring = *use_selector(State::restoring);
    let is_for_chat = *use_selector(|state| matches!(state.screen(), Screen::Friends(_)));
    let pasted = field.clone();
    let load = use_dispatch().with(move |()| {
        Action::Paste(
            pasted
                .cast::<HtmlTextAreaElement>()
                .map(|it| it.value())
                .unwrap_or_default(),
        )
    });
    html! {
        <>
            if is_for_chat {
                <p class="muted">
                    { "Copy a stretch of your chat. Every result link in it goes into the table." }
                </p>
            } else {
                <p class="muted">
                    { "A backup, game files or 2048verse replays (.vrs). Games are kept in History, apart from your own. " }
                    { "You can also drop them on the page." }
                </p>
                <div class="buttons wide">
                    { file_button("Choose files", true, Callback::from(move |files| store.import(files))) }
                </div>
            }
            <label class="field">
                <span>{ if is_for_chat { "Paste it here" } else { "Or paste it here" } }</span>
                <textarea ref={field} rows="4" spellcheck="false" />
            </label>
            { match status {
                ImportStatus::Idle => Html::default(),
                &ImportStatus::Reading { done, total: total @ 2.. } => {
                    meter(format!("Reading file {} of {}", numbers::grouped(&(done + 1)), numbers::grouped(&total)), done, total)
                }
                ImportStatus::Reading { .. } => match restoring {
                    Some(percent) => meter("Restoring the backup…".into(), percent as usize, 100),
                    None => meter("Reading…".into(), 0, 1),
                },
                &ImportStatus::Checking { done, total } => {
                    let label = format!("Checking move {} of {}", numbers::grouped(&done), numbers::grouped(&total));
                    meter(label, done, total)
                }
                ImportStatus::Refused(why) => html!(<p class="problem" role="alert">{why}</p>),
            } }
            <div class="buttons wide">
                <Button label="Load" class="primary" onclick={load} />
            </div>
        </>
    }
}
