//! What each page's `<head>` gains: its title, description, link preview, security policy and settings.

use anyhow::{Context, Result, bail, ensure};
use axum::http::Uri;
use base64::prelude::{BASE64_STANDARD, Engine};
use decrypt::tooling::{Language, Route};
use sha2::{Digest, Sha256};

use crate::base::Base;
use crate::serve::MESSAGES_PATH;
use crate::tools::setting;

/// The owner's settings that the app reads from its page: see `src/web/publisher.rs`.
pub const APP_SETTINGS: [&str; 6] = [
    "DECRYPT_FORM_URL",
    "DECRYPT_FORM_KEY",
    "DECRYPT_EMAIL",
    "DECRYPT_REPO_URL",
    "DECRYPT_REPO_ISSUES",
    "DECRYPT_LINKEDIN_URL",
];

pub struct Head {
    /// There is none under `trunk serve`, whose reload script it would block.
    has_policy: bool,
    /// The contact form's service, after a space.
    form_origin: String,
    site_url: Option<String>,
    base: String,
}

impl Head {
    pub fn new(live: bool, base: &Base) -> Result<Self> {
        for name in ["DECRYPT_SITE_URL", "DECRYPT_REPO_URL", "DECRYPT_LINKEDIN_URL"] {
            setting(name).map(|url| origin(name, &url)).transpose()?;
        }
        let email = setting("DECRYPT_EMAIL");
        ensure!(
            email.is_none_or(|email| decrypt::tooling::is_email(&email)),
            "DECRYPT_EMAIL is not an email address"
        );
        let form_url = setting("DECRYPT_FORM_URL").filter(|url| url != MESSAGES_PATH);
        let form = form_url.map(|url| origin("DECRYPT_FORM_URL", &url)).transpose()?;
        let form_origin = form.map(|origin| format!(" {origin}")).unwrap_or_default();
        Ok(Self {
            has_policy: !live,
            form_origin,
            site_url: setting("DECRYPT_SITE_URL"),
            base: base.0.clone(),
        })
    }

    /// It allows the template's inline scripts, and styles.
    fn policy(&self, template: &str) -> String {
        format!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
             connect-src 'self'{}; object-src 'none'; base-uri 'none'; form-action 'none'",
            inline_hashes(template, "script"),
            inline_hashes(template, "style"),
            self.form_origin,
        )
    }

    /// The template with its `<title>` replaced by this route's tags.
    pub fn page(&self, template: &str, language: Language, route: Route) -> Result<String> {
        let (before, rest) = template.split_once("<title>").context("Index.html has no title")?;
        let (_, after) = rest.split_once("</title>").context("Index.html has no title")?;
        let meta = |key: &str, name: &str, content: &str| {
            format!(r#"<meta {key}="{name}" content="{}">"#, escape(content))
        };
        let mut tags = format!("<title>{}</title>", route.title());
        if self.has_policy {
            tags += &meta("http-equiv", "Content-Security-Policy", &self.policy(template));
        }
        for name in APP_SETTINGS {
            // Written plainly, an address is found by every spammer's crawler.
            tags.extend(setting(name).map(|it| meta("name", name, &it).replace('@', "&#64;")));
        }
        tags += &meta("name", "description", &route.description());
        tags += &meta("property", "og:type", "website");
        tags += &meta("property", "og:title", &route.title());
        tags += &meta("property", "og:description", &route.description());
        let site = Route::Decrypt.url(self.site_url.as_ref().unwrap_or(&self.base));
        let url = |language: Language| route.url(&(site.clone() + &language.prefix()));
        let versions =
            Language::whole().map(|it| (it.code(), it)).chain([("x-default", Language::default())]);
        for (tag, version) in versions.filter(|_| route != Route::NotFound) {
            tags += &format!(
                r#"<link rel="alternate" hreflang="{tag}" href="{}">"#,
                escape(&url(version))
            );
        }
        // Previews need absolute addresses.
        if let Some(site) = self.site_url.as_ref().filter(|_| route != Route::NotFound) {
            tags += &meta("property", "og:url", &url(language));
            tags += &meta("property", "og:image", &(Route::Decrypt.url(site) + "preview.png"));
            tags += &meta("name", "twitter:card", "summary_large_image");
        }
        Ok(format!("{before}{tags}{after}"))
    }
}

fn origin(name: &str, url: &str) -> Result<String> {
    let uri = url.parse::<Uri>().unwrap_or_default();
    match (uri.scheme_str(), uri.authority()) {
        (Some(scheme @ ("http" | "https")), Some(host)) => Ok(format!("{scheme}://{host}")),
        _ => bail!("{name} must be a full address starting with https://, not {url}"),
    }
}

/// A hash as `integrity` attributes and security policies write it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// The hash of each `<tag>` that has its content inline, each after a space.
fn inline_hashes(html: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let contents =
        html.split(&open).skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once(&close));
    // Browsers hash the text after the HTML parser has made its line ends LF.
    contents
        .map(|(content, _)| format!(" '{}'", integrity(content.replace("\r\n", "\n").as_bytes())))
        .collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

#[test]
fn only_a_full_web_address_has_an_origin() {
    assert_eq!(origin("X", "https://formspree.io/f/abc").unwrap(), "https://formspree.io");
    for url in ["formspree.io/f/abc", "javascript:alert(1)", "/f/abc", "https://a b"] {
        assert!(origin("X", url).unwrap_err().to_string().starts_with("X must be"), "{url}");
    }
}
