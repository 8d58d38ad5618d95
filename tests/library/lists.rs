use std::fs;

use crate::rules::Outcome;
use crate::rules::list::{
    self, Choices, Columns, Encoding, Entry, List, ListError, MAX_BYTES, ReadError, Reading,
    Separator, write,
};
use crate::rules::word::{Event, Letter};
use crate::text as say;
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::support::*;

const WORDS: &str = "apple|ice cream|flip-flop|péremption|o'clock";
const CLUES: &str = "apple=a fruit|ice cream=cold, sweet|flip-flop=beach shoe|péremption=French for expiry|o'clock=on the hour";

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    list::read(&list::decode(bytes.as_ref(), None)?.text, Choices::default())
}

pub fn joined(entries: &[Entry]) -> String {
    let lines = entries.iter().map(|entry| format!("{}={}", entry.secret().as_str(), entry.clue()));
    lines.map(|line| line.trim_end_matches('=').to_owned()).collect::<Vec<_>>().join("|")
}

fn entries(bytes: impl AsRef<[u8]>) -> String {
    joined(&read(bytes).unwrap().entries)
}

fn notes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).unwrap().notes.iter().map(say::reading::note).collect()
}

#[test]
fn each_kind_of_list_comes_out_right_with_no_help() {
    let mut wrong = Vec::new();
    for case in include_str!("../fixtures/readings.txt").lines() {
        let Some((text, expected)) = case.rsplit_once(" => ") else { continue };
        let text = text.replace('⏎', "\n").replace('⇥', "\t");
        let (expected, note) =
            expected.split_once(" ⚑").map_or((expected, None), |it| (it.0, Some(it.1.trim())));
        let (found, said) = (entries(&text), notes(&text).join(" "));
        if found != expected
            || note.is_some_and(|note| !said.contains(note) || note.is_empty() != said.is_empty())
        {
            wrong.push(format!("{case}\n    {found} ⚑ {said}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn sections_are_offered_as_lists_of_their_own() {
    let reading = read("Week 1\nowl, fox\nWeek 2\nelk, owl").unwrap();
    let sections = Vec::from_iter(
        reading.sections.iter().map(|(name, section)| format!("{name}: {}", joined(section))),
    );
    assert_eq!(
        (reading.title.as_str(), sections),
        ("", vec!["Week 1: owl|fox".into(), "Week 2: elk|owl".into()])
    );
    assert_eq!(
        read("Week 3\nowl\nfox").map(|it| (it.title, it.sections)),
        Ok(("Week 3".into(), Vec::new()))
    );
}

#[test]
fn one_tap_on_a_note_gives_the_other_reading() {
    for (text, expected) in [
        ("owl fox hen\nelk yak ram", "owl|fox|hen|elk|yak|ram"),
        ("owl hibou\nfox renard\nhen la poule", "owl=hibou|fox=renard|hen=la poule"),
        ("Day 1\nDay off", "Day 1|Day off"),
        ("front,back\nup,down", "front=back|up=down"),
        ("Palabro;Glosa\nowl;búho\nfox;zorro", "owl=búho|fox=zorro"),
        ("glad, happy, merry\nsad, blue, low", "glad=happy, merry|sad=blue, low"),
        ("owl\tfox\then\nelk\tyak\tram", "owl|fox|hen|elk|yak|ram"),
        ("owl, fox\nelk, yak", "owl|fox|elk|yak"),
        ("owl, bird; wise\nfox, dog; sly", "owl=bird; wise|fox=dog; sly"),
    ] {
        let remedy =
            read(text).unwrap().notes.iter().find_map(|note| note.finding.remedy()).expect(text);
        assert_eq!(
            joined(&list::read(text, Choices::default().with(remedy)).unwrap().entries),
            expected
        );
    }
}

#[test]
fn every_guess_can_be_overruled() {
    let told = |text, separator: &str, has_header, columns: &str| {
        let choices = Choices {
            separator: Separator::named(separator),
            has_header,
            columns: Columns::named(columns),
        };
        joined(&list::read(text, choices).unwrap().entries)
    };
    assert_eq!(told("owl;hibou;Eule\nfox;renard;Fuchs", "", None, "3,1"), "Eule=owl|Fuchs=fox");
    assert_eq!(told("owl, hibou, Eule", "", None, "3,2"), "Eule=hibou");
    assert_eq!(told("owl;hibou\nfox;renard", "", Some(true), "2"), "renard");
    assert_eq!(told("owl~a bird, wise", "~", None, ""), "owl=a bird, wise");
    assert_eq!(told("well, well\nup - down", "none", None, ""), "well, well|up - down");
    assert_eq!(told("Week 3\nowl", "", Some(false), ""), "Week 3|owl");
    assert_eq!(told("Week 3\nword,clue\nowl,bird", "", Some(false), ""), "word=clue|owl=bird");
}

#[test]
fn old_encodings_are_told_apart_and_the_rest_are_offered() {
    for (label, text) in [
        ("windows-1251", "кот"),
        ("windows-1251", "Слово;Подсказка\nёж;зверь"),
        ("windows-1251", "cat - кіт\nhedgehog - їжак"),
        ("koi8-r", "собака\nкошка"),
        ("ibm866", "собака\nкошка"),
        ("windows-1250", "ręka"),
        ("windows-1250", "žlutý kůň\nřeka"),
        ("iso-8859-2", "książka\nśnieg"),
        ("windows-1254", "ışık"),
        ("windows-1254", "dağ - mountain\nşeker - sugar"),
        ("windows-1253", "γάτα"),
        ("windows-1253", "φως\nνερό"),
        ("windows-1252", "fête\nforêt"),
        ("windows-1252", "año\nniño"),
        ("windows-1252", "Mädchen\nStraße"),
        ("windows-1252", "coração\nirmã"),
        ("windows-1252", "città\nperò"),
        ("windows-1252", "cœur\nà côté\nélève"),
        ("windows-1252", "smörgås"),
    ] {
        let bytes = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0;
        let guessed = list::decode(&bytes, None).unwrap();
        assert_eq!(guessed.text, text, "{label}: {:?}", guessed.candidates);
        assert!(guessed.note.is_some() && guessed.candidates.len() > 1);
        assert_eq!(list::decode(&bytes, Encoding::named(label)).unwrap().text, text);
    }
    assert_eq!(list::decode(b"\xea\xee\xf2", Encoding::named("CP1252")).unwrap().text, "êîò");
}

#[test]
fn an_aside_is_shown_and_not_guessed_unless_it_came_in_a_released_link() {
    for (word, start, letters) in [
        ("chat (m)", "____ (m)", "chat"),
        ("thank [sb]", "_____ [sb]", "thank"),
        ("ne … pas", "__ … ___", "nepas"),
        ("(to) go (+ à)", "(to) __ (+ à)", "go"),
    ] {
        let list = List::new("", 5, read(format!("{word}\tclue")).unwrap().entries).unwrap();
        let mut round = list.round(0).unwrap();
        assert_eq!(mask(&round), start);
        guess(&mut round, &letters[..1]);
        assert_eq!(type_in(&mut round.clone(), letters), Ok(Event::RightWord));
        guess(&mut round, &letters[1..]);
        assert_eq!(round.outcome(), Some(Outcome::Won));
    }
    assert_eq!(mask(&list_of(&["chat (m)"]).round(0).unwrap()), "____ (_)");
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
        let as_typed = entries(sample(name));
        assert_eq!(as_typed.to_lowercase(), expected.to_lowercase(), "{name}");
        for file in saved_again(&list::decode(&sample(name), None).unwrap().text) {
            assert_eq!(entries(&file), as_typed, "{name} as {}", file.escape_ascii());
        }
    }
    assert_eq!(read(sample("spreadsheet.csv")).unwrap().title, "Week 3 vocabulary");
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
        "cat\u{a0}- a pet\ndog - loyal, loud\ncat - again",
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
            "Line 5: “Cat” is already on line 1, and is kept once.",
            "Line 6: “xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…” was left out: it is over 60 characters.",
            "Line 7: left out: it has no word.",
        ]
    );
    let guess = list::decode(&sample("windows-1252.csv"), None).unwrap().note.unwrap();
    assert_eq!(
        say::reading::note(&guess),
        "Line 5: not UTF-8, so read as windows-1252. Check the accents."
    );
    for (text, note) in [
        ("cat, a pet", "a word and its clue"),
        ("cat, dog", "several words"),
        ("cat dog cow", "one phrase"),
        ("word,clue,unit\ncat,pet,three", "columns other"),
    ] {
        assert!(notes(text).concat().contains(note), "{text}");
    }
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let too_many: String = (0..1001).map(|number| format!("word {number}\n")).collect();
    for (bytes, error) in [
        (&b"PK\x03\x04\x14\0"[..], ReadError::Packed),
        (b"{\\rtf1 cat}", ReadError::Document),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ReadError::Binary),
        (b"\xff\xfe\0\0a\0\0\0", ReadError::UnknownEncoding),
        (too_many.as_bytes(), ReadError::List(ListError::TooManyEntries)),
        (&vec![b'a'; MAX_BYTES + 1], ReadError::TooLarge),
    ] {
        assert_eq!(read(bytes).err(), Some(error));
    }
}

