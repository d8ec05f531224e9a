//! Learn: its first screen, lessons, drills and the analysis board.

mod analysis;
mod exercise;
mod overview;

use corner::app::learn::LESSONS;
use corner::app::route::{Address, LearnPage};
use corner::app::store::select::{self, DrillsDue};
use corner::app::store::{Activity, LessonRun, Sitting};
use corner::app::text::numbers::counted;
use yew::prelude::*;

use crate::runtime::{use_derived, use_selector};
use exercise::ExerciseView;

#[function_component]
pub fn LearnScreen() -> Html {
    let activity = use_selector(|state| state.activity().clone());
    match &*activity {
        Activity::Overview => html!(<overview::Overview />),
        Activity::Lesson(run) => lesson(run),
        Activity::Drills(sitting) => drills(sitting),
        Activity::Analysis(analysis) => html!(<analysis::AnalysisBoard analysis={analysis.clone()} />),
    }
}

fn lesson(run: &LessonRun) -> Html {
    let lesson = &LESSONS[run.index];
    let Some(exercise) = &run.exercise else {
        let (label, href) = match LESSONS.get(run.index + 1) {
            Some(next) => (next.title, Address::Learn(LearnPage::lesson(run.index + 1)).to_string()),
            None => ("Play a coached game", "#/coached".into()),
        };
        return html! {
            <Frame title={format!("{} · finished", lesson.title)} text={lesson.text}>
                <div class="buttons wide">
                    <a class="button primary" {href}>{label}</a>
                    <a class="button" href="#/learn">{"Back to Learn"}</a>
                </div>
            </Frame>
        };
    };
    html! {
        <Frame title={format!("{} · {} of {}", lesson.title, run.step + 1, lesson.boards.len())} text={lesson.text}>
            <ExerciseView exercise={exercise.clone()} />
        </Frame>
    }
}

fn drills(sitting: &Sitting) -> Html {
    let Some(exercise) = &sitting.exercise else { return html!(<SittingEnd />) };
    let title = format!("Drill {} of {}", sitting.done + 1, sitting.drills.len());
    html! {
        <Frame {title} text={format!("Find the best move toward {}.", exercise.goal)}>
            <ExerciseView exercise={exercise.clone()} />
        </Frame>
    }
}

#[function_component]
fn SittingEnd() -> Html {
    let text = match *use_derived(select::drills_due) {
        DrillsDue::Some { count, .. } => format!("That is one sitting. {} still due.", counted(count as u64, "drill")),
        DrillsDue::None { next_in_days } => format!("No drill is due. {}", overview::next_drill(next_in_days)),
    };
    html! {
        <Frame title="Drills" {text}>
            <div class="buttons wide">
                <a class="button" href="#/learn">{"Back to Learn"}</a>
            </div>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    title: AttrValue,
    text: AttrValue,
    children: Html,
}

#[function_component]
fn Frame(FrameProps { title, text, children }: &FrameProps) -> Html {
    html! {
        <main class="page story">
            <header>
                <h1 class="eyebrow">{title}</h1>
                <p class="teaching">{text}</p>
            </header>
            {children.clone()}
        </main>
    }
}
