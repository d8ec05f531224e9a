//! The columns of the mode table. Code that treats modes differently asks one of these, and names no mode.

use super::Rules;

/// A mode as a row of data.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ModeInfo {
    /// Its address, and its name in files and storage.
    pub id: &'static str,
    pub name: &'static str,
    /// The short name on its tab, for a mode that is always one tap away.
    pub tab: Option<&'static str>,
    /// The rules in one line of English, for programs that use the engine alone.
    pub summary: &'static str,
    /// The board, the goal and the spawns. A puzzle replaces the size and goal with its own.
    pub rules: Rules,
    pub deal: Deal,
    pub undo: UndoRule,
    pub clock: Clock,
    pub at_goal: AtGoal,
    pub ending: Ending,
    pub ranking: Ranking,
    pub look: Look,
    pub side_panel: SidePanel,
    /// Whether the direction buttons show whatever the settings say.
    pub always_shows_arrows: bool,
    /// The limit of a [`Clock::Countdown`].
    pub time_limit_ms: Option<u64>,
    /// Whether the look is [`Look::Neon`].
    pub neon: bool,
}

impl ModeInfo {
    /// Whether time is limited or ranked, so that a stopped clock must cover the board.
    pub fn is_timed(&self) -> bool {
        self.clock != Clock::Relaxed
    }
}

/// Where a game's seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// Drawn afresh. A game from a seed that the player gave is practice.
    Random,
    /// The UTC date.
    Daily,
    /// The player picks it, with the size and the goal. Each such game is kept, and counts in the records.
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRule {
    None,
    One,
    Unlimited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clock {
    /// Counts up from a move. After an interruption the next move starts it again.
    Relaxed,
    /// Counts down from Start and ends the game. After an interruption it waits for Resume.
    Countdown { limit_ms: u64 },
    /// Counts up from the first move. After an interruption it waits for Resume.
    Stopwatch,
}

/// What happens when the goal tile is first made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AtGoal {
    /// The result is shown, with an offer to continue.
    Ask,
    /// Play goes on under a banner.
    PlayOn,
    Stop,
}

/// What becomes of a game that the player leaves while it could go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Quit keeps it for later, and New game gives it a result only if it was won.
    Open,
    /// End run and New game give it the result `ended`, and Quit drops it.
    Run,
}

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    Score,
    /// Ties go by score.
    LargestTile,
    /// The least active time to the goal. Games that fall short of it go by score.
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    Warm,
    Neon,
}

/// What stands beside the board where there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SidePanel {
    Keys,
    Leaderboard,
    MoveLog,
    Splits,
}
