//! Joins the style sheets into one, written for the oldest browsers that `docs/playing.md` names.
//!
//! trunk's minifier takes no targets, and writes size queries that Safari 16.0 cannot read.

use std::path::Path;

use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Targets};

const MAIN: &str = "style/main.css";

pub fn sheet() -> Result<String> {
    let version = |major: u32| Some(major << 16);
    let targets = Targets::from(Browsers {
        chrome: version(105),
        firefox: version(121),
        safari: version(16),
        ios_saf: version(16),
        ..Browsers::default()
    });
    let files = FileProvider::new();
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    let main = crate::root().join(Path::new(MAIN));
    let mut sheet = bundler.bundle(&main).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

#[test]
fn the_oldest_browsers_can_read_it() {
    let sheet = sheet().unwrap();
    assert!(sheet.contains("(max-width:") && !sheet.contains("<=") && !sheet.contains(">="));
    assert!(sheet.contains("100vh") && sheet.contains("100dvh"));
}

#[test]
fn every_sheet_is_imported() {
    let main = std::fs::read_to_string(crate::root().join(MAIN)).unwrap();
    for file in crate::hashes::files(&crate::root().join("style")).unwrap() {
        assert!(MAIN.ends_with(&file) || main.contains(&format!("\"{file}\"")), "{file}");
    }
}
