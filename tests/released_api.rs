//! Every documented item of the first release, as an outside program uses it.
//!
//! Frozen: a change that breaks this file breaks such programs. Never edit it.

#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Debug;

use decrypt::Outcome;
use decrypt::link::{LinkError, Puzzle};
use decrypt::list::{Entry, EntryError, List, ListError};
use decrypt::mastermind::{self, Clue, Code, CodeError, Colour, RoundOver, Row, Rows};
use decrypt::word::{
    self, Event, Keyboard, Letter, Level, Refusal, Rules, Secret, SecretError, Tile,
};

fn is_value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_copy<T: Copy + Debug + Eq + Send + Sync + 'static>() {}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

#[test]
fn the_types_keep_their_traits() {
    is_copy::<(Outcome, LinkError, EntryError, ListError, SecretError, CodeError, RoundOver)>();
    is_copy::<(Clue, Code, Colour, Row, Rows, mastermind::Move)>();
    is_copy::<(Event, Keyboard, Letter, Level, Refusal, Rules)>();
    is_value::<(Puzzle, Entry, List, mastermind::Round, word::Round, word::Move, Secret, Tile)>();
    assert_eq!((Level::default(), Rows::default()), (Level::Medium, Rows::Ten));
    assert_eq!(Clue::default(), Clue { black: 0, white: 0 });
}

#[test]
fn levels_and_rules() {
    const ATTEMPTS: u8 = Rules::decrypt(Level::Hard).attempts();
    const NAME: &str = Level::Easy.name();
    const KEYS: (Keyboard, bool) = (Rules::HANGMAN.keyboard(), Rules::HANGMAN.has_word_guess());
    assert_eq!((ATTEMPTS, NAME, KEYS), (5, "Easy", (Keyboard::LATIN, true)));
    let levels: [Level; 3] = Level::ALL;
    for level in levels {
        let attempts: u8 = match level {
            Level::Easy => 10,
            Level::Medium => 8,
            Level::Hard => 5,
        };
        let words: Vec<&'static str> = level.words();
        assert_eq!((level.attempts(), Rules::decrypt(level).level()), (attempts, Some(level)));
        assert!(
            words.contains(&"house") && words.iter().all(|word| word.len() == Level::WORD_LENGTH)
        );
    }
    assert_eq!((Level::named("HARD"), Level::named("x")), (Some(Level::Hard), None));
    assert_eq!((Rules::HANGMAN.level(), Rules::HANGMAN.attempts()), (None, 5));
}

#[test]
fn letters_and_secrets() {
    let letter = Letter::new('é').unwrap();
    assert_eq!((letter.as_char(), letter.to_string(), Letter::new('1')), ('E', "E".into(), None));
    let rows: Vec<Vec<Letter>> = Keyboard::LATIN.rows();
    assert_eq!(rows.concat().len(), 26);
    assert!(Keyboard::LATIN.has(letter) && !Keyboard::LATIN.has(Letter::new('ф').unwrap()));
    assert_eq!(Secret::new("flip-flop").unwrap().as_str(), "flip-flop");
    assert_eq!(Secret::new("12"), Err(SecretError::NoLetters));
    assert_eq!(Secret::new(&"a".repeat(Secret::MAX_LENGTH + 1)), Err(SecretError::TooLong));
    assert_eq!(Secret::new("a猫"), Err(SecretError::NoKeyFor('猫')));
}

#[test]
fn a_word_round() {
    let (rules, key) = (Rules::HANGMAN, |character| Letter::new(character).unwrap());
    let mut round = word::Round::new(Secret::new("ab-c").unwrap(), rules);
    assert_eq!(rules.read(" a"), Ok(word::Move::Letter(key('a'))));
    assert_eq!(rules.read(""), Err(Refusal::Empty));
    assert_eq!(rules.read("ф"), Err(Refusal::NoSuchKey(Keyboard::LATIN)));
    assert_eq!(round.play(word::Move::Word("abc".into())), Err(Refusal::SeveralLetters));
    assert_eq!(round.play(word::Move::Letter(key('z'))), Ok(Event::Miss(key('z'))));
    assert_eq!(round.play(word::Move::Letter(key('z'))), Err(Refusal::AlreadyTried(key('z'))));
    assert_eq!(round.play(word::Move::Hint), Ok(Event::Hinted));
    assert_eq!(round.play(word::Move::Letter(key('a'))), Ok(Event::Hit(key('a'))));
    assert!(round.offers_word_guess() && round.is_under_way() && round.was_hinted());
    assert_eq!(round.clone().play(word::Move::Word("abc".into())), Ok(Event::RightWord));
    assert_eq!(round.play(word::Move::Word("abd".into())), Ok(Event::WrongWord));
    assert_eq!((round.hits(), round.misses()), (vec![key('a')], vec![key('z')]));
    assert_eq!(round.tried(), [key('z'), key('a')]);
    assert_eq!((round.turns(), round.attempts_left(), round.events().len()), (3_usize, 4_u8, 4));
    assert_eq!((round.secret().as_str(), round.rules(), round.outcome()), ("ab-c", rules, None));
    let show = |round: &word::Round| -> String {
        let tile = |tile| match tile {
            Tile::Hidden => "_".into(),
            Tile::Found(text) | Tile::Given(text) => text,
            Tile::Missed(text) => format!("({text})"),
        };
        round.tiles().into_iter().map(tile).collect()
    };
    assert_eq!(show(&round), "a_-_");
    assert_eq!(round.play(word::Move::GiveUp), Ok(Event::GaveUp));
    assert_eq!(round.play(word::Move::Hint), Err(Refusal::RoundOver));
    let is_lost = match round.outcome().unwrap() {
        Outcome::Won => false,
        Outcome::Lost => true,
    };
    assert_eq!((show(&round).as_str(), is_lost), ("a(b)-(c)", true));
}

