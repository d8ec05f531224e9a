use std::rc::Rc;

use corner::formats::Recording;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::play::tools;
use crate::widgets::{Button, Icon, all, tag};

pub fn copy_text(text: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <label class="field">
            <span>{"The browser would not share or copy this, so here it is to copy yourself."}</span>
            <textarea readonly=true autofocus=true rows="5" defaultvalue={text.to_owned()} {onfocus} />
        </label>
    }
}

pub fn long_challenge(recording: Rc<Recording>) -> Html {
    all([
        tag(
            "p",
            "",
            "A link holds about 1,100 moves. Send this game’s file instead: your friend opens it with Import and picks “Race this game”.",
        ),
        tag(
            "div",
            "buttons wide",
            Button::both(Icon::Export, "Save the file").primary().on(move || tools::export(&recording)),
        ),
    ])
}
