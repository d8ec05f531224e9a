use std::rc::Rc;

use corner::app::desk::Telling;
use corner::app::learn::Notebook;
use corner::app::store::select::CoachProps;
use corner::app::text::coach::{luck, percent};
use corner::app::text::numbers::{clock, grouped};
use corner::app::text::words::capitalised;
use corner::app::view::{Pin, Plot};
use corner::coach::{Goal, GoodMove, Pace, Story, TurningPoint};
use corner::engine::{Direction, Look, Setup};
use corner_ui::ui::{Button, Select, Table, mini_board, pickable_chart, svg_icon};
use icondata_lu::{LuChevronRight, LuGraduationCap, LuListVideo};
use yew::prelude::*;

use crate::turning_point::TurningPointDialog;
use crate::{ask, note};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub telling: Rc<Telling>,
    pub review: Rc<CoachProps>,
}

/// A game that was not lost has close calls in their place.
fn points(story: &Story) -> &[TurningPoint] {
    if story.turning_points.is_empty() { &story.close_calls } else { &story.turning_points }
}

#[function_component]
pub fn StoryScreen(Props { telling, review }: &Props) -> Html {
    let (story, goal) = (telling.story.as_ref(), telling.goal);
    let points = story.map_or(&[][..], points);
    let open = points.iter().position(|point| point.number.to_string() == review.point);
    let given = review.clone();
    use_effect_with(story.cloned(), move |story| {
        if let Some((story, today)) = story.as_ref().zip(given.today.parse().ok()).filter(|_| !given.is_own.is_empty())
        {
            note(&Notebook::read(&given.notes).notes_of_story(story, &given.setup, today));
        }
    });
    // A puzzle's own goal can be smaller than any that can be picked.
    let own = Setup::parse(&review.setup).and_then(|setup| Goal::try_from(1_u32.checked_shl(setup.rules().goal)?).ok());
    let mut goals: Vec<Goal> = Goal::choices().chain(own).chain([goal]).collect();
    goals.sort();
    goals.dedup();
    let (names, chosen) =
        (goals.iter().map(Goal::to_string).collect::<Vec<_>>(), goals.iter().position(|&it| it == goal));
    html! {
        <main class="page story">
            <header>
                <h1 class="eyebrow">{format!("Review · {}", review.name)}</h1>
                <p class="headline" role="status">{story.map_or("Playing out the moves that mattered…", |story| &story.headline).to_owned()}</p>
            </header>
            <div class="columns">
                {chance_card(telling, points)}
                <div>
                    {story.map(|story| lessons(story, points))}
                    <div class="fields">
                        <Select label="Judge toward" options={names} chosen={chosen.unwrap_or(0)} onchoose={move |index: usize| ask("goal", goals[index])} />
                        <Button label="Move by move" icon={LuListVideo} onclick={|()| ask("moves", 0)} />
                    </div>
                </div>
            </div>
            if let Some(index) = open {
                <TurningPointDialog
                    key={&*review.point}
                    title={title(points, index)}
                    point={points[index].clone()}
                    {goal}
                    tried={review.tried.chars().next().and_then(Direction::from_letter)}
                    next={points.get(index + 1).map(|next| next.number)}
                    can_play_on={!review.setup.is_empty()}
                />
            }
        </main>
    }
}

fn title(points: &[TurningPoint], index: usize) -> String {
    let place = if points.len() > 1 { format!(" · {} of {}", index + 1, points.len()) } else { String::new() };
    format!("Move {}{place}", grouped(&points[index].number))
}

fn chance_card(Telling { goal, chances, story }: &Telling, points: &[TurningPoint]) -> Html {
    let marked: Vec<(u32, u16)> = points.iter().map(|point| (point.number, point.better_chance)).collect();
    let peak = chances.iter().chain(marked.iter().map(|(_, chance)| chance)).copied().max().unwrap_or(0);
    let caption = format!("For a player with a fair shot at {goal}. Peak\u{a0}{}.", percent(peak));
    let is_lost = story.as_ref().is_some_and(|story| story.end.is_lost());
    let ((plot, places), moves) = (Plot::chances(chances, &marked, is_lost, caption), chances.len());
    let onpick = Callback::from(move |across: u32| ask("moves", across as usize * moves / 1000));
    html! {
        <section class="card">
            <h2 class="eyebrow">{"Chance of making "}<span data-review="goal" data-value={goal.to_string()}>{goal.to_string()}</span></h2>
            {pickable_chart(&plot, Some(onpick), pins(points, &places))}
            if let Some(story) = story {
                <p class="marks">
                    <span>{"Accuracy "}<b data-review="accuracy" data-value={story.accuracy.to_string()}>{story.accuracy.to_string()}</b></span>
                    <span>{"Luck "}<b data-review="luck" data-value={story.luck.to_string()}>{luck(story.luck, story.end)}</b></span>
                </p>
            }
        </section>
    }
}

