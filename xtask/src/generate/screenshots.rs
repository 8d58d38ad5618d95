//! Photographs the built site for the README and the link preview.

use anyhow::Result;

use crate::site::Site;
use crate::tools::Tools;

pub fn run() -> Result<()> {
    let tools = Tools::for_testing()?;
    Site::configured().build(&tools)?;
    tools.run("node", &["bench/screenshots.js"])
}
