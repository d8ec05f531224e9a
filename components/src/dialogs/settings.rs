use corner::store::Action;
use corner::stored::{Settings, Theme};
use yew::prelude::*;

use crate::browser::{appearance, feedback};
use crate::host;
use crate::widgets::{list, select, tag};

fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = host::state().settings;
    edit(&mut settings);
    host::dispatch(Action::Configure(settings));
}

fn switch(label: &'static str, detail: &'static str, checked: bool, flip: Callback<Event>) -> Html {
    html!(<label class="switch"><span>{label}{tag("small", "", detail)}</span><input type="checkbox" role="switch" {checked} onchange={flip} /></label>)
}

/// What the browser lacks is not offered.
pub fn settings(mut settings: Settings) -> Html {
    let themes = ["Follow the system", "Light", "Dark"].map(String::from).into();
    let choose_theme = Callback::from(|index: usize| {
        change(|settings| settings.theme = Theme::ALL.get(index).copied().unwrap_or(Theme::System))
    });
    let mut rows = vec![select("Theme", themes, settings.theme as usize, choose_theme)];
    let mut offer = |is_offered: bool, label, detail, field: fn(&mut Settings) -> &mut bool| {
        if is_offered {
            rows.push(switch(
                label,
                detail,
                *field(&mut settings),
                Callback::from(move |_| change(|settings| *field(settings) ^= true)),
            ));
        }
    };
    offer(feedback::has_sound(), "Sound", "A note for each merge", |settings| &mut settings.sound);
    offer(feedback::has_vibration(), "Vibration", "A tap for each merge", |settings| &mut settings.vibration);
    offer(true, "Motion effects", "Sliding tiles and confetti", |settings| &mut settings.motion);
    offer(true, "Direction buttons", "Arrows on screen in every mode", |settings| &mut settings.direction_buttons);
    offer(true, "Letter keys", "W A S D, H J K L, R, Q, M and E", |settings| &mut settings.letter_keys);
    if appearance::has_fullscreen() {
        let toggle = |_| {
            // Fullscreen would rise above the open dialog and leave it modal but unseen.
            host::close_panel();
            appearance::toggle_fullscreen();
        };
        rows.push(switch("Fullscreen", "", appearance::is_fullscreen(), Callback::from(toggle)));
    }
    list(rows)
}
