//! Writes a page's HTML file from the template that trunk has staged.

use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use decrypt::tooling::{Language, Route, boot_text};

use crate::tools::Tools;

/// The body of each route's page in each language, rendered from the app's own views.
pub fn render() -> Result<Vec<String>> {
    // The tests want the library optimised. The views compile far sooner without.
    let unoptimised = "--config=profile.dev.package.decrypt.opt-level=0";
    let arguments = ["run", "--package", "decrypt-render", unoptimised];
    let output =
        Tools::at_hand()?.command("cargo", &arguments).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the pages could not be rendered");
    let bodies = String::from_utf8(output.stdout).context("a page is not UTF-8")?;
    let bodies: Vec<String> = bodies.split_terminator('\0').map(String::from).collect();
    ensure!(
        bodies.len() == Route::ALL.len() * Language::whole().count(),
        "not every route was rendered"
    );
    Ok(bodies)
}

/// trunk's output, with the catalogue's text and without what only trunk needed.
pub fn template(staged: &str) -> String {
    // With `inject_scripts` off, trunk leaves its own `<link>` to the app behind, which is not HTML.
    with_text(&without_links_to(staged.into(), "data-trunk-id"))
}

/// Puts the text in place of its marks, which stand in HTML and in strings of any quotes.
pub fn with_text(source: &str) -> String {
    let plain = |text: String| text.replace(['\'', '`'], "’").replace('"', "”").replace('\\', "");
    boot_text().into_iter().fold(source.into(), |all, (mark, text)| all.replace(mark, &plain(text)))
}

fn without_links_to(mut html: String, mark: &str) -> String {
    while let Some(at) = html.find(mark)
        && let (Some(start), Some(length)) = (html[..at].rfind("<link"), html[at..].find('>'))
    {
        html.replace_range(start..=at + length, "");
    }
    html
}

#[test]
fn the_template_keeps_only_the_pages_own_links() {
    let staged = "<link rel=icon><link data-trunk-id=3>TEXT_RELOAD";
    assert_eq!(template(staged), "<link rel=icon>Reload");
}
