//! The Leptos app.
//!
//! | Folder | Holds |
//! |---|---|
//! | `pages` | one component for each route |
//! | `components` | the parts that pages are made of |
//! | `state` | signals, and the actions that change them |
//! | `browser` | one small file for each browser API |

pub mod routes;

#[cfg(target_arch = "wasm32")]
include!("start.rs");
