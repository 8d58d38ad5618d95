//! The site's pages. The app, its links and the build all read this one table.

use crate::play::game::Game;
use crate::rules::link;
use crate::rules::word::lexicon::{LEXICON, SCHEDULE};
use crate::text::{self, say};

/// Hands the table to another macro. This file takes what needs no Leptos, and `loader` the rest.
///
/// The rows are grouped by the chunk of wasm that holds them, and every page loads `home`. A row is
/// the route, its [`Subject`] and its page.
macro_rules! route_table {
    ($reader:ident) => {
        $reader! {
            // What a game's route shows when its fragment is a puzzle.
            games games::links::LinkPage;

            home {
                Decrypt Subject::Game(Game::Decrypt) => games::decrypt::DecryptPage;
            }
            games {
                Daily Subject::Game(Game::Daily) => games::daily::DailyPage;
                Hangman Subject::Game(Game::Hangman) => games::hangman::HangmanPage;
                Mastermind Subject::Game(Game::Mastermind) => games::mastermind::MastermindPage;
                Logic Subject::Game(Game::Logic) => games::logic::LogicPage;
                Challenge other!("challenge", challenge, about_challenge) => games::challenge::ChallengePage;
            }
            spelling {
                Spell other!("spell", spell, about_spell) => games::spelling::SpellPage;
                Teams other!("teams", teams, about_teams) => games::teams::TeamsPage;
                HandIn other!("hand-in", hand_in, about_hand_in) => pages::hand_in::HandInPage;
            }
            lists {
                Homework other!("homework", homework, about_homework) => pages::homework::HomeworkPage;
                Print other!("print", print, about_print) => pages::print::PrintPage;
                Create other!("create", create, about_create) => pages::create::CreatePage;
                List other!("list", list, about_list) => pages::lists::ListPage;
                Lists other!("lists", lists, about_lists) => pages::lists::ListsPage;
            }
            pages {
                Settings other!("settings", settings, about_settings) => pages::settings::SettingsPage;
                Stats other!("stats", stats, about_stats) => pages::stats::StatsPage;
                Rules other!("rules", rules, about_rules) => pages::rules::RulesPage;
                Contact other!("contact", contact, about_contact) => pages::contact::ContactPage;
                NotFound other!("404", not_found, about_not_found) => pages::not_found::NotFoundPage;
            }
        }
    };
}
pub(crate) use route_table;

/// Where a route gets its path, its name and its description.
enum Subject {
    Game(Game),
    Other { path: &'static str, name: fn() -> String, description: fn() -> String },
}

macro_rules! other {
    ($path:literal, $name:ident, $about:ident) => {
        Subject::Other { path: $path, name: || say!(site.$name), description: || say!(boot.$about) }
    };
}

/// Opens [`Route::Challenge`] on a code, rather than a word.
pub const CODE_FRAGMENT: &str = "code";

macro_rules! define_routes {
    (
        $_chunk:ident $_page:path;
        $($chunk:ident { $($route:ident $subject:expr => $page:path;)* })*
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

            /// The chunk of wasm that holds it.
            pub fn chunk(self) -> &'static str {
                match self {
                    $($(Self::$route)|* => stringify!($chunk)),*
                }
            }

            fn subject(self) -> Subject {
                match self {
                    $($(Self::$route => $subject,)*)*
                }
            }
        }
    };
}
route_table!(define_routes);

impl Route {
    /// The page on which a game is played.
    pub fn of(game: Game) -> Self {
        match game {
            Game::Decrypt => Self::Decrypt,
            Game::Daily => Self::Daily,
            Game::Hangman => Self::Hangman,
            Game::Mastermind => Self::Mastermind,
            Game::Logic => Self::Logic,
        }
    }

    /// The game that is played on it.
    pub fn game(self) -> Option<Game> {
        if let Subject::Game(game) = self.subject() { Some(game) } else { None }
    }

    /// Its path below the site's base.
    pub fn path(self) -> &'static str {
        match self.subject() {
            Subject::Game(game) => game.path(),
            Subject::Other { path, .. } => path,
        }
    }

    /// Its name in links and headings.
    pub fn name(self) -> String {
        match self.subject() {
            Subject::Game(game) => text::game::name(game),
            Subject::Other { name, .. } => name(),
        }
    }

    /// What search engines and link previews say of it.
    pub fn description(self) -> String {
        match self.subject() {
            Subject::Game(game) => text::game::description(game),
            Subject::Other { description, .. } => description(),
        }
    }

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
