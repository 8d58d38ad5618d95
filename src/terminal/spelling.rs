//! A Spell it link, as look, cover, write.

use super::console::{Answer, Command, Flow, Offer};
use super::draw::{self, GREEN, RED, paint};
use super::session::Session;
use crate::play::spelling::{Practice, SpellingHost};
use crate::rules::list::{Entry, List};
use crate::rules::spelling::{Mark, Marking, as_spelt, mask_of, spelling_of};
use crate::rules::word::Mask;
use crate::text::{say, sentences, spelling as said};

/// From where it was left, or afresh if it was finished.
pub fn play(session: &mut Session, list: &List) -> Flow {
    session.banner(&say!(site.spell))?;
    let mut practice = Practice::new(list, session.shuffle());
    loop {
        let shuffle = session.shuffle();
        session.change(&mut practice, |practice| {
            practice.go_on(list);
            if practice.question().is_none() {
                practice.restart(list, shuffle);
            }
        });
        while let Some(entry) = practice.question().and_then(|question| question.entry(list)) {
            ask(session, &mut practice, list, entry)?;
            session.change(&mut practice, |practice| practice.go_on(list));
        }
        session.console.say(&said::first_time(practice.misses()))?;
        let words = Vec::from_iter(list.entries().iter().map(spelling_of));
        for (heading, _, words) in said::words_by_fate(&words, practice.misses()) {
            session.console.say(&say!(terminal.under_heading, heading, words))?;
        }
        if !session.console.confirm(&say!(terminal.play_again))? {
            return Ok(());
        }
    }
}

fn ask(session: &mut Session, practice: &mut Practice, list: &List, entry: &Entry) -> Flow {
    let word = spelling_of(entry);
    if practice.question().is_some_and(|question| !question.is_covered) {
        session.console.print(&format!("\n  {}\n", paint(GREEN, &word)))?;
        session.console.ask(&say!(terminal.look), &Offer::default())?;
        session.console.clear()?;
        session.change(practice, Practice::cover);
    }
    let (right, total) = (practice.right_so_far(list), list.entries().len());
    session.console.say(&mask_of(list).hide(list.title()))?;
    session.console.say(&say!(terminal.right_so_far, right, total))?;
    if !entry.clue().is_empty() {
        let clue = Mask::new([word], list.language()).hide(entry.clue());
        session.console.say(&say!(terminal.clue, clue))?;
    }
    let offer = Offer { commands: &[Command::Skip], ..Offer::default() };
    let answer = loop {
        match session.console.ask(&say!(spelling.field), &offer)? {
            Answer::Text(typed) if as_spelt(&typed).is_empty() => {}
            Answer::Text(typed) => break typed,
            Answer::Command(_) => break String::new(),
        }
    };
    let marked = session.play(practice, |practice| {
        practice.answer(&answer);
        practice.question()?.marking(list)
    })?;
    marked.flatten().map_or(Ok(()), |marking| show(session, &marking))
}

/// The answer above the word, with a mark below each mistake.
fn show(session: &mut Session, marking: &Marking) -> Flow {
    let line = |cell: fn(Mark) -> char| {
        let painted = |&mark: &Mark| {
            paint(if mark.is_mistake() { RED } else { GREEN }, &cell(mark).to_string())
        };
        format!("\n  {}", Vec::from_iter(marking.0.iter().map(painted)).join(" "))
    };
    if !marking.is_right() {
        let typed = line(|mark| mark.letters().0.unwrap_or('_'));
        let wanted = line(|mark| mark.letters().1.unwrap_or(' '));
        let marks = line(|mark| if mark.is_mistake() { '^' } else { ' ' });
        session.console.print(&[typed, wanted, marks].concat())?;
    }
    let again = if marking.is_right() { String::new() } else { say!(spelling.comes_again) };
    let said = sentences(&[said::verdict(marking), said::corrections(marking), again]);
    session.console.print(&draw::paragraph(&said))
}
