use crate::app::text::numbers;
use crate::engine::{Cell, Size};

/// Every value up to 131072 has a colour, and all larger ones share the next.
const COLOURS: [&str; 18] = [
    "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11", "v12", "v13", "v14", "v15",
    "v16", "v17", "v18",
];

/// How a tile is labelled, and the classes that the style sheet draws it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    pub label: String,
    pub colour: &'static str,
    /// About how many digits wide the label is, from 2 to 6.
    pub width: usize,
}

impl Face {
    pub fn of(cell: Cell, size: Size) -> Self {
        let (label, colour) = match cell {
            Cell::Tile(exponent) => (
                numbers::tile(exponent, if size.columns() > 5 { 4 } else { 5 }),
                COLOURS[(exponent as usize).clamp(1, COLOURS.len()) - 1],
            ),
            Cell::Wild => (String::new(), "wild"),
            Cell::Stone => (String::new(), "stone"),
            Cell::Empty => (String::new(), ""),
        };
        // Raised digits are narrow, and M is wide.
        let narrow = label.chars().filter(|c| !c.is_ascii()).count();
        let width = label.chars().count() - narrow / 3 + usize::from(label.ends_with('M'));
        Self {
            width: width.clamp(2, 6),
            label,
            colour,
        }
    }

    /// The label's height as a share of its tile, as the classes `w2` to `w6` set it.
    pub fn scale(&self) -> f64 {
        [0.5, 0.43, 0.34, 0.275, 0.23][self.width - 2]
    }
}
