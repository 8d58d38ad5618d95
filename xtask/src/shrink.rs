//! Takes out of the home page's wasm and script what no player can ever see.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walrus::{FunctionKind, Module};

/// A release has no panic hook, so these format a message that goes nowhere and then trap.
/// Trapping at once does the same, and lets wasm-opt drop the formatting behind them.
const PANICS: [&str; 6] = [
    "]::panicking::",
    "::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::panic_already",
    "::slice_index_fail",
];

pub fn run(wasm: &Path, script: &Path) -> Result<()> {
    let mut module = Module::from_file(wasm)?;
    for function in module.funcs.iter_mut() {
        if let (Some(name), FunctionKind::Local(body)) = (&function.name, &mut function.kind)
            && name.starts_with("core[")
            && PANICS.iter().any(|part| name.contains(part))
        {
            let mut body = body.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }

    // wasm-bindgen ends each import's name with 16 random digits, which gzip cannot shorten.
    let mut glue = without_layout(&fs::read_to_string(script)?);
    for (import, number) in
        module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_")).zip(0..)
    {
        let short = format!("_{number}");
        glue = glue.replace(&import.name, &short);
        import.name = short;
    }
    fs::write(script, glue)?;
    module.emit_wasm_file(wasm)
}

/// trunk's minifier fails on wasm-bindgen's script. Dropping whole lines and indents is safe.
fn without_layout(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty() && !["/*", "*", "//"].iter().any(|mark| line.starts_with(mark))
    };
    script.lines().map(str::trim_start).filter(is_code).collect::<Vec<_>>().join("\n")
}
