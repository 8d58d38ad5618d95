//! A list that was published as JSON, as text with tabs.

use super::rows::{MOST_COLUMNS, tab_line};
use crate::json::Json;

/// It takes an array of words, of rows or of objects; an object of words and clues; or an object of
/// such lists by name.
pub(super) fn as_text(text: &str) -> Option<String> {
    let json = Json::parse(Some(text.trim()).filter(|it| it.starts_with(['[', '{']))?)?;
    let mut lines = Vec::new();
    add(&json, &mut lines);
    Some(lines.join("\n"))
}

fn add(json: &Json, lines: &mut Vec<String>) {
    match json {
        Json::List(items) => {
            let keys = match items.first() {
                Some(Json::Object(fields)) => {
                    Vec::from_iter(fields.iter().map(|it| it.0.clone()).take(MOST_COLUMNS))
                }
                _ => Vec::new(),
            };
            lines.extend((!keys.is_empty()).then(|| tab_line(&keys)));
            lines.extend(items.iter().map(|item| match item {
                Json::Object(_) => {
                    tab_line(&Vec::from_iter(keys.iter().map(|key| cell(item.get(key)))))
                }
                Json::List(cells) => tab_line(&Vec::from_iter(cells.iter().map(cell))),
                word => tab_line(&[cell(word)]),
            }));
        }
        Json::Object(fields) => {
            let has_lists = fields.iter().any(|(_, value)| is_list(value));
            for (name, value) in fields {
                if is_list(value) {
                    lines.push(format!("# {}", super::plain_line(name)));
                    add(value, lines);
                } else if !has_lists {
                    lines.push(tab_line(&[name.clone(), cell(value)]));
                }
            }
        }
        _ => {}
    }
}

/// A few items under a name are a word's meanings, and more are a list.
fn is_list(json: &Json) -> bool {
    match json {
        Json::List(items) => items.len() > 3 || items.iter().any(|it| it.as_text().is_none()),
        Json::Object(fields) => fields.len() > 2,
        _ => false,
    }
}

fn cell(json: &Json) -> String {
    match json {
        Json::Text(text) | Json::Number(text) => text.clone(),
        Json::List(items) => Vec::from_iter(items.iter().map(cell)).join(", "),
        Json::Object(fields) => fields.first().map(|(_, value)| cell(value)).unwrap_or_default(),
        Json::Null | Json::Bool(_) => String::new(),
    }
}
