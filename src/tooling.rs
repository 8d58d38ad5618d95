//! What xtask needs to generate data and assemble the site. Any release may change it.

pub use crate::rules::contact::is_email;
pub use crate::rules::mastermind::MAX_GUESSES;
pub use crate::rules::word::{candidates, solve};
pub use crate::web::routes::Route;
