use icondata_lu::LuUpload;
use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::svg_icon;
use crate::platform::files;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    /// For an option whose value is not its name.
    #[prop_or_default]
    pub values: Vec<String>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A labelled drop-down list that reports the index chosen.
#[function_component]
pub fn Select(
    SelectProps {
        label,
        options,
        values,
        chosen,
        onchoose,
    }: &SelectProps,
) -> Html {
    let index = |event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    };
    html! {
        <label class="field">
            <span>{ label }</span>
            <select onchange={onchoose.reform(index)}>
                for (index, name) in options.iter().enumerate() {
                    <option value={values.get(index).cloned()} selected={index == *chosen}>
                        { name }
                    </option>
                }
            </select>
        </label>
    }
}

/// What the `<input>` of this event now holds.
pub fn input_value(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn switch(label: String, detail: String, checked: bool, onflip: Callback<()>) -> Html {
    html! {
        <label class="switch">
            <span>
                { label }
                <small>{ detail }</small>
            </span>
            <input type="checkbox" role="switch" {checked} onchange={onflip.reform(drop)} />
        </label>
    }
}

/// A file input dressed as a button.
pub fn file_button(label: String, multiple: bool, onchoose: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = files::listed(input.files());
        // Emptied, so that the same file can be chosen again.
        input.set_value("");
        onchoose.emit(files);
    };
    html!(
        <label class="button file">
            { svg_icon(LuUpload) }
            { label }
            <input class="unseen" type="file" {multiple} {onchange} />
        </label>
    )
}

pub fn meter(label: String, done: usize, total: usize) -> Html {
    html!(
        <label class="meter">
            { label }
            <progress value={done.to_string()} max={total.max(1).to_string()} />
        </label>
    )
}
