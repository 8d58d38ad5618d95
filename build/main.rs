//! Writes the code and the tables that the library includes.

mod catalogue;
mod tables;
mod words;

use std::env;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    tables::write(&out)?;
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
