//! Leptos's prelude, with a few of its names bound to lighter or tidier versions.
//!
//! They are used exactly as the Leptos book teaches. Leptos compiles its own again for every type
//! that they hold; these erase the type first, so the wasm holds the machinery once.
//! `docs/architecture.md` has what each saves. `clippy.toml` refuses Leptos's own outside this folder.

#![allow(clippy::disallowed_types)]

mod erased;
mod flow;
mod signals;

pub use flow::{Show, maybe};
pub use leptos::prelude::*;
pub use signals::{Effect, Memo, RwSignal, Signal};
