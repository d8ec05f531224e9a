//! Draws the board on a canvas. Colours are read from the page, so the picture follows every theme and look.

use corner::calendar::short_date;
use corner::engine::{Board, Cell};
use corner::view::{numbers, words};
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

use super::{files, find};
use crate::host;
use crate::widgets::board::{colour_class, font_scale, label};

const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 60.0;
const BOARD_TOP: f64 = 220.0;
const BOARD_SIDE: f64 = WIDTH - 2.0 * MARGIN;
const HEIGHT: f64 = BOARD_TOP + BOARD_SIDE + 120.0;
/// The gap between cells as a share of their pitch, as in the style sheet.
const GAP: f64 = 0.12;
/// The wild's star, in hundredths of its tile, as in the style sheet.
const STAR: [(u8, u8); 10] =
    [(50, 4), (63, 35), (97, 38), (71, 60), (79, 94), (50, 76), (21, 94), (29, 60), (3, 38), (37, 35)];

pub fn save() {
    let name = format!("{}.png", words::file_stem(Some(host::state().table.game.setup)));
    let drawn = draw();
    spawn_local(async move { files::download_blob(&name, to_png(drawn).await) });
}

async fn to_png(canvas: Result<HtmlCanvasElement, JsValue>) -> Result<Blob, JsValue> {
    let canvas = canvas?;
    let encoded = Promise::new(&mut |resolve, reject| {
        drop(canvas.to_blob(&resolve).map_err(|error| reject.call1(&JsValue::NULL, &error)))
    });
    JsFuture::from(encoded).await?.dyn_into()
}

fn style(selector: &str, property: &str) -> String {
    let computed = find(selector).and_then(|element| window().get_computed_style(&element).ok().flatten());
    computed.and_then(|computed| computed.get_property_value(property).ok()).unwrap_or_default()
}

fn draw() -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(HEIGHT as u32);
    let pen = Pen {
        context: canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into(),
        family: style("body", "font-family"),
    };
    pen.context.set_text_baseline("middle");
    pen.context.set_fill_style_str(&style("body", "background-color"));
    pen.context.fill_rect(0.0, 0.0, WIDTH, HEIGHT);

    let state = host::state();
    let (game, ink, muted) = (&state.table.game, style("body", "color"), style(".status", "color"));
    let (left, right, foot) = (MARGIN, WIDTH - MARGIN, HEIGHT - 60.0);
    let date = short_date(game.setup.date().unwrap_or_else(super::today));
    let practice = if state.table.slot.is_practice() { " · Practice" } else { "" };
    let facts = format!(
        "{} · {}",
        numbers::counted(game.move_count().into(), "move"),
        numbers::clock(state.table.elapsed_ms(super::steady_ms()))
    );
    pen.text(game.setup.mode().name(), "left", (left, 92.0), 64.0, &ink)?;
    pen.text(&format!("{date}{practice}"), "left", (left, 162.0), 36.0, &muted)?;
    pen.text(&numbers::score(&game.score), "right", (right, 92.0), 76.0, &ink)?;
    pen.text("Score", "right", (right, 162.0), 36.0, &muted)?;
    pen.text("Corner 2048", "left", (left, foot), 36.0, &ink)?;
    pen.text(&facts, "right", (right, foot), 36.0, &muted)?;
    pen.board(state.table.replay.board(), game.setup.mode().info().neon)?;
    Ok(canvas)
}

struct Pen {
    context: CanvasRenderingContext2d,
    family: String,
}

impl Pen {
    fn text(&self, text: &str, align: &str, (x, y): (f64, f64), size: f64, colour: &str) -> Result<(), JsValue> {
        self.context.set_font(&format!("700 {}px {}", size as u32, self.family));
        self.context.set_text_align(align);
        self.context.set_fill_style_str(colour);
        self.context.fill_text(text, x, y)
    }

    /// Fills a square and leaves it as the current path.
    fn square(&self, (x, y): (f64, f64), side: f64, radius: f64, colour: &str) -> Result<(), JsValue> {
        self.context.begin_path();
        self.context.round_rect_with_f64(x, y, side, side, radius)?;
        self.context.set_fill_style_str(colour);
        self.context.fill();
        Ok(())
    }

    fn glow(&self, colour: &str, blur: f64) {
        self.context.set_shadow_color(colour);
        self.context.set_shadow_blur(blur);
    }

    fn board(&self, board: &Board, neon: bool) -> Result<(), JsValue> {
        let pitch = BOARD_SIDE / (board.size().columns() as f64 + GAP);
        let side = pitch * (1.0 - GAP);
        self.square((MARGIN, BOARD_TOP), BOARD_SIDE, pitch * 0.16, &style(".board", "background-color"))?;
        let empty = style(".cell", "background-color");
        for (index, &cell) in board.cells().iter().enumerate() {
            let (row, column) = board.size().locate(index);
            let corner = (MARGIN + pitch * (column as f64 + GAP), BOARD_TOP + pitch * (row as f64 + GAP));
            self.square(corner, side, side * 0.1, &empty)?;
            if cell != Cell::Empty {
                self.tile(cell, corner, side, neon, &label(cell, board.size()))?;
            }
        }
        Ok(())
    }

    fn tile(&self, cell: Cell, (x, y): (f64, f64), side: f64, neon: bool, label: &str) -> Result<(), JsValue> {
        let selector = format!(".tile.{}", colour_class(cell));
        let [fill, ink, edge] =
            ["background-color", "color", "outline-color"].map(|property| style(&selector, property));
        if neon && cell != Cell::Stone {
            self.glow(&edge, side * 0.16);
        }
        self.square((x, y), side, side * 0.1, &fill)?;
        self.glow("transparent", 0.0);
        if neon {
            self.context.set_stroke_style_str(&edge);
            self.context.set_line_width(side * 0.035);
            self.context.stroke();
        }
        match cell {
            Cell::Wild => {
                self.context.begin_path();
                for (across, down) in STAR {
                    self.context.line_to(
                        x + side * (0.14 + f64::from(across) * 0.0072),
                        y + side * (0.14 + f64::from(down) * 0.0072),
                    );
                }
                self.context.set_fill_style_str(&ink);
                self.context.fill();
            }
            Cell::Stone => self.square((x + side * 0.16, y + side * 0.16), side * 0.68, side * 0.04, &ink)?,
            _ => self.text(label, "center", (x + side / 2.0, y + side * 0.53), side * font_scale(label), &ink)?,
        }
        Ok(())
    }
}
