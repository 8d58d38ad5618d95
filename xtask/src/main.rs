//! The project's chores: `cargo xtask --help` lists them.

mod assemble;
mod base;
mod bench;
mod checks;
mod generate;
mod gzip;
mod hashes;
mod head;
mod languages;
mod made_up;
mod minify;
mod offline;
mod optimise;
mod pages;
mod remap;
mod serve;
mod site;
mod sizes;
mod split;
mod style;
mod tools;
#[cfg(all(test, unix))]
mod workflow_scripts;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::base::Base;
use crate::serve::Server;
use crate::site::Site;
use crate::tools::Tools;

/// Builds, serves, tests and measures Decrypt. Missing tools are installed on the way.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the release site and serve it on this machine
    Play {
        /// The port to serve on; 0 picks a free one [default: 8000, or a free one if that is taken]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run the format, lint and type checks, and every test
    Test {
        /// Leave out the format, lint and type checks
        #[arg(long)]
        no_lint: bool,
        /// Run only the Rust tests
        #[arg(long, conflicts_with = "playwright")]
        rust_only: bool,
        /// Run only the browser tests, passing these arguments to Playwright
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Run only the format, lint and type checks
    Lint,
    /// Build the complete static site in dist/
    Build {
        /// The path that the site will be served under
        #[arg(long, default_value = "/")]
        base: Base,
    },
    /// Take a short journey through the site in dist/
    Smoke {
        /// The path that it was built for
        #[arg(long, default_value = "/")]
        base: Base,
    },
    /// Print the size and speed figures
    Bench {
        /// Measure only these: size, load, play, codebreaker, lists, homework, memory, lighthouse, terminal
        parts: Vec<String>,
    },
    /// Play each game in Chromium, Firefox and WebKit
    Engines,
    /// Retake the README's picture and the link preview
    Screenshots,
    /// Serve a built site as GitHub Pages would
    Serve {
        /// The site's folder
        folder: PathBuf,
        /// The path that it was built for
        #[arg(long, default_value = "/")]
        base: Base,
        /// The port to serve on; 0 picks a free one
        #[arg(long)]
        port: Option<u16>,
    },
    /// Check every folder in data/languages
    Languages,
    /// Rewrite the words that each level holds back, and write a new language's daily schedule
    Words,
    /// Rewrite the codebreaker's tables, and have it break every code of every board
    Strategy {
        /// Only play the tables that are there
        #[arg(long)]
        check: bool,
    },
    /// Write the music and the effects as WAV files in target/music/
    Music,
    /// Check the wasm-opt that trunk is about to use; trunk calls this
    #[command(hide = true)]
    Preflight,
    /// Finish the site that trunk has staged; trunk calls this
    #[command(hide = true)]
    Assemble,
}

/// The project's top folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

fn play(port: Option<u16>) -> Result<()> {
    let folder = Site::preview().build(&Tools::for_building()?)?;
    let messages = root().join("messages.log");
    println!("Messages from the contact form are appended to {}", messages.display());
    Server { folder, base: Base::root(), messages: Some(messages) }.run(port)
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { port } => play(port),
        Task::Test { rust_only: true, .. } => checks::rust(),
        Task::Smoke { base } => checks::smoke(&base),
        Task::Test { no_lint, playwright, .. } => checks::test(no_lint, &playwright),
        Task::Lint => checks::lint(),
        Task::Build { base } => Tools::for_building()
            .and_then(|tools| Site::deployable(base).build(&tools))
            .map(|folder| println!("The site is in {}", folder.display())),
        Task::Bench { parts } => bench::run(&parts),
        Task::Engines => checks::engines(),
        Task::Screenshots => generate::screenshots::run(),
        Task::Serve { folder, base, port } => Server { folder, base, messages: None }.run(port),
        Task::Languages => languages::check(),
        Task::Words => generate::words::run(),
        Task::Strategy { check } => generate::strategy::run(check),
        Task::Music => generate::music::run(),
        Task::Preflight => assemble::preflight(),
        Task::Assemble => assemble::run(),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
