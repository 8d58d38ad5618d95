//! Runs wasm-opt on a chunk of the release, or reuses what it made of the same bytes before.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::hashes::short_hash;
use crate::head::integrity;
use crate::tools::Tools;

const FLAGS: [&str; 13] = [
    // These four give a larger file than -Oz, which gzips smaller: like functions stay side by side.
    "--reorder-functions-by-name",
    "-Os",
    "--skip-pass=reorder-functions",
    "--one-caller-inline-max-function-size=20",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub fn in_place<'a>(tools: &Tools, modules: impl Iterator<Item = &'a Path>) -> Result<()> {
    let version = tools.output("wasm-opt", &["--version"]).context("cannot start wasm-opt")?;
    let earlier = tools.target_folder()?.join("wasm-opt");
    fs::create_dir_all(&earlier)?;
    for module in modules {
        let result =
            earlier.join(short_hash(&(integrity(&fs::read(module)?) + &version + &FLAGS.concat())));
        if !result.exists() {
            // It gets its name only once it is whole.
            let draft = tempfile::NamedTempFile::new_in(&earlier)?.into_temp_path();
            wasm_opt(tools, module, &draft)?;
            draft.persist(&result)?;
        }
        fs::write(module, fs::read(result)?)?;
    }
    Ok(())
}

fn wasm_opt(tools: &Tools, from: &Path, to: &Path) -> Result<()> {
    // It warns, harmlessly, of name subsections that it does not know.
    let mut command = tools.command("wasm-opt", &FLAGS);
    let run = command.arg(from).arg("--output").arg(to).output();
    let run = run.context("cannot start wasm-opt")?;
    ensure!(run.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&run.stderr));
    Ok(())
}
