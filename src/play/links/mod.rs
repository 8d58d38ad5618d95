//! Puzzles that come as links. They touch no score and no other round.

mod part;
mod run;

pub use self::run::ListRun;
use super::mastermind::CodeHost;
use super::record::Streak;
use super::word::WordHost;
use super::{FinishedPass, Pass, Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::challenge::AnyRound;
use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::{Activity, List};
use crate::rules::list_result::Answer;
use crate::rules::mastermind::{self, RoundOver};
use crate::rules::word::{self, Event, Refusal};

/// Progress through one link's puzzle. It takes a place in the save only once it changes, so
/// looking at links forgets none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    id: PuzzleId,
    pass: Pass,
    run: ListRun,
    word: Option<word::Round>,
    code: Option<mastermind::Round>,
}

impl Visit {
    /// The puzzle before any move. Opening it from the save brings back any progress.
    pub fn new(puzzle: &Puzzle, shuffle: Shuffle) -> Self {
        let (id, run) = (puzzle.id(), ListRun::default());
        let mut visit = Self { id, pass: Pass::default(), run, word: None, code: None };
        match puzzle.round() {
            Some(AnyRound::Word(round)) => {
                visit.run.order = vec![0];
                visit.word = Some(round);
            }
            Some(AnyRound::Code(round)) => visit.code = Some(round),
            None => {}
        }
        if let Puzzle::List(list) = puzzle {
            visit.restart_list(list, shuffle);
        }
        visit
    }

    /// The pass through the whole list, once that is over.
    pub fn finished_pass(&self, list: &List) -> Option<FinishedPass> {
        let answer = |misses| Answer::new(misses, false, "");
        let answers =
            || self.run.first_misses(list.entries().len()).into_iter().map(answer).collect();
        let (pass, activity) = (self.pass, Activity::Hangman);
        self.run.has_been_through().then(|| FinishedPass { pass, activity, answers: answers() })
    }

    pub fn run(&self) -> &ListRun {
        &self.run
    }

    pub fn is_finished(&self) -> bool {
        self.code.as_ref().map_or(self.run.is_complete(), |round| round.outcome().is_some())
    }

    /// Whether starting again would lose any play, so that the player must be asked first.
    pub fn has_begun(&self) -> bool {
        self.run.finished() > 0 || WordHost::is_under_way(self) || CodeHost::is_under_way(self)
    }

    /// Moves on from a finished word: to the next, or after the last to a pass through those that
    /// were missed, or through them all if none was.
    pub fn go_on(&mut self, list: &List, shuffle: Shuffle) {
        let missed = self.run.missed();
        match self.run.is_complete() {
            _ if WordHost::is_open(self) => {}
            false => self.deal(list),
            true if missed.is_empty() => self.restart_list(list, shuffle),
            true => {
                let first_missed = self.run.first_missed();
                self.start(
                    list,
                    ListRun { order: missed, first_missed, ..ListRun::default() },
                    shuffle,
                );
            }
        }
    }

    /// Starts a new pass through the whole list.
    pub fn restart_list(&mut self, list: &List, shuffle: Shuffle) {
        self.pass = self.pass.next(shuffle);
        let order = (0..list.entries().len() as u16).collect();
        self.start(list, ListRun { order, ..ListRun::default() }, shuffle);
    }

    fn start(&mut self, list: &List, run: ListRun, shuffle: Shuffle) {
        self.run = run;
        shuffle.mix(&mut self.run.order);
        self.deal(list);
    }

    fn deal(&mut self, list: &List) {
        if let Some(&index) = self.run.order.get(self.run.finished()) {
            self.word = list.round(index.into());
        }
    }
}

impl WordHost for Visit {
    fn round(&self) -> Option<&word::Round> {
        self.word.as_ref()
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        None
    }

    fn play(&mut self, chosen: word::Move, _: Day) -> Result<Event, Refusal> {
        let round = self.word.as_mut().ok_or(Refusal::RoundOver)?;
        let event = round.play(chosen)?;
        self.run.results.extend(round.outcome());
        Ok(event)
    }

    fn cost_of_stopping(&self) -> Stop {
        match self.word.as_ref().and_then(|round| round.rules().level()) {
            Some(_) => Stop::for_set_puzzle(WordHost::is_under_way(self)),
            None => Stop::Skip,
        }
    }
}

impl CodeHost for Visit {
    fn round(&self) -> Option<&mastermind::Round> {
        self.code.as_ref()
    }

    fn streak(&self) -> Option<Streak> {
        None
    }

    fn play(&mut self, chosen: mastermind::Move) -> Result<(), RoundOver> {
        self.code.as_mut().ok_or(RoundOver)?.play(chosen)
    }

    fn take_notes(&mut self, notes: mastermind::Notes) {
        self.code.iter_mut().for_each(|round| round.take_notes(notes));
    }
}
