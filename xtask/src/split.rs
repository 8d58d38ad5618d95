//! Cuts the release wasm into the home page and the pages that load on demand.
//!
//! trunk cannot do this itself, because the cut must come before wasm-bindgen. So this takes the
//! module that trunk has just compiled, and writes over trunk's one-piece bindings of it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use decrypt::tooling::Route;
use wasm_split_cli_support::{Options, transform};

use crate::minify::minify;
use crate::optimise;
use crate::tools::{self, Tools};

/// The wasm files of each chunk that `src/web/routes.rs` names.
pub struct Chunks(HashMap<String, Vec<String>>);

impl Chunks {
    /// The names of the files that a route needs besides the home page's, without `.wasm`.
    pub fn of(&self, route: Route) -> &[String] {
        self.0.get(route.chunk()).map_or(&[], Vec::as_slice)
    }

    /// Tags that start fetching a route's code along with the home page's, rather than after it.
    pub fn preloads(&self, route: Route, assets_url: &str) -> String {
        let tag = |file| {
            format!(r#"<link rel="preload" href="{assets_url}{file}.wasm" as="fetch" crossorigin>"#)
        };
        let loader = format!(r#"<link rel="modulepreload" href="{assets_url}loader.js">"#);
        self.of(route).iter().map(tag).chain([loader]).collect()
    }
}

pub fn run(assets: &Path) -> Result<Chunks> {
    let tools = Tools::as_trunk_found_them()?;
    let compiled = tools.target_folder()?.join("wasm32-unknown-unknown/release/decrypt.wasm");
    let whole =
        fs::read(&compiled).with_context(|| format!("cannot read {}", compiled.display()))?;

    let main = assets.join("decrypt.wasm");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (assets, &main);
    (options.link_name, options.main_module) = ("./loader.js", "./decrypt.js");
    let split = transform(options).map_err(|error| anyhow!("cannot split the wasm: {error:#}"))?;

    // The loader's own `fetch` would wait for ever, and take any answer for a wasm file.
    let loader = fs::read_to_string(assets.join("loader.js"))?;
    ensure!(loader.contains("fetch("), "the splitter's loader no longer calls fetch");
    let own_fetch = r#"import { fetchChunk as fetch } from "./decrypt.js";"#;
    fs::write(assets.join("loader.js"), format!("{own_fetch}\n{loader}"))?;

    let mut bindgen = tools.command(
        "wasm-bindgen",
        &["--target=web", "--keep-lld-exports", "--no-typescript", "--out-dir"],
    );
    tools::run(bindgen.arg(assets).arg(&main))?;
    fs::remove_file(main)?;
    for script in ["decrypt.js", "loader.js"].map(|name| assets.join(name)) {
        fs::write(&script, minify(&fs::read_to_string(&script)?)?)?;
    }
    let home = assets.join("decrypt_bg.wasm");
    optimise::in_place(&tools, split.split_modules.iter().chain([&home]).map(PathBuf::as_path))?;
    Ok(Chunks(split.prefetch_map))
}
