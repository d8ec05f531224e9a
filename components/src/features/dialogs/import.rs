use corner::app::store::{Action, ImportStatus};
use corner::app::text::numbers;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::runtime::{use_dispatch, use_store};
use crate::ui::{Button, FileButton, Meter};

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
                {"A game file or a 2048verse replay (.vrs). It is checked by replay and opens apart from your own games. "}
                {"You can also drop it on the page."}
            </p>
            <div class="buttons wide"><FileButton label="Choose a file" onchoose={move |file| store.import(file)} /></div>
            <label class="field"><span>{"Or paste it here"}</span><textarea ref={field} rows="4" spellcheck="false" /></label>
            {match status {
                ImportStatus::Idle => Html::default(),
                ImportStatus::Reading => html!(<Meter label="Reading…" done=0 total=1 />),
                &ImportStatus::Checking { done, total } => {
                    let label = format!("Checking move {} of {}", numbers::grouped(&done), numbers::grouped(&total));
                    html!(<Meter {label} {done} {total} />)
                }
                ImportStatus::Refused(why) => html!(<p class="problem" role="alert">{why}</p>),
            }}
            <div class="buttons wide"><Button label="Load" class="primary" onclick={load} /></div>
        </>
    }
}
