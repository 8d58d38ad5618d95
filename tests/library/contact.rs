use crate::rules::contact::{Draft, Failure, Field, Flaw, read_answer};
use crate::web::routes::Route;

fn flaw(field: Field, text: &str) -> Option<Flaw> {
    let mut draft = Draft::default();
    draft.set(field, text.into());
    draft.flaw(field)
}

#[test]
fn ordinary_input_passes_and_the_rest_is_named() {
    assert_eq!(["O'Brien", "李"].map(|name| flaw(Field::Name, name)), [None; 2]);
    assert_eq!(
        [" a+b@sub.example.co.uk ", "o'brien@bücher.de"].map(|email| flaw(Field::Email, email)),
        [None; 2]
    );
    for email in ["a", "a@b", "@b.c", "a@b..c", "a b@c.d", "a@b@c.d", "a@b.c,d@e.f"] {
        assert_eq!(flaw(Field::Email, email), Some(Flaw::NotAnEmail), "{email}");
    }
    let messages = [" \n ".into(), "é".repeat(10_000), "é".repeat(10_001)];
    assert_eq!(
        messages.map(|text| flaw(Field::Message, &text)),
        [Some(Flaw::Missing), None, Some(Flaw::TooLong)]
    );
}

#[test]
fn only_a_confirmation_counts_as_sent() {
    for body in [r#"{"ok":true,"next":"/thanks"}"#, r#"{"success":true}"#, r#"{"success":"true"}"#]
    {
        assert_eq!(read_answer(200, body), Ok(()));
    }
    for (status, body, failure) in [
        (
            200,
            r#"{"success":"false","message":"Activate it"}"#,
            Failure::Refused(200, "Activate it".into()),
        ),
        (200, "<html>", Failure::Unconfirmed),
        (200, "{}", Failure::Unconfirmed),
        (
            400,
            r#"{"error":"Invalid","errors":[{"message":"bad email"}]}"#,
            Failure::Refused(400, "bad email".into()),
        ),
        (
            500,
            r#"{"success":false,"body":{"message":"Oops"}}"#,
            Failure::Refused(500, "Oops".into()),
        ),
        (500, r#"{"ok":true}"#, Failure::Refused(500, String::new())),
        (429, "", Failure::TooMany),
    ] {
        assert_eq!(read_answer(status, body), Err(failure));
    }
}

#[test]
fn a_route_is_found_however_a_static_host_lets_it_be_written() {
    assert_eq!(
        ["contact", "contact/", "contact.html", "contact/index.html"].map(Route::at),
        [Route::Contact; 4]
    );
    assert_eq!(["", "index.html"].map(Route::at), [Route::Decrypt; 2]);
    assert_eq!(["contact/x", "Contact", "404.html"].map(Route::at), [Route::NotFound; 3]);
}
