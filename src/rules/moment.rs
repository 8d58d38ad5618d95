//! When something was made. Front ends say what time it is.

use std::fmt::{self, Display, Formatter};
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Seconds since 1970, in UTC.
///
/// What was made before there were times has a small number instead, which keeps its order and
/// comes before any real time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Moment(pub u32);

impl Moment {
    /// In 2001.
    const EARLIEST: Self = Self(1_000_000_000);

    pub fn is_known(self) -> bool {
        self >= Self::EARLIEST
    }

    /// Itself, or else just after `earlier`: a clock may be wrong, and a second is long.
    pub fn after(self, earlier: Self) -> Self {
        self.max(Self(earlier.0.saturating_add(1))).max(Self::EARLIEST)
    }
}

impl Display for Moment {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Moment {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
