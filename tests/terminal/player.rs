use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Someone with a folder of their own, who starts the game in it.
pub struct Player(TempDir);

pub struct Run {
    pub out: String,
    pub err: String,
    pub success: bool,
}

impl Player {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_decrypt"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE");
        if !arguments.contains("--save") {
            command.args(["--save", "save.json"]);
        }
        // A zone where it is about noon, so that no test runs over midnight.
        command.env("TZ", format!("NOON{}", jiff::Timestamp::now().as_second() / 3600 % 24 - 12));
        piped(&mut command);
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.command(arguments).spawn().unwrap(), input)
    }

    /// A value in the save, by its path: `/decrypt/round`. It is null if there is none.
    pub fn saved(&self, path: &str) -> Value {
        let save: Value =
            serde_json::from_slice(&fs::read(self.path("save.json")).unwrap()).unwrap();
        save.pointer(path).cloned().unwrap_or_default()
    }

    pub fn moves_in(&self, game: &str) -> usize {
        self.saved(&format!("/{game}/round/moves")).as_array().unwrap().len()
    }

    /// How many rounds `decrypt stats` counts, in all the games.
    pub fn rounds_played(&self) -> usize {
        let stats = self.run("stats", "").out;
        let count = |after: &str| after.split(' ').next().unwrap().parse::<usize>().unwrap();
        stats.split("Played ").skip(1).map(count).sum()
    }

    /// Starts a round and leaves it open. Returns its word.
    pub fn deal(&self, arguments: &str, game: &str) -> String {
        self.run(arguments, "");
        self.saved(&format!("/{game}/round/word")).as_str().unwrap().to_owned()
    }
}

impl Run {
    /// Checks that it succeeded, and printed these in this order.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        assert!(self.success, "{}", self.err);
        let flat = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        parts.iter().fold(flat.as_str(), |rest, part| {
            rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{}", self.out)).1
        });
        self
    }

    /// The last link that it printed.
    pub fn link(&self) -> &str {
        self.out.split_whitespace().rfind(|part| part.contains('#') && part.contains('/')).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, cause: &str) {
        assert!(!self.success && self.err.contains(cause), "{}", self.err);
    }
}

pub fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    // The game may exit without reading it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { out: text(output.stdout), err: text(output.stderr), success: output.status.success() }
}

/// Reads a running game's output up to its next prompt.
pub fn await_prompt(child: &mut Child) {
    let mut byte = [0];
    while byte != *b">" {
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
    }
}

/// A line for each different letter of the word.
pub fn right_letters(word: &str) -> String {
    ('a'..='z')
        .filter(|&letter| word.contains(letter))
        .map(|letter| format!("{letter}\n"))
        .collect()
}

pub fn wrong_letters(word: &str, count: usize) -> String {
    ('a'..='z')
        .filter(|&letter| !word.contains(letter))
        .take(count)
        .map(|letter| format!("{letter}\n"))
        .collect()
}
