//! A kit is a section of the catalogue and the style sheet of the same name, or else a language's
//! lexicon or schedule, as a piece of HTML.
//!
//! A page's file holds the kits that its route names. The app fetches any other when it needs it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use decrypt::tooling::{
    LEXICON, Language, PUZZLE_KITS, Route, SCHEDULE, SITE_KIT, sections, speak, word_file,
};

/// Where trunk leaves the minified sheets: see `Index.html`.
pub const STYLES: &str = "kit-styles";

pub const OF_WORDS: [&str; 2] = [LEXICON, SCHEDULE];

pub struct Kits(BTreeMap<&'static str, String>);

impl Kits {
    /// Writes a file in `folder` for each of a language's kits.
    pub fn write(styles: &Path, folder: &Path, language: Language) -> Result<Self> {
        let lists = Route::ALL.iter().map(|route| route.kits()).chain([SITE_KIT, PUZZLE_KITS]);
        let mut kits = BTreeMap::new();
        speak(language);
        fs::create_dir_all(folder)?;
        for name in lists.flat_map(str::split_whitespace) {
            let text =
                sections().iter().find(|(section, _)| *section == name).map(|(_, text)| *text);
            let text = text.or(OF_WORDS.contains(&name).then(|| word_file(language, name)));
            let style = fs::read_to_string(styles.join(format!("{name}.css"))).ok();
            let html = html(&format!("{}-{name}", language.code()), text, style.as_deref())?;
            fs::write(folder.join(format!("{name}.txt")), &html)?;
            kits.insert(name, html);
        }
        for sheet in fs::read_dir(styles)? {
            let sheet = sheet?.path();
            let name = sheet.file_stem().context("a sheet has no name")?.to_string_lossy();
            ensure!(kits.contains_key(&*name), "no route names the kit {name}");
        }
        Ok(Self(kits))
    }

    /// The kits of a route's page: those of text and style, and those of words.
    pub fn of(&self, route: Route) -> (String, String) {
        let names = [SITE_KIT].into_iter().chain(route.kits().split_whitespace());
        let kits = |are_words| {
            names
                .clone()
                .filter(|it| OF_WORDS.contains(it) == are_words)
                .map(|it| &*self.0[it])
                .collect()
        };
        (kits(false), kits(true))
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
