//! Two players against each other, by link or at one keyboard.

use super::console::{Answer, Command, Flow, Offer};
use super::session::Session;
use super::word_round::{self, Framing};
use super::{breaker, draw};
use crate::play::challenge::{Contest, Duel, Handover, own_board, set_code, set_word};
use crate::play::save::Part;
use crate::rules::challenge::{AnyRound, Challenge};
use crate::rules::word::lexicon;
use crate::text::{self, challenge as said, how_to_play, say, sentences, share};

/// Answers a link's challenge, from where it was left, and sends one back.
pub fn answer(session: &mut Session, challenge: Challenge) -> Flow {
    let game = if challenge.round.is_word() { say!(decrypt.name) } else { say!(mastermind.name) };
    session.banner(&game)?;
    let mut duel = session.open(Duel::new(challenge));
    if duel.is_own(&session.keeper) {
        session.console.say(&say!(challenge.own_link))?;
    }
    let standing = |duel: &Duel| said::standing(said::sides(duel), duel.score());
    if !duel.is_replying() {
        let before = duel.challenge().score.reversed();
        let earlier = (before.rounds() > 0).then(|| said::standing(said::sides(&duel), before));
        session
            .console
            .say(&sentences(&[earlier.unwrap_or_default(), said::to_beat(duel.challenge())]))?;
        play_out(session, &mut duel)?;
    }
    let paths = draw::paths(said::sides(&duel), [duel.answer(), &duel.challenge().round]);
    session.console.print(&format!("\n{paths}\n"))?;
    session.console.say(&sentences(&[said::winner(&duel), standing(&duel)]))?;
    if !duel.is_replying() && !session.console.confirm(&say!(terminal.send_one_back))? {
        return Ok(());
    }
    let shuffle = session.shuffle();
    session.change(&mut duel, |duel| duel.send_one_back(shuffle));
    session.console.say(&say!(challenge.play_yours, name = said::sender(duel.challenge())))?;
    play_out(session, &mut duel)?;
    session.share(|name, site| {
        duel.reply(name).map(|it| share::challenge(&it, site)).unwrap_or_default()
    })
}

/// Sets a word or a code, for a link or for taking turns at this keyboard.
pub fn set(session: &mut Session, is_word: bool) -> Flow {
    session.banner(&say!(site.challenge))?;
    let mut handover = session.open(Handover::default());
    loop {
        if handover.current().is_none_or(|round| round.outcome().is_some()) {
            session.change(&mut handover, Handover::go_on);
            let round = ask_secret(session, &mut handover, is_word)?;
            let ways = [say!(terminal.by_handing_over), say!(terminal.by_link)];
            if session.console.choose(&say!(terminal.how), &ways)? == 1 {
                return session
                    .share(|name, site| share::challenge(&Challenge::opening(name, round), site));
            }
            session.change(&mut handover, |handover| handover.hand_over(round));
        }
        session.console.say(&said::turn(&handover))?;
        play_out(session, &mut handover)?;
        let standing = said::standing(said::players(), handover.score());
        session.console.print("")?;
        session.console.say(&sentences(&[said::turn(&handover), standing]))?;
        if !session.console.confirm(&say!(terminal.next_turn))? {
            return Ok(());
        }
    }
}

fn ask_secret(session: &mut Session, handover: &mut Handover, is_word: bool) -> Flow<AnyRound> {
    let offer =
        Offer { commands: &[Command::End], rules: how_to_play::challenges(), is_secret: true };
    let prompt = if is_word { say!(challenge.word) } else { say!(challenge.code) };
    loop {
        let board = own_board(&session.keeper);
        session.console.say(&said::to_set(handover, is_word, board))?;
        let round = match session.console.ask(&prompt, &offer)? {
            Answer::Text(typed) if is_word => set_word(&typed, session.words, &session.keeper)
                .ok_or_else(|| say!(challenge.five_letters)),
            Answer::Text(typed) => board
                .read(&typed)
                .map(|code| set_code(code, &session.keeper))
                .map_err(|misfit| text::mastermind::misfit(board, misfit)),
            Answer::Command(_) => {
                if session.console.confirm(&say!(challenge.ask_end))? {
                    session.change(handover, Handover::clear_score);
                }
                continue;
            }
        };
        match round.map(|round| (said::doubt(&round), round)) {
            Ok((doubt, round)) if doubt.is_empty() => return Ok(round),
            Ok((doubt, round)) => {
                session.console.say(&doubt)?;
                if session.console.confirm(&say!(terminal.use_it))? {
                    return Ok(round);
                }
            }
            Err(cause) => session.console.say(&cause)?,
        }
    }
}

/// Plays the round that is laid out until it is over, or shows how it ended.
fn play_out(session: &mut Session, host: &mut (impl Contest + Part)) -> Flow {
    loop {
        match host.current().cloned() {
            Some(AnyRound::Word(round)) => {
                let level = round.rules().level().unwrap_or_default();
                word_round::play(
                    session,
                    host,
                    &Framing::new(text::game::level(level), lexicon::words_for(&round)),
                )?
            }
            _ => breaker::play_round(session, host)?,
        };
        if host.current().is_none_or(|round| round.outcome().is_some()) {
            return Ok(());
        }
    }
}
