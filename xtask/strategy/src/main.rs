//! `cargo xtask strategy`: writes the codebreaker's tables, and checks it on every code of every board.
//!
//! It is a program of its own so that it can be optimised without the rest of xtask.

mod search;
mod symmetry;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use decrypt::tooling::mastermind::{Board, Codebreaker, Rows, perfect_guess, strategy};

use crate::search::{NO_LIMIT, Node, Search};

struct Preset {
    board: Board,
    /// How many guesses to try in each position; without a number, every one.
    width: Option<usize>,
    /// The most guesses that all its codes may take together.
    target: usize,
}

const PRESETS: [Preset; 3] = [
    Preset { board: Board::CLASSIC, width: None, target: 5626 },
    Preset { board: Board::BULLS_AND_COWS, width: Some(250), target: 26_274 },
    // A mean of 5.50.
    Preset { board: Board::SUPER, width: Some(3), target: 180_224 },
];

fn main() -> Result<()> {
    let is_check_only = std::env::args().any(|argument| argument == "--check");
    println!("Board   Codes  Worst    Total   Mean");
    for Preset { board, width, target } in PRESETS {
        let most = Codebreaker::most_guesses(board).context("a preset has no limit")?;
        let file = Path::new("data").join(strategy::file(board));
        if !is_check_only {
            let mut table = String::new();
            write_lines(&mut Search::new(board, width), &Node::start(board, most), "", &mut table)?;
            fs::write(&file, table)?;
        }
        let table = fs::read_to_string(file)?.leak();
        let total = check(board, Codebreaker::following(board, table), most)?;
        ensure!(total <= target, "that is over the target of {target}");
    }
    for board in Board::all().filter(|board| !Board::PRESETS.contains(board)) {
        check(board, Codebreaker::of(board), Rows::Ten.count().into())?;
    }
    Ok(())
}

/// A position's own line comes before those below it, which the reader relies on.
fn write_lines(search: &mut Search, node: &Node, clues: &str, table: &mut String) -> Result<()> {
    if perfect_guess(&node.codes).is_none() {
        let (_, guess) = search.best(node, NO_LIMIT).context("no strategy fits the limit")?;
        *table += &format!("{clues}{guess}\n");
        for (clue, next) in node.after(guess) {
            write_lines(search, &next, &format!("{clues}{}{} ", clue.black, clue.white), table)?;
        }
    }
    Ok(())
}

/// Has the game's own codebreaker play every code, and returns its total of guesses.
fn check(board: Board, codebreaker: Codebreaker, most: usize) -> Result<usize> {
    let broken = codebreaker.play_every_code();
    let (key, codes, worst) = (board.key(), board.count(), broken.len());
    let total = broken.iter().zip(1..).map(|(codes, guesses)| codes * guesses).sum();
    println!("{key:<6}{codes:>7}{worst:>7}{total:>9}{:>7.3}", total as f64 / codes as f64);
    ensure!(broken.iter().sum::<usize>() == codes, "some codes were never broken");
    ensure!(worst <= most, "a code took over {most} guesses");
    Ok(total)
}
