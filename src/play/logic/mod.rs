//! One code fits: the day's puzzle and one of each grade, each kept as it was left.

mod part;
mod solving;

pub use self::solving::Solving;
use super::Shuffle;
use super::day_change::DayChange;
use super::record::Record;
use crate::rules::calendar::Day;
use crate::rules::logic::{Grade, Order, Riddle};
use crate::rules::mastermind::{Board, Code, Move, Notes};

/// Which of the four puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pick {
    #[default]
    Daily,
    Graded(Grade),
}

impl Pick {
    pub const ALL: [Self; 4] = [
        Self::Daily,
        Self::Graded(Grade::Easy),
        Self::Graded(Grade::Medium),
        Self::Graded(Grade::Hard),
    ];

    fn index(self) -> usize {
        if let Self::Graded(grade) = self { grade as usize + 1 } else { 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logic {
    pick: Pick,
    /// The date of the daily that is kept, or is to be laid out.
    day: Option<Day>,
    /// In the order of [`Pick::ALL`].
    solvings: [Option<Solving>; 4],
    record: Record,
}

impl Logic {
    pub fn pick(&self) -> Pick {
        self.pick
    }

    /// The date of the puzzle that is picked, if that is a daily.
    pub fn day(&self) -> Option<Day> {
        self.day.filter(|_| self.pick == Pick::Daily)
    }

    /// The puzzle that is picked, once it has been laid out.
    pub fn solving(&self) -> Option<&Solving> {
        self.solvings[self.pick.index()].as_ref()
    }

    pub fn record(&self) -> Record {
        let is_under_way = self.solvings.iter().flatten().any(Solving::is_begun);
        Record { is_under_way, ..self.record.clone() }
    }

    /// Called as the player arrives. A new day's puzzle is shown first, unless another has been begun.
    pub fn open(&mut self, today: Day, board: Board) {
        if self.renew_daily(today) && !self.solving().is_some_and(Solving::is_begun) {
            self.pick = Pick::Daily;
        }
        for solving in &mut self.solvings[1..] {
            solving.take_if(|it| it.riddle().board != board && !it.is_begun());
        }
    }

    /// Turns to another puzzle. A grade whose last is finished gets a new one.
    pub fn choose(&mut self, pick: Pick, today: Day) {
        self.pick = pick;
        match pick {
            Pick::Daily => _ = self.renew_daily(today),
            Pick::Graded(_) => _ = self.solvings[pick.index()].take_if(|it| !it.is_open()),
        }
    }

    /// Moves on from a finished puzzle: to today's if that is new, or else to another like it.
    pub fn go_on(&mut self, today: Day) {
        let Some(grade) = self.solving().filter(|it| !it.is_open()).map(|it| it.riddle().grade)
        else {
            return;
        };
        let pick = match (self.renew_daily(today), self.pick) {
            (true, _) => Pick::Daily,
            (false, Pick::Daily) => Pick::Graded(grade),
            (false, graded) => graded,
        };
        self.choose(pick, today);
    }

    /// Puts away a graded puzzle that has not been begun, for a repeatable deal.
    pub fn clear(&mut self) {
        if self.pick != Pick::Daily {
            self.solvings[self.pick.index()].take_if(|it| !it.is_begun());
        }
    }

    /// The puzzle to make, if the one that is picked is missing. That is too slow to do in a move.
    pub fn order(&self, board: Board, shuffle: Shuffle) -> Option<Order> {
        match self.pick {
            _ if self.solving().is_some() => None,
            Pick::Daily => self.day.map(Order::daily),
            Pick::Graded(grade) => Some(Order { board, grade, seed: shuffle.number() }),
        }
    }

    /// Takes what was made for [`Self::order`].
    pub fn lay_out(&mut self, riddle: Riddle) {
        self.solvings[self.pick.index()].get_or_insert(Solving::new(riddle));
    }

    /// The same wrong answer twice running costs one try.
    pub fn answer(&mut self, code: Code) {
        match self.solving().filter(|it| it.breach().is_some_and(|last| last.answer == code)) {
            Some(solving) => self.take_notes(solving.notes().without_draft()),
            None => self.play(Move::Guess(code)),
        }
    }

    pub fn give_up(&mut self) {
        self.play(Move::GiveUp);
    }

    pub fn take_notes(&mut self, notes: Notes) {
        self.solvings[self.pick.index()].iter_mut().for_each(|it| it.round.take_notes(notes));
    }

    /// This is the one place where a result is counted.
    fn play(&mut self, chosen: Move) {
        if let Some(solving) = &mut self.solvings[self.pick.index()]
            && solving.round.play(chosen).is_ok()
            && let Some(outcome) = solving.outcome()
        {
            self.record.streak.record(outcome, false);
            self.record.tally.record(outcome, solving.misses());
        }
    }

    /// Clears an old daily for today's, and says whether it did. A date that has gone back a day, as on a flight west,
    /// gives no second go.
    fn renew_daily(&mut self, today: Day) -> bool {
        let is_begun = self.solvings[0].as_ref().is_some_and(Solving::is_begun);
        let renews = DayChange::of(self.day, is_begun, today) == DayChange::Due
            && self.day != Some(today.plus(1));
        if renews {
            (self.day, self.solvings[0]) = (Some(today), None);
        }
        renews
    }
}
