//! A figure with its label.

use leptos::prelude::*;

#[component]
pub fn Readout(
    label: String,
    /// Its `data-testid`, and its class.
    key: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=["readout ", key].concat()>
            <small>{label}</small>
            <b data-testid=key translate="no">
                {move || value.get()}
            </b>
            {children.map(|children| children())}
        </div>
    }
}

/// Holds the place of a figure in a sentence, for [`with_figure`].
pub const FIGURE: char = '\u{fffc}';

/// A sentence whose figure is an element of its own, with `key` as its `data-testid`.
pub fn with_figure(sentence: &str, key: &'static str, figure: usize) -> AnyView {
    let (before, after) = sentence.split_once(FIGURE).unwrap_or((sentence, ""));
    view! {
        {before.to_owned()}
        <span data-testid=key>{figure.to_string()}</span>
        {after.to_owned()}
    }
    .into_any()
}
