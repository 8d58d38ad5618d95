//! Turns what trunk has staged into the complete site: a file for each route, and the worker.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use decrypt::tooling::{
    CATALOGUE, LEXICON, Language, MEANINGS, Route, SCHEDULE, catalogue, category_files, speak,
    word_file,
};

use crate::base::Base;
use crate::hashes::{folder_hash, short_hash};
use crate::head::{APP_SETTINGS, Head};
use crate::tools::{Tools, setting};
use crate::{offline, pages, split, style};

/// Part of the reload script that `trunk serve` adds, and rewrites as it serves.
const TRUNK_SERVE_MARK: &str = "__TRUNK_ADDRESS__";
const MANIFEST: &str = "manifest.webmanifest";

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
    let chunks = is_release().then(|| split::run(&site.join("assets"))).transpose()?;
    Language::whole().try_for_each(|language| write_words(&site, language))?;
    let assets_url = format!("{}{}/", base.0, name_assets_by_deploy(&site)?);
    let [staged, manifest] =
        ["index.html", MANIFEST].map(|file| fs::read_to_string(site.join(file)));
    let (staged, manifest) = (staged?, manifest?);
    let staged =
        staged.replacen("</head>", &format!("<style>{}</style></head>", style::sheet()?), 1);
    let live = staged.contains(TRUNK_SERVE_MARK);
    let head = Head::new(live, &base)?;
    let mut bodies = if is_release() { pages::render()? } else { Vec::new() }.into_iter();

    for language in Language::whole() {
        speak(language);
        let (root, folder) = (base.0.clone() + &language.prefix(), site.join(language.prefix()));
        let with_paths = |text: &str| {
            text.replace("/ASSETS/", &assets_url)
                .replace("/BASE/", &base.0)
                .replace("/ROOT/", &root)
        };
        let template = with_paths(&pages::template(&staged));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(MANIFEST), with_paths(&pages::with_text(&manifest)))?;
        for &route in Route::ALL {
            let preloads = chunks.as_ref().map(|chunks| chunks.preloads(route, &assets_url));
            let head_end = preloads.unwrap_or_default() + "</head>";
            let page = head.page(&template, language, route)?.replacen("</head>", &head_end, 1);
            // They come last, so that the first paint does not wait for them.
            let files = inline_files(language, route);
            let body = with_paths(&bodies.next().unwrap_or_default());
            let (before, after) = page.split_once("PAGE_BODY").context("Index.html has no body")?;
            fs::write(
                folder.join(file_of(route)),
                before.to_owned() + &body + &after.replacen("</div>", &format!("</div>{files}"), 1),
            )?;
        }
    }
    offline::write(&site, live)?;

    // Pages answers `/rules` from `rules.html`, and `/rules/` from `rules/index.html`.
    for folder in Language::whole().map(|language| site.join(language.prefix())) {
        for route in addressed_routes().filter(|&route| route != Route::Decrypt) {
            fs::create_dir_all(folder.join(route.path()))?;
            fs::copy(folder.join(file_of(route)), folder.join(route.path()).join("index.html"))?;
        }
    }
    Ok(())
}

/// A language's folder among the assets.
fn write_words(site: &Path, language: Language) -> Result<()> {
    let folder = site.join("assets").join(language.code());
    for file in category_files().into_iter().chain([LEXICON, MEANINGS, SCHEDULE].map(String::from))
    {
        fs::create_dir_all(folder.join(&file).with_file_name(""))?;
        fs::write(folder.join(&file), word_file(language, &file))?;
    }
    Ok(())
}

/// The catalogue and the route's words, so that a page needs no further text to start.
fn inline_files(language: Language, route: Route) -> String {
    let tag = |name: &str, text: &str| {
        format!(r#"<script type="text/plain" data-file="{name}">{text}</script>"#)
    };
    let words =
        |file: &&str| tag(&format!("{}/{file}", language.code()), word_file(language, file));
    tag(CATALOGUE, &catalogue()) + &String::from_iter(route.word_files().iter().map(words))
}

fn addressed_routes() -> impl Iterator<Item = Route> {
    Route::ALL.iter().copied().filter(|&route| route != Route::NotFound)
}

fn file_of(route: Route) -> String {
    format!("{}.html", if route == Route::Decrypt { "index" } else { route.path() })
}

/// trunk does not hash these, and a page must never get another deploy's. Other settings are
/// another deploy too.
fn name_assets_by_deploy(site: &Path) -> Result<String> {
    let settings = APP_SETTINGS.map(|name| setting(name).unwrap_or_default()).join("\n");
    let name = format!("assets-{}", short_hash(&(folder_hash(&site.join("assets"))? + &settings)));
    fs::rename(site.join("assets"), site.join(&name))?;
    Ok(name)
}
