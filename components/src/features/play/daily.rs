use corner::app::store::select::{self, Day};
use yew::prelude::*;

use crate::runtime::use_derived;

/// Today's Daily, and the streak.
#[hook]
pub fn use_today() -> (Day, u32) {
    let today = use_derived(|state| {
        let today = state.now().today();
        (
            select::day(state, today),
            state.records().streaks(today).current,
        )
    });
    (*today).clone()
}
