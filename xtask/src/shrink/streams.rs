//! Leptos's server functions export stream adapters, even from an app with no server.
//!
//! Only the exports are taken away. The splitter then leaves out whatever nothing else reaches.

use anyhow::{Result, ensure};
use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

fn names_an_adapter(text: &str) -> bool {
    text.to_lowercase().contains("intounderlying")
}

/// Every other section is copied as it is, because the splitter needs its relocations to hold.
pub fn without_exports(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut module, mut removed) = (Module::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = &payload {
            // Rust hands an adapter to JavaScript through an import named after it.
            for import in imports.clone().into_imports() {
                ensure!(!names_an_adapter(import?.name), "the app now uses a stream adapter");
            }
        }
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if names_an_adapter(export.name) {
                    removed += 1;
                } else {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    ensure!(removed > 0, "the wasm exports no stream adapter");
    Ok(module.finish())
}

/// Drops each top-level statement that names one, with the indented lines that belong to it.
pub fn without_classes(script: &str) -> Result<String> {
    ensure!(names_an_adapter(script), "the script has no stream adapter");
    let mut is_dropped = false;
    let is_kept = |line: &&str| {
        if line.starts_with(char::is_alphabetic) {
            is_dropped = names_an_adapter(line);
        }
        !is_dropped
    };
    let script = script.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
    ensure!(!names_an_adapter(&script), "the script now uses a stream adapter");
    Ok(script)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADAPTER: &str = "intounderlyingsink_write";

    fn wasm(import: &str, exports: &[&str]) -> Vec<u8> {
        let mut module = walrus::Module::default();
        let kind = module.types.add(&[], &[]);
        let (function, _) = module.add_import_func("glue", import, kind);
        for name in exports {
            module.exports.add(name, function);
        }
        module.emit_wasm()
    }

    #[test]
    fn only_the_adapters_exports_go() {
        let shrunk = without_exports(&wasm("fetch", &["main", ADAPTER])).unwrap();
        assert_eq!(shrunk, wasm("fetch", &["main"]));
    }

    #[test]
    fn only_the_adapters_classes_go() {
        let script =
            "let a;\nclass IntoUnderlyingSink {\n    free() {}\n}\nfunction b() {\n    c();\n}";
        assert_eq!(without_classes(script).unwrap(), "let a;\nfunction b() {\n    c();\n}");
    }

    #[test]
    fn it_fails_when_an_adapter_is_used_or_there_is_none() {
        assert!(without_exports(&wasm("__wbg_intounderlyingsink_new", &[ADAPTER])).is_err());
        assert!(without_exports(&wasm("fetch", &["main"])).is_err());
        assert!(without_classes("function b() {\n    IntoUnderlyingSink.__wrap(1);\n}").is_err());
        assert!(without_classes("let a;").is_err());
    }
}
