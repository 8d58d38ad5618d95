//! What the word games share.

mod after_round;
mod board;
mod game;
mod keyboard;
mod result;
mod round_bar;
mod tiles;

pub use after_round::{WordDebrief, WordShareButton};
pub use board::WordBoard;
pub use game::WordGame;
pub use keyboard::Keys;
pub use result::WordResult;
pub use round_bar::RoundBar;
pub use tiles::Tiles;
