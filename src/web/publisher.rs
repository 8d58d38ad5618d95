//! The site owner's settings: see `docs/deploy.md`. The build copies them from its environment into
//! each page, so that changing one compiles nothing.

use super::browser::{IS_BROWSER, page};

fn setting(name: &str) -> Option<String> {
    let value = if IS_BROWSER { page::meta(name) } else { std::env::var(name).ok() }?;
    // A workflow passes an unset variable as an empty one.
    Some(value.trim_ascii().to_owned()).filter(|value| !value.is_empty())
}

pub fn form_url() -> Option<String> {
    setting("DECRYPT_FORM_URL")
}

pub fn form_key() -> Option<String> {
    setting("DECRYPT_FORM_KEY")
}

pub fn email() -> Option<String> {
    setting("DECRYPT_EMAIL")
}

pub fn repo_url() -> Option<String> {
    setting("DECRYPT_REPO_URL")
}

/// The repository, unless its Issues are off, as a fork's are at first.
pub fn issues_repo_url() -> Option<String> {
    let are_off = setting("DECRYPT_REPO_ISSUES").is_some_and(|it| it.eq_ignore_ascii_case("false"));
    repo_url().filter(|_| !are_off)
}

pub fn linkedin_url() -> Option<String> {
    setting("DECRYPT_LINKEDIN_URL")
}
