//! Selectors: what each part of the page shows, as small values that can be compared to tell when it must redraw.

mod board;
mod card;
mod daily;
mod figures;
mod friends;
mod history;
mod learn;
mod modes;
mod move_log;
mod notices;
mod race;
mod records;
mod result;
mod review;
mod run;
mod status;
mod tabs;

pub use board::{BoardModel, Cover, announcement, board};
pub use card::{Card, card};
pub use daily::{Day, day};
pub use figures::{Figure, Progress, Scores, progress, scores};
pub use friends::{DayRow, FriendsModel, Player, WeekRow, friends};
pub use history::{HistoryModel, HistoryRow, deletion_warning, history, orders, recorded};
pub use learn::{DrillsDue, LearnModel, LessonCard, NextStep, drills_due, learn, lesson_on};
pub use modes::{ModeCard, ModeFamily, SavedGames, imported, mode_families, saved_games};
pub use move_log::{MOVES_PER_PAGE, move_log};
pub use notices::{Notice, NoticeKind, clearing_note, notices, objection};
pub use race::{Comparison, answer};
pub use records::{CategoryModel, bests, categories, category, latest_category, totals};
pub use result::{ResultModel, Run, is_triumph, leaderboard, result};
pub use review::{
    ReviewModel, TurningPointModel, move_verdict, position_to_analyse, review, turning_point,
};
pub use run::{RunReport, SegmentRow, Split, splits};
pub use status::{DailyLink, Status, badge, celebration, daily_link, status, stone_countdown};
pub use tabs::tabs;
