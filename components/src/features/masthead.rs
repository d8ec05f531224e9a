use corner::app::route::Address;
use corner::app::store::select::{self, DrillsDue};
use corner::app::store::{Action, Dialog};
use corner::t;
use icondata_core::Icon;
use icondata_lu::{LuChartNoAxesColumn, LuCircleHelp, LuGraduationCap, LuSettings2};
use yew::prelude::*;

use super::play::ModeSelector;
use crate::runtime::{use_derived, use_dispatch, use_selector};
use crate::ui::{Button, svg_icon};

#[function_component]
pub fn Masthead() -> Html {
    let slot = use_selector(|state| state.open().slot());
    let dispatch = use_dispatch();
    let drills = *use_derived(select::drills_due);
    let has_drills = matches!(drills, DrillsDue::Some { are_own: true, .. });
    let show = |dialog| dispatch.on(Action::ShowDialog(dialog));
    html! {
        <header class="masthead">
            <a
                class="brand"
                translate="no"
                aria-label="Corner 2048"
                href={Address::Game(*slot).to_string()}
            >
                <span class="mark" aria-hidden="true" />
                <span class="label">{ "Corner 2048" }</span>
            </a>
            <ModeSelector />
            <div class="masthead-tools">
                <Button
                    label={t!("how-to-play")}
                    icon={LuCircleHelp}
                    class="icon-only quiet help"
                    onclick={show(Dialog::Help)}
                />
                { tool_link(t!("learn"), "#/learn", LuGraduationCap, has_drills) }
                { tool_link(t!("records"), "#/records", LuChartNoAxesColumn, false) }
                <Button
                    label={t!("settings")}
                    icon={LuSettings2}
                    class="icon-only quiet"
                    onclick={show(Dialog::Settings)}
                />
            </div>
        </header>
    }
}

fn tool_link(name: String, href: &'static str, icon: Icon, is_due: bool) -> Html {
    html! {
        <a
            class={classes!("button", "icon-only", "quiet", is_due.then_some("due"))}
            {href}
            title={name.clone()}
        >
            { svg_icon(icon) }
            <span class="label">{ name }</span>
        </a>
    }
}
