use super::support::*;
use crate::play::Shuffle;
use crate::play::challenge::set_word;
use crate::play::daily::Daily;
use crate::play::decrypt::Decrypt;
use crate::play::save::Save;
use crate::play::save::{read, to_value};
use crate::play::word::WordHost;
use crate::rules::challenge::{AnyRound, Challenge};
use crate::rules::language::{Language, Layout};
use crate::rules::link::{self, Linked};
use crate::rules::list::{guess_language, usual_language};
use crate::rules::word::{Event, Level, Round, lexicon};
use crate::rules::{Outcome, daily};
use crate::text as say;
use crate::text::catalogue::Argument;

#[test]
fn a_lists_language_is_guessed_from_its_words() {
    for (expected, words) in [
        ("en", "apple banana orange"),
        ("en", "because friend people would thought where busy café"),
        ("es", "rojo azul verde amarillo naranja negro"),
        ("fr", "cœur école maison fenêtre chien"),
        ("de", "Haus Baum Tisch Lampe Straße"),
        ("it", "famiglia scuola ragazzo cucina gatto formaggio"),
        ("pt", "coração mãe irmão janela cozinha"),
        ("nl", "huis fiets school vriendelijk keuken boom ziekenhuis"),
        ("pl", "szkoła książka dziecko"),
        ("tr", "kapı ağaç öğrenci"),
        ("sv", "skola fönster gård sjukhus köket"),
        ("fi", "koulu ikkuna keittiö ystävä talo"),
        ("ru", "школа язык объём"),
        ("uk", "школа їжак вікно"),
        ("el", "σχολείο γάτα"),
        ("", "ђаћ љиљ џеџ"),
    ] {
        let list = list_of(&Vec::from_iter(words.split(' ')));
        let guess = guess_language(list.entries(), Language::ENGLISH);
        assert_eq!(guess.map_or("", Language::code), expected, "{words}");
    }
}

#[test]
fn a_list_is_in_the_players_own_language_unless_its_letters_rule_that_out() {
    for (own, expected, words) in [
        ("en", "en", "hedge ledge wedge badge bridge fudge judge dodge edge ridge"),
        ("en", "en", "book look took cook hook good wood foot wool hood"),
        ("en", "en", "bigger better letter butter summer dinner ladder rubber winner hammer"),
        ("en", "en", "piano radio volcano potato tomato zero hero echo solo café"),
        ("es", "es", "piano radio niño árbol"),
        ("en", "fr", "école élève été chien"),
        ("en", "de", "Hand Mädchen Straße Schlüssel"),
        ("fr", "ru", "школа язык объём"),
    ] {
        let list = list_of(&Vec::from_iter(words.split(' ')));
        assert_eq!(usual_language(list.entries(), language(own)), Some(language(expected)));
    }
}

#[test]
fn a_tag_names_its_language_whatever_its_region() {
    let codes = ["fr-CA", "FR_fr", "fry", ""].map(|tag| Language::of_tag(tag).map(Language::code));
    assert_eq!(codes, [Some("fr"), Some("fr"), None, None]);
}

fn language(code: &str) -> Language {
    Language::of_tag(code).unwrap()
}

fn round_of(code: &str, word: &str) -> Round {
    set_up(code, &[word]).round(0).unwrap()
}

fn keys(round: &Round, layout: Layout) -> String {
    let rows = round.rules().keyboard().rows_in(layout);
    Vec::from_iter(rows.iter().map(|row| String::from_iter(row.iter().map(|it| it.as_char()))))
        .join(" ")
}

