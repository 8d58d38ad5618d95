//! The scores, during a match and after it.

use leptos::prelude::*;

use super::Contest;
use crate::play::teams::Match;
use crate::text::{say, series};
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::Button;

/// Each team's points, whose turn it is, and the ways back.
#[component]
pub(super) fn Scores(contest: Contest) -> impl IntoView {
    let (game, prompts) = (contest.game, Shell::get().prompts);
    let turn = move || {
        let game = game.read();
        game.team_in_turn()
            .map(|team| say!(teams.turn, team = game.teams()[team].as_str()))
            .unwrap_or_default()
    };
    let end = move || {
        prompts.confirm(Some(say!(teams.ask_end)), say!(teams.end), move || game.change(Match::end))
    };
    view! {
        <div class="scoreboard">
            <Points contest />
            <div class="row aside">
                <p class="turn" data-testid="turn" aria-live="polite">
                    {turn}
                </p>
                <Undo contest />
                <Button label=say!(teams.end) on_press=end />
            </div>
        </div>
    }
}

#[component]
pub(super) fn Winner(contest: Contest) -> impl IntoView {
    let leaders = contest
        .game
        .read()
        .leaders(&contest.list.read_value())
        .iter()
        .map(|it| it.as_str().to_owned())
        .collect::<Vec<_>>();
    let verdict = match &leaders[..] {
        [team] => say!(teams.winner, team),
        teams => say!(teams.tie, teams = series(teams)),
    };
    view! {
        <div class="cabinet game teams projected podium">
            <h1 class="unseen">{Route::Teams.name()}</h1>
            <p class="headline" role="status" data-testid="winner">
                {verdict}
            </p>
            <Points contest />
            <div class="row">
                <Button
                    label=say!(game.play_again)
                    class="go"
                    on_press=move || contest.game.change(Match::end)
                />
                <Undo contest />
            </div>
        </div>
    }
}

#[component]
fn Points(contest: Contest) -> impl IntoView {
    let standings = Memo::new(move |_| {
        let (game, list) = (contest.game.read(), contest.list.read_value());
        let leaders = if game.is_over() { game.leaders(&list) } else { Vec::new() };
        let teams = game.teams().iter().zip(game.points(&list)).enumerate();
        Vec::from_iter(teams.map(|(index, (team, points))| {
            (
                team.as_str().to_owned(),
                points,
                game.team_in_turn() == Some(index) || leaders.contains(&team),
            )
        }))
    });
    let team = |(name, points, is_marked): (String, usize, bool)| {
        view! {
            <li data-testid="team" aria-current=is_marked.to_string()>
                <span dir="auto">{name}</span>
                " "
                <b>{points.to_string()}</b>
            </li>
        }
        .into_any()
    };
    view! {
        <ul class="points" aria-label=say!(teams.scores) translate="no">
            {move || standings.get().into_iter().map(team).collect_view().into_any()}
        </ul>
    }
}

#[component]
fn Undo(contest: Contest) -> impl IntoView {
    let game = contest.game;
    view! {
        <Button
            label=say!(teams.undo)
            waiting=move || !game.read().can_undo()
            on_press=move || game.change(Match::undo)
        />
    }
}
