//! The frame around every page, and the choice of page.

use decrypt::route::Route;
use leptos::prelude::*;

use super::browser::{focus, page};
use super::components::{Confirm, Footer, Header, Notice};
use super::pages;
use super::state::{App as State, Location};

#[component]
pub fn App() -> impl IntoView {
    let app = State::provide();
    focus::keep_on_the_game();

    let current_page = move || {
        let Location { route, fragment } = app.router.location();
        document().set_title(&route.title());
        page::scroll_to_top();
        request_animation_frame(focus::to_main);
        match route {
            Route::Decrypt | Route::Hangman | Route::Mastermind if !fragment.is_empty() => {
                view! { <pages::Linked fragment /> }.into_any()
            }
            Route::Decrypt => pages::Decrypt().into_any(),
            Route::Daily => pages::Daily().into_any(),
            Route::Hangman => pages::Hangman().into_any(),
            Route::Mastermind => pages::Mastermind().into_any(),
            Route::Create => pages::Create().into_any(),
            Route::Stats => pages::Stats().into_any(),
            Route::Rules => pages::Rules().into_any(),
            Route::Contact => pages::Contact().into_any(),
            Route::NotFound => pages::NotFound().into_any(),
        }
    };

    view! {
        <Header />
        <main tabindex="-1">
            <Notice />
            {current_page}
        </main>
        <Footer />
        <Confirm />
    }
}