#[test]
fn a_language_says_which_letters_are_its_own() {
    for (code, word, typed, shown, misses) in [
        ("es", "año", "no", "__o", 1),
        ("es", "pingüino", "uñ", "____ü___", 1),
        ("es", "Ñandú", "ñu", "Ñ___ú", 0),
        ("", "año", "n", "_ñ_", 0),
        ("de", "Mädchen", "aä", "_ä_____", 1),
        ("de", "Straße", "sẞ", "S___ß_", 0),
        ("fr", "cœur", "o", "_o___", 0),
        ("fr", "Œuf été", "e", "_e__ é_é", 0),
        ("", "cœur", "o", "____", 1),
        ("pt", "coração", "ca", "c__açã_", 0),
        ("it", "città", "a", "____à", 0),
        ("nl", "één", "e", "éé_", 0),
        ("pl", "żółw", "zoł", "__ł_", 2),
        ("tr", "ılık bir", "i", "____ _i_", 0),
        ("tr", "Irmak İzmir", "ı", "I____ _____", 0),
        ("sv", "räksmörgås", "aå", "________å_", 1),
        ("fi", "pöytä", "oä", "____ä", 1),
        ("ru", "ёлка", "е", "____", 1),
        ("uk", "їжак", "ії", "ї___", 1),
        ("el", "λόγος", "οσ", "_ό_ος", 0),
    ] {
        let mut round = round_of(code, word);
        typed.chars().for_each(|letter| _ = type_in(&mut round, &letter.to_string()).unwrap());
        assert_eq!((&*mask(&round), round.misses().len()), (shown, misses), "{code} {word}");
        assert_eq!(read(&to_value(&round)), Some(round));
    }
}

#[test]
fn a_whole_word_guess_takes_the_usual_spellings_and_no_others() {
    for (code, word, right, wrong) in [
        ("es", "año", "AÑO", "ano"),
        ("es", "árbol", "arbol", "arbel"),
        ("de", "Mädchen", "Maedchen", "Madchen"),
        ("de", "Straße", "STRASSE", "Strase"),
        ("fr", "cœur", "coeur", "cour"),
        ("fr", "soeur", "sœur", "sour"),
        ("ru", "ёлка", "елка", "илка"),
        ("tr", "kır", "KIR", "kir"),
    ] {
        let mut round = round_of(code, word);
        type_in(&mut round, &String::from_iter(word.chars().last())).unwrap();
        assert_eq!(type_in(&mut round.clone(), wrong), Ok(Event::WrongWord), "{wrong}");
        assert_eq!(type_in(&mut round, right), Ok(Event::RightWord), "{right}");
        assert_eq!(read(&to_value(&round)), Some(round));
    }
}

#[test]
fn every_letter_of_every_language_has_one_key_in_every_layout() {
    for (language, layout) in Language::all().flat_map(|it| Layout::ALL.map(|layout| (it, layout)))
    {
        let word =
            String::from_iter(language.letters().map(|it| language.small(it))) + language.accents();
        let mut round = round_of(language.code(), &word);
        let rows = round.rules().keyboard().rows_in(layout);
        assert!(rows.iter().all(|row| row.len() <= 11), "{language:?} {layout:?}");
        assert_eq!(rows.concat().len(), language.letters().count(), "{language:?}");
        rows.concat().iter().for_each(|key| _ = type_in(&mut round, &key.to_string()).unwrap());
        assert_eq!((mask(&round), round.misses()), (word.replace('œ', "oe"), vec![]));
    }
}

#[test]
fn keys_sit_as_the_language_or_the_player_has_them() {
    for (code, word, layout, expected) in [
        ("de", "Straße", Layout::Usual, "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMß"),
        ("fr", "cœur", Layout::Usual, "AZERTYUIOP QSDFGHJKLM WXCVBN"),
        ("es", "año", Layout::Abc, "ABCDEFGHI JKLMNÑOPQ RSTUVWXYZ"),
        ("es", "año", Layout::Dvorak, "PYFGCRL AOEUIDHTNS QJKXBMWVZÑ"),
        ("", "owl", Layout::Azerty, "AZERTYUIOP QSDFGHJKLM WXCVBN"),
        ("ru", "кот", Layout::Dvorak, "ЙЦУКЕНГШЩЗХ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЪЁ"),
        ("", "кот", Layout::Usual, "АБВГДЕЁЖЗИЙ КЛМНОПРСТУФ ХЦЧШЩЪЫЬЭЮЯ"),
        ("sv", "smør", Layout::Usual, "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM ßÆØŒÐÞŁ"),
    ] {
        assert_eq!(keys(&round_of(code, word), layout), expected);
    }
}

