//! The state that outlives any page.

mod classroom;
mod downloads;
mod load;
mod pause;
mod prompts;
mod router;
mod saved_as;
mod second_press;
mod shell;
mod sound;
mod store;

pub use classroom::ClassroomStore;
pub use downloads::Downloads;
pub use load::{Load, advice};
pub use pause::{Pause, TO_BE_SEEN, UNNOTICED};
pub use prompts::Answer;
pub use router::{Location, href, href_with};
pub use saved_as::SavedAs;
pub use shell::Shell;
pub use store::Saved;
