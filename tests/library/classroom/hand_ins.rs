use super::*;
use crate::play::Shuffle;
use crate::play::links::Visit;
use crate::play::spelling::{Practice, SpellingHost};
use crate::rules::link::{Inbox, LinkError, fragment};
use crate::rules::word::Level;

#[test]
fn a_hand_in_for_twenty_words_is_short_and_holds_them() {
    let list = made("Week 3", &Level::Easy.words()[..20].join(" "));
    let sent = hand_in(&list, "Christopher", 0xffff, 12, &[200; 20]);
    assert!(sent.link(SITE).len() < 320, "{}", sent.link(SITE));
    assert_eq!((sent.snapshot.spellings(), sent.result.score()), (list.words(), (0, 20)));
}

#[test]
fn links_are_found_however_mail_has_treated_them() {
    let sent = hand_in(&made("Week 3", "owl because friend"), "Ann", 1, 0, &[0, 1, 0]);
    let link = sent.link(SITE);
    let (start, end) = link.split_at(link.len() - 20);
    for text in [
        format!("Hi Miss, here it is ({link}). Thanks"),
        format!("{link}\nThanks\nAnn"),
        format!("{link} thanks"),
        format!("<a href=\"{link}\">mine</a>"),
        format!("> > {start}\r\n> > {end}\r\n> > Bye"),
        format!("{start}=\r\n{end}"),
        link.replace('#', "#\r\n> "),
        link.replace('#', "#=\n"),
        link.replace("homework", "home\nwork\n"),
        link.replace("homework", "hand-in"),
        format!("Order #12, https://filter.example/?url={}&data=1", link.replace('#', "%23")),
    ] {
        let inbox = Inbox::read(&text).unwrap();
        assert_eq!((inbox.hand_ins, inbox.broken), (vec![sent.clone()], vec![]), "{text}");
    }
    assert_eq!(Inbox::read(&"#1".repeat(1_000_001)), None);
}

#[test]
fn a_link_that_is_not_added_is_always_accounted_for() {
    let list = made("Week 3", "owl");
    let nameless = hand_in(&list, "", 1, 0, &[0]).link(SITE);
    let later = fragment::encode("r 1 1 1 0 1\n\nsing 1 1 1 1 0\tAnn");
    let cut = &nameless[..nameless.len() - 9];
    let text = format!("{cut}\n\n{SITE}homework#{later} {SITE}hand-in# Thanks #1 fan {nameless}");
    let inbox = Inbox::read(&text).unwrap();
    assert_eq!((inbox.hand_ins.len(), inbox.nameless), (0, 1));
    assert_eq!(inbox.broken, [LinkError::Damaged, LinkError::Newer, LinkError::Damaged]);
}

#[test]
fn one_link_may_hold_several_results_and_editions() {
    let lines = "r 1 a 5 2 2\nWeek\nowl\nfriend\tf1\nspell 1 1 a 9 0b\tAnn\tfrend\nspell 2 2 a 9 .0\tBo\n\
        r 1 b 6 1 1\nWeek\nowl\nhangman 3 1 b 9 1 later\tAnn";
    let all = HandIn::all_in(&fragment::encode(lines)).unwrap();
    assert_eq!(Vec::from_iter(all.iter().map(|it| it.result.score())), [(1, 2), (1, 1), (0, 1)]);
    assert_eq!(all[0].result.answers[1], Some(Answer::new(1, true, "frend")));
}

#[test]
fn a_practice_records_what_was_first_typed_and_what_was_seen() {
    let list = made("Week", "owl fox");
    let ((_, mut keeper), mut practice) =
        (holding(Storage::default()), Practice::new(&list, Shuffle::Random(1)));
    let mut slips = vec!["fix", "focks"];
    while let Some(word) = practice.question().map(|question| question.word) {
        assert_eq!(practice.finished_pass(), None);
        keeper.change(&mut practice, |it| {
            if word == 0 {
                it.cover();
            }
            it.answer(if word == 0 { "owl" } else { slips.pop().unwrap_or("fox") });
            it.go_on(&list);
        });
    }
    let pass = keeper.open(&Practice::new(&list, Shuffle::Random(2))).finished_pass().unwrap();
    assert_eq!(pass.answers, [Answer::new(0, true, ""), Answer::new(2, false, "focks")]);
    assert_eq!(Some(pass), practice.finished_pass());
}

#[test]
fn every_finished_pass_is_kept_once_and_in_order_whatever_is_played_next() {
    let (list, mut classroom) = (made("Week", "owl"), with_lists(&[]));
    let mut visit = Visit::new(&Puzzle::List(list.clone()), Shuffle::Random(1));
    for (seed, is_won) in [(2, true), (3, false), (4, true)] {
        assert_eq!(visit.finished_pass(&list), None);
        if is_won {
            win(&mut visit)
        } else {
            miss(&mut visit, 5)
        }
        for _ in 0..2 {
            let result = classroom.result_of(&list, &visit.finished_pass(&list).unwrap(), 9, NOW);
            classroom.keep_played(&result).unwrap();
        }
        visit.restart_list(&list, Shuffle::Random(seed));
    }
    let played = classroom.played(list.edition().list);
    assert_eq!(Vec::from_iter(played.iter().map(|it| it.result.score().0)), [1, 0, 1]);
    assert!(played.is_sorted_by(|later, earlier| later.result.at > earlier.result.at));
    assert!(classroom.headings().is_empty(), "they are not handed in to this device");
}
