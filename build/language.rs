//! A language's folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use crate::alphabets::Alphabet;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Language {
    pub code: String,
    pub alphabet: Alphabet,
    /// It has an interface and words. Any other is only for lists.
    pub is_whole: bool,
    folder: PathBuf,
}

impl Language {
    /// English first, then the other whole ones, and each group by its codes.
    pub fn all_in(parents: &[PathBuf]) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for parent in parents {
            for folder in fs::read_dir(parent)? {
                all.extend(
                    Some(folder?.path()).filter(|it| it.is_dir()).map(Self::at).transpose()?,
                );
            }
        }
        all.sort_by_key(|it| (it.code != "en", !it.is_whole, it.code.clone()));
        Ok(all)
    }

    fn at(folder: PathBuf) -> Result<Self> {
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|it| it.is_ascii_lowercase()) {
            return Err(format!("{}: name it by its code, such as fr", folder.display()).into());
        }
        let alphabet = parse(&folder.join("alphabet.txt"), Alphabet::parse)?;
        Ok(Self { code, alphabet, is_whole: folder.join("site.ftl").exists(), folder })
    }

    /// Reads one of its files. An error names the file.
    pub fn parse<T>(&self, file: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.folder.join(file), read)
    }

    /// A file with one entry a line, without stray spaces and blank lines.
    pub fn lines(&self, file: &str) -> Result<Vec<String>> {
        let entries = |text: &str| {
            text.lines().map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
        };
        self.parse(file, |text| Ok(entries(text)))
    }

    pub fn has(&self, file: &str) -> bool {
        self.folder.join(file).exists()
    }

    /// The names of the files of a kind in one of its folders, sorted and without their ending.
    pub fn names_in(&self, folder: &str, ending: &str) -> Result<Vec<String>> {
        let files = fs::read_dir(self.folder.join(folder))?.collect::<io::Result<Vec<_>>>()?;
        let name =
            |file: &fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(ending)?.to_owned());
        let mut names = Vec::from_iter(files.iter().filter_map(name));
        names.sort();
        Ok(names)
    }
}

/// However an editor marked the file, ended its lines or wrote its accents.
fn parse<T>(file: &Path, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let plain = |text: String| {
        String::from_iter(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").nfc())
    };
    let parsed = fs::read_to_string(file).map_err(Into::into).and_then(|text| read(&plain(text)));
    parsed.map_err(|error| format!("{}: {error}", file.display()).into())
}
