//! A program that the chores need: which versions will do, and where one can be had.

use semver::{Version, VersionReq};

pub struct Program {
    pub name: &'static str,
    /// Its folder in the cache.
    pub folder: String,
    pub versions: VersionReq,
    /// The best first.
    pub sources: Vec<Source>,
}

pub enum Source {
    /// The makers' prebuilt archive, as a path on the download host.
    Release { path: String, sha256: String },
    /// A package of conda-forge.
    Conda(&'static str),
    /// The arguments of `cargo install`.
    Cargo(Vec<String>),
}

/// The first number in what `--version` printed, with missing parts taken as zero.
pub fn parse_version(printed: &str) -> Option<Version> {
    let mut words = printed.split_whitespace().map(|word| word.trim_start_matches('v'));
    let number = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()))?;
    let mut parts = number.split(|c: char| !c.is_ascii_digit()).map_while(|part| part.parse().ok());
    Some(Version::new(parts.next()?, parts.next().unwrap_or(0), parts.next().unwrap_or(0)))
}

#[test]
fn each_programs_way_of_printing_its_version_is_read() {
    for (printed, version) in [
        ("trunk 0.21.14", "0.21.14"),
        ("wasm-opt version 108", "108.0.0"),
        ("wasm-opt version 123 (version_123)", "123.0.0"),
        ("wasm-bindgen 0.2.130 (4e1f2a7c9)", "0.2.130"),
        ("v20.9.0", "20.9.0"),
        ("Google Chrome 140.0.7339.80 ", "140.0.7339"),
    ] {
        assert_eq!(parse_version(printed).unwrap().to_string(), version);
    }
    assert_eq!(parse_version("usage: wasm-opt"), None);
}
