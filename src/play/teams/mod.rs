//! Teams that take a list's words in turn on one screen. It touches no score.

mod part;
mod turn;

use std::ops::RangeInclusive;

pub use self::part::last_names;
use self::turn::Turn;
use super::record::Streak;
use super::spelling::{Question, SpellingHost};
use super::word::WordHost;
use super::{Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::challenge::Name;
use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::List;
use crate::rules::word::{Event, Move, Refusal, Round};

pub const TEAMS: RangeInclusive<usize> = 2..=4;

/// Why a match cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// There are fewer words than teams.
    TooFewWords,
    SameName,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    id: PuzzleId,
    /// There are none until it begins.
    teams: Vec<Name>,
    /// The words to play, as indexes into the list: as many for each team.
    order: Vec<u16>,
    /// The last is on screen. All are kept, so that any move can be undone.
    turns: Vec<Turn>,
    is_over: bool,
    /// The match was ended or cleared. Its turns stay until the next begins, so this can be undone.
    is_put_away: bool,
}

impl Match {
    /// A match that has not begun. Opening it from the save brings back any progress.
    pub fn new(list: &List) -> Self {
        let id = Puzzle::List(list.clone()).id();
        let (teams, order, turns) = Default::default();
        Self { id, teams, order, turns, is_over: false, is_put_away: false }
    }

    pub fn begin(
        &mut self,
        list: &List,
        teams: Vec<Name>,
        shuffle: Shuffle,
    ) -> Result<(), Obstacle> {
        let each = words_each(list, teams.len());
        if each == 0 {
            return Err(Obstacle::TooFewWords);
        }
        if (1..teams.len()).any(|index| teams[..index].contains(&teams[index])) {
            return Err(Obstacle::SameName);
        }
        let mut order = shuffle.order(list.entries().len());
        order.truncate(each * teams.len());
        let turns = Vec::from_iter(Turn::on(list, order[0]));
        *self = Self { id: self.id, teams, order, turns, is_over: false, is_put_away: false };
        Ok(())
    }

    /// Goes back to before it began. The names stay, to be offered again.
    pub fn end(&mut self) {
        self.is_put_away = true;
    }

    pub fn has_begun(&self) -> bool {
        !self.turns.is_empty() && !self.is_put_away
    }

    pub fn is_over(&self) -> bool {
        self.is_over && !self.is_put_away
    }

    pub fn teams(&self) -> &[Name] {
        &self.teams
    }

    /// Whose word is on screen, as an index into the teams.
    pub fn team_in_turn(&self) -> Option<usize> {
        (self.has_begun() && !self.is_over).then(|| (self.turns.len() - 1) % self.teams.len())
    }

    /// The number of the word on screen, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.turns.len(), self.order.len())
    }

    /// Each team's score: a point for a word that it found, or spelt right.
    pub fn points(&self, list: &List) -> Vec<usize> {
        let turns = |team| self.turns.iter().skip(team).step_by(self.teams.len());
        (0..self.teams.len())
            .map(|team| turns(team).filter(|it| it.is_won(list) == Some(true)).count())
            .collect()
    }

    /// The teams with the most points.
    pub fn leaders(&self, list: &List) -> Vec<&Name> {
        let points = self.points(list);
        let leads = |(_, own): &(&Name, &usize)| Some(*own) == points.iter().max();
        self.teams.iter().zip(&points).filter(leads).map(|(team, _)| team).collect()
    }

    pub fn can_undo(&self) -> bool {
        let mut undone = self.clone();
        undone.undo();
        undone != *self
    }

    /// Takes back the last thing that was done: a letter, an answer, a skip, going on or ending.
    pub fn undo(&mut self) {
        let is_undone = std::mem::take(&mut self.is_put_away)
            || std::mem::take(&mut self.is_over)
            || self.turns.last_mut().is_some_and(Turn::undo);
        if !is_undone && self.turns.len() > 1 {
            self.turns.pop();
        }
    }

    /// Moves on from a finished word: to the next team's, or to the end.
    pub fn next_turn(&mut self, list: &List) {
        if self.turns.last().is_some_and(|turn| turn.is_won(list).is_some()) {
            match self.order.get(self.turns.len()) {
                Some(&word) => self.turns.extend(Turn::on(list, word)),
                None => self.is_over = true,
            }
        }
    }
}

/// How many words each of so many teams gets. Any that remain are left out.
pub fn words_each(list: &List, teams: usize) -> usize {
    list.entries().len().checked_div(teams).unwrap_or(0)
}

impl WordHost for Match {
    fn round(&self) -> Option<&Round> {
        if let Some(Turn::Hangman(round)) = self.turns.last() { Some(round) } else { None }
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        None
    }

    fn play(&mut self, chosen: Move, _: Day) -> Result<Event, Refusal> {
        match self.turns.last_mut() {
            Some(Turn::Hangman(round)) => round.play(chosen),
            _ => Err(Refusal::RoundOver),
        }
    }

    fn cost_of_stopping(&self) -> Stop {
        Stop::Skip
    }
}

impl SpellingHost for Match {
    fn question(&self) -> Option<&Question> {
        if let Some(Turn::Spelling(question)) = self.turns.last() { Some(question) } else { None }
    }

    fn question_mut(&mut self) -> Option<&mut Question> {
        if let Some(Turn::Spelling(question)) = self.turns.last_mut() {
            Some(question)
        } else {
            None
        }
    }

    fn go_on(&mut self, list: &List) {
        self.next_turn(list);
    }
}
