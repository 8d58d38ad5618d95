//! Where the chosen toolchain keeps things.

use std::path::PathBuf;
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

    fn metadata(&self, option: &str) -> Result<Value> {
        let mut cargo = self.command("cargo", &["metadata", "--format-version=1", option]);
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
        ensure!(output.status.success(), "cargo metadata failed");
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}
