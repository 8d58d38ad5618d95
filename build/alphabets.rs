//! Gathers each language's `alphabet.txt`. A field is an array of its own, so that a page carries only
//! the fields that it uses.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

const FIELDS: [&str; 4] = ["name", "keys", "accents", "pairs"];
const REQUIRED: [&str; 2] = ["name", "keys"];

pub fn write(languages: &[PathBuf], out: &Path) -> Result<(), Box<dyn Error>> {
    let mut alphabets = Vec::new();
    for file in languages.iter().map(|folder| folder.join("alphabet.txt")) {
        let fields = fs::read_to_string(&file).map_err(Into::into).and_then(|text| fields(&text));
        alphabets.push(fields.map_err(|error| format!("{}: {error}", file.display()))?);
    }
    let codes = Vec::from_iter(languages.iter().filter_map(|folder| folder.file_name()));
    let mut code = format!("pub static CODE: &[&str] = &{codes:?};\n");
    for (index, field) in FIELDS.iter().enumerate() {
        let values = Vec::from_iter(alphabets.iter().map(|alphabet| &alphabet[index]));
        writeln!(code, "pub static {}: &[&str] = &{values:?};", field.to_uppercase())?;
    }
    Ok(fs::write(out.join("alphabets.rs"), code)?)
}

fn fields(text: &str) -> Result<[String; FIELDS.len()], Box<dyn Error>> {
    let mut values = FIELDS.map(|_| String::new());
    for line in text.trim_start_matches('\u{feff}').lines().filter(|it| !it.trim().is_empty()) {
        let (name, value) = line.split_once(':').unwrap_or((line, ""));
        let index = FIELDS.iter().position(|field| *field == name.trim());
        values[index.ok_or(format!("“{name}” is none of {FIELDS:?}"))?] = value.trim().into();
    }
    match FIELDS.iter().zip(&values).find(|(name, it)| REQUIRED.contains(name) && it.is_empty()) {
        Some((name, _)) => Err(format!("it has no {name}").into()),
        None => Ok(values),
    }
}
