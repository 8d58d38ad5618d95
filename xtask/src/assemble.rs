//! Turns what trunk has staged into the complete site: a file for each route, and the worker.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use decrypt::tooling::Route;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::base::Base;
use crate::head::{Head, integrity};
use crate::split;
use crate::tools::{Tools, setting};

/// Part of the reload script that `trunk serve` adds, and rewrites as it serves.
const TRUNK_SERVE_MARK: &str = "__TRUNK_ADDRESS__";
/// Play needs none of these.
const NOT_FOR_OFFLINE: [&str; 6] =
    ["sw.js", "preview.png", "icon-512.png", "OFL.txt", "SCOWL.txt", "WordNet.txt"];

fn is_release() -> bool {
    setting("TRUNK_PROFILE").as_deref() == Some("release")
}

/// Fails before the compiling, rather than obscurely after it. Only a release runs wasm-opt.
pub fn preflight() -> Result<()> {
    if is_release() { Tools::at_hand()?.check_wasm_opt_for_trunk() } else { Ok(()) }
}

pub fn run() -> Result<()> {
    let site = PathBuf::from(setting("TRUNK_STAGING_DIR").context("only trunk runs this task")?);
    let base: Base = setting("TRUNK_PUBLIC_URL").unwrap_or_default().parse()?;
    let parts = is_release().then(|| split::run(&site.join("assets"))).transpose()?;
    let assets_url = format!("{}{}/", base.0, name_assets_by_content(&site)?);
    let template = without_trunk_link(&fs::read_to_string(site.join("index.html"))?)
        // One style element needs one hash in the security policy.
        .replace("</style><style>", "")
        .replace("/ASSETS/", &assets_url)
        .replace("/BASE/", &base.0);
    let live = template.contains(TRUNK_SERVE_MARK);
    let head = Head::new(&template, live)?;
    let page = |route| -> Result<String> {
        let preloads = parts.as_ref().map(|parts| parts.preloads(route, &assets_url));
        let end = preloads.unwrap_or_default() + "</head>";
        Ok(head.page(&template, route)?.replacen("</head>", &end, 1))
    };

    fs::write(site.join("index.html"), page(Route::Decrypt)?)?;
    write_worker(&site, live)?;
    fs::write(site.join("404.html"), page(Route::NotFound)?)?;
    for route in Route::ALL.into_iter().filter(|&route| route != Route::Decrypt) {
        // Pages answers `/rules` from the first and `/rules/` from the second.
        let page = page(route)?;
        fs::write(site.join(format!("{}.html", route.path())), &page)?;
        fs::create_dir_all(site.join(route.path()))?;
        fs::write(site.join(route.path()).join("index.html"), page)?;
    }
    Ok(())
}

/// With `inject_scripts` off, trunk leaves its own `<link>` to the app behind, which is not HTML.
fn without_trunk_link(html: &str) -> String {
    let link = html
        .find("data-trunk-id")
        .and_then(|at| Some((html[..at].rfind("<link")?, at + html[at..].find('>')?)));
    link.map_or_else(|| html.into(), |(start, end)| [&html[..start], &html[end + 1..]].concat())
}

/// The files under a folder, as sorted paths relative to it with forward slashes.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

fn short_hash(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text))
}

/// Each file under a folder with its hash, as a JSON object.
fn fingerprints(folder: &Path, skip: &[&str]) -> Result<String> {
    let mut hashes = serde_json::Map::new();
    for file in
        files(folder)?.into_iter().filter(|file| !skip.iter().any(|name| file.ends_with(name)))
    {
        let hash = integrity(&fs::read(folder.join(&file))?);
        hashes.insert(file, hash.into());
    }
    Ok(serde_json::to_string(&hashes)?)
}

/// trunk does not hash these, and a page must never get another deploy's.
fn name_assets_by_content(site: &Path) -> Result<String> {
    let name = format!("assets-{}", short_hash(&fingerprints(&site.join("assets"), &[])?));
    fs::rename(site.join("assets"), site.join(&name))?;
    Ok(name)
}

fn write_worker(site: &Path, live: bool) -> Result<()> {
    let files = fingerprints(site, &NOT_FOR_OFFLINE)?;
    let routes = serde_json::to_string(&Route::ALL.map(Route::path))?;
    let build = format!(
        r#"{{"id":"{}","live":{live},"routes":{routes},"files":{files}}}"#,
        short_hash(&files)
    );
    let worker = fs::read_to_string(site.join("sw.js"))?;
    Ok(fs::write(site.join("sw.js"), format!("const BUILD = {build};\n{worker}"))?)
}
