//! The layout's rules, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module under a folder, as its path and its code without comments or tests.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let module = |file: PathBuf| {
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let is_parent = ["mod", "lib", "main"].contains(&name.as_str());
        let own = [path, &[name][..usize::from(!is_parent)]].concat();
        if file.is_dir() {
            return modules(&file, &own);
        }
        let source = fs::read_to_string(file).unwrap();
        let lines = source.lines().take_while(|line| !matches!(*line, "#[test]" | "mod tests {"));
        vec![(own, Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//"))).join("\n"))]
    };
    files
        .filter(|file| !file.ends_with("tests") && !file.ends_with("tests.rs"))
        .flat_map(module)
        .collect()
}

/// Every path that starts at `crate` or `super`, from the crate's root. Braces give one for each item.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (at, _) in starts.filter(|(at, _)| !code[..*at].ends_with("::")) {
        let (path, rest) = code[at..].split_at(code[at..].find(|c| !is_in_path(c)).unwrap());
        let items = rest.strip_prefix('{').map_or("", |rest| rest.split_once('}').unwrap().0);
        for item in items.split(',') {
            let mut full = module.to_vec();
            for name in [path, item.trim().split(' ').next().unwrap()].concat().split("::") {
                match name {
                    "crate" => full.clear(),
                    "super" => _ = full.pop(),
                    _ => full.push(name.into()),
                }
            }
            found.push(full);
        }
    }
    found
}

/// The sibling modules, at any depth, that import one another in a circle.
fn in_cycles(modules: &[(Vec<String>, String)]) -> Vec<String> {
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, code) in modules {
        for import in imports(module, code) {
            if let Some(fork) = module.iter().zip(&import).position(|(own, other)| own != other) {
                uses.entry(module[..=fork].join("::"))
                    .or_default()
                    .insert(import[..=fork].join("::"));
            }
        }
    }
    while let Some(leaf) =
        uses.iter().find(|(_, used)| used.iter().all(|it| !uses.contains_key(it)))
    {
        uses.remove(&leaf.0.clone());
    }
    uses.into_keys().collect()
}

fn source(folder: &str) -> Vec<(Vec<String>, String)> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &[])
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    let module =
        |path: &str, code: &str| (path.split(' ').map(String::from).collect(), code.into());
    let circle = [module("a b", "use crate::{c::D, e};"), module("c", "use super::a::b::F;")];
    assert_eq!(in_cycles(&circle), ["a", "c"]);
    assert_eq!([in_cycles(&source("src")), in_cycles(&source("xtask/src"))], [[""; 0]; 2]);
}

#[test]
fn dependencies_point_down_and_only_browser_touches_web_sys() {
    let layer = |name: &str| ["rules", "play", "text"].iter().position(|it| *it == name);
    for (module, code) in source("src").into_iter().filter(|(module, _)| !module.is_empty()) {
        if let Some(own) = layer(&module[0]) {
            let is_below = |import: &Vec<String>| layer(&import[0]).is_some_and(|used| used <= own);
            assert!(imports(&module, &code).iter().all(is_below), "{module:?}");
        }
        let touches_browser =
            ["web_sys", "js_sys", "window()", "document()"].iter().any(|it| code.contains(it));
        assert!(!touches_browser || module.contains(&"browser".into()), "{module:?}");
    }
}
