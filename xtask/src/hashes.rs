//! A site's files, and their hashes.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::head::integrity;

/// The files under a folder, as sorted paths relative to it with forward slashes.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

pub fn short_hash(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text))
}

/// Each wanted file under a folder with its hash, as a JSON object.
pub fn fingerprints(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<String> {
    let mut hashes = serde_json::Map::new();
    for file in files(folder)?.into_iter().filter(|file| is_wanted(file)) {
        let hash = integrity(&fs::read(folder.join(&file))?);
        hashes.insert(file, hash.into());
    }
    Ok(serde_json::to_string(&hashes)?)
}
