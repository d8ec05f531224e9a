use corner::address::Address;
use corner::engine::Direction;
use corner::store::Action;
use corner::view::words;
use yew::prelude::*;

use super::{Icon, all, icon, tag};
use crate::host::{self, Panel};

/// A button in the making. Giving it its handler finishes it.
pub struct Button {
    label: String,
    icon: Option<Icon>,
    shows_label: bool,
    class: &'static str,
    enabled: bool,
    focused: bool,
    menu: Option<(&'static str, &'static str)>,
}

impl Button {
    pub fn text(label: &str) -> Self {
        Self {
            label: label.into(),
            icon: None,
            shows_label: true,
            class: "",
            enabled: true,
            focused: false,
            menu: None,
        }
    }

    pub fn both(icon: Icon, label: &str) -> Self {
        Self { icon: Some(icon), ..Self::text(label) }
    }

    pub fn icon(icon: Icon, label: &str) -> Self {
        Self { shows_label: false, ..Self::both(icon, label) }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Takes the focus when its dialog opens.
    pub fn focused(self) -> Self {
        Self { focused: true, ..self }
    }

    /// Also does this, `toggle` or `hide`, to the popover with this id.
    pub fn menu(self, id: &'static str, action: &'static str) -> Self {
        Self { menu: Some((id, action)), ..self }
    }

    pub fn does(self, action: Action) -> Html {
        self.on(move || host::dispatch(action.clone()))
    }

    pub fn opens(self, panel: Panel) -> Html {
        self.on(move || host::open_panel(panel.clone()))
    }

    pub fn on(self, handler: impl Fn() + 'static) -> Html {
        self.build(Box::new(handler))
    }

    fn build(self, handler: Box<dyn Fn()>) -> Html {
        html! {
            <button type="button" class={format!("button {}", self.class)} disabled={!self.enabled} autofocus={self.focused}
                title={(!self.shows_label).then(|| self.label.clone())}
                popovertarget={self.menu.map(|(id, _)| id)} popovertargetaction={self.menu.map(|(_, action)| action)}
                onclick={move |_| handler()}>
                {self.icon.map(icon)}
                {tag("span", if self.shows_label { "label" } else { "unseen" }, self.label)}
            </button>
        }
    }
}

pub fn link(class: &'static str, address: &Address, is_current: bool, content: Html) -> Html {
    html!(<a {class} href={address.to_string()} aria-current={is_current.then_some("page")}>{content}</a>)
}

pub fn arrow_buttons(enabled: bool, on_press: Callback<Direction>) -> Html {
    let arrow = |direction: Direction| {
        let on_press = on_press.clone();
        Button::icon(Icon::Arrow(direction), &words::capitalised(direction.name()))
            .enabled(enabled)
            .on(move || on_press.emit(direction))
    };
    tag("div", "arrows", all([Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(arrow)))
}
