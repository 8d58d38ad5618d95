//! What every game has.

mod cabinet;
mod debrief;
mod hand_in;
mod hud;
mod list_link;
mod scene;
mod signed_share;

pub use cabinet::{Cabinet, HintButton, MainButton, ResultCard, headline};
pub use debrief::{Debrief, skill_figure};
pub use hand_in::{Finished, HandInButton, device_number};
pub use hud::{Attempts, ListClue, Score};
pub use list_link::{
    BadLink, NeedsList, fragment_of, href_to_play, list_in, list_in_address, with_list,
};
pub use scene::{Phase, Scene};
pub use signed_share::SignedShare;
