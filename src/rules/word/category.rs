//! Hangman's categories. Their words are files that each front end loads its own way.

/// A built-in list for Hangman.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Category(usize);

const NAMES: [&str; 10] = [
    "Animals",
    "Body",
    "Countries",
    "Food",
    "Home",
    "Jobs",
    "Music",
    "Nature",
    "Sports",
    "Transport",
];

impl Category {
    pub(crate) const COUNT: usize = NAMES.len();

    /// Every category, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The category of this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|category| category.name().eq_ignore_ascii_case(name))
    }

    /// Its name as players see it.
    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    /// Its file under `data/categories/`, which has an entry a line.
    pub fn file_name(self) -> String {
        self.name().to_ascii_lowercase() + ".txt"
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }
}
