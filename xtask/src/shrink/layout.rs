//! trunk's minifier fails on wasm-bindgen's script, and never sees the splitter's.

use anyhow::{Result, ensure};

/// Drops indents, blank lines and whole-line comments. Line ends stay, since they end statements.
pub fn remove(script: &str) -> Result<String> {
    let mut kept = Vec::new();
    let mut rest = script.trim_start();
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after).trim_start();
            continue;
        }
        if !line.starts_with("//") {
            ensure!(is_closed(line), "a string or comment may run on from this line: {line}");
            kept.push(line);
        }
        rest = after.trim_start();
    }
    let kept = kept.join("\n");
    ensure!(kept.len() < script.trim().len(), "the script has no layout to remove");
    Ok(kept)
}

/// Inside a string, indents and slashes would be text.
fn is_closed(line: &str) -> bool {
    line.matches('`').count().is_multiple_of(2)
        && line.matches("/*").count() == line.matches("*/").count()
        && !line.ends_with('\\')
}

#[test]
fn comments_and_indents_go_and_all_code_stays() {
    let script = "/**\n * It's `a.\n */\nlet a = 2\n    * 3;\n\n  // b\n/* c */ d(`//`);\n";
    assert_eq!(remove(script).unwrap(), "let a = 2\n* 3;\nd(`//`);");
}

#[test]
fn it_fails_on_a_string_of_several_lines_or_with_nothing_to_do() {
    for script in ["a(`b\n  // c\n`)", "a('b\\\n  c')", "a(); /* b\n  // c */ d()", "a();\nb();\n"]
    {
        assert!(remove(script).is_err(), "{script}");
    }
}
