//! Prints the size and speed figures. The browser's side is in `bench/`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io::Read};

use anyhow::{Context, Result, ensure};

use crate::site::Site;
use crate::sizes;
use crate::tools::{Tools, announce};

const BROWSER_PARTS: [&str; 7] =
    ["load", "play", "codebreaker", "lists", "homework", "memory", "lighthouse"];
const STARTS: usize = 51;

pub fn run(parts: &[String]) -> Result<()> {
    let is_known = |part: &String| {
        ["size", "terminal"].iter().chain(&BROWSER_PARTS).any(|known| known == part)
    };
    ensure!(
        parts.iter().all(is_known),
        "the parts are size, terminal, {}",
        BROWSER_PARTS.join(", ")
    );
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|asked| asked == part);
    let tools = if BROWSER_PARTS.into_iter().any(wanted) {
        Tools::for_testing()?
    } else {
        Tools::for_building()?
    };
    let site = Site::configured().build(&tools)?;
    if wanted("size") {
        announce("size");
        sizes::check(&site)?;
    }
    for part in BROWSER_PARTS.into_iter().filter(|part| wanted(part)) {
        announce(part);
        tools.run("node", &[&format!("bench/{part}.js")])?;
    }
    if wanted("terminal") {
        announce("terminal");
        let game = tools.build_game("release")?;
        let mut times = (0..STARTS)
            .map(|_| time_to_prompt(&game, &game.with_file_name("bench-save.json")))
            .collect::<Result<Vec<_>>>()?;
        times.sort();
        println!(
            "First prompt: median {:.1?}, slowest {:.1?} of {STARTS} starts (target 20 ms)",
            times[STARTS / 2],
            times[STARTS - 1]
        );
    }
    Ok(())
}

/// From start to the first `>`, with no save, so that dealing and writing one are counted.
fn time_to_prompt(game: &Path, save: &Path) -> Result<Duration> {
    let start = Instant::now();
    let mut child = Command::new(game)
        .arg("--save")
        .arg(save)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let output = std::io::BufReader::new(child.stdout.as_mut().context("no output")?);
    output.bytes().find(|byte| matches!(byte, Ok(b'>'))).context("the game showed no prompt")??;
    let elapsed = start.elapsed();
    child.wait_with_output()?;
    fs::remove_file(save)?;
    Ok(elapsed)
}
