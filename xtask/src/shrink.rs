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
/// Leptos's server functions export these stream adapters, even from an app with no server.
const STREAM_EXPORTS: &str = "intounderlying";
/// Only those exports lead here.
const STREAM_CODE: [&str; 2] = ["wasm_streams", "future_to_promise"];

pub fn run(wasm: &Path, script: &Path) -> Result<()> {
    let mut module = Module::from_file(wasm)?;
    let mut glue = without_layout(&without_stream_classes(&fs::read_to_string(script)?));
    trap_in(&mut module, |name| {
        name.starts_with("core[") && PANICS.iter().any(|part| name.contains(part))
    });
    remove_streams(&mut module);
    blank_source_paths(&mut module);
    shorten_imports(&mut module, &mut glue);
    fs::write(script, glue)?;
    module.emit_wasm_file(wasm)
}

/// Makes a bare trap of each function whose name is chosen.
fn trap_in(module: &mut Module, is_chosen: impl Fn(&str) -> bool) {
    for function in module.funcs.iter_mut() {
        if let (Some(name), FunctionKind::Local(body)) = (&function.name, &mut function.kind)
            && is_chosen(name)
        {
            let mut body = body.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn remove_streams(module: &mut Module) {
    let unused = module.exports.iter().filter(|export| export.name.contains(STREAM_EXPORTS));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    trap_in(module, |name| STREAM_CODE.iter().any(|part| name.contains(part)));
}

/// Drops each top-level statement that names one, with the indented lines that belong to it.
fn without_stream_classes(script: &str) -> String {
    let mut is_dropped = false;
    let is_kept = |line: &&str| {
        if line.starts_with(char::is_alphabetic) {
            is_dropped = line.to_lowercase().contains(STREAM_EXPORTS);
        }
        !is_dropped
    };
    script.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

/// They served only the panic messages.
fn blank_source_paths(module: &mut Module) {
    for segment in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let texts = module.data.get_mut(segment).value.split_mut(|&byte| byte == 0);
        texts.filter(|text| is_source_path(text)).for_each(|path| path.fill(0));
    }
}

fn is_source_path(text: &[u8]) -> bool {
    let is_rooted = matches!(text, [b'/', ..] | [b's', b'r', b'c', ..] | [_, b':', b'\\', ..]);
    is_rooted && text.ends_with(b".rs")
}

/// wasm-bindgen ends each import's name with 16 random digits, which gzip cannot shorten.
fn shorten_imports(module: &mut Module, glue: &mut String) {
    let imports = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (import, number) in imports.zip(0..) {
        let short = format!("_{number}");
        *glue = glue.replace(&import.name, &short);
        import.name = short;
    }
}

/// trunk's minifier fails on wasm-bindgen's script. Dropping whole lines and indents is safe.
fn without_layout(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty() && !["/*", "*", "//"].iter().any(|mark| line.starts_with(mark))
    };
    script.lines().map(str::trim_start).filter(is_code).collect::<Vec<_>>().join("\n")
}

#[test]
fn only_a_whole_path_is_blanked() {
    for path in ["/rustc/library/std/src/rt.rs", "src/web/app.rs", r"C:\crates\lib.rs"] {
        assert!(is_source_path(path.as_bytes()), "{path}");
    }
    for text in ["Pick a letter./src/lib.rs", "/messages", ""] {
        assert!(!is_source_path(text.as_bytes()), "{text}");
    }
}

#[test]
fn only_the_stream_classes_leave_the_script() {
    let script =
        "let a;\nclass IntoUnderlyingSink {\n    free() {}\n}\nfunction b() {\n    c();\n}";
    assert_eq!(without_stream_classes(script), "let a;\nfunction b() {\n    c();\n}");
}