#[test]
fn a_list_in_one_language_can_hold_a_word_in_another_script() {
    let mut round = round_of("ru", "iPhone и чай");
    "iphoneичай".chars().for_each(|it| _ = type_in(&mut round, &it.to_string()).unwrap());
    assert_eq!(round.outcome(), Some(Outcome::Won));
}

#[test]
fn each_language_keeps_its_own_score_and_dailies_and_englishs_stay_where_they_were() {
    let (slot, mut keeper) = with_save(super::save::VERSION_1);
    let english = keeper.open(&Decrypt::default());
    for language in Language::whole().skip(1) {
        keeper.change(&mut Decrypt::of(language), |game| {
            game.deal(Shuffle::Random(1));
            assert!(lexicon::words(language, Level::Medium).contains(&&*secret_at(game)));
            secret_at(game).chars().for_each(|it| _ = game.guess(&it.to_string(), DAY));
        });
        keeper.change(&mut Daily::of(language), |game| game.open(DAY));
        let record = keeper.open(&Decrypt::of(language)).record();
        assert_eq!((record.streak.current, record.rating.rated), (1, 1));
    }
    assert_eq!(keeper.open(&Decrypt::default()), english);
    assert_eq!(slot.json()["daily-de"]["round"]["word"], daily::word(language("de"), DAY).unwrap());
}

#[test]
fn dates_keep_their_words_for_good_in_every_language() {
    let sum = |code| {
        let letters =
            (0..2000).flat_map(|days| daily::word(language(code), DAY.plus(days)).unwrap().bytes());
        letters.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(["es", "fr", "de"].map(sum), [1_758_676_196, 1_055_262_955, 3_848_761_024]);
}

#[test]
fn a_link_opens_in_its_own_alphabet() {
    let mut round = set_word("SUEÑO", language("es"), &Save::default()).unwrap();
    let AnyRound::Word(played) = &mut round else { unreachable!() };
    "nsueño".chars().for_each(|it| _ = type_in(played, &it.to_string()).unwrap());
    assert_eq!(played.misses().len(), 1);
    let challenge = Challenge::opening(Default::default(), round);
    assert_eq!(Linked::from_link(&challenge.link("")), Ok(Linked::Challenge(challenge)));

    let Some(AnyRound::Word(tree)) = set_word("arbol", language("es"), &Save::default()) else {
        panic!()
    };
    assert_eq!(say::word::facts(&tree, None, Some("x")), "The word was ÁRBOL: x.");

    let dated = link::daily::to(DAY, language("de"), "https://example.com/");
    assert_eq!(dated, "https://example.com/daily#2027-03-14-de");
    for (link, code) in
        [(&*dated, "de"), ("/fr/daily#2027-03-14", "fr"), ("/daily#2027-03-14.", "en")]
    {
        let fragment = link::daily::fragment_of(link).unwrap();
        assert_eq!(link::daily::date_in(fragment), Ok(Some(DAY)));
        assert_eq!(link::daily::language_in(fragment, link::daily::page_of(link)).code(), code);
    }
}

#[test]
fn plurals_numbers_and_dates_are_each_languages_own() {
    let said = |code| {
        say::catalogue::speak(language(code));
        let lives = [0u8, 1, 2].map(|count| say::say!(decrypt.level_attempts, count)).join("|");
        format!("{lives}|{}|{}", 1296usize.text(), say::daily::date(daily::FIRST_DAY))
    };
    assert_eq!(said("es"), "0 intentos|1 intento|2 intentos|1\u{a0}296|1 de diciembre de 2026");
    assert_eq!(said("fr"), "0 essai|1 essai|2 essais|1\u{a0}296|1er décembre 2026");
    assert_eq!(said("de"), "0 Versuche|1 Versuch|2 Versuche|1.296|1. Dezember 2026");
}

#[test]
fn each_language_pictures_a_hit_a_miss_and_a_win() {
    for language in Language::whole() {
        crate::text::catalogue::speak(language);
        let rounds = crate::text::how_to_play::pictured_round().unwrap().map(|(round, _)| round);
        let states = rounds.each_ref().map(|it| (it.misses().len(), it.outcome().is_some()));
        assert_eq!((states, rounds[2].tiles().len()), ([(0, false), (1, false), (1, true)], 5));
    }
}
