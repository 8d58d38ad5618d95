//! Bar charts as tables, for either front end to draw.

/// One bar.
pub struct Bar {
    /// What it is of.
    pub label: String,
    /// Its length, relative to the others.
    pub length: u32,
    /// Whether it is marked as a mistake.
    pub bad: bool,
    /// Its value, and any further columns.
    pub cells: Vec<String>,
}

/// A chart that is its own text equivalent.
pub struct Chart {
    /// For the labels, and then for each cell.
    pub headings: Vec<String>,
    /// From the top.
    pub rows: Vec<Bar>,
    /// Sentences that go below it.
    pub notes: Vec<String>,
}

impl Chart {
    /// A bar's length where the longest is `full`. Only zero has no length.
    pub fn share(&self, bar: &Bar, full: u32) -> u32 {
        let longest = self.rows.iter().map(|row| row.length).max().unwrap_or(0).max(1);
        (u64::from(bar.length) * u64::from(full)).div_ceil(longest.into()) as u32
    }
}
