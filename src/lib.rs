//! Decrypt, for the browser and the terminal. `docs/architecture.md` is the map.
//!
//! The library exports only what this package's own programs use: [`run`] for the game, and
//! `tooling` for the build.

// Natively, a view's type is as deep as its markup.
#![recursion_limit = "256"]
// Each front end leaves some of the library unused. A build with both finds what neither uses.
#![cfg_attr(not(feature = "render"), allow(dead_code, unused_imports, unused_macros))]

mod play;
mod rules;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/library/mod.rs"]
mod tests;
mod text;
#[cfg(not(target_arch = "wasm32"))]
pub mod tooling;
#[cfg(any(target_arch = "wasm32", feature = "render"))]
mod web;
/// The terminal program and xtask are built without Leptos.
#[cfg(not(any(target_arch = "wasm32", feature = "render")))]
mod web {
    pub mod routes;
}

/// Runs the front end: the web app on wasm32, and the terminal game anywhere else.
/// The terminal's links lead to `site_url`.
pub fn run(site_url: Option<&'static str>) -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return terminal::run(site_url);

    #[cfg(target_arch = "wasm32")]
    {
        let _the_page_knows_its_own = site_url;
        web::start();
        std::process::ExitCode::SUCCESS
    }
}
