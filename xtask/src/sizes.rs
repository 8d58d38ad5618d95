//! Weighs a built site against its byte budgets.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use decrypt::tooling::Language;

use crate::gzip::{gzip, is_compressible};

/// What the home page's HTML waits for. A browser test holds this list to the real requests.
const TO_PLAY: [&str; 3] = ["/decrypt.js", "/loader.js", "/decrypt_bg.wasm"];
const TO_PLAY_BUDGET: usize = 220_000;
/// The home page misses its budget: `docs/performance.md` says why. Each run reports that, and fails
/// if the miss grows past this.
const KNOWN_MISS: usize = 30_000;
const FIRST_VISIT_BUDGET: usize = 1_700_000;

/// Prints the figures, and fails if a budget is broken.
pub fn check(site: &Path) -> Result<()> {
    let weigh = |file: &str| -> Result<usize> {
        let bytes = fs::read(site.join(file))?;
        Ok(if is_compressible(Path::new(file)) { gzip(&bytes).len() } else { bytes.len() })
    };
    let worker = fs::read_to_string(site.join("sw.js"))?;
    let build = worker
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("const BUILD = ")?.strip_suffix(';'));
    let build: serde_json::Value = serde_json::from_str(build.context("sw.js names no build")?)?;
    let offline_copy = build["files"].as_object().context("sw.js lists no files")?;

    let (mut to_play, mut offline) = (0, weigh("sw.js")?);
    for file in offline_copy.keys() {
        let size = weigh(file)?;
        if TO_PLAY.iter().any(|name| file.ends_with(name)) {
            to_play += size;
            print_row(&format!("  {file}"), size, "");
        }
        offline += size;
    }
    for file in build["onceUsed"].as_object().into_iter().flat_map(|files| files.keys()) {
        print_row(&format!("  {file}"), weigh(file)?, "kept once used");
    }
    let mut is_within = true;
    for language in Language::whole() {
        let (code, page) = (language.code(), weigh(&(language.prefix() + "index.html"))?);
        for (name, bytes, budget, known_miss) in [
            ("Needed to play Decrypt", to_play + page, TO_PLAY_BUDGET, KNOWN_MISS),
            ("First visit, with the offline copy", offline + page, FIRST_VISIT_BUDGET, 0),
        ] {
            let verdict = if bytes <= budget { "within" } else { "MISSES" };
            print_row(
                &format!("{name}, {code}"),
                bytes,
                &format!("{verdict} {} kB", budget / 1000),
            );
            is_within &= bytes <= budget + known_miss;
        }
    }
    ensure!(is_within, "the site is over a byte budget");
    Ok(())
}

fn print_row(name: &str, bytes: usize, remark: &str) {
    println!("{name:<48}{:>7.1} kB gzipped  {remark}", bytes as f64 / 1000.0);
}
