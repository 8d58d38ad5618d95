//! One word to spell, and the places where one is asked.

use serde::{Deserialize, Serialize};

use crate::rules::list::{Entry, List};
use crate::rules::spelling::{self, MAX_ANSWER, Marking};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// As an index into the list.
    pub word: u16,
    /// In look, cover, write, the looking is over.
    #[serde(rename = "covered")]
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
        Some(spelling::mark(list, self.entry(list)?, &within_limit(self.answer.as_ref()?)))
    }
}

/// A pupil's practice, or a match of teams.
pub trait SpellingHost {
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
