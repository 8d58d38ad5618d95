use std::cmp::Ordering::{Equal, Greater, Less};

use proptest::prelude::*;

use super::support::*;
use crate::play::Shuffle;
use crate::play::challenge::{Contest, Duel, Handover, Signature, set_code, set_word};
use crate::play::save::{Keeper, Save};
use crate::play::word::WordHost;
use crate::rules::challenge::{AnyRound, Challenge, Name, Score, judge};
use crate::rules::link::{LinkError, Linked, Puzzle, fragment};
use crate::rules::mastermind::{self, Board, Rows};
use crate::rules::word::Level;
use crate::text::{challenge as said, share};

const SITE: &str = "https://example.com/decrypt/";
/// Frozen. Every later release must open them.
const SAMPLES: &str = include_str!("../fixtures/challenges-v1.txt");

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn word(moves: &str) -> AnyRound {
    AnyRound::Word(played("house", Level::Hard, moves))
}

fn code_round(guesses: &[&str]) -> AnyRound {
    AnyRound::Code(broken(Board::CLASSIC, "ROYG", &guesses.join(" ")))
}

fn opened(link: &str) -> Challenge {
    let Ok(Linked::Challenge(challenge)) = Linked::from_link(link) else { panic!("{link}") };
    challenge
}

#[test]
fn challenge_links_open_as_they_always_did_and_give_older_programs_their_puzzle() {
    let score = Score { won: 2, lost: 1, drawn: 3 };
    let samples = [
        Challenge { sender: name("Zoë 🙂"), round: word("ez?hous"), score },
        Challenge::opening(name(""), code_round(&["RRBB", "?", "ROYG"])),
        Challenge::opening(name("Sam"), word("")),
    ];
    assert_eq!(Vec::from_iter(SAMPLES.lines()), samples.clone().map(|it| it.link(SITE)));
    assert_eq!(Vec::from_iter(SAMPLES.lines().map(opened)), samples);
    let code_link = SAMPLES.lines().nth(1).unwrap();
    assert_eq!(Puzzle::from_link(code_link), Ok(code_puzzle("ROYG", Rows::Ten)));
    for link in super::links::VERSION_1.lines() {
        assert_eq!(Linked::from_link(link), Puzzle::from_link(link).map(Linked::Puzzle));
    }
}

#[test]
fn a_challenge_on_another_board_opens_as_it_always_did() {
    let link = include_str!("../fixtures/boards-v1.txt").trim();
    let round = AnyRound::Code(broken(Board::SUPER, "VCGRO", "PCPRV VCGRO"));
    assert_eq!(opened(link), Challenge::opening(name(""), round));
    assert_eq!(opened(link).link(SITE), link);
    let open = |description| Linked::from_link(&fragment::encode(description)).map(drop);
    assert_eq!(open("b 6x12\n10\nroygbv"), Err(LinkError::Newer));
    assert_eq!(open("b 4x10u\n10\nrroy"), Err(LinkError::Damaged));
}

#[test]
fn a_link_cannot_show_an_impossible_round() {
    let open = |rest: &str| Linked::from_link(&fragment::encode(rest)).map(drop);
    assert_eq!(open("w\n5\nhouse\nzhouse\n0 0 0\nAnn"), Ok(()));
    for description in [
        "w\n5\nhouse\nhhouse\n0 0 0\nAnn",
        "w\n5\nhouse\nhousez\n0 0 0\nAnn",
        "w\n5\nhouse\nabcdfhouse\n0 0 0\nAnn",
        "w\n5\nhouse\nhou\n0 0 0\nAnn",
        "w\n5\nhouse\nфhouse\n0 0 0\nAnn",
        "w\n5\nhouse\nhouse\n-1 0 0\nAnn",
        "w\n5\nhouse\nhouse\n0 0\nAnn",
        "w\n5\nhouse\nhouse\n0 0 0\nA name that is far too long",
        "c\n10\nroyg\nroyg rrrr\n0 0 0\nAnn",
        "c\n10\nroyg\nrrr royg\n0 0 0\nAnn",
    ] {
        assert_eq!(open(description), Err(LinkError::Damaged), "{description:?}");
    }
}

#[test]
fn a_name_is_one_short_line_of_plain_text() {
    assert_eq!(name(" A\u{1b}[2J\n\u{202e}nn ").as_str(), "A [2J nn");
    assert_eq!(Name::new(&"é".repeat(21)), None);
    assert_eq!(reloaded(&Signature::new(&"é".repeat(99))).name(), name(&"é".repeat(20)));
}

#[test]
fn a_win_beats_a_loss_then_no_hints_beats_hints_and_then_the_fewest_misses_win() {
    let from_best = ["house", "zhouse", "zqxjhouse", "?house", "?zhouse", "zqxjk"].map(word);
    for (own, answer) in from_best.iter().enumerate() {
        for (other, against) in from_best.iter().enumerate() {
            assert_eq!(judge(answer, against), Some(other.cmp(&own)));
        }
    }
    assert_eq!(judge(&word("hous."), &word("zqxjk")), Some(Equal));
    assert_eq!(
        ["?zqxjhouse", "z.", "z"].map(|it| judge(&word(it), &word(""))),
        [Some(Greater), Some(Less), None]
    );
    assert_eq!(judge(&code_round(&["ROYG"]), &code_round(&["RRRR", "ROYG"])), Some(Greater));
}

