//! The site owner's settings, from the environment at build time. See `docs/deploy.md`.

#[cfg(target_arch = "wasm32")]
macro_rules! setting {
    ($name:literal) => {
        const { filled(option_env!($name)) }
    };
}

/// The pages are rendered during the build, by a program that need not be compiled for each site.
#[cfg(not(target_arch = "wasm32"))]
macro_rules! setting {
    ($name:literal) => {
        filled(std::env::var($name).ok().map(|value| &*value.leak()))
    };
}

pub fn form_url() -> Option<&'static str> {
    setting!("DECRYPT_FORM_URL")
}

pub fn form_key() -> Option<&'static str> {
    setting!("DECRYPT_FORM_KEY")
}

pub fn email() -> Option<&'static str> {
    setting!("DECRYPT_EMAIL")
}

pub fn repo_url() -> Option<&'static str> {
    setting!("DECRYPT_REPO_URL")
}

/// The repository, unless its Issues are off, as a fork's are at first.
pub fn issues_repo_url() -> Option<&'static str> {
    let are_off =
        setting!("DECRYPT_REPO_ISSUES").is_some_and(|it| it.eq_ignore_ascii_case("false"));
    repo_url().filter(|_| !are_off)
}

pub fn linkedin_url() -> Option<&'static str> {
    setting!("DECRYPT_LINKEDIN_URL")
}

/// A workflow passes an unset variable as an empty one.
const fn filled(setting: Option<&str>) -> Option<&str> {
    match setting {
        Some(value) if !value.trim_ascii().is_empty() => Some(value.trim_ascii()),
        _ => None,
    }
}
