//! The only ways in which text is put together outside the catalogue.

use super::catalogue::say;

/// Whole sentences one after another, skipping the empty ones.
pub fn sentences(parts: &[String]) -> String {
    let said: Vec<&str> =
        parts.iter().map(String::as_str).filter(|part| !part.is_empty()).collect();
    said.join(" ")
}

/// `a`, `a and b`, `a, b and c`.
pub fn series(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            say!(site.series_last, earlier = listing(most), last)
        }
        _ => listing(items),
    }
}

/// `a, b, c`.
pub fn listing(items: &[String]) -> String {
    let next = |earlier: String, next: String| say!(site.series_next, earlier, next);
    items.iter().cloned().reduce(next).unwrap_or_default()
}
