//! The screens. Their components subscribe to the store, and draw with `ui`.

mod coach_wait;
mod dialogs;
mod friends;
mod learn;
mod masthead;
mod modes;
mod notices;
mod play;
mod records;
mod review;
mod viewer;

use corner::app::route::Screen;
use corner::app::store::{Dialog, State, select};
use corner::app::text::words;
use corner::engine::Look;
use corner::t;
use yew::prelude::*;
use yew_hooks::use_title;

use crate::platform::appearance;
use crate::runtime::use_selector;

fn title(state: &State) -> String {
    let title = match state.screen() {
        Screen::Play => words::game_name(state.open().game().setup()),
        Screen::Modes => t!("all-modes"),
        Screen::Records => t!("records"),
        Screen::History => t!("history"),
        Screen::Calendar => t!("daily-calendar"),
        Screen::Friends(_) => t!("friends"),
        Screen::Replay(_) => t!("replay"),
        Screen::Review(_) => t!("review-title"),
        Screen::Learn => t!("learn"),
        Screen::Loading => t!("loading"),
    };
    format!("{title} · Corner 2048")
}

fn root_attributes(state: &State) -> [(&'static str, &'static str); 5] {
    let settings = state.settings();
    let is_playing = state.screen() == Screen::Play;
    [
        ("data-theme", settings.theme.id()),
        ("data-motion", if settings.motion { "on" } else { "off" }),
        (
            "data-tiles",
            if settings.colour_blind {
                "distinct"
            } else {
                "rich"
            },
        ),
        (
            "data-look",
            if is_playing && state.open().mode().look == Look::Neon {
                "neon"
            } else {
                "warm"
            },
        ),
        ("data-screen", if is_playing { "play" } else { "page" }),
    ]
}

/// The play screen makes room for a result that leaves the board in view.
fn shell_class(state: &State) -> Classes {
    let open = state.open();
    let size = state.open().replay().board().size();
    let shows_board =
        state.dialogs().first() == Some(&Dialog::Result) && !select::is_triumph(state);
    match state.screen() {
        Screen::Play => classes!(
            "shell",
            "playing",
            (open.mode().look == Look::Neon).then_some("neon"),
            (size.rows() < size.columns()).then(|| format!("rows{}", size.rows())),
            shows_board.then_some("has-result")
        ),
        _ => classes!("shell"),
    }
}

fn page(screen: Screen) -> Html {
    match screen {
        Screen::Play => html! {
            <play::PlayScreen />
        },
        Screen::Learn => html! {
            <learn::LearnScreen />
        },
        Screen::Loading => {
            html! {
                <main class="page">
                    <p class="muted">{ t!("loading") }</p>
                </main>
            }
        }
        Screen::Modes => html! {
            <modes::AllModes />
        },
        Screen::Records | Screen::History | Screen::Calendar | Screen::Friends(_) => {
            html! {
                <records::Records {screen} />
            }
        }
        Screen::Replay(_) => html! {
            <viewer::ViewerScreen />
        },
        Screen::Review(_) => html! {
            <review::ReviewScreen />
        },
    }
}

#[function_component]
pub fn App() -> Html {
    let screen = use_selector(State::screen);
    let language = use_selector(|state| state.language().to_owned());
    let class = use_selector(shell_class);
    let title = use_selector(title);
    let attributes = use_selector(root_attributes);
    use_title(String::clone(&title));
    use_effect_with(attributes, |attributes| appearance::set(&**attributes));
    use_effect_with(language.clone(), |language| {
        appearance::set(&[("lang", language)])
    });
    html! {
        <div class={(*class).clone()}>
            // A new language draws all of this anew. The dialogs see to themselves.
            <key={language.as_str()}>
                <masthead::Masthead />
                <notices::Notices />
                { page(*screen) }
            </>
            <dialogs::Dialogs key="dialogs" />
        </div>
    }
}
