use std::fmt::Write;

use corner::app::view::Plot;
use yew::prelude::*;

fn trace(points: &[(u32, u32)], before: &str, after: &str) -> String {
    points.iter().fold(String::new(), |mut path, (x, y)| {
        let _ = write!(path, "{before}{x} {}{after}", 1000_u32.saturating_sub(*y));
        path
    })
}

/// A line chart. It stretches to any width while its strokes and labels keep their size, so it reads as well on a phone.
pub fn chart(plot: &Plot) -> Html {
    pickable_chart(plot, None, Html::default())
}

/// `onpick` gets the thousandth of the width that was pressed. `overlay` is drawn over the plot.
pub fn pickable_chart(plot: &Plot, onpick: Option<Callback<u32>>, overlay: Html) -> Html {
    let across = |event: MouseEvent| {
        let width = event
            .target_unchecked_into::<web_sys::Element>()
            .client_width();
        (event.offset_x().clamp(0, width) * 1000 / width.max(1)) as u32
    };
    let line = |points| trace(points, "L", "").replacen('L', "M", 1);
    html! {
        <figure class="chart">
            <div aria-hidden="true">
                <div class="axis">{ &plot.top_label }</div>
                <div class="plot" onclick={onpick.as_ref().map(|pick| pick.reform(across))}>
                    <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                        <path class="grid" d="M0 0H1000M0 500H1000M0 1000H1000" />
                        if let (Some((first, _)), Some((last, _))) = (plot.line.first(), plot.line.last()) {
                            <path
                                class="area"
                                d={format!("M{first} 1000{}L{last} 1000", trace(&plot.line, "L", ""))}
                            />
                            <path class="line" d={line(&plot.line)} />
                        }
                        if !plot.comparison.is_empty() {
                            <path class="comparison" d={line(&plot.comparison)} />
                        }
                        for (class, points) in &plot.marks {
                            <path class={*class} d={trace(points, "M", "h.01")} />
                        }
                    </svg>
                    { overlay }
                </div>
                <div class="axis">
                    <span>{ &plot.start_label }</span>
                    <span>{ &plot.end_label }</span>
                </div>
            </div>
            <figcaption>{ &plot.caption }</figcaption>
        </figure>
    }
}
