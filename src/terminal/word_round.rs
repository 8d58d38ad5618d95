//! The prompts of one word round, in any game.

use super::console::{Answer, Command, Flow, Offer};
use super::draw::{self, GREEN, MUTED, RED, paint};
use super::session::{Ending, Session, today};
use crate::play::Stop;
use crate::play::record::Streak;
use crate::play::save::Part;
use crate::play::settings::Setting;
use crate::play::word::WordHost;
use crate::rules::language::Layout;
use crate::rules::word::{self, Debrief, Keyboard, Round, Verdict, lexicon};
use crate::text::word::{self as said, spaced};
use crate::text::{debrief, how_to_play, say, sentences, share, spoken, verdict};

/// What the player is told in a game besides the word.
pub struct Framing {
    /// The level, the category, or the place in a list.
    pub heading: String,
    /// The list that the word was dealt from, for hints and the debrief. A list's word has none.
    pub words: Vec<&'static str>,
    /// What there is to go on in Hangman.
    pub clue: String,
    /// A command that the caller deals with.
    pub command: Option<Command>,
    /// The picture is the lock, whatever the player has chosen.
    pub is_gentle: bool,
}

impl Framing {
    pub fn new(heading: String, words: Vec<&'static str>) -> Self {
        Self { heading, words, clue: String::new(), command: None, is_gentle: false }
    }
}

/// What came of one prompt.
pub enum Step {
    GoesOn,
    /// The player typed the framing's own command.
    Command,
    Ended(Ending),
}

/// Plays the round that is laid out, and offers the usual line to share.
pub fn play_and_share(
    session: &mut Session,
    host: &mut (impl WordHost + Part),
    framing: &Framing,
) -> Flow<Ending> {
    let ending = play(session, host, framing)?;
    if let Some(round) = host.round().filter(|_| ending == Ending::Finished) {
        session.share(|name, site| share::word(round, &framing.clue, name, site))?;
    }
    Ok(ending)
}

/// Plays the round that is laid out.
pub fn play(
    session: &mut Session,
    host: &mut (impl WordHost + Part),
    framing: &Framing,
) -> Flow<Ending> {
    let mut shown = None;
    loop {
        if let Step::Ended(ending) = step(session, host, framing, &mut shown)? {
            return Ok(ending);
        }
    }
}

/// Asks once. `shown` is the turn at which the board was last drawn.
pub fn step(
    session: &mut Session,
    host: &mut (impl WordHost + Part),
    framing: &Framing,
    shown: &mut Option<usize>,
) -> Flow<Step> {
    let Some(round) = host.round().cloned() else { return Ok(Step::Ended(Ending::Replaced)) };
    let streak = host.streak(today());
    let is_first_look = shown.is_none();
    if shown.replace(round.turns()) != Some(round.turns()) {
        show(session, framing, &round, streak)?;
    }
    if round.outcome().is_some() {
        return finish(session, framing, &round, streak).map(|()| Step::Ended(Ending::Finished));
    }
    if is_first_look && framing.words.contains(&round.secret().as_str()) {
        session.offer_hints(host.cost_of_hints(today()).unless_paid(round.was_hinted()))?;
    }
    let reply = match ask(session, framing, &round, host.cost_of_stopping())? {
        Answer::Text(typed) => session.play(host, |host| {
            host.guess(&typed, today()).err().map(said::refusal).unwrap_or_default()
        })?,
        Answer::Command(Command::Hint) => session.play(host, |host| {
            host.hint(&framing.words, today()).map_or_else(|| say!(word.no_hint), said::hint)
        })?,
        Answer::Command(Command::Picture) => {
            session.toggle(Setting::GENTLE);
            *shown = None;
            return Ok(Step::GoesOn);
        }
        Answer::Command(Command::Restart | Command::Skip) => return give_up(session, host),
        Answer::Command(_) => return Ok(Step::Command),
    };
    match reply {
        Some(reply) => session.console.say(&reply).map(|()| Step::GoesOn),
        None => Ok(Step::Ended(Ending::Replaced)),
    }
}

