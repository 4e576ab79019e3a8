use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::text::is_space;

/// A verdict on a turn, by its number among PGN's glyphs: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and
/// `?!`, and the others are written like `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(pub u8);

const SYMBOLS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Mark {
    /// The mark that is written so.
    pub fn from_name(name: &str) -> Option<Mark> {
        match name.strip_prefix('$') {
            Some(number) => number.parse().ok().map(Mark),
            None => SYMBOLS.iter().position(|&symbol| symbol == name).map(|index| Mark(index as u8 + 1)),
        }
    }

    pub(crate) fn symbol(self) -> Option<&'static str> {
        SYMBOLS.get(usize::from(self.0).wrapping_sub(1)).copied()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}

/// What a record says about one turn, or about the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The comment after the turn. It is plain text, and may have several lines.
    pub comment: String,
    /// The comment that opens a side line. On any other turn it joins `comment`.
    pub intro: String,
    /// The turn's marks.
    pub marks: Vec<Mark>,
    /// The mover's time left after the turn, in milliseconds.
    pub clock_ms: Option<u32>,
    /// What other programs put in the comment for themselves, such as `[%eval 0.2]`. It is only written again.
    pub(crate) commands: String,
}

impl Notes {
    /// Whether a person has said nothing here.
    pub(crate) fn is_silent(&self) -> bool {
        self.comment.is_empty() && self.intro.is_empty() && self.marks.is_empty()
    }

    pub(crate) fn add_mark(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    pub(crate) fn merge(&mut self, other: &Notes) {
        append(&mut self.comment, ' ', &other.comment);
        append(&mut self.intro, ' ', &other.intro);
        append(&mut self.commands, ' ', &other.commands);
        other.marks.iter().for_each(|&mark| self.add_mark(mark));
        self.clock_ms = self.clock_ms.or(other.clock_ms);
    }

    /// The notes in the one form that is read back as it is written.
    pub(super) fn tidied(&self, opens_line: bool) -> Notes {
        let mut notes = Notes::default();
        if !opens_line {
            append(&mut notes.comment, ' ', &self.intro);
        }
        notes.merge(self);
        if !opens_line {
            notes.intro.clear();
        }
        notes
    }
}

/// Adds `text`, without its outer spaces and its control characters.
pub(crate) fn append(comment: &mut String, joint: char, text: &str) {
    let text = text.trim_matches(|c| is_space(c) || c < ' ');
    if !comment.is_empty() && !text.is_empty() {
        comment.push(joint);
    }
    for character in text.chars().filter(|&c| c != '\r') {
        comment.push(if character < ' ' && character != '\n' { ' ' } else { character });
    }
}
