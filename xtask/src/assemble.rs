//! Turns what trunk has staged into the complete site: a file for each route, and the worker.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use decrypt::tooling::Route;

use crate::base::Base;
use crate::hashes::{fingerprints, short_hash};
use crate::head::Head;
use crate::kits::Kits;
use crate::tools::{Tools, setting};
use crate::{offline, pages, split};

/// Part of the reload script that `trunk serve` adds, and rewrites as it serves.
const TRUNK_SERVE_MARK: &str = "__TRUNK_ADDRESS__";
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
    let kits = Kits::write(&site)?;
    let assets_url = format!("{}{}/", base.0, name_assets_by_content(&site)?);
    let with_paths = |text: &str| text.replace("/ASSETS/", &assets_url).replace("/BASE/", &base.0);
    let template = with_paths(&pages::template(&fs::read_to_string(site.join("index.html"))?));
    let manifest = site.join("manifest.webmanifest");
    fs::write(&manifest, pages::with_text(&fs::read_to_string(&manifest)?))?;

    let live = template.contains(TRUNK_SERVE_MARK);
    let head = Head::new(live)?;
    let bodies =
        if is_release() { pages::render()? } else { vec![String::new(); Route::ALL.len()] };
    for (&route, body) in Route::ALL.iter().zip(bodies) {
        let preloads = parts.as_ref().map(|parts| parts.preloads(route, &assets_url));
        let kits = kits.of(route);
        let head_end = preloads.unwrap_or_default() + &kits + "</head>";
        let page = head.page(&template, &kits, route)?.replacen("</head>", &head_end, 1);
        let page = page.replacen("PAGE_BODY", &with_paths(&body), 1);
        fs::write(site.join(file_of(route)), page)?;
    }
    offline::write(&site, live)?;

    // Pages answers `/rules` from `rules.html`, and `/rules/` from `rules/index.html`.
    for route in addressed_routes().filter(|&route| route != Route::Decrypt) {
        fs::create_dir_all(site.join(route.path()))?;
        fs::copy(site.join(file_of(route)), site.join(route.path()).join("index.html"))?;
    }
    Ok(())
}

fn addressed_routes() -> impl Iterator<Item = Route> {
    Route::ALL.iter().copied().filter(|&route| route != Route::NotFound)
}

fn file_of(route: Route) -> String {
    format!("{}.html", if route == Route::Decrypt { "index" } else { route.path() })
}

/// trunk does not hash these, and a page must never get another deploy's.
fn name_assets_by_content(site: &Path) -> Result<String> {
    let name = format!("assets-{}", short_hash(&fingerprints(&site.join("assets"), |_| true)?));
    fs::rename(site.join("assets"), site.join(&name))?;
    Ok(name)
}
