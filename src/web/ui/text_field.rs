//! A labelled field.

use leptos::html::custom;
use leptos::prelude::*;

use crate::web::browser::field::showing;

/// A field with its label above it and its error below, announced when it appears.
#[component]
pub fn TextField(
    /// Also its name, which lets the browser fill in `name` and `email`.
    id: &'static str,
    label: String,
    /// An input's type, or `textarea`.
    kind: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(into, optional)] error: Signal<String>,
    #[prop(into, optional)] placeholder: Signal<String>,
    #[prop(into, optional)] locked: Signal<bool>,
    #[prop(optional)] required: bool,
) -> impl IntoView {
    let error_id = format!("{id}-error");
    let is_area = kind == "textarea";
    let attributes = view! {
        <{..}
            id=id
            name=id
            type=(!is_area).then_some(kind)
            required=required
            readonly=move || locked.get()
            placeholder=move || placeholder.get()
            aria-describedby=error_id.clone()
            aria-invalid=move || (!error.get().is_empty()).to_string()
            use:showing=value
            on:input=move |event| on_input.run((event_target_value(&event),))
        />
    };
    view! {
        <div class="field">
            <label for=id>{label}</label>
            {custom(if is_area { "textarea" } else { "input" }).add_any_attr(attributes)}
            <p id=error_id class="error" aria-live="polite">
                {move || error.get()}
            </p>
        </div>
    }
}
