//! The coach's own screens: the review's story and Learn. They are a program of their own, fetched when first wanted.
//!
//! The page's store holds all that outlasts a screen: it hands over [`CoachProps`], and hears what the player asks for.

mod analysis;
mod chances;
mod exercise;
mod hooks;
mod learn;
mod lines;
mod story;
mod turning_point;

use std::rc::Rc;

use corner::app::learn::{LESSONS, Page};
use corner::app::store::select::CoachProps;
use corner_ui::platform::page;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use yew::AppHandle;
use yew::prelude::*;

/// See `Action::of_review`.
fn ask(verb: &str, detail: impl ToString) {
    page::announce("corner-review-asks", &[verb, &detail.to_string()]);
}

fn note(notes: &[corner::app::facts::Note]) {
    ask("notes", serde_json::to_string(notes).unwrap_or_default());
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub given: Rc<CoachProps>,
}

#[function_component]
fn Screens(Props { given }: &Props) -> Html {
    let screen = match Page::of(&given.address) {
        _ if given.address.is_empty() => match serde_json::from_str(&given.answer) {
            Ok(telling) => html!(<story::StoryScreen telling={Rc::new(telling)} review={given} />),
            Err(_) => Html::default(),
        },
        Page::Overview => learn::overview(given),
        Page::Lesson(index) => html!(<learn::LessonScreen key={LESSONS[index].id} {index} />),
        Page::Drills => html!(<learn::DrillScreen {given} />),
        Page::Analysis(text) => html!(<analysis::AnalysisScreen {text} />),
    };
    html!(<ContextProvider<Rc<CoachProps>> context={given.clone()}>{screen}</ContextProvider<Rc<CoachProps>>>)
}

#[wasm_bindgen]
pub struct ReviewProgram(Option<AppHandle<Screens>>);

#[wasm_bindgen]
impl ReviewProgram {
    pub fn start() -> Self {
        ask("ready", "");
        Self(None)
    }

    /// Takes [`CoachProps::texts`], or an empty list to draw nothing.
    pub fn show(&mut self, texts: &JsValue) {
        let props = CoachProps::of_texts(page::texts(texts)).map(|given| Props { given: Rc::new(given) });
        // Its root lies beside the page's, since each Yew program numbers the elements under its root as its own.
        self.0 = match (self.0.take(), props.zip(page::find("#review"))) {
            (Some(mut app), Some((props, _))) => {
                app.update(props);
                Some(app)
            }
            (None, Some((props, root))) => Some(yew::Renderer::with_root_and_props(root, props).render()),
            (app, None) => {
                app.into_iter().for_each(AppHandle::destroy);
                None
            }
        };
    }
}

fn main() {}
