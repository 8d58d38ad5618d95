//! One run of the program: its console, its save, its source of chance and its date.

use std::path::PathBuf;

use jiff::ZonedDateTime;

use super::console::{self, Console, Flow};
use super::draw::{self, MUTED, paint};
use super::save_file::SaveFile;
use crate::play::challenge::Signature;
use crate::play::save::{Keeper, Part, Stale};
use crate::play::settings::{Choice, Setting};
use crate::play::{HintCost, Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::challenge::Name;
use crate::rules::language::Language;
use crate::text::{self, say};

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
    /// The language that words are dealt in.
    pub words: Language,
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
        let file = SaveFile::new(save);
        let _lock = file.lock();
        let seed = seed.map(|seed| (seed ^ seed >> 32) as u32);
        // A workflow passes an unset variable as an empty one.
        let site_url = site_url.map(str::trim).filter(|url| !url.is_empty());
        let site_url = site_url.unwrap_or("decrypt open ");
        let mut session = Self {
            console,
            keeper: Keeper::new(file),
            words: text::spoken(),
            seed,
            deals: 0,
            site_url,
        };
        session.report_trouble();
        session
    }

    /// Uses the save, with other copies of the game kept out meanwhile.
    pub fn with_keeper<T>(&mut self, action: impl FnOnce(&mut Keeper<SaveFile>) -> T) -> T {
        let _lock = self.keeper.slot().lock();
        let result = action(&mut self.keeper);
        self.report_trouble();
        result
    }

    /// A part as it is saved now.
    pub fn open<P: Part>(&mut self, part: P) -> P {
        self.with_keeper(|keeper| keeper.open(&part))
    }

    /// Brings a part up to date, changes it and saves it.
    pub fn change<P: Part>(&mut self, part: &mut P, change: impl FnOnce(&mut P)) {
        self.with_keeper(|keeper| keeper.change(part, change));
    }

    /// Plays a move on what is on screen. If another copy has changed that, it says so instead.
    pub fn play<P: Part, T>(
        &mut self,
        shown: &mut P,
        play: impl FnOnce(&mut P) -> T,
    ) -> Flow<Option<T>> {
        match self.with_keeper(|keeper| keeper.play(shown, play)) {
            Ok(result) => Ok(Some(result)),
            Err(Stale) => self.console.say(&say!(terminal.moved_on)).map(|()| None),
        }
    }

    /// Remembers the name to give in links.
    pub fn sign_as(&mut self, name: &Name) {
        self.change(&mut Signature::default(), |it| *it = Signature::new(name.as_str()));
    }

    /// Remembers whichever were named. Words in the interface's language follow it from then on.
    pub fn choose_languages(&mut self, interface: Option<Language>, words: Option<Language>) {
        let words = words.map(|words| if words == text::spoken() { "" } else { words.code() });
        for (name, code) in
            [(Choice::LANGUAGE, interface.map(Language::code)), (Choice::WORDS, words)]
        {
            code.inspect(|code| self.change(&mut Choice::named(name), |choice| choice.set(code)));
        }
        self.words = Choice::language_in(&self.keeper, Choice::WORDS).unwrap_or(text::spoken());
    }

    /// Switches a setting, and returns whether it is now on.
    pub fn toggle(&mut self, mut setting: Setting) -> bool {
        self.change(&mut setting, Setting::toggle);
        setting.is_on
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

    /// Opens a game with its name.
    pub fn banner(&mut self, name: &str) -> Flow {
        self.console.print(&draw::banner(name))
    }

    /// Says what a hint would cost, before one can be asked for.
    pub fn offer_hints(&mut self, cost: HintCost) -> Flow {
        let offer = say!(terminal.hint_offer, cost = text::game::hint_cost(cost).1);
        self.console.print(&paint(MUTED, &draw::paragraph(&offer)))
    }

    /// Whether to stop a round. It asks first if that loses something.
    pub fn may_stop(&mut self, stop: Stop) -> Flow<bool> {
        match stop {
            Stop::Untouched => self.console.say(&say!(terminal.nothing_to_give_up)).map(|()| false),
            _ => self.console.agrees(text::game::before_stopping(stop)),
        }
    }

    /// Whether to play another round after one that ended so.
    pub fn goes_on(&mut self, ending: Ending) -> Flow<bool> {
        self.console.agrees((ending == Ending::Finished).then(|| say!(terminal.play_again)))
    }

    /// Prints the line to share. With no site to link to, the link is one for `decrypt open`.
    pub fn share(&mut self, line: impl FnOnce(Name, &str) -> String) -> Flow {
        let line = line(self.open(Signature::default()).name(), self.site_url);
        let heading = paint(MUTED, &say!(terminal.to_share));
        self.console.print(&format!("\n  {heading}\n  {}\n", line.replace('\n', "\n  ")))
    }

    fn report_trouble(&mut self) {
        while let Some(trouble) = self.keeper.take_trouble().map(text::game::trouble) {
            let file = self.keeper.slot().path.display().to_string();
            console::warn(&say!(terminal.warning, trouble, file));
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
