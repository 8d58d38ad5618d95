//! Fills in a message as `build/catalogue.rs` compiled it.
//!
//! `{0` is the first placeholder, `⟦0¦1=one¦=many⟧` chooses by it, and `¶` ends a line.

pub(super) fn fill(pattern: &str, values: &[String]) -> String {
    let value = |digit: Option<char>| {
        digit.and_then(|digit| values.get(digit.to_digit(10)? as usize)).map_or("", String::as_str)
    };
    let (mut text, mut rest) = (String::new(), pattern.chars());
    while let Some(character) = rest.next() {
        match character {
            '{' => text += value(rest.next()),
            '¶' => text.push('\n'),
            '⟦' => {
                let count = value(rest.next());
                let (choices, after) = rest.as_str().split_once('⟧').unwrap_or_default();
                let mut choices = choices.split('¦').filter_map(|choice| choice.split_once('='));
                let chosen = choices.find(|(key, _)| key.is_empty() || *key == count);
                text += &fill(chosen.unwrap_or_default().1, values);
                rest = after.chars();
            }
            _ => text.push(character),
        }
    }
    text
}

#[test]
fn a_value_chooses_the_form_and_is_never_read_as_a_pattern() {
    let with =
        |count: &str| fill("{1:¶⟦0¦0=none¦1={0 life¦={0 lives⟧.", &[count.into(), "{0¶".into()]);
    assert_eq!(["0", "1", "12"].map(with), ["{0¶:\nnone.", "{0¶:\n1 life.", "{0¶:\n12 lives."]);
}
