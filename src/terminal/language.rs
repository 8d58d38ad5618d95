//! Which language to speak. It is found before the arguments are parsed, whose help and errors need it.

use std::ffi::OsString;
use std::path::PathBuf;

use super::save_file::SaveFile;
use crate::play::save::{Save, Slot};
use crate::play::settings::Choice;
use crate::rules::language::Language;

/// That of `--language`, or else the saved choice.
pub fn of_run(arguments: &[OsString]) -> Language {
    let named = || Language::whole_of_tag(value_of("--language", arguments)?.to_str()?);
    let saved = || {
        let bytes =
            SaveFile::new(value_of("--save", arguments).map(PathBuf::from)).read().ok()??;
        Choice::language_in(&Save::parse(&bytes).ok()?, Choice::LANGUAGE)
    };
    named().or_else(saved).unwrap_or_default()
}

fn value_of(flag: &str, arguments: &[OsString]) -> Option<OsString> {
    let joined = |it: &OsString| Some(it.to_str()?.strip_prefix(flag)?.strip_prefix('=')?.into());
    let apart = arguments.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1].clone());
    apart.or_else(|| arguments.iter().find_map(joined))
}
