//! The version of each program, and the SHA-256 of its makers' archive for each platform.

use std::env::consts::{ARCH, OS};
use std::fs;

use anyhow::{Context, Result};
use semver::VersionReq;

use super::program::{Program, Source};

pub const HOST: &str = "https://github.com";

/// The system, the processor, the end of the archive's name, and its hash.
type Archives = [(&'static str, &'static str, &'static str, &'static str); 5];

const TRUNK: &str = "0.21.14";
#[rustfmt::skip]
const TRUNK_ARCHIVES: Archives = [
    ("linux", "x86_64", "x86_64-unknown-linux-musl.tar.gz", "a67f4054b249fe9acc5fabc25de1aebf19783aca3ad6ff64bf34d7da44d0ea20"),
    ("linux", "aarch64", "aarch64-unknown-linux-musl.tar.gz", "e8e2a2bb423ce6702ab9f4f02f8c9ae99d790f0301f7634e986b2dd8706019cc"),
    ("macos", "x86_64", "x86_64-apple-darwin.tar.gz", "f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95"),
    ("macos", "aarch64", "aarch64-apple-darwin.tar.gz", "764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e"),
    ("windows", "x86_64", "x86_64-pc-windows-msvc.zip", "cd6ac15b9daff0365e5695036791ef2ce3c63f61c014f5a8c532363266e4569c"),
];

const BINARYEN: &str = "version_123";
#[rustfmt::skip]
const BINARYEN_ARCHIVES: Archives = [
    ("linux", "x86_64", "x86_64-linux.tar.gz", "e959f2170af4c20c552e9de3a0253704d6a9d2766e8fdb88e4d6ac4bae9388fe"),
    ("linux", "aarch64", "aarch64-linux.tar.gz", "4b6bd61ba6cd3b18c993b4657d93426c782f9b91b74be0d38018cd8be1319376"),
    ("macos", "x86_64", "x86_64-macos.tar.gz", "cc18b14d2b673d9c66bf54f31ff2b0ceb23ba5132455b893965ae2792f9e00dd"),
    ("macos", "aarch64", "arm64-macos.tar.gz", "74428be348c1a09863e7b642a1fa948cabf8ec9561052233d8288e941951725b"),
    ("windows", "x86_64", "x86_64-windows.tar.gz", "7b3568424a0f871a52865d5c78177db646b1832a8c487321e27703103f936880"),
];

/// Any other version in Cargo.lock is compiled.
const WASM_BINDGEN: &str = "0.2.130";
#[rustfmt::skip]
const WASM_BINDGEN_ARCHIVES: Archives = [
    ("linux", "x86_64", "x86_64-unknown-linux-musl.tar.gz", "9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f"),
    ("linux", "aarch64", "aarch64-unknown-linux-musl.tar.gz", "99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d"),
    ("macos", "x86_64", "x86_64-apple-darwin.tar.gz", "eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10"),
    ("macos", "aarch64", "aarch64-apple-darwin.tar.gz", "b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444"),
    ("windows", "x86_64", "x86_64-pc-windows-msvc.tar.gz", "844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad"),
];

pub fn trunk() -> Program {
    let release =
        release(&format!("trunk-rs/trunk/releases/download/v{TRUNK}/trunk"), TRUNK_ARCHIVES);
    let others = [Source::Conda("trunk=0.21"), cargo(&["trunk", "--locked", "--version", TRUNK])];
    Program {
        name: "trunk",
        folder: "trunk".into(),
        versions: versions(&format!("^{TRUNK}")),
        sources: release.into_iter().chain(others).collect(),
    }
}

/// 108 lacks `--skip-pass`, and 116 cannot read `table.fill`. The wasm-opt crate is 116, so there
/// is nothing to compile.
pub fn wasm_opt() -> Program {
    let stem = format!("WebAssembly/binaryen/releases/download/{BINARYEN}/binaryen-{BINARYEN}");
    let release = release(&stem, BINARYEN_ARCHIVES);
    Program {
        name: "wasm-opt",
        folder: "binaryen".into(),
        versions: versions(">=121"),
        sources: release.into_iter().chain([Source::Conda("binaryen")]).collect(),
    }
}

/// The program must match the library in Cargo.lock exactly.
pub fn locked_wasm_bindgen() -> Result<Program> {
    let lock = fs::read_to_string(crate::root().join("Cargo.lock"))?;
    let version =
        locked_version(&lock, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    Ok(wasm_bindgen(version))
}

/// conda-forge has no package of it.
pub fn wasm_bindgen(version: &str) -> Program {
    let folder = format!("wasm-bindgen-{version}");
    let stem = format!("wasm-bindgen/wasm-bindgen/releases/download/{version}/{folder}");
    let release = release(&stem, WASM_BINDGEN_ARCHIVES).filter(|_| version == WASM_BINDGEN);
    let compiled = cargo(&["wasm-bindgen-cli", "--bin", "wasm-bindgen", "--version", version]);
    Program {
        name: "wasm-bindgen",
        folder,
        versions: versions(&format!("={version}")),
        sources: release.into_iter().chain([compiled]).collect(),
    }
}

/// Another version may format differently. Unoptimised, it compiles sooner and is quick enough.
pub fn leptosfmt() -> Program {
    const VERSION: &str = "0.1.33";
    Program {
        name: "leptosfmt",
        folder: "leptosfmt".into(),
        versions: versions(&format!("={VERSION}")),
        sources: vec![cargo(&["leptosfmt", "--locked", "--debug", "--version", VERSION])],
    }
}

/// ESLint sets the oldest version.
pub fn node() -> Program {
    Program {
        name: "node",
        folder: "node".into(),
        versions: versions(">=20.9"),
        sources: vec![Source::Conda("nodejs=22")],
    }
}

fn release(stem: &str, archives: Archives) -> Option<Source> {
    let (.., end, sha256) =
        archives.into_iter().find(|&(os, arch, ..)| (os, arch) == (OS, ARCH))?;
    Some(Source::Release { path: format!("{stem}-{end}"), sha256: sha256.into() })
}

fn cargo(arguments: &[&str]) -> Source {
    Source::Cargo(arguments.iter().map(|&argument| argument.into()).collect())
}

fn versions(range: &str) -> VersionReq {
    range.parse().expect("a range of versions")
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.split('"').nth(1)
}

#[test]
fn the_locked_version_is_that_of_the_exact_name() {
    let lock = "name = \"a-b\"\r\nversion = \"1.0\"\r\n\r\nname = \"a\"\r\nversion = \"2.0\"\r\n";
    assert_eq!(locked_version(lock, "a"), Some("2.0"));
    assert_eq!(locked_version(lock, "b"), None);
}
