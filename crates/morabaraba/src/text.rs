//! Helpers shared by the parsers and the writers.

/// Whether two names are the same apart from letter case, spaces, hyphens and underscores.
pub(crate) fn same_name(typed: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&c| !(is_space(c) || is_dash(c) || c == '_')).map(|c| c.to_ascii_lowercase())
    }
    letters(typed).eq(letters(name))
}

/// Whether `typed` is the same as one of `names`, which are parted by spaces.
pub(crate) fn is_one_of(typed: &str, names: &str) -> bool {
    typed.len() < 40 && names.split([' ']).any(|name| same_name(typed, name))
}

/// Whether a character separates words. Chat apps and editors insert the invisible ones.
pub(crate) fn is_space(character: char) -> bool {
    matches!(
        character,
        '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' | '\u{3000}' | '\u{feff}'
    )
}

/// Whether a character is a hyphen, or one of the dashes that editors put in its place.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The start of `text`, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> alloc::string::String {
    text.chars().take(40).collect()
}
