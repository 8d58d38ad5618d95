//! Builds the site with trunk, for deploying, previewing or testing.

use std::path::PathBuf;

use anyhow::Result;

use crate::base::Base;
use crate::head::APP_SETTINGS;
use crate::serve::MESSAGES_PATH;
use crate::tools::{self, Tools, announce};
use crate::{made_up, remap};

const MORE_LANGUAGES: &str = "DECRYPT_MORE_LANGUAGES";
const SITE_URL: &str = "DECRYPT_SITE_URL";
/// Where `tests/browser/support/form-service.js` listens.
const TEST_FORM_URL: &str = "http://127.0.0.1:47311/f/test";
const TEST_REPO_URL: &str = "https://github.com/example/decrypt";

/// One way of building the site.
pub struct Site {
    folder: &'static str,
    base: Base,
    /// These replace the settings of the environment.
    settings: Vec<(&'static str, &'static str)>,
}

impl Site {
    /// The site to publish, with the owner's settings.
    pub fn deployable(base: Base) -> Self {
        Self { folder: "dist", base, settings: Vec::new() }
    }

    /// The site of `cargo xtask play`. It is built apart, so its form address is never deployed.
    pub fn preview() -> Self {
        let settings = vec![("DECRYPT_FORM_URL", MESSAGES_PATH)];
        Self { folder: "target/sites/preview", base: Base::root(), settings }
    }

    /// The site that is tested and measured: under a sub-path, with a Formspree-like service.
    pub fn configured() -> Self {
        Self::for_tests(
            "target/sites/configured",
            "/decrypt/",
            &[
                ("DECRYPT_FORM_URL", TEST_FORM_URL),
                (SITE_URL, "https://example.github.io/decrypt/"),
                ("DECRYPT_EMAIL", "owner@example.com"),
                ("DECRYPT_REPO_URL", TEST_REPO_URL),
                ("DECRYPT_LINKEDIN_URL", "https://www.linkedin.com/in/example"),
            ],
        )
    }

    /// A later deploy of [`Site::configured`]: a service that wants a key, and no address.
    pub fn redeployed() -> Self {
        Self::for_tests(
            "target/sites/redeployed",
            "/decrypt/",
            &[
                ("DECRYPT_FORM_URL", TEST_FORM_URL),
                ("DECRYPT_FORM_KEY", "test-key"),
                ("DECRYPT_REPO_URL", TEST_REPO_URL),
            ],
        )
    }

    /// An untouched fork at a domain's root: it knows only its repository, where Issues are off.
    pub fn bare() -> Self {
        let settings = [("DECRYPT_REPO_URL", TEST_REPO_URL), ("DECRYPT_REPO_ISSUES", "false")];
        Self::for_tests("target/sites/bare", "/", &settings)
    }

    /// The tests' sites all have the made-up language, so the app is compiled once for them.
    pub fn with_made_up_language(mut self) -> Self {
        self.settings.push((MORE_LANGUAGES, made_up::FOLDER));
        self
    }

    fn for_tests(folder: &'static str, base: &str, set: &[(&'static str, &'static str)]) -> Self {
        let blank =
            APP_SETTINGS.into_iter().chain([SITE_URL, MORE_LANGUAGES]).map(|name| (name, ""));
        Self {
            folder,
            base: Base(base.into()),
            settings: blank.chain(set.iter().copied()).collect(),
        }
    }

    /// Builds it, and returns its folder.
    pub fn build(&self, tools: &Tools) -> Result<PathBuf> {
        announce(&format!("Building the site in {}", self.folder));
        let folder = crate::root().join(self.folder);
        std::fs::create_dir_all(&folder)?;
        let mut trunk = tools.command(
            "trunk",
            &[
                "build",
                "--release",
                "--skip-version-check",
                "--log",
                "error",
                "--public-url",
                &self.base.0,
            ],
        );
        // trunk reads NO_COLOR as a flag of its own, and rejects the usual value, 1.
        if tools::setting("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        }
        remap::apply(tools, &mut trunk)?;
        tools::run(trunk.arg("--dist").arg(&folder).envs(self.settings.iter().copied()))?;
        Ok(folder)
    }
}
