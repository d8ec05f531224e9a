use corner::app::store::select::{self, Day};
use yew::prelude::*;

use crate::runtime::{use_derived, use_selector};

/// Today's Daily, and the streak.
#[hook]
pub fn use_today() -> (Day, u32) {
    let key = *use_selector(|state| (state.now().today(), state.edition()));
    let today =
        use_derived(key, |state, (today, _)| (select::day(state, *today), state.records().streaks(*today).current));
    (*today).clone()
}
