//! Checks each language's words. The build has checked its alphabet and its sentences already.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use decrypt::tooling::{
    Language, Level, MEANINGS, Outcome, Rules, SCHEDULE, candidates, category_files, meaning,
    round, solve, word_file, words,
};

const LEAST_WORDS: usize = 700;
const LEAST_AT_A_LEVEL: usize = 500;
const LEAST_IN_A_CATEGORY: usize = 60;
const LONGEST_MEANING: usize = 55;

pub fn check() -> Result<()> {
    let mut faults = Vec::new();
    for language in Language::whole() {
        let own = [in_words(language), in_deals(language), in_categories(language)].concat();
        println!(
            "{}: {} words, {} faults",
            language.code(),
            candidates(language, Level::Hard).len(),
            own.len()
        );
        faults
            .extend(own.iter().map(|fault| format!("data/languages/{}/{fault}", language.code())));
    }
    if faults.is_empty() { Ok(()) } else { bail!("mend these:\n{}", faults.join("\n")) }
}

/// Those of `words` that the solver does not win at a level.
pub fn lost_words<'a>(words: &[&'a str], language: Language, level: Level) -> Vec<&'a str> {
    let is_won = |word: &str| {
        round(word, language, Rules::decrypt(level))
            .is_some_and(|it| solve(&it, words).outcome() == Some(Outcome::Won))
    };
    words.iter().copied().filter(|word| !is_won(word)).collect()
}

fn in_words(language: Language) -> Vec<String> {
    let all = candidates(language, Level::Hard);
    let mut faults = in_list("words", &all, LEAST_WORDS, language);
    for word in all {
        let length = meaning(word_file(language, MEANINGS), word).map(|it| it.chars().count());
        if !length.is_some_and(|length| (1..=LONGEST_MEANING).contains(&length)) {
            faults.push(format!("{MEANINGS}: “{word}” needs a tab and a meaning of {LONGEST_MEANING} characters at most"));
        }
        if round(word, language, Rules::HANGMAN)
            .is_some_and(|it| it.tiles().len() != Level::WORD_LENGTH)
        {
            faults.push(format!("words: “{word}” takes more than five keys"));
        }
    }
    faults
}

fn in_deals(language: Language) -> Vec<String> {
    let mut faults = Vec::new();
    for level in Level::ALL {
        let (dealt, name) = (words(language, level), level.key());
        if dealt.len() < LEAST_AT_A_LEVEL {
            faults.push(format!(
                "words: {name} deals {} words, and needs {LEAST_AT_A_LEVEL}",
                dealt.len()
            ));
        }
        if let Some(word) = lost_words(&dealt, language, level).first() {
            faults
                .push(format!("words: “{word}” cannot be won on {name}; run `cargo xtask words`"));
        }
    }
    let dealt = BTreeSet::from_iter(words(language, Level::Medium));
    let schedule = Vec::from_iter(word_file(language, SCHEDULE).lines());
    let undealt = schedule.iter().filter(|word| !dealt.contains(*word));
    faults.extend(
        undealt.map(|word| format!("words/daily.txt: “{word}” must stay among Medium's words")),
    );
    [faults, in_list("words/daily.txt", &schedule, LEAST_WORDS, language)].concat()
}

fn in_categories(language: Language) -> Vec<String> {
    let in_category = |file: &String| {
        in_list(
            file,
            &Vec::from_iter(word_file(language, file).lines()),
            LEAST_IN_A_CATEGORY,
            language,
        )
    };
    category_files().iter().flat_map(in_category).collect()
}

/// Any list needs enough entries, each of which the keys can type and can tell from the others.
fn in_list(name: &str, entries: &[&str], least: usize, language: Language) -> Vec<String> {
    let (mut faults, mut by_keys) = (Vec::new(), BTreeMap::new());
    if entries.len() < least {
        faults.push(format!("{name}: it has {} entries, and needs {least}", entries.len()));
    }
    for entry in entries {
        let Some(rules) = round(entry, language, Rules::HANGMAN).map(|round| round.rules()) else {
            faults.push(format!("{name}: “{entry}” has a character with no key"));
            continue;
        };
        let keys = format!(
            "{:?}",
            Vec::from_iter(entry.chars().map(|it| rules.read(&it.to_string()).ok()))
        );
        faults.extend(
            by_keys
                .insert(keys, entry)
                .map(|twin| format!("{name}: “{entry}” is typed as “{twin}” is")),
        );
    }
    faults
}

#[test]
fn a_lists_faults_are_named() {
    let faults = in_list("a", &["café", "cafe", "кафе"], 4, Language::default());
    let expected = [
        "a: it has 3 entries, and needs 4",
        "a: “cafe” is typed as “café” is",
        "a: “кафе” has a character with no key",
    ];
    assert_eq!(faults, expected);
}
