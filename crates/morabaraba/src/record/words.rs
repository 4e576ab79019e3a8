//! Telling turns from prose. A mistyped turn must count as a turn, so that it is reported and not
//! skipped as a title or comment.

use super::notation::Readings;
use super::signs::without_sign;
use crate::text::{is_one_of, is_space};
use crate::turn::{is_annotation, is_joiner, is_shot_mark};

/// What stands before a move's number, or heads the column of numbers.
pub const NUMBER_WORDS: &str =
    "no nr # n number move moves moveno movenumber turn turns round ply skuif beurt jogada lance";
/// What heads each game of several, before its number.
pub const GAME_WORDS: &str = "game match spel jogo partida papadi motshameko umdlalo";
/// What heads a column of remarks.
pub const NOTE_WORDS: &str = "note notes comment comments remark remarks nota notas kommentaar";

/// Whether a character parts two turns. The quotes and bars come from spreadsheets and tables, and
/// word processors take their bullets from the private use area.
pub fn is_separator(character: char) -> bool {
    is_space(character)
        || matches!(
            character,
            ',' | ';' | '"' | '\'' | '“' | '”' | '‘' | '’' | '`' | '|' | '[' | ']' | '\u{1a}'
        )
        || matches!(character, '•' | '·' | '‣' | '⁃' | '\u{25a0}'..='\u{25ff}' | '\u{f000}'..='\u{f0ff}')
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_turn(text: &str) -> bool {
    Readings::of(without_sign(text)).is_ok()
}

/// Whether the first word is a turn, after any move number.
pub fn starts_with_turn(text: &str) -> bool {
    let rest = text
        .trim_start_matches(|c| is_separator(c) || is_joiner(c) || matches!(c, '0'..='9' | '.' | ')' | '…'));
    // No turn is this long, and the bound keeps a line without separators from being read over and over.
    let start = rest.get(..rest.floor_char_boundary(32)).unwrap_or_default();
    start.split(|c| is_separator(c) || c == '{' || c == '(').next().is_some_and(is_turn)
}

/// A text up to where a comment may start.
pub fn before_comment(text: &str) -> &str {
    let starts_comment = |at: &usize| {
        matches!(
            text.as_bytes().get(*at..),
            Some([b'{' | b'$', ..] | [b'/', b'/', ..] | [b' ', b';', b' ', ..])
        )
    };
    (0..text.len()).find(starts_comment).and_then(|at| text.get(..at)).unwrap_or(text)
}

pub fn ends_with_turn(text: &str) -> bool {
    words(text).next_back().is_some_and(is_turn)
}

/// The end of a line from `1. d2` on, if no prose follows.
pub fn from_first_move(line: &str) -> Option<&str> {
    let mut after_separators = line.char_indices().filter(|&(_, c)| is_separator(c));
    let moves = after_separators.find_map(|(at, separator)| {
        let rest = line.get(at + separator.len_utf8()..)?;
        let after_number = rest.strip_prefix("1.")?.trim_start_matches(is_space);
        (after_number.starts_with(|c: char| c.is_ascii_alphabetic()) && starts_with_turn(after_number))
            .then_some(rest)
    })?;
    (Census::of(moves).prose == 0).then_some(moves)
}

/// Whether a line starts like `Game 2`.
pub fn heads_game(line: &str) -> bool {
    let mut words =
        words(line).skip_while(|word| word.bytes().all(|byte| matches!(byte, b'#' | b'*' | b'-' | b'=')));
    words.next().is_some_and(|word| is_one_of(word.trim_start_matches(['*']), GAME_WORDS))
        && words
            .next()
            .is_some_and(|word| word.trim_start_matches(['#']).starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a line only names columns, like `No Dark Light`.
pub fn is_column_headings(line: &str) -> bool {
    let lists = [NUMBER_WORDS, NOTE_WORDS, "dark light white black side player"];
    words(line).all(|word| lists.iter().any(|list| is_one_of(word.trim_end_matches(['.', ':']), list)))
}

/// Whether a word is made of pairs that start like a coordinate and end in a `rank`.
fn has_turn_shape(word: &str, rank: fn(char) -> bool) -> bool {
    let parts = word.trim_end_matches(is_annotation).split(|c| is_joiner(c) || is_shot_mark(c));
    parts.map(|part| part.trim_matches(is_space).chars()).all(|mut part| {
        // Other alphabets have letters that look like ours.
        let file = part.next().is_some_and(|c| matches!(c, 'a'..='h' | 'A'..='H' | '\u{391}'..='\u{4ff}'));
        file && part.next().is_some_and(rank) && part.next().is_none()
    })
}

/// Whether a word is a turn, or would be but for a slip such as `dl` for `d1`.
pub fn resembles_turn(word: &str) -> bool {
    has_turn_shape(word, |rank| matches!(rank, '0'..='9' | 'l' | 'I')) || is_turn(word)
}

/// Whether every word has the length of a turn, which prose does not.
pub fn is_all_mistyped(line: &str) -> bool {
    words(line).all(|word| has_turn_shape(word, |_| true))
}

/// How many words of a text look like turns, and how many others have letters.
pub struct Census {
    pub turns: usize,
    pub prose: usize,
}

impl Census {
    pub fn of(text: &str) -> Census {
        let mut census = Census { turns: 0, prose: 0 };
        for word in words(text) {
            let letters = || word.chars().filter(|&c| c.is_ascii_alphabetic() && !is_shot_mark(c));
            let has_coordinate = word
                .as_bytes()
                .windows(2)
                .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
            let has_only_files = || letters().all(|c| matches!(c.to_ascii_lowercase(), 'a'..='h' | 'r'));
            if has_coordinate && (word.len() == 2 || has_only_files())
                || has_turn_shape(word, |rank| matches!(rank, '0'..='9' | 'l'))
            {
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
