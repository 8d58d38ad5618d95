//! Pictures to save, drawn on a canvas.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::files;

/// About how wide a picture is, and how high its caption's band.
const WIDTH: u32 = 1200;
const BAND: u32 = 130;

/// Offers a PNG of black squares on a white grid, `side` of them each way, below a caption.
pub fn download_grid(name: &str, caption: &str, side: u32, squares: &[(u32, u32)]) -> Option<()> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let unit = WIDTH.div_ceil(side);
    canvas.set_width(side * unit);
    canvas.set_height(side * unit + BAND);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let (width, band, unit) = (f64::from(side * unit), f64::from(BAND), f64::from(unit));
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width, width + band);
    pen.set_fill_style_str("#000");
    for &(x, y) in squares {
        pen.fill_rect(f64::from(x) * unit, band + f64::from(y) * unit, unit, unit);
    }
    pen.set_font("800 64px Montserrat, MontserratAccents, sans-serif");
    pen.set_text_align("center");
    pen.fill_text_with_max_width(caption, width / 2.0, band * 0.8, width * 0.94).ok()?;
    files::download(name, &canvas.to_data_url().ok()?);
    Some(())
}
