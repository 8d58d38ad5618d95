//! trunk's minifier fails on wasm-bindgen's script, and never sees the splitter's.

use anyhow::{Result, ensure};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

/// Drops a module's layout and shortens its private names. No statement is rewritten, so it needs no
/// newer browser than it did.
pub fn minify(script: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, script, SourceType::mjs()).parse();
    ensure!(parsed.diagnostics.is_empty(), "a script does not parse: {:?}", parsed.diagnostics);
    let options = MinifierOptions { compress: None, ..MinifierOptions::default() };
    let names = Minifier::new(options).minify(&allocator, &mut parsed.program).scoping;
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(names);
    Ok(printer.build(&parsed.program).code)
}

#[test]
fn only_private_names_change_and_a_broken_script_is_refused() {
    let small =
        minify("// Doubles.\nexport function twice(number) {\n  return 2 * number;\n}").unwrap();
    assert!(small.starts_with("export function twice(") && !small.contains("number"), "{small}");
    assert!(minify("export function (").is_err());
}
