//! Finds the words that each level must hold back for its deal to be fair.

use std::fs;

use anyhow::Result;
use decrypt::Outcome;
use decrypt::tooling::{candidates, solve};
use decrypt::word::{Level, Round, Rules, Secret};

pub fn run() -> Result<()> {
    for level in Level::ALL {
        let mut dealt = candidates(level);
        let mut held_back = Vec::new();
        // Holding words back changes how the solver plays the rest, so repeat until it wins all.
        while let lost @ [_, ..] = &lost_words(&dealt, level)[..] {
            dealt.retain(|word| !lost.contains(word));
            held_back.extend(lost.iter().map(|word| format!("{word}\n")));
        }
        held_back.sort();
        let file = format!("data/words/held-back/{}.txt", level.name().to_lowercase());
        fs::write(crate::root().join(file), held_back.concat())?;
        println!(
            "{} deals {} words and holds back {}.",
            level.name(),
            dealt.len(),
            held_back.len()
        );
    }
    Ok(())
}

fn lost_words<'a>(words: &[&'a str], level: Level) -> Vec<&'a str> {
    let is_won = |word: &str| {
        let round = Secret::new(word).map(|secret| Round::new(secret, Rules::decrypt(level)));
        round.is_ok_and(|round| solve(&round, words).outcome() == Some(Outcome::Won))
    };
    words.iter().copied().filter(|word| !is_won(word)).collect()
}
