//! Every check and test, the quickest first.

use std::fs;

use anyhow::Result;

use crate::base::Base;
use crate::hashes::files;
use crate::site::Site;
use crate::tools::{self, Tools, announce};
use crate::{languages, made_up, remap, sizes};

/// Tells the browser tests where the terminal game is.
const GAME: &str = "DECRYPT_GAME";

const LINTS: [(&str, &str); 7] = [
    ("Formatting", "cargo fmt --all --check"),
    ("Formatting of views", "leptosfmt --check --quiet src/web"),
    ("Formatting of scripts and styles", "npx prettier --check --log-level warn ."),
    ("Linting scripts", "npx eslint --max-warnings 0"),
    ("Type-checking the scripts that ship", "npm run --silent types"),
    ("Linting, native", "cargo clippy --locked --workspace --all-targets -- -D warnings"),
    (
        "Linting, wasm32",
        "cargo clippy --locked --workspace --exclude xtask --exclude decrypt-render --exclude decrypt-strategy --all-targets --target wasm32-unknown-unknown -- -D warnings",
    ),
];

/// As one run, they would compile the views optimised, which takes minutes.
const RUST_TESTS: [(&str, &str); 3] = [
    ("Tests of the library and the terminal", "cargo test --locked -p decrypt -p decrypt-music"),
    ("Tests of xtask", "cargo test --locked -p xtask"),
    (
        "Tests of the app's state",
        "cargo test --locked --lib --features render --config=profile.dev.package.decrypt.opt-level=0 web::",
    ),
];

/// The format, lint and type checks.
pub fn lint() -> Result<()> {
    run_each(&Tools::for_linting()?, &LINTS)
}

fn run_each(tools: &Tools, steps: &[(&str, &str)]) -> Result<()> {
    for (step, line) in steps {
        announce(step);
        let words: Vec<&str> = line.split(' ').collect();
        tools.run(words[0], &words[1..])?;
    }
    Ok(())
}

/// The languages' checks and the Rust tests.
pub fn rust() -> Result<()> {
    announce("Languages");
    languages::check()?;
    run_each(&Tools::at_hand()?, &RUST_TESTS)
}

/// With arguments for Playwright, only the browser tests run.
pub fn test(no_lint: bool, playwright_arguments: &[String]) -> Result<()> {
    let mut tools = Tools::for_testing()?;
    tools.prefer_headless_shell();
    if playwright_arguments.is_empty() {
        if !no_lint {
            lint()?;
        }
        rust()?;
    }
    made_up::write()?;
    let site = Site::configured().with_made_up_language().build(&tools)?;
    remap::check(&tools, &site)?;
    announce("Byte budgets");
    sizes::check(&site)?;
    let specs = source_of_specs(&tools, playwright_arguments)?;
    for (name, variant) in [("bare", Site::bare()), ("redeployed", Site::redeployed())] {
        if specs.contains(&format!("\"{name}\"")) {
            variant.with_made_up_language().build(&tools)?;
        }
    }
    let mut playwright = tools.command("npx", &["playwright", "test"]);
    if specs.contains(GAME) {
        playwright.env(GAME, tools.build_game("debug")?);
    }
    announce("Browser tests");
    tools::run(playwright.args(playwright_arguments))
}

/// The text of the spec files that these arguments choose, which names what else they need.
fn source_of_specs(tools: &Tools, arguments: &[String]) -> Result<String> {
    let list = tools.command("npx", &["playwright", "test", "--list"]).args(arguments).output()?;
    let (list, folder) = (String::from_utf8(list.stdout)?, crate::root().join("tests/browser"));
    let chosen = files(&folder)?.into_iter().filter(|file| list.contains(&format!(" {file}:")));
    chosen.map(|file| Ok(fs::read_to_string(folder.join(file))?)).collect()
}

/// A short journey through the site in `dist/`.
pub fn smoke(base: &Base) -> Result<()> {
    let mut playwright =
        Tools::for_testing()?.command("npx", &["playwright", "test", "smoke", "--retries=2"]);
    tools::run(playwright.envs([("DECRYPT_SMOKE_FOLDER", "dist"), ("DECRYPT_SMOKE_BASE", &base.0)]))
}

/// Plays in three browser engines through WebDriver.
pub fn engines() -> Result<()> {
    let mut tools = Tools::for_testing()?;
    tools.ensure_other_engines()?;
    Site::configured().build(&tools)?;
    // WebKitGTK has no headless mode.
    tools.run("xvfb-run", &["--auto-servernum", "node", "--test", "tests/engines/engines.js"])
}
