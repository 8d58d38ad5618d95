use super::*;
use crate::play::classroom::Additions;
use crate::play::save::{MAX_SAVE_BYTES, Save, SaveError};
use crate::play::transfer::{self, Import, Scope};

fn save(fields: &str) -> Save {
    Save::parse(format!(r#"{{"app":"decrypt","version":2,{fields}}}"#).as_bytes()).unwrap()
}

fn json(save: &Save) -> Value {
    serde_json::from_str(&save.to_text()).unwrap()
}

pub fn exported(save: &Save, classroom: &Classroom<Browser>) -> Import {
    let bytes = transfer::export(Some(save.to_text().into()), &classroom.export());
    Import::parse(&bytes.unwrap()).unwrap()
}

#[test]
fn an_import_replaces_only_progress_and_never_the_devices_number() {
    let theirs = save(r#""settings":{"theme":"light","keys":"ABC","device":1},"logic":1"#);
    let import = exported(&theirs, &with_lists(&[&made("Theirs", "owl")]));
    let here = save(r#""settings":{"theme":"dark"},"hangman":2"#);
    let mut classroom = with_lists(&[&made("Mine", "fox")]);
    assert!(import.adds_settings(&here));

    let after = import.carry_out(Scope::Everything, &here, &mut classroom).unwrap();
    assert_eq!(json(&after), json(&save(r#""settings":{"theme":"dark","keys":"ABC"},"logic":1"#)));
    assert!(classroom.shelf().len() == 2 && classroom.shelf().iter().all(|it| it.is_own));
    assert_eq!(import.foresee(&classroom), Ok(Additions::default()));
}

#[test]
fn a_colleagues_lists_and_results_are_taken_alone_and_stay_theirs() {
    let list = made("Theirs", "owl");
    let (mut colleague, result) = (with_lists(&[&list]), hand_in(&list, "Ann", 1, 0, &[0]));
    colleague.hand_in(std::slice::from_ref(&result)).unwrap();
    colleague.keep_played(&result).unwrap();
    let import = exported(&save(r#""settings":{"name":"Jo"},"logic":1"#), &colleague);
    let (here, mut classroom) = (save(r#""hangman":2"#), with_lists(&[]));
    assert_eq!(
        import.foresee(&classroom),
        Ok(Additions { new_lists: 1, later_lists: 0, results: 1 })
    );
    assert_eq!(import.carry_out(Scope::ListsAndResults, &here, &mut classroom), Ok(here));
    assert_eq!(homework(&classroom), homework(&colleague));
    assert!(!classroom.shelf()[0].is_own && !classroom.has_played(list.edition().list));
}

#[test]
fn a_change_of_only_the_lives_or_the_setup_arrives_as_the_later_edition() {
    let old = made("Week", "owl fox");
    let harder = List::new("Week", 3, old.entries().to_vec()).unwrap();
    for new in [harder.with_setup(old.setup()), old.clone().with_setup(Default::default())] {
        let new = new.edited_from(&old, &[], NOW);
        let mut other = with_lists(&[&old]);
        for (source, later_lists) in [(with_lists(&[&old, &new]), 1), (with_lists(&[&old]), 0)] {
            let import = exported(&Save::default(), &source);
            assert_eq!(import.foresee(&other), Ok(Additions { later_lists, ..Default::default() }));
            import.carry_out(Scope::Everything, &Save::default(), &mut other).unwrap();
            assert_eq!(Vec::from_iter(other.shelf().iter().map(|it| &it.list)), [&new]);
        }
    }
}

#[test]
fn reset_erases_progress_and_nothing_else() {
    let kept =
        r#""settings":{"language":"fr","name":"Jo","device":7},"records":{"a":1},"lists":[1]"#;
    let here = save(&format!(r#"{kept},"decrypt":{{}},"links":[]"#));
    assert_eq!(json(&transfer::reset(&here)), json(&save(kept)));
}

#[test]
fn a_full_browsers_export_fits_an_empty_one_and_what_would_not_fit_is_known_beforehand() {
    let browser = Browser::new();
    browser.quota.set(120_000);
    let (mut classroom, words) = (browser.tab(), ["ёж"; 500].join(" "));
    let filling = (0..).map(|number| made(&format!("List {number}"), &words));
    let count =
        filling.take_while(|it| classroom.add_own(std::slice::from_ref(it), NOW).is_ok()).count();
    let last = classroom.shelf().remove(0);
    let deleted = classroom.delete_list(last.list.edition());
    classroom.duplicate(&last, |name, _| format!("{name}b"), (Id::new(1), NOW)).unwrap();
    classroom.take_in(&deleted).unwrap();
    let import = exported(&Save::default(), &classroom);

    let other = Browser::new();
    other.quota.set(browser.used.get() - 1);
    assert_eq!(import.foresee(&other.tab()), Err(Full));
    assert_eq!(import.carry_out(Scope::Everything, &Save::default(), &mut other.tab()), Err(Full));
    assert_eq!(other.keys(), [""; 0]);
    other.quota.set(120_000);
    assert_eq!(import.foresee(&other.tab()).unwrap().new_lists, count + 1);
    import.carry_out(Scope::Everything, &Save::default(), &mut other.tab()).unwrap();
    assert_eq!(shelf(&other.tab()), shelf(&classroom));
}

#[test]
fn a_file_writes_no_key_but_a_records() {
    let file = save(r#""records":{"save":"x","backup":{},"list.1":7,"words.2":[]}"#);
    let (import, browser) = (Import::parse(file.to_text().as_bytes()).unwrap(), Browser::new());
    import.carry_out(Scope::Everything, &Save::default(), &mut browser.tab()).unwrap();
    assert_eq!(browser.keys(), [""; 0]);
}

#[test]
fn a_large_export_opens_and_one_past_the_limit_is_called_too_large() {
    let padded =
        |length| released::EXPORT.to_owned() + &" ".repeat(length - released::EXPORT.len());
    assert!(Import::parse(padded(16_000_000).as_bytes()).is_ok());
    assert_eq!(Save::parse(padded(MAX_SAVE_BYTES + 1).as_bytes()), Err(SaveError::TooLarge));
}
