//! Naming the teams.

use leptos::prelude::*;

use super::Contest;
use crate::play::teams::{self, Match, Obstacle, TEAMS};
use crate::rules::challenge::Name;
use crate::text::{say, sentences, shelf};
use crate::web::browser::random;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Button, Message, Status, TextField, Toggle};

const FIELDS: [&str; *TEAMS.end()] = ["team-1", "team-2", "team-3", "team-4"];

#[component]
pub(super) fn Lineup(contest: Contest) -> impl IntoView {
    let (list, last) =
        (contest.list, teams::last_names(&Shell::get().store.read()).unwrap_or_default());
    let count = RwSignal::new(last.len().max(*TEAMS.start()));
    let name_at = |index: usize| last.get(index).map(|name| name.as_str().to_owned());
    let names: [_; FIELDS.len()] =
        std::array::from_fn(|it| RwSignal::new(name_at(it).unwrap_or_default()));
    let usual_name = |index: usize| say!(teams.team, number = index + 1);
    let obstacle = RwSignal::new(None);

    let start = move || {
        let name = |index: usize| {
            let typed = Name::new(&names[index].read()).filter(|name| !name.as_str().is_empty());
            typed.or_else(|| Name::new(&usual_name(index))).unwrap_or_default()
        };
        let teams = Vec::from_iter((0..count.get()).map(name));
        contest.game.change(|game| {
            obstacle.set(game.begin(&list.read_value(), teams.clone(), random::shuffle()).err());
        });
    };
    let news = move || {
        let (words, each) =
            (list.read_value().entries().len(), teams::words_each(&list.read_value(), count.get()));
        let left_out = Some(words - each * count.get()).filter(|count| *count > 0);
        let left_out = left_out.map(|count| say!(teams.left_out, count)).unwrap_or_default();
        match obstacle.get() {
            _ if each == 0 => say!(teams.too_few_words, words),
            Some(Obstacle::SameName) => say!(teams.same_name),
            _ => sentences(&[say!(teams.each_gets, count = each), left_out]),
        }
    };
    let choice = move |teams: usize| {
        view! {
            <Toggle pressed=move || count.get() == teams on_press=move || count.set(teams)>
                {say!(teams.count, count = teams)}
            </Toggle>
        }
    };
    let field = move |index: usize| {
        let type_in = move |text: String| {
            names[index].set(text.chars().take(Name::MAX_LENGTH).collect());
            obstacle.set(None);
        };
        view! {
            <Show when=move || { index < count.get() }>
                <TextField
                    id=FIELDS[index]
                    label=usual_name(index)
                    kind="text"
                    value=move || names[index].get()
                    on_input=type_in
                />
            </Show>
        }
    };
    let activity = shelf::activity(list.read_value().setup().activity);
    view! {
        <Article title=Route::Teams.name()>
            <p>{say!(teams.how, activity)}</p>
            <div class="choices">{TEAMS.map(choice).collect_view()}</div>
            <div class="row">{(0..FIELDS.len()).map(field).collect_view()}</div>
            <Status message=move || Message::shown(news()) />
            <Button label=say!(game.play) class="go" on_press=start />
            <Show when=move || contest.game.read().can_undo()>
                <div class="row aside">
                    <p>{say!(teams.put_away)}</p>
                    <Button
                        label=say!(teams.undo)
                        on_press=move || contest.game.change(Match::undo)
                    />
                </div>
            </Show>
        </Article>
    }
}
