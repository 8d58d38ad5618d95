//! The codebreaker of the board on screen. A large table is fetched when its board is first shown.

use leptos::prelude::*;

use crate::rules::mastermind::{Board, Codebreaker, strategy};
use crate::text::say;
use crate::web::lasting::Lasting;
use crate::web::state::{Downloads, Load, Shell};
use crate::web::ui::LoadNews;

#[derive(Clone, Copy)]
pub struct Adviser {
    board: Lasting<Memo<Board>>,
    load: Lasting<Memo<Load<Codebreaker>>>,
    downloads: Downloads,
}

impl Adviser {
    pub fn new(board: Lasting<Memo<Board>>) -> Self {
        let downloads = Shell::get().downloads;
        let load = Memo::new(move |_| {
            let board = board.get();
            Codebreaker::at_hand(board).map(Load::Ready).unwrap_or_else(|| {
                downloads
                    .at(&strategy::file(board))
                    .map(|table| Codebreaker::following(board, table))
            })
        });
        let adviser = Self { board, load: Lasting(load), downloads };
        Effect::new(move || adviser.fetch());
        adviser
    }

    pub fn get(self) -> Option<Codebreaker> {
        self.load.get().ready()
    }

    /// Fetches the table, unless it is here or on its way.
    pub fn fetch(self) {
        let board = self.board.get();
        if Codebreaker::at_hand(board).is_none() {
            self.downloads.fetch_at(strategy::file(board), strategy::is_table);
        }
    }
}

/// Says that the table is loading, or why it failed.
#[component]
pub fn AdviserNews(adviser: Adviser) -> impl IntoView {
    view! {
        <LoadNews
            load=move || adviser.load.read().progress()
            while_pending=say!(mastermind.table_loading)
            on_failure=say!(mastermind.table_failed)
            retry=move || adviser.fetch()
        />
    }
}
