//! Checks a program's version, and installs a good one in the cache if need be.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use semver::Version;

use super::program::{Program, Source, parse_version};
use super::{Tools, announce, archive, run};

const CONDA_MANAGERS: [&str; 3] = ["micromamba", "mamba", "conda"];
const CONDA_OPTIONS: &str =
    "create --yes --quiet --override-channels --channel conda-forge --prefix";
/// The limits give up on a host that is silent or stalls, but not on a slow one.
const CURL_OPTIONS: &str =
    "--fail --location --silent --show-error --connect-timeout 20 --speed-limit 1 --speed-time 60";

impl Tools {
    /// Takes the program from the cache, from PATH, or else from the first source that works.
    pub(super) fn ensure(&mut self, program: &Program) -> Result<()> {
        let Program { name, folder, versions, sources } = program;
        let _lock = self.lock_cache()?;
        let is_good = |path: PathBuf| {
            let verdict = self.check(program, &path);
            verdict.inspect_err(|why| announce(&format!("Passing over {name}: {why:#}"))).is_ok()
        };
        if self.is_filled(folder) && self.find_in(folder, name).is_some_and(is_good) {
            self.prefer(folder);
            return Ok(());
        }
        if self.find(name).is_some_and(is_good) {
            return Ok(());
        }
        let mut failures = String::new();
        for source in sources {
            match self.fill(folder, |place| self.install(program, source, place)) {
                Ok(()) => {
                    self.prefer(folder);
                    return Ok(());
                }
                Err(why) => {
                    announce(&format!("That failed: {why:#}"));
                    failures += &format!("\n  - {why:#}");
                }
            }
        }
        bail!("{name} {versions} is not on PATH, and could not be installed:{failures}")
    }

    /// Fails, saying why, unless the file is a version of the program that will do.
    pub(super) fn check(&self, program: &Program, file: &Path) -> Result<()> {
        let (file, versions) = (file.to_string_lossy(), &program.versions);
        let version = self.version_of(&file)?;
        ensure!(
            versions.matches(&version),
            "{file} is version {version}, and {versions} is needed"
        );
        Ok(())
    }

    pub(super) fn version_of(&self, program: &str) -> Result<Version> {
        let output = self.command(program, &["--version"]).output();
        let output = output.with_context(|| format!("{program} does not start"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{program} does not run: {}", complaint.trim());
        parse_version(&String::from_utf8_lossy(&output.stdout))
            .with_context(|| format!("{program} prints no version"))
    }

    fn install(&self, program: &Program, source: &Source, folder: &Path) -> Result<()> {
        match source {
            Source::Release { path, sha256 } => {
                let url = format!("{}/{path}", self.downloads.trim_end_matches('/'));
                announce(&format!("Downloading {url}"));
                self.download(&url)
                    .and_then(|bytes| archive::unpack(&bytes, sha256, program.name, folder))
                    .context(url)?;
            }
            Source::Conda(package) => self.conda(folder, &[package])?,
            Source::Cargo(package) => {
                announce(&format!("Compiling into {} (a few minutes, once)", folder.display()));
                let mut install = self.command("cargo", &["install", "--quiet", "--root"]);
                run(install.arg(folder).args(package).env_remove("CARGO_TARGET_DIR"))?;
            }
        }
        let file = self.find_in(&program.folder, program.name);
        self.check(program, &file.with_context(|| format!("no {} was installed", program.name))?)
    }

    /// curl knows the machine's proxy and certificates, and comes with all three systems.
    fn download(&self, url: &str) -> Result<Vec<u8>> {
        let output = self.command("curl", &[]).args(CURL_OPTIONS.split(' ')).arg(url).output();
        let output = output.context("cannot start curl")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(output.stdout)
    }

    pub(super) fn conda(&self, folder: &Path, packages: &[&str]) -> Result<()> {
        let manager = CONDA_MANAGERS.into_iter().find(|name| self.find(name).is_some());
        let manager = manager.context("conda-forge needs micromamba, mamba or conda on PATH")?;
        announce(&format!(
            "Installing {} with {manager} in {}",
            packages.join(", "),
            folder.display()
        ));
        run(self.command(manager, &[]).args(CONDA_OPTIONS.split(' ')).arg(folder).args(packages))
    }
}
