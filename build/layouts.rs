//! Arranges a language's keys in each layout, in the order of `Layout::ALL`.

/// The most keys that a row has room for on a small phone.
const WIDEST_ROW: usize = 11;
const LATIN: [&str; 4] = [
    "QWERTYUIOP ASDFGHJKL ZXCVBNM",
    "AZERTYUIOP QSDFGHJKLM WXCVBN",
    "QWERTZUIOP ASDFGHJKL YXCVBNM",
    "PYFGCRL AOEUIDHTNS QJKXBMWVZ",
];

/// With `|` between layouts and a space between rows. A Latin layout leaves any other script as it is.
pub fn all(letters: &str, usual: &str) -> String {
    let is_latin = ('A'..='Z').all(|key| letters.contains(key));
    let latin =
        LATIN.map(|base| if is_latin { with_the_rest(base, letters) } else { usual.into() });
    [usual.into(), latin.join("|"), alphabetical(letters)].join("|")
}

fn with_the_rest(base: &str, letters: &str) -> String {
    let mut rows = Vec::from_iter(base.split(' ').map(String::from));
    for extra in letters.chars().filter(|&own| !base.contains(own)) {
        match rows.iter_mut().rfind(|row| row.chars().count() < WIDEST_ROW) {
            Some(row) => row.push(extra),
            None => rows.push(extra.into()),
        }
    }
    rows.join(" ")
}

fn alphabetical(letters: &str) -> String {
    let letters = Vec::from_iter(letters.chars());
    let rows = letters.len().div_ceil(WIDEST_ROW).max(3);
    Vec::from_iter(letters.chunks(letters.len().div_ceil(rows)).map(String::from_iter)).join(" ")
}
