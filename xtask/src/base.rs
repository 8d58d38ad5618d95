//! The path that a site is served under.

use std::str::FromStr;

use anyhow::{Result, ensure};

/// It has a slash at each end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Base(pub String);

impl Base {
    pub fn root() -> Self {
        Self("/".into())
    }
}

impl FromStr for Base {
    type Err = anyhow::Error;

    fn from_str(typed: &str) -> Result<Self> {
        let parts: Vec<&str> = typed.split('/').filter(|part| !part.is_empty()).collect();
        let is_plain = |part: &&str| {
            !matches!(*part, "." | "..")
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-._~%".contains(c))
        };
        ensure!(
            parts.iter().all(is_plain),
            "the base must be a path such as /decrypt/, with other characters than letters, digits and -._~ percent-encoded"
        );
        Ok(Self(parts.iter().fold("/".into(), |path, part| path + part + "/")))
    }
}

#[test]
fn a_base_is_read_with_or_without_its_slashes() {
    for (typed, base) in [("", "/"), ("/", "/"), ("decrypt", "/decrypt/"), ("/a/b.c", "/a/b.c/")] {
        assert_eq!(typed.parse::<Base>().unwrap().0, base);
    }
    for typed in ["https://example.com/", "./", "/a b/", "/\"/"] {
        assert!(typed.parse::<Base>().is_err(), "{typed}");
    }
}
