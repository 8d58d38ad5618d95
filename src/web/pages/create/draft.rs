//! What is in the form, kept over a reload.

use serde::{Deserialize, Serialize};

use crate::play::save::{stored_as, to_value};
use crate::rules::link::Puzzle;
use crate::rules::list::{Choices, Columns, List, Separator, Setup, write};
use crate::rules::word::Rules;
use crate::web::browser::storage;
use crate::web::games::shared::{fragment_of, list_in};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub words: String,
    pub title: String,
    pub lives: String,
    #[serde(flatten)]
    pub choices: Choices,
    /// Its language is guessed, unless `has_language`.
    #[serde(default)]
    pub setup: Setup,
    #[serde(default)]
    pub has_language: bool,
    /// The link of the edition that it was begun from.
    #[serde(default)]
    pub base: String,
}

#[derive(Serialize, Deserialize)]
struct StoredChoices {
    separator: Option<String>,
    header: Option<bool>,
    columns: Option<String>,
}

stored_as!(
    Choices,
    StoredChoices,
    |it| StoredChoices {
        separator: it.separator.map(Separator::key),
        header: it.has_header,
        columns: it.columns.map(Columns::key),
    },
    |it| Some(Choices {
        separator: it.separator.as_deref().and_then(Separator::named),
        has_header: it.header,
        columns: it.columns.as_deref().and_then(Columns::named),
    })
);
stored_as!(Setup, String, |it| it.describe(), |it| Some(Setup::described(&it).unwrap_or_default()));

impl Draft {
    /// The form for editing a list, or a blank one.
    pub fn of(list: Option<&List>) -> Self {
        let (words, choices) = list.map(write::to_edit).unwrap_or_default();
        let lives = list.map_or(Rules::HANGMAN.attempts(), List::lives).to_string();
        let (title, setup) = list.map(|it| (it.title().into(), it.setup())).unwrap_or_default();
        // A list from before ids may have had no language because it could not state one.
        let has_language =
            setup.language.is_some() || list.is_some_and(|it| it.edition().at.is_known());
        let base = list.map(fragment_of).unwrap_or_default();
        Self { words, title, lives, choices, setup, has_language, base }
    }

    /// The changes that were left unsaved, and the list that they change. If the list has had other
    /// words since, that is the edition they were begun from, so that saving loses neither.
    pub fn unsaved(list: Option<&List>) -> Option<(Self, Option<List>)> {
        let draft: Self = serde_json::from_str(&storage::draft(&key(list))).ok()?;
        let begun_from = list_in(&format!("#{}", draft.base)).ok();
        let unchanged = Self { base: draft.base.clone(), ..Self::of(begun_from.as_ref().or(list)) };
        let overtaken = begun_from.filter(|old| list.is_some_and(|new| is_reworded(old, new)));
        (draft != unchanged).then(|| (draft, overtaken.or(list.cloned())))
    }

    pub fn store(&self, list: Option<&List>) {
        storage::keep_draft(&key(list), &to_value(self).to_string());
    }

    pub fn forget(list: Option<&List>) {
        storage::keep_draft(&key(list), "");
    }
}

pub fn is_reworded(old: &List, new: &List) -> bool {
    (old.title(), old.entries()) != (new.title(), new.entries())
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
