//! Writes the code and the tables that the library includes.

mod alphabets;
mod catalogue;
mod language;
mod layouts;
mod tables;
mod words;

use std::env;
use std::path::PathBuf;

use crate::language::{Language, Result};

/// Names a folder of further languages, to try one out or to test with.
const MORE_LANGUAGES: &str = "DECRYPT_MORE_LANGUAGES";

fn main() {
    if let Err(error) = write() {
        println!("cargo::error={error}");
    }
}

fn write() -> Result<()> {
    let more = env::var_os(MORE_LANGUAGES).filter(|folder| !folder.is_empty());
    let folders =
        Vec::from_iter(["data/languages".into()].into_iter().chain(more).map(PathBuf::from));
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-env-changed={MORE_LANGUAGES}");
    folders.iter().for_each(|folder| println!("cargo::rerun-if-changed={}", folder.display()));
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // The splitter follows relocations to find what each page needs.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }

    let (out, languages) = (PathBuf::from(env::var("OUT_DIR")?), Language::all_in(&folders)?);
    let whole = &languages[..languages.partition_point(|language| language.is_whole)];
    tables::write(&out)?;
    alphabets::write(&languages, &out)?;
    words::write(whole, &out)?;
    catalogue::write(whole, &out)
}
