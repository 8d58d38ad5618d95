//! Statistics, and moving them between here and a browser.

use std::path::Path;

use super::calendar;
use super::console::{Exit, Flow};
use super::draw::{self, GREEN, paint};
use super::lists::read_file;
use super::session::{Session, today};
use super::whole_file;
use crate::play::classroom::Full;
use crate::play::daily::Daily;
use crate::play::game::Game;
use crate::play::save::{MAX_SAVE_BYTES, Save};
use crate::play::stats::{self, Scoreboard};
use crate::play::transfer::{self, Import, Scope};
use crate::text::{say, sentences, stats as said};

pub fn print(session: &mut Session) -> Flow {
    let (console, save) = (&mut *session.console, &session.keeper);
    let records = stats::records(save, session.words, today());
    if records.is_empty() {
        return console.say(&sentences(&[say!(stats.nothing_yet), say!(terminal.run_to_play)]));
    }
    for (scoreboard @ Scoreboard { game, language, .. }, record) in records {
        let figures = said::figures(&record).map(|(_, label, value)| format!("{label} {value}"));
        let name = paint(GREEN, &said::name(scoreboard));
        console.print(&format!("\n  {name}\n  {}", figures.join("   ")))?;
        console.say(&said::lines(&record).join("\n"))?;
        if let Some(mean) = said::mean_skill(&record.rating.skills) {
            console.print(&format!("  {mean}  {}", draw::columns(&record.rating.skills)))?;
            console.say(&said::each_skill(&record.rating.skills))?;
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

/// With no `scope`, it asks.
pub fn import(session: &mut Session, file: &Path, scope: Option<Scope>) -> Flow {
    let refused = |error| Exit::Failed(said::save_error(error));
    let import = Import::parse(&read_file(file, MAX_SAVE_BYTES)?).map_err(refused)?;
    let Some(scope) = scope.map_or_else(|| ask_scope(session, &import), |it| Ok(Some(it)))? else {
        return session.console.say(&say!(terminal.unchanged));
    };
    replace(session, &said::imported(scope), |here| {
        let mut classroom = transfer::classroom_in(here).map_err(refused)?;
        let save = import.carry_out(scope, here, &mut classroom).map_err(|Full| no_room())?;
        let save = transfer::with_records(save, &classroom.into_records());
        // A larger file would not open again.
        (save.to_text().len() <= MAX_SAVE_BYTES).then_some(save).ok_or_else(no_room)
    })
}

fn ask_scope(session: &mut Session, import: &Import) -> Flow<Option<Scope>> {
    let classroom = transfer::classroom_in(&session.keeper);
    let classroom = classroom.map_err(said::save_error).map_err(Exit::Failed)?;
    let additions = import.foresee(&classroom).map_err(|Full| no_room())?;
    if session.console.confirm(&said::import_question(
        &session.keeper,
        import,
        additions,
        today(),
    ))? {
        return Ok(Some(Scope::Everything));
    }
    let takes_lists =
        import.has_lists_or_results() && session.console.confirm(&say!(terminal.ask_lists_only))?;
    Ok(takes_lists.then_some(Scope::ListsAndResults))
}

pub fn reset(session: &mut Session, is_sure: bool) -> Flow {
    if !session.console.agrees((!is_sure).then(|| say!(stats.ask_reset)))? {
        return session.console.say(&say!(terminal.unchanged));
    }
    replace(session, &say!(stats.erased), |here| Ok(transfer::reset(here)))
}

fn replace(session: &mut Session, done: &str, new: impl FnOnce(&Save) -> Flow<Save>) -> Flow {
    session.with_keeper(|keeper| keeper.replace(new))?;
    if session.keeper.has_unsaved_changes() {
        return Err(Exit::Failed(say!(terminal.not_written)));
    }
    session.console.say(done)
}

fn no_room() -> Exit {
    Exit::Failed(say!(stats.no_room))
}
