//! Problems and news, above whatever screen is open.

use corner::store::{Action, State};
use yew::prelude::*;

use crate::browser;
use crate::host;
use crate::play::tools;
use crate::widgets::{Button, Icon, all};

pub fn notices(state: &State) -> Html {
    let overlay = host::overlay();
    let dismiss = || Button::icon(Icon::Close, "Dismiss").class("quiet");
    let problem =
        state.problem.as_ref().map(|problem| notice("alert", problem, [dismiss().does(Action::Report(None))]));
    let damage = state.damage_notice().map(|damage| notice("alert", &damage, []));
    let unsaved = (!host::is_saved() && !overlay.unsaved_dismissed).then(|| {
        let buttons = [
            Button::text("Export").on(tools::export_game),
            dismiss().on(|| host::change_overlay(|overlay| overlay.unsaved_dismissed = true)),
        ];
        notice("alert", "This game is not being saved: the browser’s storage is blocked or full.", buttons)
    });
    let update = overlay.update_ready.then(|| {
        let buttons = [
            Button::text("Update").on(|| browser::signal("corner-update-accepted")),
            dismiss().on(|| host::change_overlay(|overlay| overlay.update_ready = false)),
        ];
        notice("status", "A new release is ready. Updating keeps your game.", buttons)
    });
    html! {
        <aside class="notices" aria-label="Notices">
            {all([problem, damage, unsaved, update].map(Option::unwrap_or_default))}
            <div class="toast" role="status">{overlay.toast.clone().filter(|_| !browser::is_dialog_open())}</div>
        </aside>
    }
}

fn notice<const BUTTONS: usize>(role: &'static str, text: &str, buttons: [Html; BUTTONS]) -> Html {
    html!(<div class="notice" {role}><p>{text}</p>{Html::from_iter(buttons)}</div>)
}
