//! Fetches the code and the words of the page that the player has asked for.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::browser::{fetch, page, tasks};
use super::lazy::lazy;
use super::routes::{Route, route_table};
use super::state::{Load, Location, Pause, Shell, UNNOTICED};
use super::{games, pages};

/// Draws a page.
pub type Page = fn() -> AnyView;

macro_rules! define_loaders {
    (
        $puzzle_chunk:ident $puzzle_page:path;
        $($chunk:ident { $($route:ident $subject:expr => $page:path;)* })*
    ) => {
        lazy!($puzzle_chunk, puzzle: Page = || $puzzle_page().into_any());
        $(lazy!($chunk, $chunk: fn(Route) -> Page = |route| match route {
            $(Route::$route => || $page().into_any(),)*
            _ => unreachable!("a chunk is asked only for its own routes"),
        });)*

        async fn code_of(location: &Location) -> Result<Page, SplitLoaderError> {
            let page_of = match location.route {
                _ if location.is_puzzle() => return puzzle().await,
                $($(Route::$route)|* => $chunk().await),*
            };
            Ok(page_of?(location.route))
        }

        /// A route's page, where all the code is at hand.
        #[cfg(not(target_arch = "wasm32"))]
        pub fn draw(route: Route) -> AnyView {
            match route {
                $($(Route::$route => $page().into_any(),)*)*
            }
        }
    };
}
route_table!(define_loaders);

#[derive(Clone, Copy)]
pub struct Loader {
    shell: Shell,
    /// The number of the latest request, and its code.
    code: RwSignal<(u32, Load<Page>)>,
    /// The page that is being left stays for this long, so that nothing flashes in between.
    leaving: Pause,
    shown: Memo<Option<(u32, Load)>>,
}

impl Loader {
    pub fn new(shell: Shell) -> Self {
        let (code, leaving) = (RwSignal::new((0, Load::Pending)), Pause::new());
        let shown = Memo::new(move |shown: Option<&Option<(u32, Load)>>| {
            let (request, code): (u32, Load<Page>) = code.get();
            let files = untrack(|| shell.router.location().word_files());
            let words = files.iter().map(|file| shell.downloads.get(shell.words, file).progress());
            let shown = shown.copied().flatten();
            match words.fold(code.progress(), Load::and) {
                Load::Pending if leaving.is_on() || shown.is_none() => shown,
                load => Some((request, load)),
            }
        });
        let loader = Self { shell, code, leaving, shown };
        Effect::new(move || {
            let location = shell.router.location();
            untrack(|| loader.request(location));
        });
        loader
    }

    /// Whether there is anything to put in place of the first paint.
    pub fn has_begun(self) -> bool {
        self.shown.read().is_some()
    }

    /// What is to be on screen. Whatever reads it is run again only to show something else.
    pub fn page(self) -> Load<Page> {
        match self.shown.get() {
            Some((_, Load::Ready(()))) => self.code.get_untracked().1,
            Some((_, Load::Failed(fault))) => Load::Failed(fault),
            _ => Load::Pending,
        }
    }

    pub fn retry(self) {
        self.request(self.shell.router.location());
    }

    fn request(self, location: Location) {
        let request = self.code.get().0 + 1;
        page::set_title(&location.route.title());
        page::set_leaving(true);
        self.leaving.start(UNNOTICED);
        self.code.set((request, Load::Pending));
        for file in location.word_files() {
            self.shell.downloads.fetch_for_rules(self.shell.words, file);
        }
        tasks::spawn(async move {
            let code = code_of(&location).await.map_err(|_| fetch::last_fault());
            // The player may have moved on while it loaded.
            if self.code.get_untracked().0 == request {
                self.code.set((request, code.into()));
            }
        });
    }
}
