//! Writes the code and the tables that the library includes.

mod alphabets;
mod catalogue;
mod tables;
mod words;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    tables::write(&out)?;
    alphabets::write(&language_folders()?, &out)?;
    words::write(Path::new("data/words"), &out)?;
    catalogue::write(Path::new("data/languages/en"), &out)?;
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // The splitter follows relocations to find what each page needs.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=data/languages");
    println!("cargo::rerun-if-changed=data/words");
    Ok(())
}

/// English first, and the rest by their codes.
fn language_folders() -> std::io::Result<Vec<PathBuf>> {
    let found = fs::read_dir("data/languages")?.map(|folder| Ok(folder?.path()));
    let mut folders = found.collect::<std::io::Result<Vec<_>>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| (!folder.ends_with("en"), folder.clone()));
    Ok(folders)
}
