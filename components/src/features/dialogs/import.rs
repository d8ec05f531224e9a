use corner::app::store::{Action, ImportStatus};
use corner::app::text::numbers;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::runtime::{use_dispatch, use_store};
use crate::ui::{Button, file_button, meter};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: ImportStatus,
}

#[function_component]
pub fn Import(Props { status }: &Props) -> Html {
    let (store, field) = (use_store(), use_node_ref());
    let pasted = field.clone();
    let load = use_dispatch()
        .with(move |()| Action::Paste(pasted.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default()));
    html! {
        <>
            <p class="muted">
                {"Game files or 2048verse replays (.vrs). Each is checked by replay, and kept in History apart from your own games. "}
                {"You can also drop them on the page."}
            </p>
            <div class="buttons wide">{file_button("Choose files", true, Callback::from(move |files| store.import(files)))}</div>
            <label class="field"><span>{"Or paste it here"}</span><textarea ref={field} rows="4" spellcheck="false" /></label>
            {match status {
                ImportStatus::Idle => Html::default(),
                ImportStatus::Reading => meter("Reading…".into(), 0, 1),
                &ImportStatus::Checking { done, total } => {
                    let label = format!("Checking move {} of {}", numbers::grouped(&done), numbers::grouped(&total));
                    meter(label, done, total)
                }
                ImportStatus::Refused(why) => html!(<p class="problem" role="alert">{why}</p>),
            }}
            <div class="buttons wide"><Button label="Load" class="primary" onclick={load} /></div>
        </>
    }
}
