//! Calendar dates as plain values. Front ends say what today is.

/// A local calendar date, counted in days from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    /// The Gregorian date of this year, month (1 to 12) and day.
    pub const fn new(year: i32, month: i32, day: i32) -> Self {
        // Counting from March puts the leap day last.
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        Self(365 * year + leap_days + (153 * month + 2) / 5 + day - 719_469)
    }

    /// The date that is written as `2026-12-25`, if there is one.
    pub fn from_iso(text: &str) -> Option<Self> {
        let number = |part: &str, digits: usize| {
            let is_sound = part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit());
            part.parse().ok().filter(|_| is_sound)
        };
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let day = Self::new(number(year, 4)?, number(month, 2)?, number(day, 2)?);
        // A day past its month's end comes out as another date.
        (day.iso() == text).then_some(day)
    }

    /// As `2026-12-25`.
    pub fn iso(self) -> String {
        let month = self.month();
        format!("{:04}-{:02}-{:02}", month.year(), month.index() + 1, self.of_month())
    }

    /// The date so many days later.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// Its day of the week, from 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.0 + 3).rem_euclid(7) as usize
    }

    /// The month that it is in.
    pub fn month(self) -> Month {
        // No month is over 31 days or under 28, so this starts at or before the answer.
        let mut month = Month(self.0.div_euclid(if self.0 < 0 { 28 } else { 31 }) - 1);
        while month.plus(1).first_day() <= self {
            month = month.plus(1);
        }
        month
    }

    /// Its day of the month, from 1.
    pub fn of_month(self) -> i32 {
        self.0 - self.month().first_day().0 + 1
    }
}

/// A month of some year, counted from January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(i32);

impl Month {
    /// The month so many months later.
    pub fn plus(self, months: i32) -> Self {
        Self(self.0 + months)
    }

    /// Its first day.
    pub fn first_day(self) -> Day {
        Day::new(self.year(), self.0.rem_euclid(12) + 1, 1)
    }

    /// Its days, in order.
    pub fn days(self) -> impl Iterator<Item = Day> {
        (self.first_day().0..self.plus(1).first_day().0).map(Day)
    }

    /// Its place in its year, from 0 for January.
    pub fn index(self) -> usize {
        self.0.rem_euclid(12) as usize
    }

    pub fn year(self) -> i32 {
        1970 + self.0.div_euclid(12)
    }
}
