//! Signals, and the actions that change them. Components only read these and call them.

mod code_game;
mod contact;
mod dealer;
mod list_maker;
mod load;
mod maker_game;
mod pause;
mod peg_entry;
mod prompts;
mod router;
mod second_press;
mod sound;
mod store;
mod subscription;
mod texts;
mod turn;
mod word_game;

use leptos::prelude::*;

pub use self::code_game::CodeGame;
pub use self::contact::{ContactForm, Delivery};
pub use self::dealer::Dealer;
pub use self::list_maker::ListMaker;
pub use self::load::{Load, advice};
pub use self::maker_game::MakerGame;
pub use self::pause::{Pause, TO_BE_SEEN};
pub use self::peg_entry::PegEntry;
use self::prompts::Prompts;
use self::router::Router;
pub use self::router::{Location, href};
use self::second_press::SecondPress;
use self::sound::Sound;
use self::store::Store;
pub use self::subscription::unsubscribe_on_cleanup;
use self::texts::Texts;
pub use self::turn::{Message, Phase, Turn};
pub use self::word_game::WordGame;

/// The state that outlives any page.
#[derive(Clone, Copy)]
pub struct App {
    pub store: Store,
    pub router: Router,
    pub prompts: Prompts,
    pub second_press: SecondPress,
    pub sound: Sound,
    pub texts: Texts,
    pub contact: ContactForm,
}

impl App {
    /// Makes the state, and offers it to every component below.
    pub fn provide() -> Self {
        // First, so that it hears each key before anything that would act on it.
        let second_press = SecondPress::new();
        let prompts = Prompts::new();
        let store = Store::new(prompts);
        let app = Self {
            store,
            router: Router::new(store, prompts),
            prompts,
            second_press,
            sound: Sound::new(store, prompts),
            texts: Texts::new(),
            contact: ContactForm::new(),
        };
        provide_context(app);
        app
    }

    /// The state that [`App::provide`] made.
    pub fn get() -> Self {
        expect_context()
    }
}
