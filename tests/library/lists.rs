use std::fs;

use crate::rules::list::{self, ListError, MAX_BYTES, ReadError};
use crate::rules::word::Letter;
use crate::text as say;
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::support::seeded;

const WORDS: &str = "apple|ice cream|flip-flop|péremption|o'clock";
const CLUES: &str = "apple=a fruit|ice cream=cold, sweet|flip-flop=beach shoe|péremption=French for expiry|o'clock=on the hour";

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn entries(bytes: impl AsRef<[u8]>) -> String {
    let entries = list::read(bytes.as_ref()).unwrap().entries;
    let lines = entries.iter().map(|entry| format!("{}={}", entry.secret().as_str(), entry.clue()));
    lines.map(|line| line.trim_end_matches('=').to_owned()).collect::<Vec<_>>().join("|")
}

fn notes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    say::list::notes(&list::read(bytes.as_ref()).unwrap().notes)
}

/// The ways in which Windows, a Mac or a spreadsheet saves the same text.
fn saved_again(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for ending in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        for text in [&text, &marked] {
            files.push(text.clone().into_bytes());
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        files.push(text.nfd().collect::<String>().into_bytes());
        let curly = text.replace('\'', "’");
        files.extend(
            [encoding_rs::WINDOWS_1252, encoding_rs::MACINTOSH]
                .map(|old| old.encode(&curly).0.into_owned()),
        );
    }
    files
}

#[test]
fn every_sample_reads_the_same_however_it_is_saved_again() {
    let with_clues = ["clues.csv", "numbered.txt", "spreadsheet.csv", "windows-1252.csv"]
        .map(|name| (name, CLUES));
    for (name, expected) in
        with_clues.into_iter().chain([("plain.txt", WORDS), ("one-line.txt", WORDS)])
    {
        assert_eq!(entries(sample(name)), expected, "{name}");
        for file in saved_again(&list::read(&sample(name)).unwrap().text) {
            assert_eq!(entries(&file), expected, "{name} as {}", file.escape_ascii());
        }
    }
    assert_eq!(list::read(&sample("spreadsheet.csv")).unwrap().title, "Week 3 vocabulary");
}

#[test]
fn layouts_that_people_use() {
    for text in [
        "cat\ta pet\ndog\tloyal, loud",
        "• cat – a pet\n• dog – loyal, loud\n",
        "1) cat: a pet\n2) dog: loyal, loud",
        "1.\tcat\ta pet\n2.\tdog\tloyal, loud",
        "Pets\n- cat - a pet\n\n\n- dog - loyal, loud",
        "cat, a pet\ndog - loyal, loud",
        "cat, \"a pet\"\n“dog”, \"loyal, loud\"",
        "word,clue\ncat,a pet\ndog,loyal, loud",
        "Clue;Word\na pet;cat\nloyal, loud;dog",
        "No,Term,Definition,Unit\n1,cat,a pet,3\n2,dog,\"loyal, loud\",3",
        "1,cat,a pet\n2,dog,\"loyal, loud\"",
        ",cat,a pet,,\n,,,,\n,dog,\"loyal, loud\",,",
        "sep=;\ncat;a pet\ndog;loyal, loud",
        "Pets, week 3\nExported today\n\nword,clue\ncat,a pet\ndog,\"loyal,\nloud\"",
        "cat - a pet; dog - loyal, loud",
        "cat- a pet\ndog -loyal, loud",
        "cat– a pet; dog — loyal, loud",
        "1 cat - a pet\n2 dog - loyal, loud",
        "a) cat (a pet)\nb) dog (loyal, loud) ",
        "CAT\u{a0}- a pet\ndog - loyal, loud\nCat - again",
    ] {
        assert_eq!(entries(text), "cat=a pet|dog=loyal, loud", "{text:?}");
    }
    for text in [
        "cat, dog",
        "cat;dog;",
        "Word\ncat\ndog",
        "Pets:\ncat\ndog",
        "# pets\ncat\ndog",
        "1. cat, 2. dog",
        "cat\n\ndog\n\n",
    ] {
        assert_eq!(entries(text), "cat|dog", "{text:?}");
    }
    assert_eq!(entries("cat\nword\n3d printer\nk-9"), "cat|word|3d printer|k-9");
    assert_eq!(entries("7 seas\n101 dalmatians"), "7 seas|101 dalmatians");
    assert_eq!(entries("(to) run\nhat(s)\nup - (a way)"), "(to) run|hat(s)|up=(a way)");
    assert_eq!(
        entries("word,clue\npre- or post-war,an era\ncat,a pet"),
        "pre- or post-war=an era|cat=a pet"
    );
    assert_eq!(entries("dog - loyal, loud, hairy"), "dog=loyal, loud, hairy");
}

