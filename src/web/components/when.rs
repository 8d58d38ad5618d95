//! Conditional rendering.

use leptos::prelude::*;

/// Shows its children while a condition holds. Unlike `Show`, it is compiled only once.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let holds = Memo::new(move |_| is.get());
    move || holds.get().then(|| untrack(|| children()))
}
