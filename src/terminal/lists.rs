//! Word lists from files, through the same reader as the site's.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::arguments::ListFlags;
use super::console::{self, Console, Exit, Flow};
use crate::rules::language::Language;
use crate::rules::list::{
    self, Decoded, Finding, List, MAX_BYTES, Note, ReadError, Remedy, Setup, workbook,
};
use crate::rules::word::Rules;
use crate::text::{reading as said, say, sentences, series};

/// How many other encodings a note offers.
const OFFERED: usize = 3;

/// A file's bytes. It stops one past `limit`, so that a huge file is refused without being read.
pub fn read_file(path: &Path, limit: usize) -> Flow<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    let file = path.display().to_string();
    read.map_err(|error| {
        Exit::Failed(say!(terminal.cannot_read, file, cause = error.to_string()))
    })?;
    Ok(bytes)
}

/// Reads a list, with its notes on standard error.
pub fn load(path: &Path, flags: &ListFlags) -> Flow<List> {
    let file = path.display().to_string();
    let failed = |cause: String| Exit::Failed(say!(terminal.about_file, file, cause));
    let refused = |error: ReadError| failed(said::read_error(&error));
    let bytes = read_file(path, MAX_BYTES)?;
    let decoded = match list::decode(&bytes, flags.encoding) {
        Err(ReadError::Packed) => {
            workbook::as_text(&bytes).map(|text| Decoded { text, ..Decoded::default() })
        }
        decoded => decoded,
    };
    let decoded = decoded.map_err(refused)?;
    let reading = list::read(&decoded.text, flags.choices()).map_err(refused)?;
    let notes = decoded.note.iter().chain(&reading.notes);
    for note in
        notes.filter(|it| flags.list.is_none() || !matches!(it.finding, Finding::Sections(_)))
    {
        console::warn(&sentences(&[said::note(note), way_out(note, &decoded)]));
    }
    let mut sections = reading.sections;
    let (title, entries) = match flags.list.map(usize::from) {
        None => (reading.title, reading.entries),
        Some(1) if sections.is_empty() => (reading.title, reading.entries),
        Some(number) if number <= sections.len() => sections.swap_remove(number - 1),
        Some(_) => return Err(failed(say!(terminal.no_such_list, count = sections.len().max(1)))),
    };
    let list = List::new(&title, Rules::HANGMAN.attempts(), entries);
    list.map_err(|error| failed(said::list_error(error)))
}

/// In the language that was `named`, or else the usual one. Any other guess is offered in a note.
pub fn with_language(list: List, named: Option<Language>, own: Language) -> List {
    let language = named.or_else(|| list::usual_language(list.entries(), own));
    let guess = list::guess_language(list.entries(), own);
    if let Some(other) = guess.filter(|_| named.is_none() && guess != language) {
        let flags = format!("--list-language {}", other.code());
        let offer = say!(create.other_language, language = other.name());
        console::warn(&sentences(&[offer, say!(terminal.to_change, flags)]));
    }
    // English's rules are those of a list that names no language, so its progress is found as before.
    list.with_setup(Setup {
        language: language.filter(|it| it.mark().is_some()),
        ..Setup::default()
    })
}

/// The flags that would read it the other way.
fn way_out(note: &Note, decoded: &Decoded) -> String {
    let flags = match (note.finding.remedy(), &note.finding) {
        (Some(Remedy::HasHeader(true)), _) => "--header".into(),
        (Some(Remedy::HasHeader(false)), _) => "--no-header".into(),
        (Some(Remedy::SplitAt(separator)), _) => format!("--separator {}", separator.key()),
        (Some(Remedy::SplitWords(columns)), _) => {
            format!("--separator space --columns {}", columns.key())
        }
        (Some(Remedy::Use(columns)), _) => format!("--columns {}", columns.key()),
        (None, Finding::ExtraCells(_)) => "--columns WORD,CLUE".into(),
        (None, Finding::Sections(_)) => "--list N".into(),
        (None, Finding::Encoding(_)) if decoded.candidates.len() > 1 => {
            let others =
                Vec::from_iter(decoded.candidates[1..].iter().take(OFFERED).map(said::candidate));
            return say!(terminal.other_encodings, others = series(&others));
        }
        (None, _) => return String::new(),
    };
    say!(terminal.to_change, flags)
}

pub fn print(console: &mut Console, path: &Path, flags: &ListFlags) -> Flow {
    load(path, flags)?.entries().iter().try_for_each(|entry| {
        console.print(format!("{}\t{}", entry.secret().as_str(), entry.clue()).trim_end())
    })
}
