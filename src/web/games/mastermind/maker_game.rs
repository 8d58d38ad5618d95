//! Mastermind with the computer breaking the code, and the player watching or scoring.

use crate::rules::Outcome;
use crate::rules::mastermind::{Clue, Code, MakerRound, Standing};
use crate::text::code as said;
use leptos::prelude::*;

use super::{App, Message, PegEntry, Phase, Turn};
use crate::web::browser::keys::Key;

/// The clue being entered.
#[derive(Clone, Copy, Default)]
struct ClueEntry {
    clue: Clue,
    /// Typed digits go to black and to white in turn.
    white_next: bool,
    is_begun: bool,
}

#[derive(Clone, Copy)]
pub struct MakerGame {
    app: App,
    pub round: Memo<Option<MakerRound>>,
    pub turn: Turn,
    pub entry: PegEntry,
    /// The round was played at once just now, and is to be shown a guess at a time.
    pub is_watched: RwSignal<bool>,
    scoring: RwSignal<ClueEntry>,
}

impl MakerGame {
    pub fn new() -> Self {
        let app = App::get();
        let round = Memo::new(move |_| app.store.read().maker_round().cloned());
        let is_solved = |round: MakerRound| matches!(round.standing(), Standing::Solved(_));
        let turn = Turn::new(Signal::derive(move || {
            Phase::of(round.get().map(|round| is_solved(round).then_some(Outcome::Won)))
        }));
        let (is_watched, scoring) = Default::default();
        let game = Self { app, round, turn, entry: PegEntry::new(turn), is_watched, scoring };
        // Another tab's move outdates what was being entered here.
        Effect::watch(move || round.get(), move |_, _, _| game.clear_clue(), false);
        game
    }

    /// The clue being entered, or else where the codebreaker stands.
    pub fn message(self) -> Message {
        let scoring = self.scoring.get();
        self.turn.message(Message::shown(match &*self.round.read() {
            None => said::MAKER_INVITATION.into(),
            Some(_) if scoring.is_begun => said::pegs(scoring.clue) + ". Enter scores it.",
            Some(round) => said::standing(round),
        }))
    }

    pub fn standing(self) -> Option<Standing> {
        self.round.get().as_ref().map(MakerRound::standing)
    }

    /// Acts on a key, physical or on screen.
    pub fn press(self, key: Key) {
        match (self.standing(), key) {
            (None, Key::Enter) if self.entry.is_empty() => self.start_scoring(),
            (None, Key::Enter) => self.watch(),
            (Some(Standing::Asking(_)), Key::Enter) => self.score(),
            (Some(Standing::Asking(_)), Key::Character(typed)) => self.type_digit(typed),
            (Some(Standing::Asking(_)), Key::Backspace) => self.clear_clue(),
            (Some(Standing::Conflict), Key::Enter) => self.name_mistakes(),
            (Some(Standing::Solved(_)), Key::Enter) if self.turn.may_go_on() => self.clear(),
            (None | Some(Standing::Conflict), _) => self.entry.press(key),
            _ => {}
        }
    }

    /// Has the computer break the entered code, with every guess scored for it.
    pub fn watch(self) {
        if let Some(code) = self.entry.code() {
            self.change(&mut |round| *round = Some(MakerRound::watch(code)));
            self.is_watched.set(true);
        }
    }

    pub fn start_scoring(self) {
        self.change(&mut |round| *round = Some(MakerRound::default()));
    }

    pub fn undo(self) {
        self.change(&mut |round| round.iter_mut().for_each(MakerRound::undo));
    }

    /// Drops the round, asking first if any clue has been given.
    pub fn stop(self) {
        let has_clues = self.round.get().is_some_and(|round| round.is_under_way());
        let question = has_clues.then(|| said::STOP_SCORING.into());
        self.app.prompts.confirm(question, "Give up", move || self.clear());
    }

    fn clear(self) {
        self.change(&mut |round| *round = None);
    }

    /// How many black or white pegs are entered.
    pub fn pegs(self, black: bool) -> u8 {
        let clue = self.scoring.get().clue;
        if black { clue.black } else { clue.white }
    }

    pub fn set_pegs(self, black: bool, count: u8) {
        let mut scoring = self.scoring.write();
        *if black { &mut scoring.clue.black } else { &mut scoring.clue.white } = count;
        (scoring.white_next, scoring.is_begun) = (black, true);
        self.turn.hush();
    }

    fn clear_clue(self) {
        self.scoring.set(ClueEntry::default());
        self.turn.hush();
    }

    fn type_digit(self, typed: char) {
        match typed.to_digit(Code::LENGTH as u32 + 1) {
            Some(count) => self.set_pegs(!self.scoring.get().white_next, count as u8),
            None => self.turn.remark.set(said::CLUE_FORMAT.into()),
        }
    }

    fn score(self) {
        let (clue, mut refused) = (self.scoring.get().clue, false);
        self.change(&mut |round| {
            refused = round.as_mut().is_some_and(|round| round.score(clue).is_err())
        });
        if refused {
            self.turn.remark.set(said::IMPOSSIBLE_CLUE.into());
        }
    }

    fn name_mistakes(self) {
        if let (Some(round), Some(code)) = (self.round.get(), self.entry.code()) {
            self.turn.remark.set(said::mistakes(&round, code));
        }
    }

    fn change(self, change: &mut dyn FnMut(&mut Option<MakerRound>)) {
        self.app.store.change(|progress| change(progress.maker_round_mut()));
        self.clear_clue();
        self.entry.clear();
        self.is_watched.set(false);
        if self.turn.is(Phase::Over) {
            self.app.sound.mark(true, Some(Outcome::Won));
            self.turn.pause();
        }
    }
}
