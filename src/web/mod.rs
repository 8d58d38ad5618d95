//! The Leptos app. Each line imports only from those below it.
//!
//! | | Holds |
//! |---|---|
//! | `app`, `render`, `loader`, `frame`, `offer` | what puts a page on screen, or into its HTML file |
//! | `pages`, `games` | a folder a page or game: its view, state and components |
//! | `ui` | buttons, dialog, fields: they know no game |
//! | `state` | what outlives any page |
//! | `routes` | the table of pages |
//! | `browser`, `lazy`, `lasting` | one file for each browser API, and two aids to Leptos |

mod app;
mod browser;
mod frame;
mod games;
mod lasting;
mod lazy;
mod loader;
mod offer;
mod pages;
mod publisher;

#[cfg(not(target_arch = "wasm32"))]
mod render;
pub mod routes;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod ui;

#[cfg(target_arch = "wasm32")]
pub use app::start;
#[cfg(not(target_arch = "wasm32"))]
pub use render::render;