#[test]
fn every_letter_with_a_key_reads_the_same_decomposed() {
    for letter in ('a'..'\u{2000}').filter(|&c| Letter::new(c).is_some() && c.is_lowercase()) {
        let text = format!("a{letter}a");
        assert_eq!(entries(text.nfd().collect::<String>()), text.nfc().collect::<String>());
    }
}

#[test]
fn a_saved_list_has_no_cell_that_a_spreadsheet_would_run() {
    let entries = [("-ing", "=1+1"), ("at", "'@home"), ("'tis", "+ it is")];
    let entries = entries.map(|(word, clue)| Entry::with_asides(word, clue).unwrap());
    let list = List::new("Sums,=1+1", 5, entries.into()).unwrap();
    let rows = r#"# Sums, =1+1⏎word,clue⏎"'-ing","'=1+1"⏎"at","''@home"⏎"'tis","'+ it is"⏎"#;
    assert_eq!(write::to_file(&list), format!("\u{feff}{}", rows.replace('⏎', "\n")));
    assert_eq!(read(write::to_file(&list)).unwrap().entries, list.entries());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_list_reads_back_from_its_text_to_edit_and_from_its_file(
        title in "[A-Z][a-z0-9 ,]{0,12}[a-z]",
        list in prop::collection::btree_map("word|week 3|1\\. owl|- a|'tis'|[a-z]{1,4}([,:] | - | \\([mf]\\) | )[a-z]{1,4}", "[a-z\"#*_,;:=<> -]{0,12}", 1..8),
    ) {
        let entries = list.iter().map(|(word, clue)| Entry::with_asides(word, clue).unwrap());
        let list = List::new(&title, 5, entries.collect()).unwrap();
        let (text, choices) = write::to_edit(&list);
        prop_assert_eq!(&list::read(&text, choices).unwrap().entries[..], list.entries(), "{}", text);
        let from_file = read(write::to_file(&list)).unwrap();
        prop_assert_eq!((&from_file.entries[..], from_file.title.as_str()), (list.entries(), list.title()));
    }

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
        let notes = notes(file);
        assert!(notes[0].ends_with(&format!("an invisible character ({name}).")), "{notes:?}");
        assert_eq!(notes[1], "Line 3: left out: it has no word.");
    }
}
