//! What every game has.

mod cabinet;
mod debrief;
mod hud;
mod scene;

pub use cabinet::{Cabinet, HintButton, MainButton, ResultCard, headline};
pub use debrief::Debrief;
pub use hud::{Attempts, Score};
pub use scene::{Phase, Scene};
