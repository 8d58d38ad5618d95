//! What only /create needs: the list reader and the QR code. The page calls it in a worker.

use decrypt::json::Json;
use decrypt::list::{self, Entry, List, Reading};
use decrypt::{link::Puzzle, say};
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::wasm_bindgen;

/// A file of nothing but bad lines would otherwise flood the page.
const NOTES_SHOWN: usize = 200;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Reads a list and makes its link. The answer is a JSON object: `text`, `title`, `entries` and
/// `notes` if the bytes could be read, and then either `link` with any `qr`, or `error`.
#[wasm_bindgen]
pub fn prepare(bytes: &[u8], title: &str, lives: u8, site_url: &str) -> String {
    let mut answer = Vec::new();
    let list = list::read(bytes).map_err(|error| say::list::read_error(&error)).and_then(|reading| {
        answer = describe(&reading);
        let title = if title.trim().is_empty() { &reading.title } else { title };
        List::new(title, lives, reading.entries).map_err(say::list::list_error)
    });
    match list.map(|list| Puzzle::List(list).link(site_url)) {
        Ok(link) => answer.extend([("qr", qr_code(&link)), ("link", Json::Text(link))]),
        Err(error) => answer.push(("error", Json::Text(error))),
    }
    Json::object(answer).to_string()
}

fn describe(reading: &Reading) -> Vec<(&'static str, Json)> {
    let entry = |entry: &Entry| {
        Json::object(vec![("word", Json::text(entry.secret().as_str())), ("clue", Json::text(entry.clue()))])
    };
    let mut notes: Vec<String> = reading.notes.iter().take(NOTES_SHOWN).map(say::list::note).collect();
    if reading.notes.len() > NOTES_SHOWN {
        notes.push(format!("…and {}.", say::count(reading.notes.len() - NOTES_SHOWN, "more note")));
    }
    vec![
        ("text", Json::text(&reading.text)),
        ("title", Json::text(&reading.title)),
        ("entries", Json::list(reading.entries.iter().map(entry))),
        ("notes", Json::list(notes.into_iter().map(Json::Text))),
    ]
}

/// An SVG `viewBox` and `path`, or null for a link too long for any QR code.
fn qr_code(link: &str) -> Json {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return Json::Null };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let side = code.size() + 2 * QUIET_ZONE;
    Json::object(vec![
        ("viewBox", Json::Text(format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"))),
        ("path", Json::Text(dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect())),
    ])
}
