//! How a list is to be played.

use leptos::prelude::*;

use super::sharing::Sharing;
use crate::play::classroom::Shelved;
use crate::rules::language::Language;
use crate::rules::list::{Activity, Setup, usual_language};
use crate::text::{say, shelf as said};
use crate::web::browser::clock;
use crate::web::state::{ClassroomStore, Shell};
use crate::web::ui::{Button, Select, Toggle};

/// A list's link, below its setup. A change to one's own list is a new edition of it. A change to
/// someone else's goes into the link alone.
#[component]
pub fn SharingWithSetup(shelved: Memo<Shelved>) -> impl IntoView {
    let (Shell { prompts, words, .. }, classroom) = (Shell::get(), ClassroomStore::get());
    let unsaved = RwSignal::new(None);
    let list = Memo::new(move |_| {
        let list = shelved.get().list;
        let setup = unsaved.get().unwrap_or(list.setup());
        list.with_setup(setup)
    });
    let set_up = move |mut setup: Setup| {
        let old = list.get();
        // A list that was made without a language needs one to be spoken in.
        if setup.activity != old.setup().activity && setup.language.is_none() {
            setup.language = usual_language(old.entries(), words);
        }
        if !shelved.read().is_own {
            unsaved.set(Some(setup));
        } else if setup != old.setup() {
            let new = old.clone().with_setup(setup).following(old.edition(), clock::now());
            if classroom.keep_made(&[new]).is_err() {
                prompts.notify(say!(lists.full));
                unsaved.set(Some(setup));
            }
        }
    };
    view! {
        <div class="sharing">
            <p class="clue">{say!(lists.link_starts)}</p>
            <SetupChoice setup=move || list.read().setup() on_change=set_up />
        </div>
        {move || view! { <Sharing list=list.get() /> }}
        <UndoEdit shown=shelved />
    }
}

#[component]
fn UndoEdit(shown: Memo<Shelved>) -> impl IntoView {
    let (prompts, classroom) = (Shell::get().prompts, ClassroomStore::get());
    let undo = move || {
        let list = shown.get().list;
        match classroom.change(|classroom| classroom.undo_edit(&list, clock::now())) {
            Ok(()) => prompts.mention(say!(lists.edit_undone)),
            Err(_) => prompts.notify(say!(lists.full)),
        }
    };
    view! {
        <Show when=move || shown.read().can_undo>
            <div class="row">
                <Button label=say!(lists.undo_edit) on_press=undo />
            </div>
        </Show>
    }
}

#[component]
pub fn SetupChoice(
    #[prop(into)] setup: Signal<Setup>,
    #[prop(into)] on_change: Callback<(Setup,)>,
) -> impl IntoView {
    let change = move |setup| on_change.run((setup,));
    let is = move |activity| setup.get().activity == activity;
    let activity = move |activity: Activity| {
        view! {
            <Toggle
                pressed=move || is(activity)
                on_press=move || change(Setup { activity, ..setup.get() })
            >
                {said::activity(activity)}
            </Toggle>
        }
    };
    let languages = || {
        let known = Language::all().map(|it| (it.code().into(), it.name().into()));
        known.chain([(String::new(), say!(lists.other_language))]).collect()
    };
    view! {
        <div class="choices" role="group" aria-label=say!(lists.activity)>
            {Activity::ALL.into_iter().map(activity).collect_view()}
        </div>
        <div class="row overrides">
            <Select
                label=say!(lists.language)
                options=languages
                chosen=move || setup.get().language.map_or("", Language::code).to_owned()
                on_choose=move |code: String| change(Setup {
                    language: Language::of_tag(&code),
                    ..setup.get()
                })
            />
            <Show when=move || is(Activity::Hangman)>
                <Toggle
                    class="button switch"
                    pressed=move || setup.get().is_gentle
                    on_press=move || change(Setup {
                        is_gentle: !setup.get().is_gentle,
                        ..setup.get()
                    })
                >
                    {say!(lists.lock)}
                </Toggle>
            </Show>
            <Show when=move || is(Activity::Spelling)>
                <Toggle
                    class="button switch"
                    pressed=move || setup.get().counts_capitals
                    on_press=move || change(Setup {
                        counts_capitals: !setup.get().counts_capitals,
                        ..setup.get()
                    })
                >
                    {say!(lists.capitals)}
                </Toggle>
            </Show>
        </div>
    }
}
