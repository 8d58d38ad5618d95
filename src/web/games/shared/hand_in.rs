//! Keeps the result of each pass through a list, and leads to the page that hands it in.

use leptos::prelude::*;

use crate::play::FinishedPass;
use crate::play::classroom::Device;
use crate::rules::challenge::Name;
use crate::rules::link::HandIn;
use crate::rules::list::List;
use crate::text::say;
use crate::web::browser::{clock, random};
use crate::web::lasting::Lasting;
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href_with};
use crate::web::ui::Button;

/// What has been finished of one list on this device.
#[derive(Clone, Copy)]
pub struct Finished {
    list: StoredValue<List>,
    /// The pass on screen, once it is over.
    pass: Lasting<Memo<Option<FinishedPass>>>,
    classroom: ClassroomStore,
    shell: Shell,
}

impl Finished {
    pub fn new(
        list: StoredValue<List>,
        pass: impl Fn() -> Option<FinishedPass> + Send + Sync + 'static,
    ) -> Self {
        let pass = Lasting(Memo::new(move |_| pass()));
        let finished = Self { list, pass, classroom: ClassroomStore::get(), shell: Shell::get() };
        // A pass has the same id however often it is seen, so this keeps it once.
        Effect::new(move || {
            if pass.read().is_some() && !list.read_value().is_shared_round() {
                untrack(|| finished.keep());
            }
        });
        finished
    }

    pub fn has_any(self) -> bool {
        self.pass.read().is_some()
            || self.classroom.read().has_played(self.list.read_value().edition().list)
    }

    fn keep(self) {
        let Some(result) = self.on_screen() else { return };
        if self.classroom.change(|classroom| classroom.keep_played(&result)).is_err() {
            self.shell.prompts.notify(say!(links.result_not_kept));
        }
    }

    fn on_screen(self) -> Option<HandIn> {
        let (pass, device) = (self.pass.get()?, device_number(self.shell));
        Some(self.classroom.read().result_of(&self.list.read_value(), &pass, device, clock::now()))
    }

    fn hand_in(self) {
        let list = self.list.read_value().edition().list;
        let latest = || self.classroom.read().played(list).into_iter().next();
        if let Some(result) = self.on_screen().or_else(latest) {
            let unsigned = result.signed(device_number(self.shell), Name::default());
            self.shell.router.go_to_path(&href_with(Route::HandIn, &unsigned.fragment()));
        }
    }
}

/// The random number that tells this device's pupils from their namesakes.
pub fn device_number(shell: Shell) -> u32 {
    shell.store.change(Device::default(), |device| device.number(random::shuffle()))
}

/// Takes the latest result to the page where it gets a name and a link.
#[component]
pub fn HandInButton(
    finished: Finished,
    #[prop(default = "")] class: &'static str,
) -> impl IntoView {
    view! {
        <Show when=move || finished.has_any()>
            <Button label=Route::HandIn.name() class on_press=move || finished.hand_in() />
        </Show>
    }
}