fn ask(session: &mut Session, framing: &Framing, round: &Round, stop: Stop) -> Flow<Answer> {
    let is_hangman = round.rules().has_word_guess();
    let mut commands = vec![Command::Hint, Command::Restart];
    commands.extend((stop == Stop::Skip).then_some(Command::Skip));
    commands.extend((is_hangman && !framing.is_gentle).then_some(Command::Picture));
    commands.extend(framing.command);
    let own_rules = if is_hangman { how_to_play::hangman() } else { how_to_play::decrypt() };
    let prompt = if round.offers_word_guess() {
        say!(terminal.letter_or_word)
    } else {
        say!(terminal.letter)
    };
    let rules = [own_rules, how_to_play::score()].concat();
    session.console.ask(&prompt, &Offer { commands: &commands, rules, ..Offer::default() })
}

fn give_up(session: &mut Session, host: &mut (impl WordHost + Part)) -> Flow<Step> {
    if !session.may_stop(host.cost_of_stopping())? {
        return Ok(Step::GoesOn);
    }
    if session.play(host, |host| host.stop(today()))?.is_some()
        && let Some(round) = host.round()
    {
        say_result(session, round, host.streak(today()))?;
    }
    Ok(Step::Ended(Ending::Replaced))
}

fn show(session: &mut Session, framing: &Framing, round: &Round, streak: Option<Streak>) -> Flow {
    let (left, all) = (round.attempts_left(), round.rules().attempts());
    let wrong = say!(terminal.wrong_letters, letters = paint(RED, &spaced(&round.misses())));
    let top = format!("{}  {}  {}", framing.heading, paint(MUTED, "·"), draw::score(streak));
    let counts = if round.rules().has_word_guess() {
        let beside = [
            top,
            String::new(),
            draw::allowance(&say!(hangman.lives), left, all),
            say!(terminal.turns_and_errors, turns = round.turns(), errors = round.misses().len()),
            say!(terminal.right_letters, letters = paint(GREEN, &spaced(&round.hits()))),
            wrong,
        ];
        draw::picture(framing.is_gentle || session.open(Setting::GENTLE).is_on, left, all, &beside)
    } else {
        format!("  {top}\n  {}   {wrong}", draw::allowance(&say!(word.attempts), left, all))
    };
    let mut tiles = draw::tiles(&round.tiles(), round.language());
    if round.hits().is_empty() && round.outcome().is_none() {
        tiles = format!("{tiles}   {}", paint(MUTED, &say!(terminal.nothing_found)));
    }
    session.console.print(&format!("\n{counts}\n\n{tiles}\n"))?;

    // A category, which has a list of its own, is in the heading already.
    if !framing.clue.is_empty() && framing.words.is_empty() {
        session.console.say(&say!(terminal.clue, clue = round.without_answer(&framing.clue)))?;
    }
    if round.outcome().is_some() {
        return Ok(());
    }
    let keyboard = round.rules().keyboard();
    // Those who play in their own language know its letters.
    if ![Keyboard::LATIN, Keyboard::of(spoken())].contains(&keyboard) {
        let letters = spaced(&keyboard.rows_in(Layout::Abc).concat());
        session.console.say(&say!(terminal.letters, letters))?;
    }
    let news = round.events().pop().map(|event| said::event(round, event)).unwrap_or_default();
    session.console.say(&sentences(&[news, said::word_offer(round)]))
}

fn say_result(session: &mut Session, round: &Round, streak: Option<Streak>) -> Flow {
    let meaning = round.rules().level().and_then(|_| {
        word::meaning(lexicon::file(round.language(), lexicon::MEANINGS), round.secret().as_str())
    });
    let lead = Verdict::of(round).map_or_else(|| said::headline(round), |it| verdict::line(&it));
    session.console.say(&lead)?;
    session.console.say(&said::facts(round, streak, meaning))
}

fn finish(session: &mut Session, framing: &Framing, round: &Round, streak: Option<Streak>) -> Flow {
    say_result(session, round, streak)?;
    if let Some(looked_back) = Debrief::of(round, &framing.words) {
        let chart = debrief::of_word(round, &looked_back);
        session.console.print(&format!("\n{}", draw::chart(&chart)))?;
    }
    Ok(())
}
