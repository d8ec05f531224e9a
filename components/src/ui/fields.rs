use icondata_lu::LuUpload;
use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Icon;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A labelled drop-down list that reports the index chosen.
#[function_component]
pub fn Select(SelectProps { label, options, chosen, onchoose }: &SelectProps) -> Html {
    let index = |event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize;
    html! {
        <label class="field">
            <span>{label}</span>
            <select onchange={onchoose.reform(index)}>
                for (index, name) in options.iter().enumerate() {
                    <option selected={index == *chosen}>{name}</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    pub checked: bool,
    pub onflip: Callback<()>,
}

#[function_component]
pub fn Switch(SwitchProps { label, detail, checked, onflip }: &SwitchProps) -> Html {
    html! {
        <label class="switch">
            <span>{label}<small>{detail}</small></span>
            <input type="checkbox" role="switch" checked={*checked} onchange={onflip.reform(drop)} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileProps {
    pub label: AttrValue,
    pub onchoose: Callback<File>,
}

/// A file input dressed as a button.
#[function_component]
pub fn FileButton(FileProps { label, onchoose }: &FileProps) -> Html {
    let onchoose = onchoose.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // Emptied, so that the same file can be chosen again.
        input.set_value("");
        file.into_iter().for_each(|file| onchoose.emit(file));
    };
    html!(<label class="button file"><Icon of={LuUpload} />{label}<input class="unseen" type="file" {onchange} /></label>)
}

#[derive(PartialEq, Properties)]
pub struct MeterProps {
    pub label: AttrValue,
    pub done: usize,
    pub total: usize,
}

#[function_component]
pub fn Meter(MeterProps { label, done, total }: &MeterProps) -> Html {
    html!(<label class="meter">{label}<progress value={done.to_string()} max={total.max(&1).to_string()} /></label>)
}
