//! One word to spell, and the places where one is asked.

use crate::json::Json;
use crate::rules::list::{Entry, List};
use crate::rules::spelling::{self, MAX_ANSWER, Marking};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// As an index into the list.
    pub word: u16,
    /// In look, cover, write, the looking is over.
    pub is_covered: bool,
    /// It is empty if the word was skipped.
    pub answer: Option<String>,
}

impl Question {
    pub fn on(word: u16) -> Self {
        Self { word, ..Self::default() }
    }

    pub fn entry<'a>(&self, list: &'a List) -> Option<&'a Entry> {
        list.entries().get(usize::from(self.word))
    }

    /// `None` until it is answered.
    pub fn marking(&self, list: &List) -> Option<Marking> {
        Some(spelling::mark(list, self.entry(list)?, self.answer.as_ref()?))
    }

    pub fn encode(&self) -> Json {
        Json::object(vec![
            ("word", Json::number(self.word)),
            ("covered", Json::Bool(self.is_covered)),
            ("answer", self.answer.as_deref().map_or(Json::Null, Json::text)),
        ])
    }

    pub fn decode(json: &Json) -> Option<Self> {
        Some(Self {
            word: json.get("word").as_number()?,
            is_covered: json.get("covered").as_bool()?,
            answer: json.get("answer").as_text().map(within_limit),
        })
    }
}

/// A pupil's practice, or a match of teams.
pub trait SpellingTable {
    /// The word that is being asked, or whose marking is on show.
    fn question(&self) -> Option<&Question>;

    fn question_mut(&mut self) -> Option<&mut Question>;

    /// Moves on from a marked answer.
    fn go_on(&mut self, list: &List);

    fn cover(&mut self) {
        self.question_mut().into_iter().for_each(|question| question.is_covered = true);
    }

    /// Only the first answer counts.
    fn answer(&mut self, typed: &str) {
        if let Some(question) = self.question_mut() {
            question.answer.get_or_insert_with(|| within_limit(typed));
        }
    }

    /// Counts the word as missed, and shows it.
    fn skip(&mut self) {
        self.answer("");
    }
}

fn within_limit(answer: &str) -> String {
    answer.chars().take(MAX_ANSWER).collect()
}
