//! The statistics, arranged for either front end to draw.

use super::chart::{Bar, Chart};
use super::{count, number, series};
use crate::play::{CodeTable, Progress, Streak, Tally, WordTable};
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::mastermind::{self, BoardSize};
use crate::rules::word::{self, Level, Rules};

/// The statistics of one game.
pub struct Sheet {
    /// The game.
    pub name: &'static str,
    streak: Streak,
    /// Its counts, for each level where it has levels.
    tallies: Vec<(&'static str, Tally)>,
    /// How many rounds were won at each cost.
    pub chart: Chart,
}

impl Sheet {
    /// Its headline figures, labelled.
    pub fn figures(&self) -> [(&'static str, String); 4] {
        [
            ("Streak", number(self.streak.current as usize)),
            ("Best", number(self.streak.best as usize)),
            ("Played", number(self.total(Tally::played))),
            ("Won", number(self.total(Tally::won))),
        ]
    }

    /// The counts of each level, or nothing for a game without levels.
    pub fn by_level(&self) -> String {
        let level = |(name, tally): &(&str, Tally)| {
            format!("{name}: won {} of {}.", tally.won(), tally.played())
        };
        let levels: Vec<String> =
            self.tallies.iter().filter(|(name, _)| !name.is_empty()).map(level).collect();
        levels.join(" ")
    }

    fn total(&self, of: fn(&Tally) -> u32) -> usize {
        self.tallies.iter().fold(0, |sum, (_, tally)| sum.saturating_add(of(tally) as usize))
    }
}

/// Said in place of the statistics when there are none.
pub const NOTHING_YET: &str = "Nothing here yet. Finish a round and your record begins.";

/// Said in place of exporting a blank save.
pub const NOTHING_TO_EXPORT: &str = "Nothing was exported, because your save could not be read.";
/// Said after an import.
pub const IMPORTED: &str = "Progress imported.";
/// The question before a reset.
pub const RESET_QUESTION: &str =
    "Erase every score, statistic and open round? This cannot be undone.";
/// Said after a reset.
pub const WAS_RESET: &str = "Progress erased.";

/// A sheet for each game that has been played.
pub fn sheets(progress: &Progress, today: Day) -> Vec<Sheet> {
    const MISSES: &[&str] = &["Misses", "Wins"];
    let sheet = |name, streak, tallies: Vec<(&'static str, Tally)>, headings, first, limit: u8| {
        let wins = |cost| {
            tallies.iter().fold(0u32, |sum, (_, tally)| sum.saturating_add(tally.won_at(cost)))
        };
        let bar = |cost: usize| Bar {
            label: cost.to_string(),
            length: wins(cost),
            bad: false,
            cells: vec![number(wins(cost) as usize)],
        };
        let dearest = (first..first + usize::from(limit)).rfind(|&cost| wins(cost) > 0);
        let rows = (first..dearest.map_or(0, |cost| cost + 1)).map(bar).collect();
        Sheet { name, streak, tallies, chart: Chart { headings, rows } }
    };
    let levels = Level::ALL.map(|level| (level.name(), progress.decrypt_tally(level).clone()));
    let single = |tally: &Tally| vec![("", tally.clone())];
    let dailies = progress.dailies();
    let mut sheets = vec![
        sheet(
            "Decrypt",
            progress.decrypt_streak(),
            levels.into(),
            MISSES,
            0,
            Level::Easy.attempts(),
        ),
        sheet(
            "Daily",
            progress.daily_streak(today),
            single(&dailies.tally()),
            MISSES,
            0,
            daily::LEVEL.attempts(),
        ),
        sheet(
            "Hangman",
            progress.hangman_streak(),
            single(progress.hangman_tally()),
            MISSES,
            0,
            Rules::HANGMAN.attempts(),
        ),
        sheet(
            "Mastermind",
            progress.mastermind_streak(),
            single(progress.mastermind_tally()),
            &["Rows", "Wins"],
            1,
            BoardSize::Twelve.count(),
        ),
    ];
    sheets.retain(|sheet| sheet.total(Tally::played) > 0);
    sheets
}

/// The question before an import, with both saves in a few words.
pub fn import_question(here: &Progress, theirs: &Progress, today: Day) -> String {
    let (here, theirs) = (overview(here, today), overview(theirs, today));
    format!(
        "Here now:\n{here}\n\nIn the file:\n{theirs}\n\nReplace the progress here with the file's?"
    )
}

fn overview(progress: &Progress, today: Day) -> String {
    let game = |sheet: &Sheet| {
        let Streak { current, best, .. } = sheet.streak;
        format!(
            "{}: score {current}, best {best}, {}.",
            sheet.name,
            count(sheet.total(Tally::played), "round")
        )
    };
    let mut lines: Vec<String> = sheets(progress, today).iter().map(game).collect();
    let open = open_rounds(progress);
    if !open.is_empty() {
        lines.push(format!("Under way: {}.", series(&open)));
    }
    if lines.is_empty() { "No rounds played.".into() } else { lines.join("\n") }
}

fn open_rounds(progress: &Progress) -> Vec<String> {
    let is_open = |table| progress.word_round(table).is_some_and(word::Round::is_under_way);
    let code = progress.code_round(CodeTable::Mastermind);
    let scoring = progress.maker_round().filter(|round| round.is_under_way());
    let games = [
        ("Decrypt", is_open(WordTable::Decrypt)),
        ("Daily", is_open(WordTable::Daily)),
        ("Hangman", is_open(WordTable::Hangman)),
        ("Mastermind", code.is_some_and(mastermind::Round::is_under_way) || scoring.is_some()),
    ];
    let links = Some(progress.links_under_way()).filter(|&links| links > 0);
    let names = games.into_iter().filter(|(_, is_open)| *is_open).map(|(name, _)| name.into());
    names.chain(links.map(|links| count(links, "link"))).collect()
}
