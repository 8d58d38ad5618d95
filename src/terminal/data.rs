//! The files that the site fetches on demand. The program carries them, to play anywhere.

use crate::rules::word::{Category, lines};

pub const MEANINGS: &str = include_str!("../../data/words/meanings.txt");

macro_rules! category_files {
    ($($file:literal),*) => { [$(($file, include_str!(concat!("../../data/categories/", $file)))),*] };
}

pub fn entries(category: Category) -> Vec<&'static str> {
    let files = category_files![
        "animals.txt",
        "body.txt",
        "countries.txt",
        "food.txt",
        "home.txt",
        "jobs.txt",
        "music.txt",
        "nature.txt",
        "sports.txt",
        "transport.txt"
    ];
    let found = files.into_iter().find(|(name, _)| category.file().ends_with(name));
    lines(found.map_or("", |(_, text)| text))
}

#[test]
fn every_category_is_carried() {
    assert!(Category::ALL.into_iter().all(|category| entries(category).len() >= 60));
}
