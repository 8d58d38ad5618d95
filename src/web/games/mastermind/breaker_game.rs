//! Mastermind, with the player breaking the code.

use leptos::prelude::*;

use super::adviser::Adviser;
use super::notepad::Notepad;
use super::peg_entry::PegEntry;
use crate::play::mastermind::{CodeHost, Warner};
use crate::play::record::Streak;
use crate::play::save::Part;
use crate::play::settings::Setting;
use crate::play::{HintCost, Stop};
use crate::rules::mastermind::{Clue, Hint, Move, Notes, Round, Verdict};
use crate::text::{self, mastermind as said, say};
use crate::web::browser::keys::Key;
use crate::web::games::shared::{Phase, Scene};
use crate::web::lasting::Lasting;
use crate::web::state::{Saved, SavedAs};
use crate::web::ui::Message;

#[derive(Clone, Copy)]
pub struct BreakerGame {
    pub scene: Scene,
    /// Without its notes, so that taking one changes nothing that follows the moves.
    pub round: Lasting<Memo<Option<Round>>>,
    pub streak: Signal<Option<Streak>>,
    pub hint_cost: Signal<HintCost>,
    pub entry: PegEntry,
    pub adviser: Adviser,
    /// Hint has been pressed, so the player is to be told if the codebreaker has not come.
    pub wants_hint: Lasting<RwSignal<bool>>,
    hint: Lasting<Memo<Option<Hint>>>,
    warnings: Saved<Setting>,
    warner: StoredValue<Warner>,
    host: SavedAs<dyn CodeHost>,
    on_play: Callback<()>,
    on_leave: Callback<()>,
}

impl BreakerGame {
    /// `on_play` starts a round; from a linked one, it leads to the player's own game.
    pub fn new<T: CodeHost + Part + Send + Sync>(
        host: Saved<T>,
        on_play: impl Into<Callback<()>>,
    ) -> Self {
        let round = Lasting(Memo::new(move |_| {
            let mut round = host.read().round().cloned()?;
            round.take_notes(Notes::default());
            Some(round)
        }));
        let scene = Scene::new(move || Phase::of(round.read().as_ref().map(Round::outcome)));
        // Another tab's move outdates a remark too.
        Effect::watch(move || round.track(), move |_, _, _| scene.clear_remark(), false);
        let on_play = on_play.into();
        let entry = PegEntry::new(scene, move || host.read().board_in_play()).with(Notepad::new(
            scene,
            move || host.read().round().map(Round::notes).unwrap_or_default(),
            move |notes| host.change(|host| host.take_notes(notes)),
        ));
        let adviser = Adviser::new(entry.board);
        Self {
            scene,
            round,
            streak: Signal::derive(move || host.read().streak()),
            hint_cost: Signal::derive(move || {
                let was_hinted = round.read().as_ref().is_some_and(Round::was_hinted);
                host.read().cost_of_hints().unless_paid(was_hinted)
            }),
            entry,
            adviser,
            wants_hint: Lasting(RwSignal::new(false)),
            hint: Lasting(Memo::new(move |_| round.read().as_ref()?.hint(adviser.get()?))),
            warnings: scene.shell.store.open(Setting::WARNINGS),
            warner: StoredValue::default(),
            host: SavedAs::new(host, |part| part),
            on_play,
            on_leave: on_play,
        }
    }

    /// Sets what Stop does to an untouched round from a link, if that is not what Play does.
    pub fn leaving_by(self, on_leave: Callback<()>) -> Self {
        Self { on_leave, ..self }
    }

    /// Acts on a key, physical or on screen. Between rounds a colour starts a round.
    pub fn press(self, key: Key) {
        match (self.scene.phase(), key) {
            (Phase::Open, Key::Enter) => self.guess(),
            (_, Key::Enter) if self.scene.may_go_on() => self.play(),
            (Phase::Over, _) => {}
            (Phase::Idle, Key::Character(typed))
                if self.entry.board.get().colour(typed).is_some() =>
            {
                self.play();
                self.entry.press(key);
            }
            _ => self.entry.press(key),
        }
    }

    pub fn play(self) {
        self.entry.clear();
        self.on_play.run(());
    }

    /// A hint that cannot be shown yet is not paid for.
    pub fn hint(self) {
        self.wants_hint.set(true);
        match self.adviser.get() {
            Some(_) => self.act(|host| _ = host.play(Move::Hint)),
            None => self.adviser.fetch(),
        }
    }

    /// Stops the round, asking first if that is a loss. An untouched link is simply left.
    pub fn stop(self) {
        let cost = self.host.change(|host| host.cost_of_stopping()).unwrap_or(Stop::Free);
        if cost == Stop::Untouched {
            return self.on_leave.run(());
        }
        let question = text::game::before_stopping(cost);
        self.scene.shell.prompts.confirm(question, say!(game.give_up), move || {
            self.act(|host| host.stop());
            self.end_move();
        });
    }

    pub fn rate(self, verdict: &Verdict) {
        self.host.change(|host| host.rate(verdict));
    }

    /// What the last move did.
    pub fn own_message(self) -> Message {
        let invitation = || said::invitation(self.entry.board.get());
        let Some(round) = &*self.round.read() else { return Message::shown(invitation()) };
        if round.outcome().is_some() {
            return Message {
                spoken: said::result(round, self.streak.get()),
                ..Message::default()
            };
        }
        let last_clue = round.rows().last().map(|row| row.clue);
        let clue = last_clue.map(|Clue { black, white }| say!(mastermind.clue, black, white));
        Message {
            shown: self.hint.get().map(said::hint).or(clue).unwrap_or_else(invitation),
            spoken: say!(mastermind.rows_left, count = round.rows_left()),
        }
    }

    fn guess(self) {
        let (Some(guess), Some(round)) = (self.entry.code(), self.round.get()) else { return };
        if self.entry.is_all_held() && round.rows().iter().any(|row| row.guess == guess) {
            return self.scene.remark(say!(mastermind.all_held));
        }
        let against = self.warner.write_value().check(&round, guess, self.hint.get());
        if let Some(index) = against.filter(|_| self.warnings.read().is_on) {
            return self.scene.remark(said::warning(index));
        }
        self.act(|host| _ = host.play(Move::Guess(guess)));
        self.end_move();
    }

    fn act(self, action: impl FnOnce(&mut dyn CodeHost)) {
        self.scene.clear_remark();
        self.host.change(|host| action(host));
    }

    fn end_move(self) {
        self.entry.clear();
        if let Some(round) = self.round.get() {
            let has_pegs = round.rows().last().is_some_and(|row| row.clue != Clue::default());
            self.scene.acknowledge(has_pegs, round.outcome());
        }
    }
}
