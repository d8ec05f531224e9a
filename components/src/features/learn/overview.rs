//! Learn's first screen.

use corner::app::store::select::{self, DrillsDue, HabitCard, LessonCard};
use corner::app::text::coach;
use corner::app::text::numbers::counted;
use corner::engine::Look;
use icondata_lu::{LuChevronRight, LuCircleCheck, LuGrid2x2Plus, LuLightbulb};
use yew::prelude::*;

use crate::runtime::use_derived;
use crate::ui::{mini_board, svg_icon};

#[function_component]
pub fn Overview() -> Html {
    let model = use_derived(select::learn);
    let finished = model.lessons.iter().filter(|card| card.is_finished).count();
    html! {
        <main class="page story">
            <h1>{"Learn"}</h1>
            <div class="columns">
                <div>
                    <section class="card">{drills(model.drills)}</section>
                    if !model.habits.is_empty() {
                        <section class="card">
                            <h2 class="eyebrow">{"What costs you games"}</h2>
                            {for model.habits.iter().map(habit)}
                        </section>
                    }
                    <div class="buttons wide">
                        <a class="button" href="#/coached">{svg_icon(LuLightbulb)}{"Coached game"}</a>
                        <a class="button" href="#/analysis">{svg_icon(LuGrid2x2Plus)}{"Analysis board"}</a>
                    </div>
                </div>
                <div class="moments">
                    <h2 class="eyebrow">{format!("The way to 2048 · {finished} of {}", model.lessons.len())}</h2>
                    {for model.lessons.iter().map(lesson)}
                </div>
            </div>
        </main>
    }
}

pub fn next_drill(in_days: Option<i64>) -> String {
    match in_days {
        Some(1) => "The next comes back tomorrow.".into(),
        Some(days) => format!("The next comes back in {days} days."),
        None => "Review a game, and its turning points become drills.".into(),
    }
}

fn drills(due: DrillsDue) -> Html {
    match due {
        DrillsDue::None { next_in_days } => html! {
            <>
                <h2>{"No drill is due"}</h2>
                <p class="muted">{next_drill(next_in_days)}</p>
            </>
        },
        DrillsDue::Some { count, first, are_own } => {
            let source =
                if are_own { "Positions from your own games" } else { "A starter set, until your reviews find some" };
            html! {
                <>
                    <div class="moment">
                        {mini_board(&first.to_board(), Look::Warm)}
                        <div class="facts">
                            <h2>{format!("{} due", counted(count as u64, "drill"))}</h2>
                            <span class="muted">{source}</span>
                        </div>
                    </div>
                    <a class="button primary" href="#/learn?drills">{"Practise"}</a>
                </>
            }
        }
    }
}

fn habit(card: &HabitCard) -> Html {
    let how_often = match card.games {
        1 => "In your last game with a slip".into(),
        games => format!("In {} of your last {games} games with a slip", card.seen),
    };
    html! {
        <a class="moment" href={card.address.to_string()}>
            <span class="facts">
                <strong>{coach::habit(card.kind)}</strong>
                <span class="muted">{how_often}</span>
            </span>
            {svg_icon(LuChevronRight)}
        </a>
    }
}

fn lesson(card: &LessonCard) -> Html {
    html! {
        <a class="moment" href={card.address.to_string()}>
            {mini_board(&card.lesson.boards[0].position().to_board(), Look::Warm)}
            <span class="facts">
                <strong>{card.lesson.title}</strong>
                <span class="muted">{card.lesson.summary}</span>
            </span>
            if card.is_finished {
                <span class="good">{svg_icon(LuCircleCheck)}<span class="unseen">{"Finished"}</span></span>
            } else {
                {svg_icon(LuChevronRight)}
            }
        </a>
    }
}
