use icondata_lu::LuShare;
use yew::prelude::*;

use crate::runtime::use_store;
use crate::ui::Button;

/// What to do with the backup that was sent or saved as this opened.
#[function_component]
pub fn MoveDevice() -> Html {
    let store = use_store();
    html! {
        <>
            <p>{ "One backup file holds all your games, records and settings." }</p>
            <ol class="points">
                <li>
                    { "Get the file to your new phone, by AirDrop, mail or a message to yourself." }
                </li>
                <li>
                    { "Open Corner 2048 there. If you want it on the home screen, add it first and open it from there." }
                </li>
                <li>{ "Open Records, choose Restore backup, and pick the file." }</li>
            </ol>
            <p class="muted">{ "Nothing is removed from this device, or from the new one." }</p>
            <div class="buttons wide">
                <Button
                    label="Get the file again"
                    icon={LuShare}
                    onclick={move |()| store.send_backup()}
                />
            </div>
        </>
    }
}