#[test]
fn nothing_said_before_the_round_gives_the_secret_or_the_moves_away() {
    let challenge = |moves| Challenge::opening(name("Ann"), word(moves));
    let said = |moves| (said::to_beat(&challenge(moves)), challenge(moves).link(SITE).len());
    assert_eq!(said("zehous").0, "Ann won with 1 miss. Beat that!");
    assert_eq!(said("zehous"), said("housqe"));
    assert!(!share::challenge(&challenge("zehous"), SITE).to_lowercase().contains("house"));
}

/// Opens a link, wins its round after so many misses, and does the same with the reply.
fn answer(keeper: &mut Keeper<Shared>, link: &str, misses: [usize; 2], own_name: &str) -> String {
    let mut duel = Duel::new(opened(link));
    keeper.change(&mut duel, |duel| {
        for misses in misses {
            miss(duel, misses);
            win(duel);
            duel.send_one_back(Shuffle::Random(misses as u32));
        }
    });
    duel.reply(name(own_name)).unwrap().link(SITE)
}

#[test]
fn the_tally_travels_in_the_links_and_opening_one_twice_counts_once() {
    let [mut ann, mut bob] = [(); 2].map(|()| holding(Storage::default()).1);
    let first = Challenge::opening(name("Ann"), word("zqhouse")).link(SITE);
    let second = answer(&mut bob, &first, [1, 3], "Bob");
    let third = answer(&mut ann, &second, [3, 0], "Ann");
    let fourth = answer(&mut bob, &third, [2, 0], "Bob");
    let score = |link: &String| opened(link).score;
    let of = |won, lost, drawn| Score { won, lost, drawn };
    assert_eq!([&second, &third, &fourth].map(score), [of(1, 0, 0), of(0, 1, 1), of(1, 1, 1)]);

    // Again, under another name, and with another go at the deal.
    let renamed = Challenge::opening(name("Annie"), word("zqhouse")).link(SITE);
    let mut again = bob.open(&Duel::new(opened(&renamed)));
    again.send_one_back(Shuffle::Random(99));
    assert_eq!(again.reply(name("Bob")).unwrap().link(SITE), second);

    let is_own = |link| Duel::new(opened(link)).is_own(&bob);
    assert_eq!([&first, &second, &third].map(|link| is_own(link)), [false, true, false]);
    assert_eq!(
        Vec::from_iter(bob.slot().json().as_object().unwrap().keys()),
        ["app", "version", "challenges"]
    );
}

#[test]
fn a_reply_waits_for_the_answer_and_is_never_the_same_puzzle() {
    let mut duel = Duel::new(Challenge::opening(name(""), code_round(&["ROYG"])));
    duel.send_one_back(Shuffle::Random(0));
    assert!(!duel.is_replying());
    let guess = mastermind::Move::Guess(code("ROYG"));
    crate::play::mastermind::CodeHost::play(&mut duel, guess).unwrap();
    for seed in 0..3000 {
        let mut duel = duel.clone();
        duel.send_one_back(Shuffle::Random(seed));
        assert!(duel.is_replying() && duel.current() != Some(&code_round(&[])));
    }
}

#[test]
fn players_take_turns_on_one_device_and_a_point_goes_to_the_cracker_or_else_the_setter() {
    let (mut game, save) = (Handover::default(), Save::default());
    let mut turns = Vec::new();
    for misses in [2, 8, 8] {
        game.hand_over(set_word("Crème", ENGLISH, &save).unwrap());
        game.hand_over(set_code(code("ROYG"), &save));
        miss(&mut game, 1);
        game.go_on();
        assert_eq!(secret_at(&game), "creme");
        miss(&mut game, misses);
        win(&mut game);
        game = reloaded(&game);
        turns.push((game.players(), game.winner().unwrap()));
        game.go_on();
        game.go_on();
    }
    assert_eq!(turns, [((1, 2), 2), ((2, 1), 2), ((1, 2), 1)]);
    assert_eq!((game.score(), game.round()), (Score { won: 1, lost: 2, drawn: 0 }, None));
    assert_eq!(
        ["four", "sixsix", "ab de", "слово"].map(|it| set_word(it, ENGLISH, &save)),
        [const { None }; 4]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_finished_round_makes_the_round_trip(
        order in Just(Vec::from_iter(('a'..='z').chain(['?', '?', '.']))).prop_shuffle(),
        board in prop::sample::select(Vec::from_iter(Board::all())),
        guesses in prop::collection::vec(0..100_000_usize, 10),
        (won, lost, drawn) in any::<(u16, u16, u16)>(),
        sender in "(?s).{0,20}",
    ) {
        let mut pegs = mastermind::Round::new(board, Rows::Ten, board.numbered(won.into()));
        guesses.into_iter().for_each(|it| _ = pegs.play(mastermind::Move::Guess(board.numbered(it))));
        for round in [word(&String::from_iter(order)), AnyRound::Code(pegs)] {
            let challenge = Challenge { sender: name(&sender), round, score: Score { won, lost, drawn } };
            prop_assert_eq!(opened(&challenge.link(SITE)), challenge);
        }
    }
}
