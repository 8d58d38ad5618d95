//! A labelled choice among many.

use leptos::prelude::*;

#[component]
pub fn Select(
    label: String,
    /// Each one's key and label.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    /// The key of the one that is chosen.
    #[prop(into)]
    chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let option = move |(key, label): (String, String)| {
        let is_chosen = key == chosen.get();
        view! {
            <option value=key prop:selected=is_chosen>
                {label}
            </option>
        }
        .into_any()
    };
    view! {
        <div class="field select">
            <span aria-hidden="true">{label.clone()}</span>
            <select
                aria-label=label
                on:change=move |event| on_choose.run((event_target_value(&event),))
            >
                {move || options.get().into_iter().map(option).collect_view().into_any()}
            </select>
        </div>
    }
}
