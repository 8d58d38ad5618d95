//! Parts of a view that come and go.

use leptos::prelude::{AnyView, ChildrenFn, Get, IntoAny, IntoView, component, untrack};

use super::signals::{Memo, Signal};

/// Shows its children while a condition holds.
#[component]
pub fn Show(#[prop(into)] when: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let holds = Memo::new(move |_| when.get());
    move || maybe(holds.get().then(|| untrack(|| children())))
}

/// A view if there is one, without the machinery that Leptos compiles for an `Option`.
pub fn maybe(view: Option<impl IntoAny>) -> AnyView {
    view.map_or_else(|| ().into_any(), IntoAny::into_any)
}
