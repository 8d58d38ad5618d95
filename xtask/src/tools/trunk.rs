//! The tools as trunk's hooks see them: from PATH, or else trunk's own downloads.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::program::Program;
use super::{Tools, pins};

impl Tools {
    /// The wasm-bindgen and wasm-opt that trunk has just used.
    pub fn as_trunk_found_them() -> Result<Self> {
        let mut tools = Self::at_hand()?;
        let downloads = trunks_downloads();
        for program in [pins::locked_wasm_bindgen()?, pins::wasm_opt()] {
            tools.choose(&program, &downloads)?;
        }
        Ok(tools)
    }

    /// With none on PATH, trunk downloads one.
    pub fn check_wasm_opt_for_trunk(&self) -> Result<()> {
        let Some(file) = self.find("wasm-opt") else { return Ok(()) };
        self.check(&pins::wasm_opt(), &file).context(
            "trunk would use a bad wasm-opt. Run `cargo xtask build`, which installs a good one, \
             or take this one off PATH",
        )
    }

    /// Keeps the program on PATH if it is good, or else prefers a good one in one of the folders.
    pub(super) fn choose(&mut self, program: &Program, folders: &[PathBuf]) -> Result<()> {
        let Program { name, versions, .. } = program;
        let is_good = |file: PathBuf| self.check(program, &file).is_ok();
        if !self.find(name).is_some_and(is_good) {
            let holds_it = |folder: &&PathBuf| which::which(folder.join(name)).is_ok_and(is_good);
            let folder = folders.iter().find(holds_it).with_context(|| {
                format!(
                    "{name} {versions} is neither on PATH nor among trunk's downloads: run \
                     `cargo xtask build`, which installs it"
                )
            })?;
            self.path.insert(0, folder.clone());
        }
        Ok(())
    }
}

fn trunks_downloads() -> Vec<PathBuf> {
    let caches = ["trunk", "dev.trunkrs.trunk", "trunkrs/trunk/cache"]
        .map(|name| dirs::cache_dir().unwrap_or_default().join(name));
    let downloads = caches.iter().flat_map(fs::read_dir).flatten().flatten();
    downloads.flat_map(|download| [download.path(), download.path().join("bin")]).collect()
}
