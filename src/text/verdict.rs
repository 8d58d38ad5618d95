//! The line that a result of Decrypt leads with.

use super::word::capitals;
use super::{game, say, sentences, series};
use crate::rules::word::{Kind, Verdict};

/// More words than this are counted, and only some are named.
const MOST_NAMED: usize = 5;
const EXAMPLES: usize = 3;

pub fn headline(verdict: &Verdict) -> String {
    let level = game::level(verdict.level);
    match verdict.kind {
        Kind::Hinted => say!(verdict.hinted),
        Kind::Flawless if verdict.debrief.is_under_par => say!(verdict.flawless_under_par, level),
        Kind::Flawless => say!(verdict.flawless, level),
        Kind::Lucky => say!(verdict.lucky),
        Kind::UnderPar => say!(verdict.under_par),
        Kind::Scraped => say!(verdict.scraped),
        Kind::OnPar => say!(verdict.on_par),
        Kind::Unlucky => say!(verdict.unlucky),
        Kind::OverPar => say!(verdict.over_par, over = verdict.misses - verdict.debrief.par()),
        Kind::GaveUp => say!(game.gave_up),
        Kind::CoinFlip => say!(verdict.coin_flip),
        Kind::CoinFlipAfterGoodPlay => say!(verdict.coin_flip_after_good_play),
        Kind::LostAfterGoodPlay => say!(verdict.lost_after_good_play),
        Kind::Overlooked => say!(verdict.overlooked),
        Kind::OutOfAttempts => say!(word.out_of_attempts),
    }
}

/// The words that still fitted after a loss, unless the headline has said that there was one.
pub fn fitting(verdict: &Verdict) -> String {
    let language = verdict.debrief.solver.language();
    let words = Vec::from_iter(verdict.fitting.iter().map(|word| capitals(word, language)));
    match (verdict.kind, &words[..]) {
        (Kind::Overlooked, _) | (_, []) => String::new(),
        (Kind::CoinFlip | Kind::CoinFlipAfterGoodPlay, [first, second]) => {
            say!(verdict.either, first, second)
        }
        (_, [word]) => say!(verdict.only_one, word),
        _ if words.len() <= MOST_NAMED => say!(verdict.fitted, words = series(&words)),
        _ => say!(verdict.many_fitted, count = words.len(), words = series(&words[..EXAMPLES])),
    }
}

/// The whole line.
pub fn line(verdict: &Verdict) -> String {
    let figures = say!(verdict.figures, misses = verdict.misses, par = verdict.debrief.par());
    let skill = verdict.debrief.skill().map(|skill| say!(verdict.skill, skill));
    sentences(&[headline(verdict), figures, skill.unwrap_or_default(), fitting(verdict)])
}
