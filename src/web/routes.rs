//! The site's pages. The app, its links and the build all read this one table.

use crate::rules::link;
use crate::text::say;

/// Hands the table to another macro. This file takes what needs no Leptos, and `loader` the rest.
///
/// The rows are grouped by the wasm part that holds them, and every page loads `home`. A row is the
/// route, its path, the keys of its name and its description, its kits and its page. A kit is the
/// section of the catalogue and the style sheet of that name, either of which may be absent; or else
/// it is the `lexicon` or the `schedule` of the player's language of words.
macro_rules! route_table {
    ($reader:ident) => {
        $reader! {
            // What a game's route shows when its fragment is a puzzle.
            games [game tiles word verdict debrief chart share hangman board pegs mastermind links challenge] games::links::LinkPage;

            home {
                Decrypt "" decrypt about_decrypt [game tiles word lexicon] games::decrypt::DecryptPage;
            }
            games {
                Daily "daily" daily about_daily [game tiles word verdict debrief chart share dates calendar daily lexicon schedule] games::daily::DailyPage;
                Hangman "hangman" hangman about_hangman [game tiles word debrief chart share hangman] games::hangman::HangmanPage;
                Mastermind "mastermind" mastermind about_mastermind [game verdict debrief chart share board pegs mastermind options] games::mastermind::MastermindPage;
                Logic "logic" logic about_logic [game share board pegs mastermind logic] games::logic::LogicPage;
                Challenge "challenge" challenge about_challenge [game tiles word verdict debrief chart share board pegs mastermind challenge lexicon] games::challenge::ChallengePage;
            }
            spelling {
                Spell "spell" spell about_spell [game word links spelling] games::spelling::SpellPage;
                Teams "teams" teams about_teams [game tiles word form hangman links spelling teams] games::teams::TeamsPage;
                HandIn "hand-in" hand_in about_hand_in [share form links lists hand_in] pages::hand_in::HandInPage;
            }
            lists {
                Homework "homework" homework about_homework [form links lists homework] pages::homework::HomeworkPage;
                Print "print" print about_print [links lists print] pages::print::PrintPage;
                Create "create" create about_create [share form links lists create] pages::create::CreatePage;
                List "list" list about_list [share form links lists] pages::lists::ListPage;
                Lists "lists" lists about_lists [share form links lists] pages::lists::ListsPage;
            }
            pages {
                Settings "settings" settings about_settings [form settings] pages::settings::SettingsPage;
                Stats "stats" stats about_stats [game chart dates calendar board stats] pages::stats::StatsPage;
                Rules "rules" rules about_rules [tiles word pegs mastermind rules] pages::rules::RulesPage;
                Contact "contact" contact about_contact [share form contact] pages::contact::ContactPage;
                NotFound "404" not_found about_not_found [tiles lost] pages::not_found::NotFoundPage;
            }
        }
    };
}
pub(crate) use route_table;

/// The games, in the order of their links above every page.
pub const GAMES: [Route; 4] = [Route::Decrypt, Route::Daily, Route::Hangman, Route::Mastermind];
/// Opens [`Route::Challenge`] on a code, rather than a word.
pub const CODE_FRAGMENT: &str = "code";
/// The kit that every page has.
pub const SITE_KIT: &str = "site";

macro_rules! define_routes {
    (
        $_part:ident [$($puzzle_kit:ident)*] $_page:path;
        $($part:ident { $($route:ident $path:literal $name:ident $about:ident [$($kit:ident)*] $page:path;)* })*
    ) => {
        /// A page of the site.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each is named after its page")]
        pub enum Route {
            $($($route,)*)*
        }

        /// The kits of a puzzle that came as a link.
        pub const PUZZLE_KITS: &str = concat!($(stringify!($puzzle_kit), " "),*);

        impl Route {
            /// Every route, in the table's order.
            pub const ALL: &[Self] = &[$($(Self::$route,)*)*];

            /// Its path below the site's base.
            pub fn path(self) -> &'static str {
                [$($($path,)*)*][self as usize]
            }

            /// The wasm part that holds it.
            pub fn part(self) -> &'static str {
                match self {
                    $($(Self::$route)|* => stringify!($part)),*
                }
            }

            /// The names of its kits, each followed by a space.
            pub fn kits(self) -> &'static str {
                [$($(concat!($(stringify!($kit), " "),*),)*)*][self as usize]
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
