use corner::app::facts::{Settings, Theme};
use corner::app::store::{Action, Dialog};
use corner::t;
use icondata_lu::LuSmartphone;
use yew::prelude::*;

use crate::platform::{appearance, language, sound};
use crate::runtime::{use_dispatch, use_selector, use_store};
use crate::ui::{Button, Select, input_value, switch};

/// What the browser lacks is not offered.
#[function_component]
pub fn SettingsForm() -> Html {
    let settings = use_selector(|state| state.settings().clone());
    // The language on screen can change after the setting has.
    use_selector(|state| state.language().to_owned());
    let store = use_store();
    let dispatch = use_dispatch();
    let setting = |label: String, detail: String, field: fn(&mut Settings) -> &mut bool| {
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
            name: input_value(event),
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
            store.dispatch(Action::Toast(t!("fullscreen-refused")));
        }
    };
    html! {
        <>
            <LanguageSelect />
            <Select
                label={t!("theme")}
                options={vec![t!("follow-the-system"), t!("light"), t!("dark")]}
                chosen={settings.theme as usize}
                onchoose={choose_theme}
            />
            { setting(t!("colour-blind-tiles"), t!("colour-blind-detail"), |it| &mut it.colour_blind) }
            { sound::has_sound().then(|| setting(t!("sound"), t!("sound-detail"), |it| &mut it.sound)) }
            { sound::has_vibration().then(|| setting(t!("vibration"), t!("vibration-detail"), |it| &mut it.vibration)) }
            { setting(t!("motion-effects"), t!("motion-detail"), |it| &mut it.motion) }
            { setting(t!("direction-buttons"), t!("direction-buttons-detail"), |it| &mut it.direction_buttons) }
            { setting(t!("quick-restart"), t!("quick-restart-detail"), |it| &mut it.quick_restart) }
            <div class="with-keyboard">
                { setting(t!("letter-keys"), t!("letter-keys-detail"), |it| &mut it.letter_keys) }
            </div>
            if appearance::has_fullscreen() {
                { switch(t!("fullscreen"), String::new(), appearance::is_fullscreen(), toggle_fullscreen.into()) }
            }
            <label
                class="field"
            >
                <span>{ t!("your-name-for-friends") }</span>
                <input
                    maxlength="24"
                    placeholder={t!("optional")}
                    value={settings.name.clone()}
                    oninput={rename}
                />
            </label>
            <Button label={t!("new-phone")} icon={LuSmartphone} onclick={move_device} />
        </>
    }
}

#[function_component]
fn LanguageSelect() -> Html {
    let shown = use_selector(|state| state.language().to_owned());
    let store = use_store();
    // A choice that could not be fetched leaves a message, and the list must then go back to the language on screen.
    let failure = use_selector(|state| state.toast().map(String::from));
    let (tags, names): (Vec<String>, Vec<String>) = language::offered().into_iter().unzip();
    html! {
        <Select
            key={failure.as_deref().unwrap_or_default()}
            label={t!("language")}
            options={names}
            values={tags.clone()}
            chosen={tags.iter().position(|tag| *tag == *shown).unwrap_or(0)}
            onchoose={move |index: usize| store.choose_language(tags[index].clone())}
        />
    }
}
