//! A figure with its label.

use crate::web::prelude::*;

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
            {maybe(children.map(|children| children()))}
        </div>
    }
}
