//! Statistics, and moving them between here and a browser.

use std::path::Path;

use super::calendar;
use super::console::{Exit, Flow};
use super::draw::{self, GREEN, paint};
use super::lists::read_file;
use super::session::{Session, today};
use super::whole_file;
use crate::play::daily::Daily;
use crate::play::save::{MAX_SAVE_BYTES, Save};
use crate::play::stats::{self, Game};
use crate::text::{say, sentences, stats as said};

pub fn print(session: &mut Session) -> Flow {
    let (console, save) = (&mut *session.console, &session.keeper);
    let records = stats::records(save, session.words, today());
    if records.is_empty() {
        return console.say(&sentences(&[say!(stats.nothing_yet), say!(terminal.run_to_play)]));
    }
    for (game, language, record) in records {
        let figures = said::figures(&record).map(|(_, label, value)| format!("{label} {value}"));
        let name = paint(GREEN, &said::name(game, language));
        console.print(&format!("\n  {name}\n  {}", figures.join("   ")))?;
        console.say(&said::lines(&record).join("\n"))?;
        if let Some(mean) = said::mean_skill(&record.form.skills) {
            console.print(&format!("  {mean}  {}", draw::columns(&record.form.skills)))?;
            console.say(&said::each_skill(&record.form.skills))?;
        }
        let chart = said::chart(game, &record);
        if !chart.rows.is_empty() {
            console.print(&draw::chart(&chart))?;
        }
        if let Some(daily) = save.latest(&Daily::of(language)).filter(|_| game == Game::Daily) {
            console.print(&calendar::recent(&daily, today()))?;
        }
    }
    console.print("")
}

pub fn export(session: &mut Session, path: Option<&Path>) -> Flow {
    let save =
        session.keeper.export().ok_or_else(|| Exit::Failed(say!(stats.nothing_to_export)))?;
    let Some(path) = path else { return session.console.print(&String::from_utf8_lossy(&save)) };
    if !session.console.agrees(path.exists().then(|| say!(terminal.ask_overwrite)))? {
        return Ok(());
    }
    whole_file::write(path, &save).map_err(|error| {
        let (file, cause) = (path.display().to_string(), error.to_string());
        Exit::Failed(say!(terminal.cannot_write, file, cause))
    })?;
    session.console.say(&say!(terminal.exported))
}

pub fn import(session: &mut Session, file: &Path, is_sure: bool) -> Flow {
    let theirs = Save::parse(&read_file(file, MAX_SAVE_BYTES)?);
    let theirs = theirs.map_err(said::save_error).map_err(Exit::Failed)?;
    let question = (!is_sure).then(|| said::import_question(&session.keeper, &theirs, today()));
    replace(session, question, theirs, &say!(stats.imported))
}

pub fn reset(session: &mut Session, is_sure: bool) -> Flow {
    let question = (!is_sure).then(|| say!(stats.ask_reset));
    replace(session, question, Save::default(), &say!(stats.erased))
}

fn replace(session: &mut Session, question: Option<String>, save: Save, done: &str) -> Flow {
    if !session.console.agrees(question)? {
        return session.console.say(&say!(terminal.unchanged));
    }
    session.with_keeper(|keeper| keeper.replace(save));
    if session.keeper.has_unsaved_changes() {
        return Err(Exit::Failed(say!(terminal.not_written)));
    }
    session.console.say(done)
}