#[test]
fn codes_and_clues() {
    let [red, orange, yellow, green, _, violet]: [Colour; 6] = Colour::ALL;
    assert_eq!(
        (Colour::new('r'), Colour::new('6'), Colour::new('x')),
        (Some(red), Some(violet), None)
    );
    assert_eq!((green.name(), green.letter(), green.index()), ("Green", 'G', 3_usize));
    let pegs: [Colour; Code::LENGTH] = [red, orange, yellow, green];
    assert_eq!((Code::new(pegs), code("royg").pegs()), (code("1 2 3 4"), pegs));
    assert_eq!((Code::all().count(), Code::COUNT), (1296, 1296));
    assert_eq!(Code::all().last().unwrap().to_string(), "VVVV");
    assert_eq!("ROY".parse::<Code>(), Err(CodeError::WrongLength(3)));
    assert_eq!("ROYX".parse::<Code>(), Err(CodeError::NotAColour));
    let row = Row { guess: code("RGRB"), clue: Clue::of(code("RGRB"), code("ROYG")) };
    assert_eq!(
        (row.clue, Clue::SOLVED),
        (Clue { black: 1, white: 1 }, Clue { black: 4, white: 0 })
    );
    assert!(row.allows(code("ROYG")) && mastermind::possible_codes(&[row]).contains(&code("ROYG")));
}

#[test]
fn a_mastermind_round() {
    const COUNT: u8 = Rows::Twelve.count();
    let counts = Rows::ALL.map(|rows| match rows {
        Rows::Ten | Rows::Twelve => rows as u8,
    });
    assert_eq!((counts, Rows::new(COUNT), Rows::new(11)), ([10, 12], Some(Rows::Twelve), None));
    let mut round = mastermind::Round::new(code("ROYG"), Rows::Ten);
    round.play(mastermind::Move::Guess(code("BBBB"))).unwrap();
    round.play(mastermind::Move::Hint).unwrap();
    assert!(round.is_under_way() && round.was_hinted() && round.shows_hint());
    assert_eq!((round.rows_left(), round.ruled_out_by(code("BRRR"))), (9_u8, Some(0_usize)));
    assert_eq!((round.secret(), round.board()), (code("ROYG"), Rows::Ten));
    let mut given_up = round.clone();
    given_up.play(mastermind::Move::GiveUp).unwrap();
    assert_eq!(given_up.play(mastermind::Move::Hint), Err(RoundOver));
    while round.outcome().is_none() {
        let guess: Option<Code> = mastermind::next_guess(&round.rows());
        round.play(mastermind::Move::Guess(guess.unwrap())).unwrap();
    }
    assert_eq!(round.outcome(), Some(Outcome::Won));
}

#[test]
fn lists() {
    let entry = Entry::new("owl", " night\nbird ").unwrap();
    assert_eq!((entry.secret().as_str(), entry.clue()), ("owl", "night bird"));
    assert_eq!(Entry::new("1", ""), Err(EntryError::Word(SecretError::NoLetters)));
    assert_eq!(Entry::new("a", &"b".repeat(Entry::MAX_CLUE + 1)), Err(EntryError::ClueTooLong));
    let with = |title: &str, lives, count| List::new(title, lives, vec![entry.clone(); count]);
    assert_eq!(with("", 5, 0), Err(ListError::Empty));
    assert_eq!(with("", 5, List::MAX_ENTRIES + 1), Err(ListError::TooManyEntries));
    assert_eq!(with(&"t".repeat(List::MAX_TITLE + 1), 5, 1), Err(ListError::TitleTooLong));
    assert_eq!(with("", List::MAX_LIVES + 1, 1), Err(ListError::Lives));
    let list = with("Birds", 7, 1).unwrap();
    assert_eq!((list.title(), list.lives(), &list.entries()[0]), ("Birds", 7, &entry));
    assert_eq!(list.clue_for(entry.secret()), "night bird");
    assert_eq!((list.round(0).unwrap().attempts_left(), list.round(1)), (7, None));
}

#[test]
fn links() {
    let list = List::new("", 5, vec![Entry::new("owl", "").unwrap()]).unwrap();
    let word = Puzzle::Word(Secret::new("house").unwrap(), Level::Medium);
    assert_eq!(Puzzle::from_link("https://example.com/#1NNh2-5wefBNQfTJJ").as_ref(), Ok(&word));
    for (puzzle, route) in [
        (word, ""),
        (Puzzle::List(list), "hangman"),
        (Puzzle::Code(code("ROYG"), Rows::Ten), "mastermind"),
    ] {
        let link: String = puzzle.link("https://example.com/");
        assert!(link.starts_with(&format!("https://example.com/{route}#")));
        assert_eq!(Puzzle::from_link(&link), Ok(puzzle));
    }
    assert_eq!(Puzzle::from_link("#1abc"), Err(LinkError::Damaged));
    assert_eq!(Puzzle::from_link("#9abc"), Err(LinkError::Newer));
}
