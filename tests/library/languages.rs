use super::support::*;
use crate::rules::language::Language;
use crate::rules::list::guess_language;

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
fn a_tag_names_its_language_whatever_its_region() {
    let codes = ["fr-CA", "FR_fr", "fry", ""].map(|tag| Language::of_tag(tag).map(Language::code));
    assert_eq!(codes, [Some("fr"), Some("fr"), None, None]);
}
