//! Round after round of each word game.

use crate::play::WordTable;
use crate::rules::daily;
use crate::rules::link::PuzzleId;
use crate::rules::list::List;
use crate::rules::word::{Category, Level, Round};
use crate::text::{self as say, word as said};

use super::console::Flow;
use super::data;
use super::session::{self, Ending, Session};
use super::word_round::{self, Setting};

pub fn decrypt(session: &mut Session, wanted: Option<Level>) -> Flow {
    session.banner("Decrypt")?;
    session.console.say(said::INVITATION)?;
    if session.is_seeded() {
        session.change(|progress| progress.clear_word(WordTable::Decrypt));
    }
    loop {
        let shuffle = session.shuffle();
        let level = session.change(|progress| {
            wanted.inspect(|&level| progress.choose_level(level));
            progress.deal_decrypt(shuffle);
            progress.level()
        });
        if wanted.is_some_and(|wanted| wanted != level) {
            session.console.say(&open_round_first(level.name()))?;
        }
        let setting = Setting {
            table: WordTable::Decrypt,
            heading: level.name().into(),
            clue: "",
            words: level.words(),
        };
        let ending = word_round::play(session, &setting)?;
        if !session.goes_on(ending)? {
            return Ok(());
        }
    }
}

pub fn daily(session: &mut Session) -> Flow {
    session.banner("Daily")?;
    loop {
        let today = session::today();
        session.change(|progress| progress.open_daily(today));
        match (session.keeper.daily_day(), session.keeper.dailies().on(today)) {
            (Some(day), _) => {
                if session.keeper.unfinished_daily(today).is_some() {
                    session
                        .console
                        .say(&format!("{} :today plays today's.", said::daily_of(day)))?;
                }
                let heading = format!("{}, {day}", said::daily_name(day));
                let setting = Setting {
                    table: WordTable::Daily,
                    heading,
                    clue: "",
                    words: daily::LEVEL.words(),
                };
                // Past an earlier day's round, or past midnight, there is another to play.
                if word_round::play(session, &setting)? == Ending::Replaced
                    || day != session::today()
                {
                    continue;
                }
            }
            (None, result) => session
                .console
                .say(&result.map(|result| said::daily_played(today, result)).unwrap_or_default())?,
        }
        return session.console.say(&say::next_daily(session::minutes_to_midnight()));
    }
}

pub fn hangman(session: &mut Session, wanted: Option<Category>) -> Flow {
    session.banner("Hangman")?;
    let wanted = match wanted {
        Some(category) => category,
        None if session.keeper.word_round(WordTable::Hangman).is_some_and(Round::is_under_way) => {
            session.keeper.category()
        }
        None => {
            let categories: Vec<Category> = Category::all().collect();
            let names: Vec<&str> = categories.iter().map(|category| category.name()).collect();
            categories[session.console.choose("Category", &names)?]
        }
    };
    loop {
        let shuffle = session.shuffle();
        let category = session.change(|progress| {
            progress.clear_word(WordTable::Hangman);
            progress.deal_hangman(wanted, &data::entries(wanted), shuffle);
            progress.category()
        });
        let name = category.name();
        if category != wanted {
            session.console.say(&open_round_first(name))?;
        }
        let setting = Setting {
            table: WordTable::Hangman,
            heading: name.into(),
            clue: name,
            words: data::entries(category),
        };
        let ending = word_round::play(session, &setting)?;
        if !session.goes_on(ending)? {
            return Ok(());
        }
    }
}

pub fn linked_word(session: &mut Session, id: PuzzleId) -> Flow {
    session.banner("Decrypt")?;
    let table = WordTable::Linked(id);
    let level = session
        .keeper
        .word_round(table)
        .and_then(|round| round.rules().level())
        .unwrap_or_default();
    let heading = format!("A shared word, {}", level.name());
    word_round::play(session, &Setting { table, heading, clue: "", words: level.words() }).map(drop)
}

pub fn list(session: &mut Session, id: PuzzleId, list: &List) -> Flow {
    session.banner("Hangman")?;
    session.console.say(list.title())?;
    let table = WordTable::Linked(id);
    loop {
        session.change(|progress| progress.next_in_list(id, list));
        let (Some(run), Some(round)) =
            (session.keeper.list_run(id), session.keeper.word_round(table))
        else {
            return Ok(());
        };
        if !run.is_complete() {
            let heading = format!("Word {} of {}", run.finished() + 1, run.total());
            let setting =
                Setting { table, heading, clue: list.clue_for(round.secret()), words: Vec::new() };
            let ending = word_round::play(session, &setting)?;
            let has_more = session.keeper.list_run(id).is_some_and(|run| !run.is_complete());
            if has_more && ending == Ending::Finished && !session.console.confirm("Next word?")? {
                return Ok(());
            }
            continue;
        }
        let question =
            if run.missed().is_empty() { "Play again?" } else { "Play the missed words?" };
        session.console.say(&say::list::run_summary(run, list))?;
        if !session.console.confirm(question)? {
            return Ok(());
        }
        let shuffle = session.shuffle();
        session.change(|progress| progress.replay_list(id, list, true, shuffle));
    }
}

fn open_round_first(name: &str) -> String {
    format!("Your open {name} round comes first. :restart gives it up.")
}
