//! The signs that say who stands better, such as `+=`. They are read as PGN's numbered marks.

use crate::Mark;
use crate::text::is_dash;

const SIGNS: [(u8, &str); 11] = [
    (10, "="),
    (13, "∞"),
    (14, "+= +/= ⩲"),
    (15, "=+ =/+ ⩱"),
    (16, "+/- ±"),
    (17, "-/+ ∓"),
    (18, "+-"),
    (19, "-+"),
    (20, "+--"),
    (21, "--+"),
    (44, "=/∞ =∞"),
];

fn is_in_sign(character: char) -> bool {
    is_dash(character) || matches!(character, '+' | '=' | '/' | '∞' | '⩲' | '⩱' | '±' | '∓')
}

pub fn mark(text: &str) -> Option<Mark> {
    let typed = || text.chars().map(|c| if is_dash(c) { '-' } else { c });
    let (number, _) =
        SIGNS.iter().find(|(_, signs)| signs.split([' ']).any(|sign| typed().eq(sign.chars())))?;
    Some(Mark(*number))
}

/// The sign that `text` starts with.
pub fn leading(text: &str) -> Option<&str> {
    // No sign has four characters.
    let length = text.chars().take(4).take_while(|&c| is_in_sign(c)).map(char::len_utf8).sum();
    text.get(..length).filter(|sign| mark(sign).is_some())
}

/// A turn without the sign that follows it.
pub fn without_sign(text: &str) -> &str {
    let bare = text.trim_end_matches(is_in_sign);
    let is_signed = mark(&text[bare.len()..]).is_some();
    if is_signed && bare.ends_with(|c| matches!(c, '0'..='9' | '!' | '?' | ' ')) {
        bare.trim_ascii_end()
    } else {
        text
    }
}
