//! One run of the program: its console, its save, its source of chance and its date.

use std::path::PathBuf;

use crate::play::{Keeper, Progress, Shuffle, Stop, Streak, WordTable};
use crate::rules::calendar::Day;
use crate::text as say;
use jiff::ZonedDateTime;

use super::console::{self, Console, Flow};
use super::draw::{self, MUTED, paint};
use super::save_file::SaveFile;

/// Said when the round on screen is no longer the one in the save.
pub const MOVED_ON: &str = "Another copy of the game has moved this round on.";

const NOTHING_TO_GIVE_UP: &str = "There is nothing to give up yet. :quit leaves at no cost.";

/// How a round's prompts ended.
#[derive(PartialEq, Eq)]
pub enum Ending {
    /// It has its result, which has been shown.
    Finished,
    /// The player restarted, or another copy took it over: go straight on to the next.
    Replaced,
}

pub struct Session<'a> {
    pub console: &'a mut Console,
    pub keeper: Keeper<SaveFile>,
    seed: Option<u32>,
    deals: u32,
    site_url: &'static str,
}

impl<'a> Session<'a> {
    pub fn new(
        console: &'a mut Console,
        save: Option<PathBuf>,
        seed: Option<u64>,
        site_url: Option<&'static str>,
    ) -> Self {
        // A workflow passes an unset variable as an empty one.
        let site_url =
            site_url.map(str::trim).filter(|url| !url.is_empty()).unwrap_or("decrypt open ");
        let file = SaveFile::new(save);
        let _lock = file.lock();
        let seed = seed.map(|seed| (seed ^ seed >> 32) as u32);
        let mut session = Self { console, keeper: Keeper::new(file), seed, deals: 0, site_url };
        session.report_trouble();
        session
    }

    /// Re-reads the save, changes it and writes it, with other copies kept out meanwhile.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let _lock = self.keeper.shelf().lock();
        let result = self.keeper.change(change);
        self.report_trouble();
        result
    }

    /// The chance for the next deal.
    pub fn shuffle(&mut self) -> Shuffle {
        self.deals += 1;
        match self.seed {
            Some(seed) => Shuffle::Fixed(seed, self.deals - 1),
            None => Shuffle::Random(getrandom::u32().unwrap_or_default()),
        }
    }

    /// Whether an untouched round from an earlier run must make way for a repeatable deal.
    pub fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }

    /// The score that a table's round plays for, if any.
    pub fn word_streak(&self, table: WordTable) -> Option<Streak> {
        self.keeper.word_streak(table, today())
    }

    /// Opens a game with its name.
    pub fn banner(&mut self, name: &str) -> Flow {
        self.console.print(&draw::banner(name))
    }

    /// Whether to stop a round. It asks first if that loses something.
    pub fn may_stop(&mut self, stop: Stop) -> Flow<bool> {
        match say::before_stopping(stop) {
            Some(question) => self.console.confirm(&question),
            None if stop == Stop::Free => Ok(true),
            None => self.console.say(NOTHING_TO_GIVE_UP).map(|()| false),
        }
    }

    /// Whether to play another round after one that ended so.
    pub fn goes_on(&mut self, ending: Ending) -> Flow<bool> {
        Ok(ending == Ending::Replaced || self.console.confirm("Play again?")?)
    }

    /// Prints the line to share. With no site to link to, the link is one for `decrypt open`.
    pub fn share(&mut self, line: impl FnOnce(&str) -> String) -> Flow {
        let line = line(self.site_url);
        self.console.print(&format!(
            "\n  {}\n  {}\n",
            paint(MUTED, "To share:"),
            line.replace('\n', "\n  ")
        ))
    }

    fn report_trouble(&mut self) {
        while let Some(trouble) = self.keeper.take_trouble() {
            console::warn(&format!(
                "warning: {} ({})",
                say::trouble(trouble),
                self.keeper.shelf().path.display()
            ));
        }
    }
}

pub fn today() -> Day {
    let now = ZonedDateTime::now();
    Day::new(now.year().into(), now.month().into(), now.day().into())
}

/// Rounded up, and right on a day of 23 or 25 hours.
pub fn minutes_to_midnight() -> u32 {
    let now = ZonedDateTime::now();
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    midnight.map_or(0, |midnight| (now.duration_until(&midnight).as_secs() as u32).div_ceil(60))
}
