use corner::engine::Outcome;
use gloo::utils::document;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, Icon};
use crate::browser;
use crate::host::{self, Watch, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub result: Option<Outcome>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn.
#[function_component]
pub fn Dialog(props: &Props) -> Html {
    use_store(Watch::Frame);
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let (dialog, opener) = (node.cast::<HtmlDialogElement>(), document().active_element());
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
            // Unless a button asks for it, the focus rests on the title, where a stray Space or Enter does nothing.
            browser::focus(dialog.query_selector("[autofocus]").ok().flatten());
        }
        move || {
            dialog.iter().for_each(HtmlDialogElement::close);
            browser::focus(opener);
        }
    });
    let close = props.on_close.clone();
    let cancel = props.on_close.clone();
    let oncancel = move |event: Event| {
        // A file picker that is dismissed sends its own `cancel`, which must not close the dialog around it.
        if !browser::is_within(&event, "input") {
            event.prevent_default();
            cancel.emit(());
        }
    };
    html! {
        <dialog ref={node} aria-label={props.title.clone()} data-result={props.result.map(Outcome::id)}
            {oncancel} onclose={props.on_close.reform(drop)}>
            <div class="dialog-head">
                <h2 tabindex="-1">{props.title.clone()}</h2>
                {Button::icon(Icon::Close, "Close").class("quiet").on(move || close.emit(()))}
            </div>
            {props.children.clone()}
            // The page's own toast is behind the backdrop, and inert.
            <div class="toast" role="status">{host::overlay().toast.clone()}</div>
        </dialog>
    }
}

/// A dialog that closes as the overlay's panel.
pub fn panel(title: &'static str, content: Html) -> Html {
    html!(<Dialog key={title} {title} on_close={|()| host::close_panel()}>{content}</Dialog>)
}
