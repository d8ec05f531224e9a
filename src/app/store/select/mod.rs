//! Selectors: what each part of the page shows, as small values that can be compared to tell when it must redraw.

mod board;
mod card;
mod figures;
mod modes;
mod move_log;
mod notices;
mod records;
mod result;
mod status;

pub use board::{BoardModel, Cover, announcement, board};
pub use card::{Card, card};
pub use figures::{Figure, Progress, Scores, progress, scores};
pub use modes::{ModeCard, ModeGroup, mode_groups, saved_games};
pub use move_log::{MOVES_PER_PAGE, move_log};
pub use notices::{Notice, NoticeKind, notices};
pub use records::{
    CategoryModel, HistoryModel, HistoryRow, ORDERS, categories, category, history, latest_category, totals,
};
pub use result::{Race, ResultModel, Run, leaderboard, result};
pub use status::{Status, badge, celebration, status, stone_countdown};
