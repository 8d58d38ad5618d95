//! Statistics.

mod skill_chart;
mod transfer;

use leptos::prelude::*;

use self::skill_chart::SkillChart;
use self::transfer::{NewAddress, Transfer};
use crate::play::game::Game;
use crate::play::record::Record;
use crate::play::stats::{self, Scoreboard};
use crate::text::{say, stats as said};
use crate::web::browser::clock;
use crate::web::games::daily::Calendar;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, BarChart, Link, Readout};

#[component]
pub fn StatsPage() -> impl IntoView {
    let Shell { store, words, .. } = Shell::get();
    let records = Memo::new(move |_| stats::records(&store.read(), words, clock::today()));
    let games = move || {
        let game = |(scoreboard, record)| view! { <GameRecord scoreboard record /> };
        records.get().into_iter().map(game).collect_view().into_any()
    };
    view! {
        <Article title=Route::Stats.name()>
            <NewAddress />
            <Show when=move || records.read().is_empty()>
                <p class="personal">{say!(stats.nothing_yet)}</p>
                <Link to=Route::Decrypt class="button go personal">
                    {say!(game.play)}
                </Link>
            </Show>
            {games}
            <Transfer />
        </Article>
    }
}

#[component]
fn GameRecord(scoreboard: Scoreboard, record: Record) -> impl IntoView {
    let Scoreboard { game, language, .. } = scoreboard;
    let figure = |(key, label, value): (_, _, String)| view! { <Readout label key value=move || value.clone() /> };
    let chart = Some(said::chart(game, &record)).filter(|chart| !chart.rows.is_empty());
    view! {
        <section class="game-stats" aria-label=said::name(scoreboard)>
            <h2>{said::name(scoreboard)}</h2>
            <div class="hud">{said::figures(&record).into_iter().map(figure).collect_view()}</div>
            <p>{said::lines(&record).join("\n")}</p>
            <SkillChart skills=record.rating.skills.clone() />
            {chart.map(|chart| view! { <BarChart chart /> }.into_any())}
            {(game == Game::Daily).then(|| view! { <Calendar language /> }.into_any())}
        </section>
    }
}
