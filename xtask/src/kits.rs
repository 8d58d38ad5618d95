//! A kit is a section of the catalogue and the style sheet of the same name, as a piece of HTML.
//!
//! A page's file holds the kits that its route names. The app fetches any other when it needs it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use decrypt::tooling::{PUZZLE_KITS, Route, SECTIONS, SITE_KIT};

/// Where trunk leaves the minified sheets: see `Index.html`.
pub const STYLES: &str = "kit-styles";

pub struct Kits(BTreeMap<&'static str, String>);

impl Kits {
    /// Takes the sheets out of the staged site, and writes a file for each kit among its assets.
    pub fn write(site: &Path) -> Result<Self> {
        let lists = Route::ALL.iter().map(|route| route.kits()).chain([SITE_KIT, PUZZLE_KITS]);
        let mut kits = BTreeMap::new();
        fs::create_dir_all(site.join("assets/kits"))?;
        for name in lists.flat_map(str::split_whitespace) {
            let text = SECTIONS.iter().find(|(section, _)| *section == name).map(|(_, text)| *text);
            let style = fs::read_to_string(site.join(STYLES).join(format!("{name}.css"))).ok();
            let html = html(name, text, style.as_deref())?;
            fs::write(site.join(format!("assets/kits/{name}.txt")), &html)?;
            kits.insert(name, html);
        }
        for sheet in fs::read_dir(site.join(STYLES))? {
            let sheet = sheet?.path();
            let name = sheet.file_stem().context("a sheet has no name")?.to_string_lossy();
            ensure!(kits.contains_key(&*name), "no route names the kit {name}");
        }
        fs::remove_dir_all(site.join(STYLES))?;
        Ok(Self(kits))
    }

    /// The kits of a route's page.
    pub fn of(&self, route: Route) -> String {
        let names = [SITE_KIT].into_iter().chain(route.kits().split_whitespace());
        names.map(|name| self.0[name].as_str()).collect()
    }
}

fn html(name: &str, text: Option<&str>, style: Option<&str>) -> Result<String> {
    ensure!(
        text.or(style).is_some(),
        "a route names the kit {name}, which is neither a section of the catalogue nor a sheet in Index.html"
    );
    let style = style.map(|style| format!("<style>{style}</style>")).unwrap_or_default();
    Ok(format!(
        r#"<script id="kit-{name}" type="text/plain">{}</script>{style}"#,
        text.unwrap_or("")
    ))
}

#[test]
fn a_kit_needs_text_or_a_sheet() {
    assert!(html("a", None, Some("b{}")).unwrap().ends_with("></script><style>b{}</style>"));
    assert!(html("a", None, None).unwrap_err().to_string().contains("the kit a"));
}
