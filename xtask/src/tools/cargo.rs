//! Where the chosen toolchain keeps things.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Tools;

impl Tools {
    /// Where cargo builds.
    pub fn target_folder(&self) -> Result<PathBuf> {
        let metadata = self.metadata("--no-deps")?;
        Ok(metadata["target_directory"].as_str().context("cargo named no target folder")?.into())
    }

    /// The folder of each outside package that a wasm build may compile.
    pub fn wasm_dependencies(&self) -> Result<Vec<PathBuf>> {
        let metadata = self.metadata("--filter-platform=wasm32-unknown-unknown")?;
        let packages = metadata["packages"].as_array().context("cargo named no packages")?;
        let folder = |package: &Value| {
            Some(Path::new(package["manifest_path"].as_str()?).parent()?.to_owned())
        };
        Ok(packages.iter().filter(|it| !it["source"].is_null()).filter_map(folder).collect())
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        Ok(self.output("rustc", &["--print", "sysroot"]).context("rustc does not run")?.into())
    }

    fn metadata(&self, option: &str) -> Result<Value> {
        let mut cargo = self.command("cargo", &["metadata", "--format-version=1", option]);
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
        ensure!(output.status.success(), "cargo metadata failed");
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}
