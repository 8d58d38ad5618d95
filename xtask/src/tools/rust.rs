//! A Rust toolchain with the wasm32 target.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Tools, announce};

const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
const FOLDER: &str = "rust";

impl Tools {
    pub(super) fn ensure_wasm_target(&mut self) -> Result<()> {
        let _lock = self.lock_cache()?;
        if self.has_wasm_target("rustc") {
            return Ok(());
        }
        if !(self.is_filled(FOLDER) && self.conda_has_wasm_target()) {
            let Err(by_rustup) = self.add_target_with_rustup() else { return Ok(()) };
            if let Err(by_conda) = self.fill(FOLDER, |folder| self.install_conda_rust(folder)) {
                bail!(
                    "Rust's {TARGET} target is missing, and could not be added:\n  \
                     - {by_rustup:#}\n  - {by_conda:#}"
                );
            }
        }
        self.prefer(FOLDER);
        // Two toolchains that share a target folder keep rebuilding each other's work.
        self.variables.push(("CARGO_TARGET_DIR", crate::root().join("target/conda").into()));
        Ok(())
    }

    fn add_target_with_rustup(&self) -> Result<()> {
        self.find("rustup").context("rustup (https://rustup.rs) is not on PATH")?;
        announce(&format!("Adding the {TARGET} target with rustup"));
        self.run("rustup", &["target", "add", TARGET])?;
        ensure!(
            self.has_wasm_target("rustc"),
            "rustup has it, but the rustc on PATH is not rustup's"
        );
        Ok(())
    }

    fn install_conda_rust(&self, folder: &Path) -> Result<()> {
        self.conda(folder, &CONDA_RUST)?;
        ensure!(self.conda_has_wasm_target(), "conda-forge's Rust came without it");
        Ok(())
    }

    fn conda_has_wasm_target(&self) -> bool {
        let rustc = self.find_in(FOLDER, "rustc");
        rustc.is_some_and(|rustc| self.has_wasm_target(&rustc.to_string_lossy()))
    }

    fn has_wasm_target(&self, rustc: &str) -> bool {
        let folder = self.output(rustc, &["--print", "target-libdir", "--target", TARGET]);
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }
}
