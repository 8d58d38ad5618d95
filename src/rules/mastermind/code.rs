//! Colours, and codes of four of them.

use std::fmt;
use std::str::FromStr;

/// The colour of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(u8);

const NAMES: [&str; 6] = ["Red", "Orange", "Yellow", "Green", "Blue", "Violet"];

impl Colour {
    /// Red, orange, yellow, green, blue and violet.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The colour of this initial, in either case, or of this number from 1 to 6.
    pub fn new(typed: char) -> Option<Self> {
        let typed = typed.to_ascii_uppercase();
        Self::ALL.into_iter().find(|own| typed == own.letter() || typed == char::from(b'1' + own.0))
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Its initial, which every peg shows.
    pub fn letter(self) -> char {
        b"ROYGBV"[self.index()].into()
    }

    /// Its place in [`Colour::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Four pegs, such as `RROY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([Colour; Code::LENGTH]);

/// Why some text is not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodeError {
    /// Something in it is not a colour.
    NotAColour,
    /// It has this many pegs rather than four.
    WrongLength(usize),
}

impl Code {
    /// The number of pegs in a code.
    pub const LENGTH: usize = 4;
    /// The number of different codes.
    pub const COUNT: usize = Colour::ALL.len().pow(Self::LENGTH as u32);

    /// The code of these pegs.
    pub fn new(pegs: [Colour; Self::LENGTH]) -> Self {
        Self(pegs)
    }

    /// Every code, from `RRRR` to `VVVV`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::numbered)
    }

    /// Its pegs, from the left.
    pub fn pegs(self) -> [Colour; Self::LENGTH] {
        self.0
    }

    pub(crate) fn numbered(number: usize) -> Self {
        Self([216, 36, 6, 1].map(|place| Colour((number / place % 6) as u8)))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Reads initials or numbers, in either case, with any spaces or commas between them.
    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let mut pegs = Vec::new();
        for character in typed.chars().filter(|&c| !c.is_whitespace() && c != ',') {
            pegs.push(Colour::new(character).ok_or(CodeError::NotAColour)?);
        }
        pegs[..].try_into().map(Self).map_err(|_| CodeError::WrongLength(pegs.len()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|peg| fmt::Write::write_char(out, peg.letter()))
    }
}
