//! Gathers each language's words, and works out which levels deal each.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::language::{Language, Result};

const WORD_LENGTH: usize = 5;

/// Each language's files of words by their paths.
pub fn write(languages: &[Language], out: &Path) -> Result<()> {
    let files = languages.iter().map(files).collect::<Result<Vec<_>>>()?;
    let tables = Vec::from_iter(files.iter().map(|files| format!("&{files:?}")));
    Ok(fs::write(out.join("word_files.rs"), format!("&[{}]", tables.join(",")))?)
}

fn files(language: &Language) -> Result<Vec<(String, String)>> {
    let categories = language.names_in("categories", ".txt")?;
    let categories = categories.iter().map(|name| format!("categories/{name}.txt"));
    let words = ["common", "familiar", "meanings"].map(|name| format!("words/{name}.txt"));
    let mut files = vec![
        ("lexicon.txt".into(), dealt(language)?),
        ("schedule.txt".into(), generated(language, "daily")?.join("\n")),
    ];
    for file in categories.chain(words) {
        files.push((file.clone(), language.lines(&file)?.join("\n")));
    }
    Ok(files)
}

/// `cargo xtask words` writes these, so a new language has none at first.
fn generated(language: &Language, name: &str) -> Result<Vec<String>> {
    let file = format!("words/{name}.txt");
    if language.has(&file) { language.lines(&file) } else { Ok(Vec::new()) }
}

/// Every word once, followed by a digit that has a bit for each level that deals it.
fn dealt(language: &Language) -> Result<String> {
    let held_back =
        ["easy", "medium", "hard"].map(|level| generated(language, &format!("held-back/{level}")));
    let held_back = held_back.into_iter().collect::<Result<Vec<_>>>()?;
    let mut dealt = BTreeMap::new();
    for (file, first_level) in [("words/common.txt", 0), ("words/familiar.txt", 1)] {
        for word in language.lines(file)? {
            if word.chars().count() != WORD_LENGTH || !word.chars().all(char::is_lowercase) {
                return Err(format!(
                    "{}/{file}: “{word}” is not five small letters",
                    language.code
                )
                .into());
            }
            let is_fair = |level: &usize| !held_back[*level].contains(&word);
            let levels: u8 = (first_level..3).filter(is_fair).map(|level| 1 << level).sum();
            dealt.insert(word, levels);
        }
    }
    Ok(dealt.iter().map(|(word, levels)| format!("{word}{levels}\n")).collect())
}
