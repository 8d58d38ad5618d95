//! The site owner's settings, from the environment at build time. See `docs/deploy.md`.

pub use site::*;

mod site {
    use super::filled;

    pub const FORM_URL: Option<&str> = filled(option_env!("DECRYPT_FORM_URL"));
    pub const FORM_KEY: Option<&str> = filled(option_env!("DECRYPT_FORM_KEY"));
    pub const EMAIL: Option<&str> = filled(option_env!("DECRYPT_EMAIL"));
    pub const REPO_URL: Option<&str> = filled(option_env!("DECRYPT_REPO_URL"));
    /// The repository, unless its Issues are off, as a fork's are at first.
    pub const ISSUES_REPO_URL: Option<&str> = match filled(option_env!("DECRYPT_REPO_ISSUES")) {
        Some(setting) if setting.eq_ignore_ascii_case("false") => None,
        _ => REPO_URL,
    };
    pub const LINKEDIN_URL: Option<&str> = filled(option_env!("DECRYPT_LINKEDIN_URL"));
}

/// A workflow passes an unset variable as an empty one.
const fn filled(setting: Option<&str>) -> Option<&str> {
    match setting {
        Some(value) if !value.trim_ascii().is_empty() => Some(value.trim_ascii()),
        _ => None,
    }
}
