//! Parts that many screens use: props in, callbacks out.

mod board_view;
mod button;
mod calendar;
mod chances;
mod chart;
mod dialog;
mod examples;
mod fields;
mod icon;
mod more;
mod picture;
mod sentence;
mod standing;
mod table;

pub use board_view::BoardView;
pub use button::{Button, arrow_buttons, noted_arrow_buttons};
pub use calendar::{Calendar, Day};
pub use chances::{ChanceBars, pointer};
pub use chart::{chart, pickable_chart};
pub use dialog::Modal;
pub use examples::{Example, Examples, PlayedMove};
pub use fields::{Select, file_button, input_value, meter, switch};
pub use icon::{arrow, svg_icon};
pub use more::More;
pub use picture::{chip, medal, mini_board, picture, square_chip};
pub use sentence::{SLOT, with_markup};
pub use standing::standing;
pub use table::{Table, fact};
