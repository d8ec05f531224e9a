use corner::app::schema::{Settings, Theme};
use corner::app::store::Action;
use yew::prelude::*;

use crate::platform::{appearance, sound};
use crate::runtime::{use_dispatch, use_selector, use_store};
use crate::ui::{Select, Switch};

/// What the browser lacks is not offered.
#[function_component]
pub fn SettingsForm() -> Html {
    let (settings, store, dispatch) = (use_selector(|state| state.settings().clone()), use_store(), use_dispatch());
    let switch = |label: &'static str, detail: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let mut flipped = Settings::clone(&settings);
        let checked = *field(&mut flipped);
        *field(&mut flipped) = !checked;
        html!(<Switch {label} {detail} {checked} onflip={dispatch.on(Action::Configure(flipped))} />)
    };
    let current = Settings::clone(&settings);
    let choose_theme = dispatch.with(move |index: usize| {
        Action::Configure(Settings {
            theme: Theme::ALL.get(index).copied().unwrap_or(Theme::System),
            ..current.clone()
        })
    });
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
            {switch("Colour-blind tiles", "Large tiles differ in lightness", |it| &mut it.colour_blind)}
            {sound::has_sound().then(|| switch("Sound", "A note for each merge", |it| &mut it.sound))}
            {sound::has_vibration().then(|| switch("Vibration", "A tap for each merge", |it| &mut it.vibration))}
            {switch("Motion effects", "Sliding tiles and confetti", |it| &mut it.motion)}
            {switch("Direction buttons", "Arrows on screen in every mode", |it| &mut it.direction_buttons)}
            {switch("Letter keys", "W A S D, H J K L, R, Q, M and E", |it| &mut it.letter_keys)}
            if appearance::has_fullscreen() {
                <Switch label="Fullscreen" checked={appearance::is_fullscreen()} onflip={toggle_fullscreen} />
            }
        </>
    }
}
