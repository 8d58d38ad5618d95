//! The page's one modal dialog.

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::page;

fn find() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

pub fn open() {
    find().inspect(|dialog| _ = dialog.show_modal());
}

pub fn close() {
    find().inspect(|dialog| dialog.close());
}