#[test]
fn nothing_is_dropped_or_guessed_silently() {
    assert_eq!(
        notes(format!("cat\n\n1984\n猫\nCat\n{}\n,a clue", "x".repeat(61))),
        [
            "Line 3: “1984” was left out: it has no letter to guess.",
            "Line 4: “猫” was left out: there is no key for “猫”.",
            "Line 5: “cat” is already on line 1, and is kept once.",
            "Line 6: “xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…” was left out: it is over 60 characters.",
            "Line 7: left out: it has no word.",
        ]
    );
    assert_eq!(
        notes(sample("windows-1252.csv")),
        [
            "Line 1: taken as a header.",
            "Line 5: not UTF-8, so read as Windows-1252. Check the accents."
        ]
    );
    for (text, note) in [
        ("cat, a pet", "a word and its clue"),
        ("cat, dog", "2 words"),
        ("cat dog cow", "one phrase"),
        ("word,clue,unit\ncat,pet,3", "columns other"),
    ] {
        assert!(notes(text).concat().contains(note), "{text}");
    }
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let too_many: String = (0..1001).map(|number| format!("word {number}\n")).collect();
    for (bytes, error) in [
        (&b"PK\x03\x04\x14\0"[..], ReadError::Document),
        (b"{\\rtf1 cat}", ReadError::Document),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ReadError::Binary),
        (&encoding_rs::WINDOWS_1251.encode("кошка\nсобака").0, ReadError::UnknownEncoding),
        (b"cat,a pet\ndog,\"loyal\ncow,large", ReadError::UnclosedQuote(2)),
        (b"cat, dog, cow\npig, hen, fox", ReadError::Ambiguous(1)),
        (too_many.as_bytes(), ReadError::List(ListError::TooManyEntries)),
        (&vec![b'a'; MAX_BYTES + 1], ReadError::TooLarge),
    ] {
        assert_eq!(list::read(bytes).err(), Some(error));
    }
}

#[test]
fn every_letter_with_a_key_reads_the_same_decomposed() {
    for letter in ('a'..'\u{2000}').filter(|&c| Letter::new(c).is_some() && c.is_lowercase()) {
        let text = format!("a{letter}a");
        assert_eq!(entries(text.nfd().collect::<String>()), text.nfc().collect::<String>());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_list_reads_back_in_any_layout(
        list in prop::collection::btree_map("k[a-zé]{2,8}([ '-][a-z]{2,6})?", "[a-z]{2,6}( [a-z]{1,6}){0,3}", 2..12),
        separator in prop::sample::select(&[",", ";", "\t", " - ", ", "]),
        marker in prop::sample::select(&["", "7. ", "- ", "* "]),
        quote in prop::sample::select(&["", "\""]),
        gap in prop::sample::select(&["\n", "\n\n", " \r\n"]),
    ) {
        let text: String = list.iter().map(|(word, clue)| format!("{marker}{quote}{word}{quote}{separator}{quote}{clue}{quote}{gap}")).collect();
        let expected: Vec<_> = list.iter().map(|(word, clue)| format!("{word}={clue}")).collect();
        prop_assert_eq!(entries(text), expected.join("|"));
    }
}

#[test]
fn a_header_with_nothing_below_it_is_no_word() {
    assert_eq!(entries("word,clue\n"), "");
    assert_eq!(entries("word"), "word");
}

#[test]
fn an_invisible_character_is_named_by_its_number() {
    for (invisible, name) in
        [('\u{200d}', "U+200D"), ('\u{202e}', "U+202E"), ('\u{fe0f}', "U+FE0F")]
    {
        let file = format!("owl\nf{invisible}ox\n{invisible}\nhen");
        let notes =
            crate::text::list::notes(&crate::rules::list::read(file.as_bytes()).unwrap().notes);
        assert!(notes[0].ends_with(&format!("an invisible character ({name}).")), "{notes:?}");
        assert_eq!(notes[1], "Line 3: left out: it has no word.");
    }
}
