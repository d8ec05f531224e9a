//! Telling a tap on what is there from one that was meant for what was there before.

/// Nobody sees a change and aims at it in less than this.
const REACTION_MS: u64 = 400;
/// The second tap of a double tap lands within this many pixels of the first.
const SAME_SPOT: i32 = 40;

#[derive(Debug, Default)]
pub struct Taps {
    /// When and where the latest press was.
    latest: Option<(u64, (i32, i32))>,
    /// When a dialog last came or went, and whether it came by itself.
    change: Option<(u64, bool)>,
    is_stale: bool,
    is_touch: bool,
}

impl Taps {
    pub fn note_dialog_change(&mut self, steady_ms: u64, came_by_itself: bool) {
        self.change = Some((steady_ms, came_by_itself));
    }

    pub fn press(&mut self, steady_ms: u64, at: (i32, i32), is_touch: bool) {
        self.is_touch = is_touch;
        let is_recent = |then: u64| steady_ms.saturating_sub(then) < REACTION_MS;
        let latest = self
            .latest
            .replace((steady_ms, at))
            .filter(|(then, _)| is_recent(*then));
        let is_near =
            latest.is_some_and(|(_, (x, y))| (x - at.0).abs().max((y - at.1).abs()) <= SAME_SPOT);
        let (changed, came_by_itself) = self.change.unzip();
        let came_by_itself = came_by_itself == Some(true);
        let was_interrupted = self.is_stale
            || changed
                .zip(latest)
                .is_some_and(|(changed, (then, _))| changed >= then);
        self.is_stale = came_by_itself && changed.is_some_and(is_recent)
            || was_interrupted && latest.is_some() && (is_near || came_by_itself);
    }

    /// Whether a click should do nothing. A key's click counts 0 presses, and a mouse says itself when it double-clicks.
    pub fn is_stale(&self, presses: i32) -> bool {
        self.is_stale && presses >= if self.is_touch { 1 } else { 2 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stale(came_by_itself: bool, presses: &[(u64, i32)]) -> Vec<bool> {
        let mut taps = Taps::default();
        taps.press(900, (0, 0), true);
        taps.note_dialog_change(1000, came_by_itself);
        let press = |&(ms, x): &(u64, i32)| {
            taps.press(ms, (x, 0), true);
            taps.is_stale(1)
        };
        presses.iter().map(press).collect()
    }

    #[test]
    fn tapping_on_through_a_result_presses_nothing_until_it_stops() {
        assert_eq!(
            stale(true, &[(1200, 90), (1500, 0), (1800, 90), (2400, 90)]),
            [true, true, true, false]
        );
    }

    #[test]
    fn only_a_double_tap_is_ignored_in_a_dialog_that_was_asked_for() {
        assert_eq!(stale(false, &[(1100, 5), (1700, 5)]), [true, false]);
        assert_eq!(stale(false, &[(1100, 200), (1200, 200)]), [false, false]);
    }
}
