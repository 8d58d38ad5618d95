//! Mastermind with the computer breaking the code, and the player watching or scoring.

use leptos::prelude::*;

use super::adviser::Adviser;
use super::clue_entry::ClueEntry;
use super::history::RowTap;
use super::peg_entry::{ENTRY_ID, PegEntry};
use crate::play::mastermind::{Breaker, Maker};
use crate::rules::Outcome;
use crate::rules::mastermind::{Clue, Code, ImpossibleClue, MakerRound, Row, Standing, Survey};
use crate::text::{mastermind as said, say};
use crate::web::browser::keys::Key;
use crate::web::browser::{focus, tasks};
use crate::web::games::shared::{Phase, Scene};
use crate::web::lasting::Lasting;
use crate::web::state::{Saved, Shell};
use crate::web::ui::Message;

/// What the player is to do next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// Enter a code, or keep it in their head.
    Begin,
    /// Wait for the codebreaker's table.
    Wait,
    Score(Code),
    /// Change the clue of the row at this index.
    Rescore(usize, Code),
    /// Find the slip in clues that conflict.
    Explain,
    /// Accept the clues that their code gives.
    Correct,
    GoOn,
}

#[derive(Clone, Copy)]
pub struct MakerGame {
    pub scene: Scene,
    pub entry: PegEntry,
    pub clue: ClueEntry,
    pub adviser: Adviser,
    pub survey: Lasting<Memo<Option<Survey>>>,
    /// The round was played at once just now, and is to be shown a guess at a time.
    pub is_watched: Lasting<RwSignal<bool>>,
    /// The row whose clue is being changed, and its guess.
    reopened: Lasting<RwSignal<Option<(usize, Code)>>>,
    saved: Saved<Maker>,
}

impl MakerGame {
    pub fn new() -> Self {
        let store = Shell::get().store;
        let (saved, choices) = (store.open(Maker::default()), store.open(Breaker::default()));
        let scene = Scene::new(move || {
            let maker = saved.read();
            Phase::of(maker.round().map(|_| maker.solution().map(|_| Outcome::Won)))
        });
        let chosen = Memo::new(move |_| choices.read().board());
        let entry = PegEntry::new(scene, move || {
            saved.read().round().map_or(chosen.get(), MakerRound::board)
        });
        let (clue, adviser) = (ClueEntry::new(scene, entry.board), Adviser::new(entry.board));
        let survey = Lasting(Memo::new(move |_| saved.read().survey(adviser.get()?)));
        let (is_watched, reopened) = Default::default();
        let game = Self { scene, entry, clue, adviser, survey, is_watched, reopened, saved };
        // Another tab's move outdates what was being entered here.
        Effect::watch(move || game.rows(), move |_, _, _| game.drop_clue(), false);
        Effect::watch(
            move || chosen.get(),
            move |_, _, _| {
                if scene.is(Phase::Over) {
                    game.change(Maker::clear);
                }
            },
            false,
        );
        game
    }

    pub fn rows(self) -> Vec<Row> {
        self.saved.read().round().map(|round| round.rows().to_vec()).unwrap_or_default()
    }

    pub fn task(self) -> Task {
        let standing = self.survey.read().as_ref().map(|survey| survey.standing);
        match (self.scene.phase(), self.reopened.get(), standing) {
            (Phase::Idle, ..) => Task::Begin,
            (Phase::Over, ..) | (.., Some(Standing::Solved(_))) => Task::GoOn,
            (_, Some((index, guess)), _) => Task::Rescore(index, guess),
            (.., None) => Task::Wait,
            (.., Some(Standing::Asking(guess))) => Task::Score(guess),
            (.., Some(Standing::Conflict)) => Task::Explain,
            (.., Some(Standing::Mistaken(_))) => Task::Correct,
        }
    }

    /// The clue being entered, or else where the codebreaker stands.
    pub fn message(self) -> Message {
        let Clue { black, white } = self.clue.clue();
        self.scene.message(Message::shown(match self.task() {
            Task::Begin => say!(mastermind.maker_invitation),
            _ if self.clue.is_touched() => say!(mastermind.entered, black, white),
            Task::Rescore(index, guess) => say!(mastermind.rescoring, row = index + 1, guess),
            _ => self.survey.read().as_ref().map(said::standing).unwrap_or_default(),
        }))
    }

