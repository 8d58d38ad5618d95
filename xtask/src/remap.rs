//! Keeps the builder's folders out of the wasm, where each possible panic names its source file.

use std::fs;
use std::io::Write;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::tools::Tools;

/// Cargo adds this to the flags in `.cargo/config.toml`, where RUSTFLAGS would replace them.
const WASM_FLAGS: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";

/// Makes the wasm builds under a command cut those folders from each path.
pub fn apply(tools: &Tools, command: &mut Command) -> Result<()> {
    let flag = |folder: &PathBuf| format!("--remap-path-prefix={}=\n", folder.display());
    let flags: String = builders_folders(tools)?.iter().map(flag).collect();
    // Cargo splits the variable at spaces, so the flags go in a file, in a folder that has none.
    let folder = [tools.target_folder()?, std::env::temp_dir()]
        .into_iter()
        .find(|folder| !folder.to_string_lossy().contains(char::is_whitespace))
        .context("set CARGO_TARGET_DIR to a path without spaces")?;
    // Cargo rebuilds when the file's name changes, and never looks inside.
    let file = folder.join(format!("decrypt-{:.16x}.flags", Sha256::digest(&flags)));
    fs::create_dir_all(&folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(flags.as_bytes())?;
    draft.persist(&file)?;
    command.env(WASM_FLAGS, format!("@{}", file.display()));
    Ok(())
}

/// Fails if any wasm file of a built site names one of those folders.
pub fn check(tools: &Tools, site: &Path) -> Result<()> {
    let mut folders = builders_folders(tools)?;
    // A top-level folder such as `/src` is also part of harmless paths. Those below it still count.
    folders.retain(|folder| folder.components().count() > 2);
    check_for(&folders, site)
}

/// The widest first, because rustc uses the last that matches. Cutting each package's own folder
/// leaves the shortest paths.
fn builders_folders(tools: &Tools) -> Result<Vec<PathBuf>> {
    let mut folders = Vec::from_iter(dirs::home_dir().filter(|home| home.parent().is_some()));
    let standard_library = tools.sysroot()?.join("lib").join("rustlib");
    folders.extend([crate::root().into(), tools.target_folder()?, standard_library]);
    for package in tools.wasm_dependencies()? {
        folders.extend([package.clone(), package.join("src")]);
    }
    Ok(folders)
}

fn check_for(folders: &[PathBuf], site: &Path) -> Result<()> {
    for entry in WalkDir::new(site) {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "wasm") {
            let text = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
            let mut names = folders.iter().map(|it| format!("{}{MAIN_SEPARATOR}", it.display()));
            if let Some(name) = names.find(|name| text.contains(name)) {
                bail!("{} names {name}. If RUSTFLAGS is set, unset it", file.display());
            }
        }
    }
    Ok(())
}

#[test]
fn a_builders_folder_is_found_in_any_wasm_file() {
    let site = tempfile::tempdir().unwrap();
    let home = [Path::new("home").join("ana")];
    let write = |file: &str, path: &Path| {
        let bytes = [b"\0\xff", path.to_str().unwrap().as_bytes()].concat();
        fs::write(site.path().join(file), bytes).unwrap();
    };
    write("main.wasm", Path::new("view/lib.rs"));
    check_for(&home, site.path()).unwrap();
    write("part.wasm", &home[0].join("lib.rs"));
    assert!(check_for(&home, site.path()).unwrap_err().to_string().contains("part.wasm names"));
}
