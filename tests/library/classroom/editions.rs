use super::*;
use crate::rules::list::{Entry, Revision};

fn ids(list: &List) -> Vec<Id> {
    list.entries().iter().map(Entry::id).collect()
}

#[test]
fn an_edition_replaces_those_that_it_was_made_from_and_no_others() {
    let first = made("Week", "owl fox");
    let [second, rival] = ["owl fox hen", "owl fox elk"].map(|words| edited(&first, words));
    let third = edited(&second, "owl hen");
    let twin = words_of("owl fox").made(Id::new(2), NOW);
    let replaced = [&first, &second, &third, &rival, &twin];
    let replaced = replaced.map(|other| third.edition().replaces(other.edition()));
    assert_eq!(replaced, [true, true, false, false, false]);
    assert!(first.edition().at < second.edition().at, "even within one second");
}

#[test]
fn a_corrected_word_keeps_its_id_through_a_link_unless_it_is_said_to_be_another() {
    let old = made("Week", "freind owl because");
    let new = edited(&old, "owl friend freind yacht");
    assert_eq!((ids(&new)[0], ids(&new)[2]), (ids(&old)[1], ids(&old)[0]));

    let new = edited(&edited(&old, "owl friend because"), "friend freind");
    assert!(ids(&new)[0] == ids(&old)[0] && ids(&new)[1] != ids(&old)[0]);
    let puzzle = Puzzle::List(new);
    assert_eq!(Puzzle::from_link(&puzzle.link("")), Ok(puzzle));

    let apart = words_of("friend owl").edited_from(&old, &["friend".into()], NOW);
    assert_ne!(ids(&apart)[0], ids(&old)[0]);
}

#[test]
fn an_edit_that_changes_most_words_is_told_from_a_correction() {
    for (old, new, changes_most) in [
        ("thumb comb", "thumb gnat", true),
        ("owl fox hen elk", "owl yak ram gnu", true),
        ("cat hat mat", "bat rat sat", true),
        ("freind owl", "friend owl", false),
        ("owl fox hen", "owl fox yacht", false),
        ("tea", "tea milk juice water", false),
    ] {
        let [old, new] = [old, new].map(|words| Vec::from_iter(words.split(' ')));
        assert_eq!(Revision::between(&old, &new, &[]).changes_most(), changes_most, "{new:?}");
    }
}

#[test]
fn two_lists_of_the_same_words_do_not_share_their_progress() {
    let [one, other] = [1, 2].map(|id| words_of("owl fox").made(Id::new(id), NOW));
    let [one, other, again] = [one.clone(), other, edited(&one, "owl fox")].map(Puzzle::List);
    assert!(one.id() != other.id() && one.id() == again.id());
}
