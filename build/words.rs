//! Works out which levels deal each word, so that the game carries every word once.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

pub fn write(folder: &Path, out: &Path) -> io::Result<()> {
    let read = |name: &str| fs::read_to_string(folder.join(format!("{name}.txt")));
    let (common, familiar) = (read("common")?, read("familiar")?);
    // For each level, the words that the solver cannot win there. `cargo xtask words` writes them.
    let held_back = [read("held-back/easy")?, read("held-back/medium")?, read("held-back/hard")?];
    let mut dealt = BTreeMap::new();
    for (words, first_level) in [(&common, 0), (&familiar, 1)] {
        for word in words.split_whitespace() {
            if word.len() != 5 {
                return Err(io::Error::other(format!("{word} is not five letters from a to z")));
            }
            let is_fair =
                |level: &usize| !held_back[*level].split_whitespace().any(|it| it == word);
            let levels: u8 = (first_level..3).filter(is_fair).map(|level| 1 << level).sum();
            dealt.insert(word, levels);
        }
    }
    // Each word leaves out the start that it shares with the one before, which gzips a third smaller.
    let (mut text, mut last) = (String::new(), "");
    for (word, levels) in dealt {
        let shared = last.bytes().zip(word.bytes()).take_while(|(one, other)| one == other).count();
        (text, last) = (text + &format!("{}{levels}", &word[shared..]), word);
    }
    fs::write(out.join("dealt.txt"), text)
}
