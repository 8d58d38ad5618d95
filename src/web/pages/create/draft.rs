//! What is in the form, kept over a reload.

use crate::json::Json;
use crate::rules::link::Puzzle;
use crate::rules::list::{Choices, Columns, List, Separator, Setup, write};
use crate::rules::word::Rules;
use crate::web::browser::storage;

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    pub words: String,
    pub title: String,
    pub lives: String,
    pub choices: Choices,
    /// Its language is guessed, unless `has_language`.
    pub setup: Setup,
    pub has_language: bool,
}

impl Draft {
    /// The form for editing a list, or a blank one.
    pub fn of(list: Option<&List>) -> Self {
        let (words, choices) = list.map(write::to_edit).unwrap_or_default();
        let lives = list.map_or(Rules::HANGMAN.attempts(), List::lives).to_string();
        let (title, setup) = list.map(|it| (it.title().into(), it.setup())).unwrap_or_default();
        // A list from before ids may have had no language because it could not state one.
        let has_language =
            setup.language.is_some() || list.is_some_and(|it| it.edition().at.is_known());
        Self { words, title, lives, choices, setup, has_language }
    }

    /// The same, as it was left.
    pub fn stored(list: Option<&List>) -> Option<Self> {
        let json = Json::parse(&storage::draft(&key(list)))?;
        let text = |name| json.get(name).as_text();
        let choices = Choices {
            separator: text("separator").and_then(Separator::named),
            has_header: json.get("header").as_bool(),
            columns: text("columns").and_then(Columns::named),
        };
        Some(Self {
            words: text("words")?.into(),
            title: text("title")?.into(),
            lives: text("lives")?.into(),
            choices,
            setup: text("setup").and_then(Setup::described).unwrap_or_default(),
            has_language: json.get("hasLanguage").as_bool() == Some(true),
        })
    }

    pub fn store(&self, list: Option<&List>) {
        let Choices { separator, has_header, columns } = self.choices;
        let json = Json::object(vec![
            ("words", Json::text(&self.words)),
            ("title", Json::text(&self.title)),
            ("lives", Json::text(&self.lives)),
            ("separator", separator.map_or(Json::Null, |it| Json::Text(it.key()))),
            ("header", has_header.map_or(Json::Null, Json::Bool)),
            ("columns", columns.map_or(Json::Null, |it| Json::Text(it.key()))),
            ("setup", Json::Text(self.setup.describe())),
            ("hasLanguage", Json::Bool(self.has_language)),
        ]);
        storage::keep_draft(&key(list), &json.to_string());
    }

    pub fn forget(list: Option<&List>) {
        storage::keep_draft(&key(list), "");
    }
}

/// Each list has a draft of its own, so editing one never replaces what was typed for another.
fn key(list: Option<&List>) -> String {
    match list {
        None => "list".into(),
        Some(list) if list.edition().at.is_known() => format!("list.{}", list.edition().list),
        // Where a list from before ids has always had it.
        Some(list) => {
            format!("list.{}", Puzzle::List(list.clone().with_setup(Setup::default())).id().0)
        }
    }
}
