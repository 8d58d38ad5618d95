use crate::json::Json;
use proptest::prelude::*;
use serde_json::Value;

use super::support::seeded;

fn value() -> impl Strategy<Value = Value> {
    let text = || prop::collection::vec(any::<char>(), 0..8).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text().prop_map(Value::from)
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        let fields =
            prop::collection::vec((text(), inner.clone()), 0..4).prop_map(Value::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), fields]
    })
}

#[test]
fn escapes_are_read_and_broken_text_is_refused() {
    assert_eq!(Json::parse(r#""\ud83d\ude00\u00e9\/\n""#), Some(Json::text("😀é/\n")));
    assert_eq!(Json::parse("1.5e3").unwrap().as_number::<u32>(), None);
    for text in
        ["", "{bad", "[1,]", "[,1]", "[1 2]", r#"{"a" 1}"#, r#""\ud83d""#, "\"\n\"", "nul", "1 1"]
    {
        assert_eq!(Json::parse(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn it_reads_and_writes_what_serde_json_does(value in value()) {
        for text in [value.to_string(), format!("{value:#}")] {
            let written = Json::parse(&text).unwrap().to_string();
            prop_assert_eq!(&serde_json::from_str::<Value>(&written).unwrap(), &value);
        }
    }
}
