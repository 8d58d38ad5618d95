//! What the service worker keeps: the list of files, and the bundle of pages and kits.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::hashes::{files, fingerprints, short_hash};

/// The pages and the kits repeat one another, so they travel as one file that has each piece once.
const BUNDLE: &str = "bundle.json";
/// A piece starts at each of these.
const SEAMS: [&str; 7] = ["<meta", "<link", "<script", "<style", "</head", "<main", "<footer"];
/// Play needs none of these.
const NOT_KEPT: [&str; 6] =
    ["sw.js", "preview.png", "icon-512.png", "OFL.txt", "SCOWL.txt", "WordNet.txt"];

/// Few players need these, so they are kept only once they have been used.
const RARE: [&str; 1] = ["split_workbook.wasm"];

pub fn write(site: &Path, live: bool) -> Result<()> {
    let mut texts = Vec::new();
    for file in files(site)?.into_iter().filter(|file| is_bundled(file)) {
        texts.push((fs::read_to_string(site.join(&file))?, file));
    }
    fs::write(site.join(BUNDLE), bundle(&texts).to_string())?;

    let is_kept = |file: &str| !is_bundled(file) && !NOT_KEPT.iter().any(|it| file.ends_with(it));
    let is_rare = |file: &str| RARE.iter().any(|it| file.ends_with(it));
    let files = fingerprints(site, |file| is_kept(file) && !is_rare(file))?;
    let (id, rare) = (short_hash(&files), fingerprints(site, is_rare)?);
    let build = format!(r#"{{"id":"{id}","live":{live},"files":{files},"rare":{rare}}}"#);
    let worker = fs::read_to_string(site.join("sw.js"))?;
    Ok(fs::write(site.join("sw.js"), format!("const BUILD = {build};\n{worker}"))?)
}

fn is_bundled(file: &str) -> bool {
    file.ends_with(".html") || file.contains("/kits/")
}

/// The different pieces, and each file as the places of its own among them.
fn bundle(texts: &[(String, String)]) -> Value {
    let (mut pieces, mut files) = (Vec::new(), Map::new());
    for (text, file) in texts {
        let is_seam = |at: &usize| SEAMS.iter().any(|seam| text[*at..].starts_with(seam));
        let ends = text.match_indices('<').map(|(at, _)| at).filter(is_seam).chain([text.len()]);
        let mut start = 0;
        let place = |end: usize| {
            let piece = &text[std::mem::replace(&mut start, end)..end];
            pieces.iter().position(|known| *known == piece).unwrap_or_else(|| {
                pieces.push(piece);
                pieces.len() - 1
            })
        };
        files.insert(file.clone(), ends.map(place).collect());
    }
    json!({ "pieces": pieces, "files": files })
}

#[test]
fn a_piece_that_files_share_is_kept_once() {
    let file = |text: &str, name: &str| (text.into(), name.into());
    assert_eq!(
        bundle(&[file("a<style>é</style><main>1", "x"), file("b<style>é</style>", "y")]),
        json!({
            "pieces": ["a", "<style>é</style>", "<main>1", "b"],
            "files": { "x": [0, 1, 2], "y": [3, 1] },
        })
    );
}
