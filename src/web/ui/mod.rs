//! Buttons, dialog and fields. They know no game.

mod buttons;
mod chart;
mod copy_button;
mod loading;
mod panel;
mod prompts;
mod readout;
mod select;
mod shield;
mod text_field;

pub use buttons::{Button, FileButton, Icon, Link, Toggle, true_or_false};
pub use chart::BarChart;
pub use copy_button::{CopyButton, ShareButton};
pub use loading::{LoadNews, Loading};
pub use panel::{Article, GameLinks, Message, Status};
pub use prompts::{Confirm, NoticeBar};
pub use readout::{FIGURE, Readout, with_figure};
pub use select::Select;
pub use shield::Shield;
pub use text_field::TextField;
