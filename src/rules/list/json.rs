//! A list that was published as JSON, as text with tabs.

use serde_json::Value;

use super::rows::{MOST_COLUMNS, tab_line};

/// It takes an array of words, of rows or of objects; an object of words and clues; or an object of
/// such lists by name.
pub(super) fn as_text(text: &str) -> Option<String> {
    let json =
        serde_json::from_str(Some(text.trim()).filter(|it| it.starts_with(['[', '{']))?).ok()?;
    let mut lines = Vec::new();
    add(&json, &mut lines);
    Some(lines.join("\n"))
}

fn add(json: &Value, lines: &mut Vec<String>) {
    match json {
        Value::Array(items) => {
            let keys = match items.first() {
                Some(Value::Object(fields)) => {
                    Vec::from_iter(fields.keys().take(MOST_COLUMNS).cloned())
                }
                _ => Vec::new(),
            };
            lines.extend((!keys.is_empty()).then(|| tab_line(&keys)));
            lines.extend(items.iter().map(|item| match item {
                Value::Object(_) => {
                    tab_line(&Vec::from_iter(keys.iter().map(|key| cell(&item[key]))))
                }
                Value::Array(cells) => tab_line(&Vec::from_iter(cells.iter().map(cell))),
                word => tab_line(&[cell(word)]),
            }));
        }
        Value::Object(fields) => {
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
fn is_list(json: &Value) -> bool {
    match json {
        Value::Array(items) => items.len() > 3 || items.iter().any(|it| !it.is_string()),
        Value::Object(fields) => fields.len() > 2,
        _ => false,
    }
}

fn cell(json: &Value) -> String {
    match json {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => Vec::from_iter(items.iter().map(cell)).join(", "),
        Value::Object(fields) => fields.values().next().map(cell).unwrap_or_default(),
        Value::Null | Value::Bool(_) => String::new(),
    }
}
