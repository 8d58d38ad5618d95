//! What every game has.

mod cabinet;
mod debrief;
mod hud;
mod scene;
mod signed_share;

pub use cabinet::{Cabinet, HintButton, MainButton, ResultCard, headline};
pub use debrief::Debrief;
pub use hud::{Attempts, Score};
pub use scene::{Phase, Scene};
pub use signed_share::SignedShare;
