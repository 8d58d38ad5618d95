//! Everything that a player has: settings, scores, rounds in progress, and their save.

mod codes;
mod dailies;
mod deck;
mod keeper;
mod progress;
mod record;
mod save;
mod stop;
mod visits;
mod words;

pub use codes::CodeTable;
pub use dailies::{Dailies, DailyResult};
pub use deck::Shuffle;
pub use keeper::{Keeper, Shelf, ShelfError, Trouble};
pub use progress::{Progress, Role, Settings};
pub use record::{Streak, Tally};
pub use save::{MAX_SAVE_BYTES, SaveError};
pub use stop::Stop;
pub use visits::ListRun;
pub use words::WordTable;
