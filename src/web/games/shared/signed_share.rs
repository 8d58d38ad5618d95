//! Share, for a link that carries the player's name.

use leptos::prelude::*;

use crate::play::challenge::Signature;
use crate::rules::challenge::Name;
use crate::text::say;
use crate::web::browser::field::showing;
use crate::web::browser::page;
use crate::web::state::Shell;
use crate::web::ui::ShareButton;

/// It never asks first. The field for a name shows once it has been pressed.
#[component]
pub fn SignedShare(
    /// The text, given the player's name and the site's address.
    #[prop(into)]
    text: Callback<(Name, String), String>,
    /// `go` where it is the main action.
    #[prop(default = "")]
    class: &'static str,
    /// Shows the field from the start.
    #[prop(optional)]
    offers_name: bool,
) -> impl IntoView {
    let signature = Shell::get().store.open(Signature::default());
    let has_field = RwSignal::new(offers_name);
    let typed = Signal::derive(move || signature.read().typed().to_owned());
    let on_input =
        move |event| signature.change(|it| *it = Signature::new(&event_target_value(&event)));
    view! {
        <ShareButton
            text=move || text.run((signature.read().name(), page::site_url()))
            class
            was_pressed=has_field
        />
        <Show when=move || has_field.get()>
            <input
                type="text"
                class="handed"
                aria-label=say!(share.your_name)
                placeholder=if offers_name {
                    say!(share.your_name)
                } else {
                    say!(share.your_name_next)
                }
                autocomplete="nickname"
                maxlength=Name::MAX_LENGTH.to_string()
                use:showing=typed
                on:input=on_input
            />
        </Show>
    }
}
