//! Telling turns from prose. A mistyped turn must count as a turn, so that it is reported and not
//! skipped as a title or comment.

use crate::Turn;
use crate::text::is_space;
use crate::turn::is_shot_mark;

/// Whether a character parts two turns. The quotes and bars come from spreadsheets and tables.
pub fn is_separator(character: char) -> bool {
    is_space(character) || ",;\"'“”‘’`|[]•\u{1a}".chars().any(|separator| separator == character)
}

pub fn starts_with_turn(text: &str) -> bool {
    is_turn(text.trim_start_matches(is_separator).split(is_separator).next())
}

pub fn ends_with_turn(text: &str) -> bool {
    is_turn(text.split(is_separator).rfind(|word| !word.is_empty()))
}

fn is_turn(word: Option<&str>) -> bool {
    word.is_some_and(|word| word.parse::<Turn>().is_ok())
}

/// The end of a line from `1. d2` on, if no prose follows.
pub fn from_first_move(line: &str) -> Option<&str> {
    let mut after_separators = line.char_indices().filter(|&(_, c)| is_separator(c));
    let moves = after_separators.find_map(|(at, separator)| {
        let rest = line.get(at + separator.len_utf8()..)?;
        starts_with_turn(rest.strip_prefix("1.")?).then_some(rest)
    })?;
    (Census::of(moves).prose == 0).then_some(moves)
}

/// How many words of a text look like turns, and how many others have letters.
pub struct Census {
    pub turns: usize,
    pub prose: usize,
}

impl Census {
    pub fn of(text: &str) -> Census {
        let mut census = Census { turns: 0, prose: 0 };
        for word in text.split(is_separator) {
            let letters = || word.chars().filter(|&c| c.is_ascii_alphabetic() && !is_shot_mark(c));
            let has_coordinate = word
                .as_bytes()
                .windows(2)
                .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
            if has_coordinate && (word.len() == 2 || letters().all(|c| c.to_ascii_lowercase() <= 'h')) {
                census.turns += 1;
            } else if letters().next().is_some() {
                census.prose += 1;
            }
        }
        census
    }

    pub fn mostly_turns(&self) -> bool {
        self.turns > self.prose
    }

    pub fn mostly_prose(&self) -> bool {
        self.turns == 0 || self.prose > self.turns
    }
}
