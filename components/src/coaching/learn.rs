//! Learn's first screen, its lessons and its drills.

use corner::app::learn::{LESSONS, Lesson, Notebook};
use corner::app::store::select::CoachProps;
use corner::app::text::coach::habit;
use corner::app::text::numbers::counted;
use corner::coach::Goal;
use corner::engine::Look;
use corner_ui::platform::clock;
use corner_ui::ui::{mini_board, svg_icon};
use icondata_lu::{LuChevronRight, LuCircleCheck, LuGrid2x2Plus, LuLightbulb};
use yew::prelude::*;

use crate::exercise::Exercise;
use crate::{Props, note};

/// One sitting's worth.
const DRILLS_AT_ONCE: usize = 8;

fn address(lesson: &Lesson) -> String {
    format!("#/learn?lesson={}", lesson.id)
}

fn today(given: &CoachProps) -> i32 {
    given.today.parse().unwrap_or(0)
}

pub fn overview(given: &CoachProps) -> Html {
    let notebook = Notebook::read(&given.notes);
    let (games, habits) = notebook.habits();
    let finished = LESSONS.iter().filter(|lesson| notebook.has_finished(lesson)).count();
    html! {
        <main class="page story">
            <h1>{"Learn"}</h1>
            <div class="columns">
                <div>
                    {drills_card(&notebook, today(given))}
                    if !habits.is_empty() {
                        <section class="card">
                            <h2 class="eyebrow">{"What costs you games"}</h2>
                            for (kind, count) in habits {
                                <a class="moment" href={LESSONS.iter().find(|lesson| lesson.kinds.contains(&kind)).map(address)}>
                                    <span class="facts">
                                        <strong>{habit(kind)}</strong>
                                        <span class="muted">{if games == 1 { "In your last game with a slip".into() } else { format!("In {count} of your last {games} games with a slip") }}</span>
                                    </span>
                                    {svg_icon(LuChevronRight)}
                                </a>
                            }
                        </section>
                    }
                    <div class="buttons wide">
                        <a class="button" href="#/coached">{svg_icon(LuLightbulb)}{"Coached game"}</a>
                        <a class="button" href="#/analysis">{svg_icon(LuGrid2x2Plus)}{"Analysis board"}</a>
                    </div>
                </div>
                <div class="moments">
                    <h2 class="eyebrow">{format!("The way to 2048 · {finished} of {}", LESSONS.len())}</h2>
                    for lesson in &LESSONS {
                        <a class="moment" href={address(lesson)}>
                            {mini_board(&lesson.exercises[0].position().to_board(), Look::Warm)}
                            <span class="facts"><strong>{lesson.title}</strong><span class="muted">{lesson.summary}</span></span>
                            if notebook.has_finished(lesson) {
                                <span class="good">{svg_icon(LuCircleCheck)}<span class="unseen">{"Finished"}</span></span>
                            } else {
                                {svg_icon(LuChevronRight)}
                            }
                        </a>
                    }
                </div>
            </div>
        </main>
    }
}

fn rest(notebook: &Notebook, today: i32) -> String {
    match notebook.next_due(today) {
        Some(1) => "The next comes back tomorrow.".into(),
        Some(days) => format!("The next comes back in {days} days."),
        None => "Review a game, and its turning points become drills.".into(),
    }
}

fn drills_card(notebook: &Notebook, today: i32) -> Html {
    let due = notebook.due(today);
    let source = if notebook.has_own_drills() {
        "Positions from your own games"
    } else {
        "A starter set, until your reviews find some"
    };
    html! {
        <section class="card">
            if let Some(first) = due.first() {
                <div class="moment">
                    {mini_board(&first.position.to_board(), Look::Warm)}
                    <div class="facts"><h2>{format!("{} due", counted(due.len() as u64, "drill"))}</h2><span class="muted">{source}</span></div>
                </div>
                <a class="button primary" href="#/learn?drills">{"Practise"}</a>
            } else {
                <h2>{"No drill is due"}</h2>
                <p class="muted">{rest(notebook, today)}</p>
            }
        </section>
    }
}

fn screen(title: String, text: &str, content: Html) -> Html {
    html! {
        <main class="page story">
            <header><h1 class="eyebrow">{title}</h1><p class="teaching">{text.to_owned()}</p></header>
            {content}
        </main>
    }
}

fn ending(next: Option<(&str, String)>) -> Html {
    html! {
        <div class="buttons wide">
            if let Some((label, href)) = next {
                <a class="button primary" {href}>{label.to_owned()}</a>
            }
            <a class="button" href="#/learn">{"Back to Learn"}</a>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub index: usize,
}

#[function_component]
pub fn LessonScreen(&LessonProps { index }: &LessonProps) -> Html {
    let (lesson, done) = (&LESSONS[index], use_state(|| 0));
    let Some(exercise) = lesson.exercises.get(*done) else {
        let next = LESSONS
            .get(index + 1)
            .map_or(("Play a coached game", "#/coached".into()), |next| (next.title, address(next)));
        return screen(format!("{} · finished", lesson.title), lesson.text, ending(Some(next)));
    };
    let title = format!("{} · {} of {}", lesson.title, *done + 1, lesson.exercises.len());
    let onnext = move |()| {
        if *done + 1 == lesson.exercises.len() {
            note(&[Notebook::note_of_lesson(lesson)]);
        }
        done.set(*done + 1);
    };
    let (position, accepted) = (exercise.position(), exercise.accepted().collect::<Vec<_>>());
    let content = html!(<Exercise key={exercise.code} {position} goal={Goal::next_for(position)} {accepted} why={exercise.why} {onnext} />);
    screen(title, lesson.text, content)
}

#[function_component]
pub fn DrillScreen(Props { given }: &Props) -> Html {
    // A drill stops being due with its first try, so the sitting's are picked once.
    let drills = use_memo((), |()| {
        Notebook::read(&given.notes).due(today(given)).into_iter().take(DRILLS_AT_ONCE).collect::<Vec<_>>()
    });
    let (done, today) = (use_state(|| 0), today(given));
    let Some(drill) = drills.get(*done).cloned() else {
        let notebook = Notebook::read(&given.notes);
        let text = match notebook.due(today).len() {
            0 => format!("No drill is due. {}", rest(&notebook, today)),
            left => format!("That is one sitting. {} still due.", counted(left as u64, "drill")),
        };
        return screen("Drills".into(), &text, ending(None));
    };
    let (title, text) =
        (format!("Drill {} of {}", *done + 1, drills.len()), format!("Find the best move toward {}.", drill.goal));
    let (position, goal, accepted) = (drill.position, drill.goal, vec![drill.answer]);
    let ontry = move |is_right| note(&[Notebook::note_of_try(&drill, today, clock::now().unix_ms, is_right)]);
    let (key, onnext) = (*done, move |()| done.set(*done + 1));
    screen(title, &text, html!(<Exercise {key} {position} {goal} {accepted} {ontry} {onnext} />))
}
