//! A pass through a list, in which each missed word comes round again until it is right.

use serde::{Deserialize, Serialize};

use super::question::{Question, SpellingHost};
use crate::play::recent::Recent;
use crate::play::save::or_default;
use crate::play::{FinishedPass, Pass, Shuffle};
use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::{Activity, List};
use crate::rules::list_result::Answer;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    #[serde(skip)]
    id: PuzzleId,
    #[serde(flatten)]
    pass: Pass,
    /// `None` once every word is right.
    #[serde(rename = "round", default, deserialize_with = "or_default")]
    question: Option<Question>,
    /// The words after that one, as indexes into the list.
    waiting: Vec<u16>,
    /// How often each of the list's words has been missed.
    misses: Vec<u8>,
    /// The first wrong answer to each, which is empty where there was none.
    #[serde(default)]
    typed: Vec<String>,
    /// The words that were shown before they were first written.
    #[serde(default)]
    seen: Vec<u16>,
}

impl Practice {
    /// A practice before any answer. Opening it from the save brings back any progress.
    pub fn new(list: &List, shuffle: Shuffle) -> Self {
        let mut waiting = shuffle.order(list.entries().len());
        let question = Some(Question::on(waiting.remove(0)));
        let (id, misses) = (Puzzle::List(list.clone()).id(), vec![0; list.entries().len()]);
        let (pass, typed) = (Pass::default().next(shuffle), vec![String::new(); misses.len()]);
        Self { id, pass, question, waiting, misses, typed, seen: Vec::new() }
    }

    pub fn restart(&mut self, list: &List, shuffle: Shuffle) {
        *self = Self { pass: self.pass.next(shuffle), ..Self::new(list, shuffle) };
    }

    /// The pass, once every word has been spelt right.
    pub fn finished_pass(&self) -> Option<FinishedPass> {
        let answer = |((misses, typed), word): ((&u8, &String), u16)| {
            Answer::new(*misses, self.seen.contains(&word), typed)
        };
        let answers = || self.misses.iter().zip(&self.typed).zip(0..).map(answer).collect();
        let (pass, activity) = (self.pass, Activity::Spelling);
        self.question.is_none().then(|| FinishedPass { pass, activity, answers: answers() })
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
}

impl SpellingHost for Practice {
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

impl Recent for Practice {
    const LIST: &'static str = "spelling";
    type Saved = Self;

    fn id(&self) -> PuzzleId {
        self.id
    }

    fn resumed(&self, mut saved: Self) -> Option<Self> {
        let count = self.misses.len();
        let mut words = saved.waiting.iter().chain(saved.question.iter().map(|it| &it.word));
        let fits = saved.misses.len() == count
            && words.all(|&word| usize::from(word) < count)
            && (saved.question.is_some() || saved.waiting.is_empty());
        saved.typed.resize(count, String::new());
        let pass = saved.pass.resumed(self.pass, saved.question.is_none());
        fits.then_some(Self { id: self.id, pass, ..saved })
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn is_unfinished(saved: &Self) -> bool {
        saved.question.is_some()
    }
}
