//! A pass through a list, in which each missed word comes round again until it is right.

use super::question::{Question, SpellingTable};
use crate::json::Json;
use crate::play::classroom::Pass;
use crate::play::save::{Part, Save};
use crate::play::{Shuffle, recent};
use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::{Activity, List};
use crate::rules::list_result::Answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    id: PuzzleId,
    /// How many passes were begun before this one.
    pass: u32,
    /// The random number of this pass. One that was finished before ids has none.
    seed: Option<u32>,
    /// `None` once every word is right.
    question: Option<Question>,
    /// The words after that one, as indexes into the list.
    waiting: Vec<u16>,
    /// How often each of the list's words has been missed.
    misses: Vec<u8>,
    /// The first wrong answer to each, which is empty where there was none.
    typed: Vec<String>,
    /// The words that were shown before they were first written.
    seen: Vec<u16>,
}

impl Practice {
    /// Laid out afresh. A keeper finds it as it was left.
    pub fn new(list: &List, shuffle: Shuffle) -> Self {
        let mut waiting = shuffle.order(list.entries().len());
        let question = Some(Question::on(waiting.remove(0)));
        let (id, misses) = (Puzzle::List(list.clone()).id(), vec![0; list.entries().len()]);
        let (seed, typed) = (Some(shuffle.seed()), vec![String::new(); misses.len()]);
        Self { id, pass: 0, seed, question, waiting, misses, typed, seen: Vec::new() }
    }

    pub fn restart(&mut self, list: &List, shuffle: Shuffle) {
        *self = Self { pass: self.pass.saturating_add(1), ..Self::new(list, shuffle) };
    }

    /// The pass, once every word has been spelt right.
    pub fn finished_pass(&self) -> Option<Pass> {
        let answer = |((misses, typed), word): ((&u8, &String), u16)| {
            Answer::new(*misses, self.seen.contains(&word), typed)
        };
        let answers = || self.misses.iter().zip(&self.typed).zip(0..).map(answer).collect();
        let (activity, seed, number) = (Activity::Spelling, self.seed, self.pass);
        self.question.is_none().then(|| Pass { activity, seed, number, answers: answers() })
    }

    /// How often each word has been missed, in the list's order.
    pub fn misses(&self) -> &[u8] {
        &self.misses
    }

    /// How many words have been spelt right, the one on show among them.
    pub fn right_so_far(&self, list: &List) -> usize {
        let is_open = |it: &&Question| !it.marking(list).is_some_and(|marking| marking.is_right());
        let to_come = self.waiting.len() + self.question.iter().filter(is_open).count();
        self.misses.len().saturating_sub(to_come)
    }

    fn decode_saved(&self, json: &Json) -> Option<Self> {
        let question = Question::decode(json.get("round"));
        let typed = json.get("typed").as_list().unwrap_or_default();
        let typed = |word| typed.get(word).and_then(Json::as_text).unwrap_or_default().to_owned();
        let saved = Self {
            id: self.id,
            pass: json.get("pass").as_number()?,
            seed: json.get("seed").as_number().or(self.seed.filter(|_| question.is_some())),
            question,
            typed: (0..self.misses.len()).map(typed).collect(),
            seen: json.get("seen").as_numbers().unwrap_or_default(),
            waiting: json.get("waiting").as_numbers()?,
            misses: json.get("misses").as_numbers()?,
        };
        let mut words = saved.waiting.iter().chain(saved.question.iter().map(|it| &it.word));
        let fits = saved.misses.len() == self.misses.len()
            && words.all(|&word| usize::from(word) < self.misses.len())
            && (saved.question.is_some() || saved.waiting.is_empty());
        fits.then_some(saved)
    }
}

impl SpellingTable for Practice {
    fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    fn question_mut(&mut self) -> Option<&mut Question> {
        self.question.as_mut()
    }

    fn go_on(&mut self, list: &List) {
        let Some(question) = self.question.take_if(|it| it.answer.is_some()) else { return };
        let misses = &mut self.misses[usize::from(question.word)];
        if *misses == 0 && question.is_covered {
            self.seen.push(question.word);
        }
        if question.marking(list).is_some_and(|marking| !marking.is_right()) {
            if *misses == 0 {
                self.typed[usize::from(question.word)] = question.answer.unwrap_or_default();
            }
            *misses = misses.saturating_add(1);
            self.waiting.push(question.word);
        }
        self.question = (!self.waiting.is_empty()).then(|| Question::on(self.waiting.remove(0)));
    }
}

impl Part for Practice {
    const KEY: &'static str = "spelling";

    /// One that is not in the save, or has been pushed out of it, stays as it is on screen.
    fn decode(&self, stored: &Json) -> Option<Self> {
        let saved = recent::find(stored.as_optional_list()?, self.id);
        Some(saved.and_then(|saved| self.decode_saved(saved)).unwrap_or_else(|| self.clone()))
    }

    fn encode(&self, stored: &Json) -> Json {
        let fields = vec![
            ("pass", Json::number(self.pass)),
            ("round", self.question.as_ref().map_or(Json::Null, Question::encode)),
            ("waiting", Json::numbers(&self.waiting)),
            ("misses", Json::numbers(&self.misses)),
            ("seed", self.seed.map_or(Json::Null, Json::number)),
            ("typed", Json::list(self.typed.iter().map(|typed| Json::text(typed)))),
            ("seen", Json::numbers(&self.seen)),
        ];
        recent::with(stored, self.id, fields, is_finished)
    }
}

/// How many lists have been begun and not finished.
pub fn count_under_way(save: &Save) -> usize {
    recent::count_unfinished(save.stored(Practice::KEY), is_finished)
}

fn is_finished(saved: &Json) -> bool {
    *saved.get("round") == Json::Null
}
