//! What xtask needs to generate data and assemble the site. Any release may change it.

pub use crate::rules::contact::is_email;
pub use crate::rules::mastermind::MAX_GUESSES;
pub use crate::rules::word::{candidates, solve};
pub use crate::text::catalogue::SECTIONS;
use crate::text::say;
#[cfg(feature = "render")]
pub use crate::web::render;
pub use crate::web::routes::{PUZZLE_KITS, Route, SITE_KIT};

/// What the page says without the app: each mark in `Index.html` and `public/`, and its text.
pub fn boot_text() -> [(&'static str, String); 10] {
    [
        ("TEXT_ABOUT", say!(boot.about_app)),
        ("TEXT_LOADING", say!(boot.loading)),
        ("TEXT_NO_SCRIPT", say!(boot.no_script)),
        ("TEXT_NO_WASM", say!(boot.no_wasm)),
        ("TEXT_NOT_LOADED", say!(boot.not_loaded)),
        ("TEXT_OK", say!(site.ok)),
        ("TEXT_PANICKED", say!(boot.panicked)),
        ("TEXT_RELOAD", say!(site.reload)),
        ("TEXT_SLOW", say!(boot.slow)),
        ("TEXT_TOO_OLD", say!(boot.too_old)),
    ]
}
