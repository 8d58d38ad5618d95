//! Lists and results.

mod editions;
mod hand_ins;
mod homework;
mod released;
mod shelf;
mod transfer;
mod two_computers;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde_json::Value;

use super::support::*;
use crate::play::classroom::{Classroom, Full, Memory, Records, Table};
use crate::play::{FinishedPass, Pass};
use crate::rules::challenge::Name;
use crate::rules::id::Id;
use crate::rules::link::{HandIn, Puzzle};
use crate::rules::list::List;
use crate::rules::list_result::Answer;
use crate::rules::moment::Moment;
use crate::text::homework as said;

const SITE: &str = "https://example.com/decrypt/";

/// A browser's storage, which its tabs share. It counts the characters of keys and values.
#[derive(Clone)]
struct Browser {
    items: Rc<RefCell<Memory>>,
    used: Rc<Cell<usize>>,
    quota: Rc<Cell<usize>>,
}

impl Browser {
    fn new() -> Self {
        Self { items: Rc::default(), used: Rc::default(), quota: Rc::new(5_000_000.into()) }
    }

    fn tab(&self) -> Classroom<Self> {
        Classroom::open(self.clone())
    }

    fn leave_room(&self, characters: usize) {
        self.quota.set(self.used.get() + characters);
    }

    fn size_at(&self, key: &str) -> usize {
        self.get(key).map_or(0, |old| self.size_of(key, &old))
    }
}

impl Records for Browser {
    fn keys(&self) -> Vec<String> {
        Records::keys(&*self.items.borrow())
    }

    fn get(&self, key: &str) -> Option<Value> {
        Records::get(&*self.items.borrow(), key)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), Full> {
        let used = self.used.get() - self.size_at(key) + self.size_of(key, value);
        if used > self.quota.get() {
            return Err(Full);
        }
        self.used.set(used);
        self.items.borrow_mut().set(key, value)
    }

    fn delete(&mut self, key: &str) {
        self.used.set(self.used.get() - self.size_at(key));
        self.items.borrow_mut().delete(key);
    }

    fn has_room(&self, characters: usize) -> bool {
        self.used.get() + characters <= self.quota.get()
    }
}

fn named(title: &str, words: &str) -> List {
    let list = words_of(words);
    list.remade(title, list.entries().to_vec()).unwrap()
}

/// A new list, whose id comes from its name.
fn made(title: &str, words: &str) -> List {
    named(title, words).made(Id::of(0, title), NOW)
}

fn edited(old: &List, words: &str) -> List {
    named(old.title(), words).edited_from(old, &[], NOW)
}

fn with_lists(lists: &[&List]) -> Classroom<Browser> {
    let mut classroom = Browser::new().tab();
    lists.iter().for_each(|&list| classroom.add_own(std::slice::from_ref(list), NOW).unwrap());
    classroom
}

fn through_link(list: &List) -> List {
    list_in(&Puzzle::List(list.clone()).link(SITE))
}

fn list_in(link: &str) -> List {
    let Ok(Puzzle::List(list)) = Puzzle::from_link(link) else { panic!("{link}") };
    list
}

/// What a pupil sends after their `go`th pass, having missed each word so often.
fn hand_in(list: &List, name: &str, device: u32, go: u32, misses: &[u8]) -> HandIn {
    let answers = misses.iter().map(|&misses| Answer::new(misses, false, "x")).collect();
    let (activity, seed) = (list.setup().activity, Some(device << 8 | go));
    let pass = FinishedPass { pass: Pass { number: 1, seed }, activity, answers };
    let result = Browser::new().tab().result_of(list, &pass, device, Moment(NOW.0 + go));
    let link = result.signed(device, Name::new(name).unwrap()).link(SITE);
    HandIn::all_in(&link).unwrap().remove(0)
}

/// Each list as its name and its words.
fn shelf(classroom: &Classroom<impl Records>) -> Vec<String> {
    let line = |list: &List| format!("{}: {}", list.title(), list.words().join(" "));
    classroom.shelf().iter().map(|it| line(&it.list)).collect()
}

fn tables(classroom: &Classroom<impl Records>) -> Vec<Table> {
    classroom.headings().iter().map(|it| classroom.table(it.key).unwrap()).collect()
}

/// The words with how many missed each, and then the rows.
fn lines(table: &Table) -> Vec<String> {
    let words =
        table.columns.iter().map(|it| format!("{} {}/{}", said::word(it), it.missed, it.asked));
    let mark = |misses: &Option<u8>| misses.map_or("-".into(), |count| count.to_string());
    let rows = table.rows.iter().map(|row| {
        format!("{}: {}", said::heading(row), String::from_iter(row.misses.iter().map(mark)))
    });
    [Vec::from_iter(words).join(", ")].into_iter().chain(rows).collect()
}

/// Every table on one line each, under its list's name.
fn homework(classroom: &Classroom<impl Records>) -> Vec<String> {
    let line = |table: &Table| format!("{} | {}", table.title, lines(table).join(" | "));
    tables(classroom).iter().map(line).collect()
}
