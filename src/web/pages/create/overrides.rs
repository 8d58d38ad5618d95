//! The reader's guesses, as controls that overrule them.

use leptos::prelude::*;

use super::file_opener::FileOpener;
use super::list_maker::ListMaker;
use crate::rules::list::{Columns, Encoding, Reading, Remedy, Separator};
use crate::text::{reading as said, say};
use crate::web::ui::{Button, Select, Toggle};

#[component]
pub fn Overrides(maker: ListMaker, opener: FileOpener) -> impl IntoView {
    let apply = move |remedy| maker.choose(|choices| choices.with(remedy));
    let separator =
        Memo::new(move |_| of(maker, |it| Some(it.separator)).unwrap_or(Separator::Nothing));
    let has_header = move || of(maker, |reading| reading.header.is_some());
    let separators = move || {
        let own =
            Some(separator.get()).filter(|own| Separator::NAMED.iter().all(|it| it.1 != *own));
        let all = Separator::NAMED.into_iter().map(|(_, it)| it).chain(own);
        all.map(|it| (it.key(), said::separator(it))).collect()
    };
    let encodings = move || {
        let option = |it: &(Encoding, String)| (it.0.name().into(), said::candidate(it));
        opener
            .old_file
            .read()
            .iter()
            .flat_map(|file| &file.decoded.candidates)
            .map(option)
            .collect()
    };
    view! {
        <div class="row overrides">
            <Select
                label=say!(create.separator)
                options=separators
                chosen=move || separator.get().key()
                on_choose=move |key: String| {
                    Separator::named(&key).into_iter().for_each(|it| apply(Remedy::SplitAt(it)))
                }
            />
            <Show when=move || opener.old_file.read().is_some()>
                <Select
                    label=say!(create.choose_encoding)
                    options=encodings
                    chosen=move || {
                        opener
                            .old_file
                            .read()
                            .iter()
                            .map(|it| it.encoding.name())
                            .collect::<String>()
                    }
                    on_choose=move |name: String| {
                        Encoding::named(&name).into_iter().for_each(|it| opener.read_as(it))
                    }
                />
            </Show>
            <Toggle pressed=has_header on_press=move || apply(Remedy::HasHeader(!has_header()))>
                {say!(create.has_header)}
            </Toggle>
        </div>
        <Show when=move || of(maker, Reading::width) != 1>
            <ColumnChoice maker />
        </Show>
    }
}

#[component]
fn ColumnChoice(maker: ListMaker) -> impl IntoView {
    const NONE: &str = "0";
    let apply = move |columns| maker.choose(|choices| choices.with(Remedy::Use(columns)));
    let names = Memo::new(move |_| of(maker, said::column_names));
    let options = move |extra: (String, String)| {
        (1usize..).map(|number| number.to_string()).zip(names.get()).chain([extra]).collect()
    };
    let pair = move || {
        of(maker, |it| {
            if let Columns::Pair { word, clue } = it.columns { Some((word, clue)) } else { None }
        })
    };
    let index = |key: &str| key.parse::<usize>().ok()?.checked_sub(1);
    let key = |index: usize| (index + 1).to_string();
    // Taking the other one's column swaps the two.
    let choose_word = move |key: String| {
        let (old, clue) = pair().unwrap_or((0, Some(1)));
        let pair =
            |word| Columns::Pair { word, clue: if clue == Some(word) { Some(old) } else { clue } };
        apply(index(&key).map_or(Columns::Every, pair));
    };
    let choose_clue = move |key: String| {
        let ((word, old), clue) = (pair().unwrap_or_default(), index(&key));
        let word = if clue == Some(word) { old.unwrap_or(usize::from(word == 0)) } else { word };
        apply(Columns::Pair { word, clue });
    };
    let swapped = move || {
        pair().and_then(|(word, clue)| Some(Columns::Pair { word: clue?, clue: Some(word) }))
    };
    view! {
        <div class="row overrides">
            <Select
                label=say!(create.word_column)
                options=move || options((NONE.into(), say!(create.every_column)))
                chosen=move || pair().map_or(NONE.into(), |(word, _)| key(word))
                on_choose=choose_word
            />
            <Select
                label=say!(create.clue_column)
                options=move || options((NONE.into(), say!(create.no_column)))
                chosen=move || pair().and_then(|(_, clue)| clue).map_or(NONE.into(), key)
                on_choose=choose_clue
            />
            <Button
                label=say!(create.swap)
                waiting=move || swapped().is_none()
                on_press=move || swapped().into_iter().for_each(apply)
            />
        </div>
    }
}

/// Some part of the reading, if there is one.
pub fn of<T: Default>(maker: ListMaker, part: impl FnOnce(&Reading) -> T) -> T {
    maker.reading.read().as_ref().map(part).unwrap_or_default()
}
