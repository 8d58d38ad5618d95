//! Word lists from files, through the same reader as the site's.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::rules::list::{self, List, MAX_BYTES};
use crate::rules::word::Rules;
use crate::text::{list as said, say};

use super::console::{self, Console, Exit, Flow};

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
pub fn load(path: &Path) -> Flow<List> {
    let file = path.display().to_string();
    let failed = |cause: String| Exit::Failed(say!(terminal.about_file, file, cause));
    let reading = list::read(&read_file(path, MAX_BYTES)?)
        .map_err(|error| failed(said::read_error(&error)))?;
    said::notes(&reading.notes).iter().for_each(|note| console::warn(note));
    List::new(&reading.title, Rules::HANGMAN.attempts(), reading.entries)
        .map_err(|error| failed(said::list_error(error)))
}

pub fn print(console: &mut Console, path: &Path) -> Flow {
    load(path)?.entries().iter().try_for_each(|entry| {
        console.print(format!("{}\t{}", entry.secret().as_str(), entry.clue()).trim_end())
    })
}
