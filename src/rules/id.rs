//! What a list, a word, a learner or a result is known by.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::random::hash;

/// Small letters and digits, which each take one character of a link.
const RADIX: u32 = 36;
const DIGITS: u32 = 8;

/// Up to eight letters and digits, which is 41 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

/// A line of a link or of a stored record is not as its format has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

impl Id {
    /// From a random number, or a hash.
    pub fn new(number: u64) -> Self {
        Self(number % u64::from(RADIX).pow(DIGITS))
    }

    /// The same for the same seed and text, on every device.
    pub fn of(seed: u64, text: &str) -> Self {
        Self::new(hash(seed, text.as_bytes()))
    }

    /// Another one, for when this is taken or several are made at once.
    pub fn next(self) -> Self {
        Self::of(self.0, "")
    }
}

impl Display for Id {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let radix = u64::from(RADIX);
        (0..=self.0.checked_ilog(radix).unwrap_or(0)).rev().try_for_each(|place| {
            let digit = char::from_digit((self.0 / radix.pow(place) % radix) as u32, RADIX);
            write!(out, "{}", digit.ok_or(fmt::Error)?)
        })
    }
}

impl FromStr for Id {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let number = u64::from_str_radix(text, RADIX).map_err(|_| Malformed)?;
        Some(Self::new(number)).filter(|id| id.0 == number).ok_or(Malformed)
    }
}

serde_plain::derive_serialize_from_display!(Id);
serde_plain::derive_deserialize_from_fromstr!(Id, "an id");

/// Reads the next field of a line.
pub fn field<'a, T: FromStr>(fields: &mut impl Iterator<Item = &'a str>) -> Result<T, Malformed> {
    fields.next().and_then(|field| field.parse().ok()).ok_or(Malformed)
}
