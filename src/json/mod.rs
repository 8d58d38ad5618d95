//! JSON values, for the save and the contact form.
//!
//! Weighed in the wasm, gzipped, `serde_json` cost 23 kB and `miniserde` 15 kB.
//! The tests hold this one to `serde_json`'s answers.

mod parse;

use std::fmt::{self, Write};

/// Any JSON value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    /// `null`, and what a missing field reads as.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number as written, which spares the wasm all floating-point parsing.
    Number(String),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Json>),
    /// An object, its fields in order.
    Object(Vec<(String, Json)>),
}

impl Json {
    /// An object with these fields.
    pub fn object(fields: Vec<(&str, Json)>) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// An array of these items.
    pub fn list(items: impl IntoIterator<Item = Json>) -> Self {
        Self::List(items.into_iter().collect())
    }

    /// A whole number.
    pub fn number(number: impl Into<i64>) -> Self {
        Self::Number(number.into().to_string())
    }

    /// An array of whole numbers.
    pub fn numbers<T: Copy + Into<i64>>(numbers: &[T]) -> Self {
        Self::list(numbers.iter().map(|&number| Self::number(number)))
    }

    /// A string.
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// The field of this name, or `Null`.
    pub fn get(&self, name: &str) -> &Json {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(key, _)| key == name).map_or(&Self::Null, |(_, value)| value)
    }

    /// The field of this name, added as `Null` if need be. Anything but an object becomes one.
    pub fn entry(&mut self, name: &str) -> &mut Json {
        match self {
            Self::Object(fields) => {
                let found = fields.iter().position(|(key, _)| key == name);
                let index = found.unwrap_or_else(|| {
                    fields.push((name.to_owned(), Self::Null));
                    fields.len() - 1
                });
                &mut fields[index].1
            }
            _ => {
                *self = Self::Object(Vec::new());
                self.entry(name)
            }
        }
    }

    /// Itself, if it is an object or is missing, as either may be asked for its fields.
    pub fn as_fields(&self) -> Option<&Json> {
        matches!(self, Self::Object(_) | Self::Null).then_some(self)
    }

    /// The value, if this is `true` or `false`.
    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    /// The value, if this is a whole number that fits the type.
    pub fn as_number<T: TryFrom<i64>>(&self) -> Option<T> {
        let Self::Number(digits) = self else { return None };
        digits.parse::<i64>().ok()?.try_into().ok()
    }

    /// The items, if this is an array of such numbers.
    pub fn as_numbers<T: TryFrom<i64>>(&self) -> Option<Vec<T>> {
        self.as_list()?.iter().map(Self::as_number).collect()
    }

    /// The value, if this is a string.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The items, if this is an array.
    pub fn as_list(&self) -> Option<&[Json]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The same, for an array that may be left out: null has no items.
    pub(crate) fn as_optional_list(&self) -> Option<&[Json]> {
        if matches!(self, Self::Null) { Some(&[]) } else { self.as_list() }
    }
}

fn write_text(text: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(out, "\\{character}")?,
            ..' ' => write!(out, "\\u{:04x}", u32::from(character))?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Number(digits) => out.write_str(digits),
            Self::Text(text) => write_text(text, out),
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Self::Object(fields) => {
                out.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    out.write_str(comma(index))?;
                    write_text(name, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}
