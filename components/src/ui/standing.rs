//! A gap to a rival or to the best run.

use std::cmp::Ordering;

use yew::prelude::*;

/// `Greater` is coloured as a lead, and `Less` as a lag.
pub fn standing(order: Ordering, gap: &str) -> Html {
    let class = match order {
        Ordering::Greater => "standing ahead",
        Ordering::Less => "standing behind",
        Ordering::Equal => "standing",
    };
    html!(
        <span {class}>{ gap }</span>
    )
}
