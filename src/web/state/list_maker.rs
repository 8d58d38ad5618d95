//! The list being made on /create, and the `lists` module's latest reading of it.

use decrypt::json::Json;
use decrypt::word::Rules;
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::web::browser::worker::Module;
use crate::web::browser::{page, storage};

const NOT_LOADED: &str = "The list reader could not be loaded. Check your connection and reload.";

#[derive(Clone, Copy)]
pub struct ListMaker {
    pub words: RwSignal<String>,
    pub title: RwSignal<String>,
    pub lives: RwSignal<String>,
    /// An opened file stands in for the typed words until they are edited.
    file: RwSignal<Option<Vec<u8>>>,
    /// See `prepare` in `modules/lists`.
    answer: RwSignal<Json>,
}

impl ListMaker {
    pub fn new() -> Self {
        let lives = Some(storage::draft("lives")).filter(|lives| !lives.is_empty());
        let maker = Self {
            words: RwSignal::new(storage::draft("words")),
            title: RwSignal::new(storage::draft("title")),
            lives: RwSignal::new(lives.unwrap_or_else(|| Rules::HANGMAN.attempts().to_string())),
            file: RwSignal::new(None),
            answer: RwSignal::new(Json::Null),
        };
        // Only the last of several calls in flight is about what is on screen now.
        let in_flight = RwSignal::new(0);
        let on_answer = move |answer| {
            *in_flight.write() -= 1;
            if in_flight.get() <= 0 {
                maker.receive(answer);
            }
        };
        let module = Module::start("lists", Box::new(on_answer));
        Effect::new(move || {
            let bytes = maker.file.get().unwrap_or_else(|| maker.words.get().into_bytes());
            let (title, lives) = (maker.title.get(), maker.lives.get());
            storage::keep_draft("title", &title);
            storage::keep_draft("lives", &lives);
            let Some(module) = &module else { return maker.receive(None) };
            let lives = lives.parse::<u8>().unwrap_or(0);
            *in_flight.write() += 1;
            module.call("prepare", &[Uint8Array::from(&bytes[..]).into(), title.into(), lives.into(), page::site_url().into()]);
        });
        maker
    }

    pub fn type_words(self, text: String) {
        self.file.set(None);
        self.show_words(text);
    }

    pub fn open_file(self, bytes: Vec<u8>) {
        self.file.set(Some(bytes));
    }

    pub fn is_blank(self) -> bool {
        self.words.read().is_empty() && self.file.read().is_none()
    }

    /// A field of the latest answer.
    pub fn field(self, name: &str) -> Json {
        self.answer.read().get(name).clone()
    }

    pub fn text(self, name: &str) -> String {
        self.field(name).as_text().unwrap_or_default().to_owned()
    }

    pub fn items(self, name: &str) -> Vec<Json> {
        if let Json::List(items) = self.field(name) { items } else { Vec::new() }
    }

    fn receive(self, answer: Option<JsValue>) {
        let answer = answer.and_then(|answer| Json::parse(&answer.as_string()?));
        let answer = answer.unwrap_or_else(|| Json::object(vec![("error", Json::text(NOT_LOADED))]));
        // A file that could be read goes into the text area, to be corrected there.
        if let Some(text) = answer.get("text").as_text().filter(|_| self.file.read().is_some()) {
            self.show_words(text.to_owned());
        }
        self.answer.set(answer);
    }

    fn show_words(self, text: String) {
        storage::keep_draft("words", &text);
        self.words.set(text);
    }
}