    /// Acts on a key, physical or on screen.
    pub fn press(self, key: Key) {
        let clue = self.clue.clue();
        match (self.task(), key) {
            (Task::Begin, Key::Enter) if self.entry.is_empty() => self.start_scoring(),
            (Task::Begin, Key::Enter) => self.watch(),
            (Task::Score(guess), Key::Enter) => self.give(&|it| it.score(Row { guess, clue })),
            (Task::Rescore(index, _), Key::Enter) => self.give(&|it| it.rescore(index, clue)),
            (Task::Score(_) | Task::Rescore(..), Key::Character(typed)) => {
                self.clue.type_digit(typed)
            }
            (Task::Score(_) | Task::Rescore(..), Key::Backspace) => self.drop_clue(),
            (Task::Explain, Key::Enter) => {
                self.entry.code().inspect(|&code| self.change(|it| it.show(Some(code))));
            }
            (Task::Correct, Key::Enter) => self.change(Maker::correct),
            (Task::GoOn, Key::Enter) if self.scene.may_go_on() => self.change(Maker::clear),
            (Task::Begin | Task::Explain, _) => self.entry.press(key),
            _ => {}
        }
    }

    /// Has the computer break the entered code, with every guess scored for it.
    pub fn watch(self) {
        let Some(code) = self.entry.code() else { return };
        let Some(codebreaker) = self.adviser.get() else { return self.adviser.fetch() };
        let board = self.entry.board.get();
        tasks::spawn(async move {
            let rows = tasks::gather(codebreaker.rows_against(code)).await;
            // The player may have left, or begun something else, while it thought.
            if self.entry.board.try_get_untracked() == Some(board) && self.scene.is(Phase::Idle) {
                self.change(|maker| maker.watch(board, &rows));
                self.is_watched.set(true);
            }
        });
    }

    pub fn start_scoring(self) {
        let board = self.entry.board.get();
        self.change(|maker| maker.start_scoring(board));
    }

    /// What a tap on a scored row does: its clue can then be changed in place.
    pub fn reopening(self, index: usize, row: Row) -> RowTap {
        let reopen = move || {
            self.reopened.set(Some((index, row.guess)));
            self.clue.start_from(row.clue);
            tasks::next_frame(|| focus::to_field(ENTRY_ID));
        };
        RowTap {
            label: say!(mastermind.change_row, row = index + 1),
            is_offered: Signal::derive(move || self.scene.is(Phase::Open)),
            run: reopen.into(),
        }
    }

    /// Leaves the clue being entered, and any row that was reopened for it.
    pub fn drop_clue(self) {
        self.reopened.set(None);
        self.clue.start_from(Clue::default());
    }

    /// For a player who mistyped the code that they showed.
    pub fn forget_code(self) {
        self.change(|maker| maker.show(None));
    }

    pub fn undo(self) {
        self.change(Maker::undo);
    }

    /// Drops the round, asking first if any clue has been given.
    pub fn stop(self) {
        let question = self.saved.read().is_under_way().then(|| say!(mastermind.ask_stop));
        let clear = move || self.change(Maker::clear);
        self.scene.shell.prompts.confirm(question, say!(game.give_up), clear);
    }

    fn give(self, clue: &dyn Fn(&mut Maker) -> Result<(), ImpossibleClue>) {
        let (reopened, mut is_refused) = (self.reopened.get(), false);
        self.change(|maker| is_refused = clue(maker).is_err());
        if is_refused {
            self.reopened.set(reopened);
            self.scene.remark(say!(mastermind.impossible_clue));
        }
    }

    fn change(self, change: impl FnOnce(&mut Maker)) {
        self.saved.change(change);
        self.drop_clue();
        self.entry.clear();
        self.is_watched.set(false);
        if self.scene.is(Phase::Over) {
            self.scene.acknowledge(true, Some(Outcome::Won));
        }
    }
}
