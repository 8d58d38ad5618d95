//! The wasm32 target, trunk, wasm-opt and wasm-bindgen.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Tools, announce, run};

const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
const TRUNK_VERSION: &str = "0.21.14";

impl Tools {
    pub(super) fn ensure_wasm_target(&mut self) -> Result<()> {
        if self.has_wasm_target() {
            return Ok(());
        }
        let cached = self.cache.join("rust/conda-meta/history").exists();
        if !cached && self.find("rustup").is_some() {
            announce(&format!("Adding the {TARGET} target with rustup"));
            if self.run("rustup", &["target", "add", TARGET]).is_ok() && self.has_wasm_target() {
                return Ok(());
            }
        }
        self.prefer("rust");
        let installed =
            self.has_wasm_target() || self.conda("rust", &CONDA_RUST) && self.has_wasm_target();
        ensure!(
            installed,
            "Rust's {TARGET} target is missing and could not be added. Install rustup \
             (https://rustup.rs), or micromamba where rustup cannot download, and run this again."
        );
        // Two toolchains that share a target folder keep rebuilding each other's work.
        self.variables.push(("CARGO_TARGET_DIR", crate::root().join("target/conda").into()));
        Ok(())
    }

    fn has_wasm_target(&self) -> bool {
        let folder = self.output("rustc", &["--print", "target-libdir", "--target", TARGET]);
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// Also wasm-opt, where conda-forge is at hand. Elsewhere trunk downloads its own.
    pub(super) fn ensure_trunk(&mut self) -> Result<()> {
        self.prefer("binaryen");
        if self.find("wasm-opt").is_none() && !self.conda("binaryen", &["binaryen"]) {
            announce("No wasm-opt here: trunk will download one");
        }
        self.prefer("trunk");
        let is_usable = |version: String| version.starts_with("trunk 0.21.");
        if self.output("trunk", &["--version"]).is_some_and(is_usable)
            || self.conda("trunk", &[&format!("trunk={TRUNK_VERSION}")])
        {
            return Ok(());
        }
        self.cargo_install("trunk", &["trunk", "--locked", "--version", TRUNK_VERSION])
            .context("install trunk 0.21 (https://trunkrs.dev) and run this again")
    }

    /// The program must match the library in Cargo.lock exactly.
    pub(super) fn ensure_wasm_bindgen(&mut self) -> Result<()> {
        let version = &*wasm_bindgen_version()?;
        let name = format!("wasm-bindgen-{version}");
        self.prefer(&name);
        let found = self.output("wasm-bindgen", &["--version"]);
        if found.is_some_and(|found| found.split(' ').nth(1) == Some(version)) {
            return Ok(());
        }
        self.cargo_install(
            &name,
            &["wasm-bindgen-cli", "--bin", "wasm-bindgen", "--version", version],
        )
        .with_context(|| format!("install wasm-bindgen-cli {version} and run this again"))
    }

    /// The wasm-bindgen and wasm-opt that trunk has just used: from PATH, or its own downloads.
    pub fn as_trunk_found_them() -> Result<Self> {
        let mut tools = Self::at_hand()?;
        let caches = ["trunk", "dev.trunkrs.trunk", "trunkrs/trunk/cache"]
            .map(|name| dirs::cache_dir().unwrap_or_default().join(name));
        let bindgen = format!("wasm-bindgen-{}", wasm_bindgen_version()?);
        for download in caches.iter().flat_map(fs::read_dir).flatten().flatten() {
            if download.file_name() == *bindgen {
                tools.path.insert(0, download.path());
            }
            tools.path.push(download.path().join("bin"));
        }
        Ok(tools)
    }

    fn cargo_install(&self, name: &str, package: &[&str]) -> Result<()> {
        let folder = self.cache.join(name);
        announce(&format!("Compiling {name} into {} (a few minutes, once)", folder.display()));
        let mut install = self.command("cargo", &["install", "--quiet", "--force", "--root"]);
        run(install.arg(folder).args(package).env_remove("CARGO_TARGET_DIR"))
    }
}

fn wasm_bindgen_version() -> Result<String> {
    let lock = fs::read_to_string(crate::root().join("Cargo.lock"))?;
    Ok(locked_version(&lock, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?.to_owned())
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
