//! Node's packages, and the browsers that the tests drive.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Tools, announce, run, setting};

const CHROMIUM_NAMES: [&str; 4] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

impl Tools {
    pub(super) fn ensure_node_packages(&self) -> Result<()> {
        ensure!(
            self.find("npm").is_some(),
            "the browser tests need Node.js 20 or later: install it and run this again"
        );
        let lock = fs::read(crate::root().join("package-lock.json"))?;
        let installed_from = crate::root().join("node_modules/.installed-from");
        if fs::read(&installed_from).ok().as_ref() != Some(&lock) {
            announce("Installing the Node packages in node_modules/");
            self.run("npm", &["ci"])?;
            fs::write(installed_from, lock)?;
        }
        Ok(())
    }

    pub(super) fn ensure_chromium(&mut self) -> Result<()> {
        let chromium = match setting("DECRYPT_CHROMIUM") {
            Some(named) => self.find(&named).with_context(|| format!("DECRYPT_CHROMIUM is {named}, which is not a program"))?,
            None => self
                .chromium_on_path()
                .or_else(|| self.playwrights_chromium())
                .or_else(|| self.apt(&["chromium"]).then(|| self.chromium_on_path())?)
                .context("no Chromium was found or could be installed: install Chromium, or name one in DECRYPT_CHROMIUM")?,
        };
        self.variables.push(("DECRYPT_CHROMIUM", chromium.into()));
        Ok(())
    }

    /// Firefox, WebKitGTK and the three WebDriver servers.
    pub fn ensure_other_engines(&mut self) -> Result<()> {
        self.prefer("firefox");
        let has_firefox =
            |tools: &Self| ["firefox", "geckodriver"].iter().all(|name| tools.find(name).is_some());
        ensure!(
            has_firefox(self) || self.conda("firefox", &["firefox", "geckodriver"]),
            "install Firefox with geckodriver and run this again"
        );
        let needed = [
            ("chromedriver", "chromium-driver"),
            ("WebKitWebDriver", "webkit2gtk-driver"),
            ("xvfb-run", "xvfb"),
            ("xauth", "xauth"),
        ];
        for (program, package) in needed {
            ensure!(
                self.find(program).is_some() || self.apt(&[package]),
                "install {package} and run this again"
            );
        }
        Ok(())
    }

    fn chromium_on_path(&self) -> Option<PathBuf> {
        CHROMIUM_NAMES.iter().find_map(|name| self.find(name))
    }

    fn playwrights_chromium(&self) -> Option<PathBuf> {
        let script = "require('@playwright/test').chromium.executablePath()";
        let path = self.output("node", &["--print", script])?;
        if !Path::new(&path).exists() {
            announce("Downloading Playwright's Chromium");
            self.output("npx", &["playwright", "install", "--no-shell", "chromium"])?;
        }
        // On a bare Linux it downloads, but lacks the libraries to start.
        (!cfg!(target_os = "linux") || self.output(&path, &["--version"]).is_some())
            .then(|| path.into())
    }

    /// Installs Debian's packages, which only root can. False if that cannot be done.
    fn apt(&self, packages: &[&str]) -> bool {
        if self.find("apt-get").is_none() || self.output("id", &["-u"]).as_deref() != Some("0") {
            return false;
        }
        announce(&format!("Installing {} with apt-get", packages.join(", ")));
        let mut install =
            self.command("apt-get", &["install", "-qq", "--yes", "--no-install-recommends"]);
        install
            .args(packages)
            .env("DEBIAN_FRONTEND", "noninteractive")
            .stdout(std::process::Stdio::null());
        self.run("apt-get", &["update", "-qq"]).and_then(|()| run(&mut install)).is_ok()
    }
}
