//! What the service worker keeps: every file that play needs, in every language.

use std::fs;
use std::path::Path;

use anyhow::Result;
use decrypt::tooling::Language;
use serde_json::{Map, Value, json};

use crate::hashes::{files, short_hash};
use crate::head::integrity;
use crate::minify::minify;

/// A language's pages repeat one another, so they travel as one file that has each piece once.
const BUNDLES: &str = "offline";
/// A piece starts at each of these.
const SEAMS: [&str; 9] =
    ["<body", "</body", "<meta", "<link", "<script", "<style", "</head", "<main", "<footer"];
/// Play needs none of these.
const NOT_KEPT: [&str; 6] = ["sw.js", ".html", ".png", "OFL.txt", "SCOWL.txt", "WordNet.txt"];
/// Few open a workbook, so its reader is kept only once it has been used.
const KEPT_ONCE_USED: &str = "/split_workbook.wasm";

pub fn write(site: &Path, live: bool) -> Result<()> {
    fs::create_dir_all(site.join(BUNDLES))?;
    let all = files(site)?;
    for language in Language::whole() {
        let is_page = |file: &&String| {
            let name = file.strip_prefix(&language.prefix());
            name.is_some_and(|name| name.ends_with(".html") && !name.contains('/'))
        };
        let read = |file: &String| Ok((fs::read_to_string(site.join(file))?, file.clone()));
        let pages = all.iter().filter(is_page).map(read).collect::<Result<Vec<_>>>()?;
        fs::write(
            site.join(format!("{BUNDLES}/{}.json", language.code())),
            bundle(&pages).to_string(),
        )?;
    }

    let mut build = json!({ "live": live, "files": {}, "onceUsed": {} });
    for file in files(site)?.iter().filter(|file| !NOT_KEPT.iter().any(|it| file.ends_with(it))) {
        let group = if file.ends_with(KEPT_ONCE_USED) { "onceUsed" } else { "files" };
        build[group][file] = integrity(&fs::read(site.join(file))?).into();
    }
    build["id"] = short_hash(&build.to_string()).into();
    let worker = minify(&fs::read_to_string(site.join("sw.js"))?)?;
    Ok(fs::write(site.join("sw.js"), format!("const BUILD = {build};\n{worker}"))?)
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