/// The turning points on the chart, numbered as in the list below it, which also serves the keyboard.
fn pins(points: &[TurningPoint], places: &[Pin]) -> Html {
    let percent = |thousandths: u32| format!("{}.{}%", thousandths / 10, thousandths % 10);
    let pin = |((order, point), pin): ((u32, &TurningPoint), &Pin)| {
        let (number, x, y) = (point.number, percent(pin.head.0), percent(1000 - pin.head.1));
        let onclick = move |event: MouseEvent| {
            event.stop_propagation();
            ask("open", number);
        };
        html! {
            <svg class="pin" {x} {y} {onclick}>
                <circle class="reach" r="18" />
                <circle r="11" />
                <text>{order.to_string()}</text>
            </svg>
        }
    };
    let needle = |Pin { target, head }: &Pin| html!(<line x1={percent(head.0)} y1={percent(1000 - head.1)} x2={percent(target.0)} y2={percent(1000 - target.1)} />);
    html!(<svg class="pins">{for places.iter().map(needle)}{for (1..).zip(points).zip(places).map(pin)}</svg>)
}

fn lessons(story: &Story, points: &[TurningPoint]) -> Html {
    let is_lost = !story.turning_points.is_empty();
    let row = |(order, point): (u32, &TurningPoint)| {
        let number = point.number;
        html! {
            <li data-turning-point={is_lost.then(|| number.to_string())}>
                <button type="button" class="moment" onclick={move |_| ask("open", number)}>
                    {mini_board(&point.position.to_board(), Look::Warm)}
                    <span class="facts">
                        <strong>{format!("{order}. {} {}", if is_lost { "Move" } else { "A close call at move" }, grouped(&number))}</strong>
                        <span class="muted">{format!("Your chance fell from {} to {}", percent(point.better_chance), percent(point.chance))}</span>
                    </span>
                    {svg_icon(LuChevronRight)}
                </button>
            </li>
        }
    };
    html! {
        <>
            {story.pace.as_ref().map(|pace| html!(<p class="said">{&pace.text}</p>))}
            if let Some(&TurningPoint { number, .. }) = points.first() {
                <ul class="moments">{for (1..).zip(points).map(row)}</ul>
                <Button label="Find the better moves" class="primary" onclick={move |()| ask("open", number)} />
            }
            <p class="tip">{svg_icon(LuGraduationCap)}<span><b>{"Next game: "}</b>{&story.tip.text}</span></p>
            {story.good_move.as_ref().map(good_move)}
            {story.pace.as_ref().map(legs)}
        </>
    }
}

fn good_move(good: &GoodMove) -> Html {
    let (number, played) = (good.number, capitalised(good.played.name()));
    let gain = format!("{played} gave {}, and the next best {}.", percent(good.chance), percent(good.next_best_chance));
    html! {
        <button type="button" class="moment" onclick={move |_| ask("moves", number - 1)}>
            {mini_board(&good.position.to_board(), Look::Warm)}
            <span class="facts">
                <strong class="good">{format!("Well played at move {}", grouped(&number))}</strong>
                <span class="muted">{format!("{gain} {}", good.reason.text)}</span>
            </span>
            {svg_icon(LuChevronRight)}
        </button>
    }
}

fn legs(pace: &Pace) -> Html {
    let is_timed = pace.legs.iter().any(|leg| leg.ms.is_some());
    html! {
        <section class="card">
            <Table headings={if is_timed { &["Leg", "Moves", "Time"][..] } else { &["Leg", "Moves"][..] }}>
                for leg in &pace.legs {
                    <tr>
                        <th>{leg.tile.map_or("To the end".into(), |tile| format!("To {tile}"))}</th>
                        <td>{grouped(&leg.moves)}</td>
                        if let Some(ms) = leg.ms {
                            <td>{clock(ms)}</td>
                        }
                    </tr>
                }
            </Table>
        </section>
    }
}
