use std::fmt::Write;

use yew::prelude::*;

use super::{all, list, tag};

/// A line chart. Points are in thousandths of its width and height, from the bottom left. The drawing stretches to any
/// width while its strokes and labels keep their size, so it reads as well on a phone.
#[derive(Default)]
pub struct Chart {
    pub line: Vec<(u32, u32)>,
    /// Dots by class.
    pub marks: Vec<(&'static str, Vec<(u32, u32)>)>,
    pub cursor: Option<u32>,
    pub top_label: String,
    pub start_label: String,
    pub end_label: String,
    /// The text equivalent.
    pub caption: String,
    /// Called with the thousandth of the width that was pressed.
    pub on_pick: Option<Callback<u32>>,
}

impl Chart {
    /// Where item `index` of `count` evenly spaced ones lies.
    pub fn across(index: usize, count: usize) -> u32 {
        if count < 2 { 500 } else { (index as u64 * 1000 / (count as u64 - 1)) as u32 }
    }

    pub fn draw(self) -> Html {
        let path = |class: &'static str, d: String| html!(<path {class} {d} />);
        let line = trace(&self.line, "L", "");
        let mut paths = vec![path("grid", "M0 0H1000M0 500H1000M0 1000H1000".into())];
        if let (Some((first, _)), Some((last, _))) = (self.line.first(), self.line.last()) {
            paths.extend([
                path("area", format!("M{first} 1000{line}L{last} 1000")),
                path("line", line.replacen('L', "M", 1)),
            ]);
        }
        paths.extend(self.cursor.map(|x| path("cursor", format!("M{x} 0V1000"))));
        paths.extend(self.marks.iter().map(|(class, points)| path(class, trace(points, "M", "h.01"))));
        let onclick = self.on_pick.map(|pick| {
            pick.reform(|event: MouseEvent| {
                let width = event.target_unchecked_into::<web_sys::Element>().client_width();
                (event.offset_x().clamp(0, width) * 1000 / width.max(1)) as u32
            })
        });
        let plot = html! {
            <div aria-hidden="true">
                {tag("div", "axis", self.top_label)}
                <div class="plot" {onclick}><svg viewBox="0 0 1000 1000" preserveAspectRatio="none">{list(paths)}</svg></div>
                {tag("div", "axis", all([tag("span", "", self.start_label), tag("span", "", self.end_label)]))}
            </div>
        };
        tag("figure", "chart", all([plot, tag("figcaption", "", self.caption)]))
    }
}

fn trace(points: &[(u32, u32)], before: &str, after: &str) -> String {
    points.iter().fold(String::new(), |mut path, (x, y)| {
        let _ = write!(path, "{before}{x} {}{after}", 1000_u32.saturating_sub(*y));
        path
    })
}

/// One bar of a bar chart, with its value in words beside it.
pub fn bar_row(label: Html, per_mille: u32, value: String) -> Html {
    let bar = html!(<progress value={per_mille.to_string()} max="1000" aria-hidden="true" />);
    tag("li", "bar-row", all([label, bar, tag("span", "", value)]))
}
