//! The site's pages. The app, its links and the build all read this one table.

use crate::rules::link;
use crate::rules::word::lexicon::{LEXICON, SCHEDULE};
use crate::text::say;

/// Hands the table to another macro. This file takes what needs no Leptos, and `loader` the rest.
///
/// The rows are grouped by the chunk of wasm that holds them, and every page loads `home`. A row is
/// the route, its path, the keys of its name and its description, and its page.
macro_rules! route_table {
    ($reader:ident) => {
        $reader! {
            // What a game's route shows when its fragment is a puzzle.
            games games::links::LinkPage;

            home {
                Decrypt "" decrypt about_decrypt games::decrypt::DecryptPage;
            }
            games {
                Daily "daily" daily about_daily games::daily::DailyPage;
                Hangman "hangman" hangman about_hangman games::hangman::HangmanPage;
                Mastermind "mastermind" mastermind about_mastermind games::mastermind::MastermindPage;
                Logic "logic" logic about_logic games::logic::LogicPage;
                Challenge "challenge" challenge about_challenge games::challenge::ChallengePage;
            }
            spelling {
                Spell "spell" spell about_spell games::spelling::SpellPage;
                Teams "teams" teams about_teams games::teams::TeamsPage;
                HandIn "hand-in" hand_in about_hand_in pages::hand_in::HandInPage;
            }
            lists {
                Homework "homework" homework about_homework pages::homework::HomeworkPage;
                Print "print" print about_print pages::print::PrintPage;
                Create "create" create about_create pages::create::CreatePage;
                List "list" list about_list pages::lists::ListPage;
                Lists "lists" lists about_lists pages::lists::ListsPage;
            }
            pages {
                Settings "settings" settings about_settings pages::settings::SettingsPage;
                Stats "stats" stats about_stats pages::stats::StatsPage;
                Rules "rules" rules about_rules pages::rules::RulesPage;
                Contact "contact" contact about_contact pages::contact::ContactPage;
                NotFound "404" not_found about_not_found pages::not_found::NotFoundPage;
            }
        }
    };
}
pub(crate) use route_table;

/// The games, in the order of their links above every page.
pub const GAMES: [Route; 4] = [Route::Decrypt, Route::Daily, Route::Hangman, Route::Mastermind];
/// Opens [`Route::Challenge`] on a code, rather than a word.
pub const CODE_FRAGMENT: &str = "code";

macro_rules! define_routes {
    (
        $_chunk:ident $_page:path;
        $($chunk:ident { $($route:ident $path:literal $name:ident $about:ident $page:path;)* })*
    ) => {
        /// A page of the site.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each is named after its page")]
        pub enum Route {
            $($($route,)*)*
        }

        impl Route {
            /// Every route, in the table's order.
            pub const ALL: &[Self] = &[$($(Self::$route,)*)*];

            /// Its path below the site's base.
            pub fn path(self) -> &'static str {
                [$($($path,)*)*][self as usize]
            }

            /// The chunk of wasm that holds it.
            pub fn chunk(self) -> &'static str {
                match self {
                    $($(Self::$route)|* => stringify!($chunk)),*
                }
            }

            /// Its name in links and headings.
            pub fn name(self) -> String {
                match self {
                    $($(Self::$route => say!(site.$name),)*)*
                }
            }

            /// What search engines and link previews say of it.
            pub fn description(self) -> String {
                match self {
                    $($(Self::$route => say!(boot.$about),)*)*
                }
            }
        }
    };
}
route_table!(define_routes);

impl Route {
    /// The page at a path below the site's base.
    pub fn at(path: &str) -> Self {
        let path = link::plain_path(path);
        Self::ALL.iter().copied().find(|route| route.path() == path).unwrap_or(Self::NotFound)
    }

    /// The files of words that must be here before it is drawn.
    pub fn word_files(self) -> &'static [&'static str] {
        match self {
            Self::Daily => &[LEXICON, SCHEDULE],
            Self::Decrypt | Self::Challenge => &[LEXICON],
            _ => &[],
        }
    }

    /// Its title in the browser.
    pub fn title(self) -> String {
        match self {
            Self::Decrypt => say!(site.home_title),
            _ => say!(site.title, page = self.name()),
        }
    }

    /// Its address on the site at `site_url`.
    pub fn url(self, site_url: &str) -> String {
        link::on_site(site_url, self.path())
    }
}
