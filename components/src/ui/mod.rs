//! Parts that many screens use: props in, callbacks out.

mod board_view;
mod button;
mod calendar;
mod chart;
mod dialog;
mod fields;
mod icon;
mod picture;
mod table;

pub use board_view::BoardView;
pub use button::{ArrowButtons, Button};
pub use calendar::{Calendar, Day};
pub use chart::Chart;
pub use dialog::Modal;
pub use fields::{FileButton, Meter, Select, Switch};
pub use icon::{Icon, arrow};
pub use picture::{Chip, MiniBoard, Picture};
pub use table::{Fact, Table};
