//! A move number as it was written.

use crate::text::is_dash;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: usize,
    /// It was written `3...`, or stood beside an empty cell for dark.
    pub is_light: bool,
    /// A dash stood between it and its turn, as in `3 - b2`.
    pub has_dash: bool,
    pub line: usize,
}

impl Number {
    /// Reads `3`, `3.`, `3)`, `3:` or `3...`.
    pub fn read(text: &str, line: usize) -> Option<Number> {
        let digits = text.trim_end_matches(|c| matches!(c, '.' | '…' | ')' | ':') || is_dash(c));
        // Spreadsheets may add decimals.
        let digits = digits.strip_suffix(".0").or(digits.strip_suffix(".00")).unwrap_or(digits);
        let value = digits.parse::<u32>().ok().filter(|&value| value <= u16::MAX.into())? as usize;
        Some(Number {
            value, is_light: text.ends_with("..") || text.ends_with(['…']), has_dash: false, line
        })
    }
}
