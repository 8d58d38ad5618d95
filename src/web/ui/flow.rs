//! Conditions, lists and changing parts in views.
//!
//! Leptos compiles its machinery again for every type of view. These erase the type first, so the
//! wasm holds the machinery once.

use leptos::prelude::*;

use crate::web::state::unsubscribe_on_cleanup;

/// Shows its children while a condition holds.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let holds = Memo::new(move |_| {
        unsubscribe_on_cleanup();
        is.get()
    });
    live(move || if holds.get() { untrack(|| children()) } else { ().into_any() })
}

/// A view that is drawn again, in place, whenever a signal that it reads changes.
pub fn live<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    let erased: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || {
        unsubscribe_on_cleanup();
        view().into_any()
    });
    erased.into_any()
}

/// A view for each item. When the items change, the views are updated in place.
pub fn each<T, V: IntoView + 'static>(
    items: impl IntoIterator<Item = T>,
    view: impl Fn(T) -> V,
) -> AnyView {
    items.into_iter().map(|item| view(item).into_any()).collect::<Vec<_>>().into_any()
}

/// A view if there is one.
pub fn maybe(view: Option<impl IntoView + 'static>) -> AnyView {
    view.map_or_else(|| ().into_any(), IntoAny::into_any)
}
