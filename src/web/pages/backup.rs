//! A reminder to export, for a teacher whose results are in this browser alone.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::play::classroom::Records;
use crate::rules::moment::Moment;
use crate::text::say;
use crate::web::browser::clock;
use crate::web::browser::records::LocalRecords;
use crate::web::routes::Route;
use crate::web::ui::Link;

/// It belongs to this browser, so it is no part of the save, and no export carries it.
const KEY: &str = "backup";
const TWO_WEEKS: u32 = 14 * 24 * 60 * 60;

#[derive(Default, Serialize, Deserialize)]
struct Backup {
    exported: Moment,
    /// Since that export.
    reminded: bool,
}

impl Backup {
    fn stored() -> Self {
        LocalRecords.get(KEY).and_then(|it| serde_json::from_value(it).ok()).unwrap_or_default()
    }

    /// If that fails, the teacher is only reminded again.
    fn store(&self) {
        let _ = serde_json::to_value(self).map(|value| LocalRecords.set(KEY, &value));
    }
}

pub fn note_export() {
    Backup { exported: clock::now(), reminded: false }.store();
}

/// It shows on one visit, and not again until there has been an export and that has grown old.
#[component]
pub fn BackupReminder() -> impl IntoView {
    let Backup { exported, reminded } = Backup::stored();
    let is_due = !reminded && clock::now().0.saturating_sub(exported.0) > TWO_WEEKS;
    Effect::new(move || {
        if is_due {
            Backup { exported, reminded: true }.store();
        }
    });
    view! {
        <Show when=move || is_due>
            <div class="row aside">
                <p class="clue">{say!(homework.back_up)}</p>
                <Link to=Route::Stats class="button" />
            </div>
        </Show>
    }
}
