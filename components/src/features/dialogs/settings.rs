use corner::app::facts::{Settings, Theme};
use corner::app::store::{Action, Dialog};
use icondata_lu::LuSmartphone;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::{appearance, sound};
use crate::runtime::{use_dispatch, use_selector, use_store};
use crate::ui::{Button, Select, switch};

/// What the browser lacks is not offered.
#[function_component]
pub fn SettingsForm() -> Html {
    let settings = use_selector(|state| state.settings().clone());
    let store = use_store();
    let dispatch = use_dispatch();
    let setting =
        |label: &'static str, detail: &'static str, field: fn(&mut Settings) -> &mut bool| {
            let mut flipped = Settings::clone(&settings);
            let checked = *field(&mut flipped);
            *field(&mut flipped) = !checked;
            switch(
                label,
                detail,
                checked,
                dispatch.on(Action::Configure(flipped)),
            )
        };
    let current = Settings::clone(&settings);
    let choose_theme = dispatch.with(move |index: usize| {
        Action::Configure(Settings {
            theme: Theme::ALL.get(index).copied().unwrap_or(Theme::System),
            ..current.clone()
        })
    });
    let current = Settings::clone(&settings);
    let rename = dispatch.with(move |event: InputEvent| {
        Action::Configure(Settings {
            name: event.target_unchecked_into::<HtmlInputElement>().value(),
            ..current.clone()
        })
    });
    let sending = store.clone();
    let move_device = move |()| {
        sending.dispatch(Action::ShowDialog(Dialog::MoveDevice));
        sending.send_backup();
    };
    let toggle_fullscreen = move |()| {
        // Fullscreen would rise above the open dialog and leave it modal but unseen.
        store.dispatch(Action::CloseDialog);
        if appearance::toggle_fullscreen().is_err() {
            store.dispatch(Action::Toast("The browser refused fullscreen.".into()));
        }
    };
    html! {
        <>
            <Select
                label="Theme"
                options={Vec::from(["Follow the system", "Light", "Dark"].map(String::from))}
                chosen={settings.theme as usize}
                onchoose={choose_theme}
            />
            { setting("Colour-blind tiles", "Large tiles differ in lightness", |it| &mut it.colour_blind) }
            { sound::has_sound().then(|| setting("Sound", "A note for each merge", |it| &mut it.sound)) }
            { sound::has_vibration().then(|| setting("Vibration", "A tap for each merge", |it| &mut it.vibration)) }
            { setting("Motion effects", "Sliding tiles and confetti", |it| &mut it.motion) }
            { setting("Direction buttons", "Arrows on screen in every mode", |it| &mut it.direction_buttons) }
            { setting("Quick restart", "In timed games: no question and no Start", |it| &mut it.quick_restart) }
            { setting("Letter keys", "W A S D, H J K L, R, Q, M and E", |it| &mut it.letter_keys) }
            if appearance::has_fullscreen() {
                { switch("Fullscreen", "", appearance::is_fullscreen(), toggle_fullscreen.into()) }
            }
            <label
                class="field"
            >
                <span>{ "Your name, for friends" }</span>
                <input
                    maxlength="24"
                    placeholder="Optional"
                    value={settings.name.clone()}
                    oninput={rename}
                />
            </label>
            <Button label="Move to a new phone" icon={LuSmartphone} onclick={move_device} />
        </>
    }
}
