//! The letters that have keys.

/// Keys come in whole sets, so that their presence does not spell out the word.
pub(super) struct KeySet {
    pub(super) rows: &'static [&'static str],
    /// The alphabet that this set is or adds to, as an index into [`SETS`].
    pub(super) alphabet: usize,
}

pub(super) const SETS: [KeySet; 8] = [
    KeySet { rows: &["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"], alphabet: 0 },
    KeySet { rows: &["ßÆØŒÐÞŁ"], alphabet: 0 },
    KeySet { rows: &["ĦŊƏƐƆŦƁƊƘƳ"], alphabet: 0 },
    KeySet { rows: &["ΑΒΓΔΕΖΗΘ", "ΙΚΛΜΝΞΟΠ", "ΡΣΤΥΦΧΨΩ"], alphabet: 3 },
    KeySet {
        rows: &["АБВГДЕЁЖЗИЙ", "КЛМНОПРСТУФ", "ХЦЧШЩЪЫЬЭЮЯ"], alphabet: 4
    },
    KeySet { rows: &["ҐЄІЇЎ"], alphabet: 4 },
    KeySet { rows: &["ЂЈЉЊЋЏЃЌЅ"], alphabet: 4 },
    KeySet { rows: &["ӘҒҚҢӨҰҮҺ"], alphabet: 4 },
];

/// The bit of the set that has this key, or 0.
pub(super) fn set_of(letter: char) -> u8 {
    let holds = |set: &KeySet| set.rows.iter().any(|row| row.chars().any(|key| key == letter));
    SETS.iter().position(holds).map_or(0, |index| 1 << index)
}
