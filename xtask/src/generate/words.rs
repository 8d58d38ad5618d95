//! Finds the words that each level must hold back for its deal to be fair, and schedules a new
//! language's dailies.

use std::fs;

use anyhow::{Result, ensure};
use decrypt::tooling::{Language, Level, SCHEDULE, candidates, shuffle, word_file};

use crate::languages::lost_words;

const SCHEDULE_SEED: u64 = 2026;

pub fn run() -> Result<()> {
    for language in Language::whole() {
        let folder = crate::root().join("data/languages").join(language.code()).join("words");
        ensure!(folder.is_dir(), "{} is missing: move that language there", folder.display());
        fs::create_dir_all(folder.join("held-back"))?;
        for level in Level::ALL {
            let (mut dealt, mut held_back) = (candidates(language, level), Vec::new());
            // Holding words back changes how the solver plays the rest, so repeat until it wins all.
            while let lost @ [_, ..] = &lost_words(&dealt, language, level)[..] {
                dealt.retain(|word| !lost.contains(word));
                held_back.extend(lost);
            }
            held_back.sort();
            let name = level.key();
            fs::write(folder.join(format!("held-back/{name}.txt")), as_lines(&held_back))?;
            println!(
                "{}: {name} deals {} words and holds back {}.",
                language.code(),
                dealt.len(),
                held_back.len()
            );
            // A schedule is written once: any change would move every later daily.
            if level == Level::Medium && word_file(language, SCHEDULE).is_empty() {
                shuffle(&mut dealt, SCHEDULE_SEED);
                fs::write(folder.join("daily.txt"), as_lines(&dealt))?;
            }
        }
    }
    Ok(())
}

fn as_lines(words: &[&str]) -> String {
    words.iter().map(|word| format!("{word}\n")).collect()
}
