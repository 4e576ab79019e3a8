//! Cuts a record into tokens, and drops comments and variations.

use alloc::string::String;

use super::words::{Census, is_separator};
use super::{RecordError, RecordFault};
use crate::Turn;
use crate::text::{is_dash, is_space};
use crate::turn::{is_annotation, is_joiner, is_shot_mark};

pub enum Token<'a> {
    Tag(&'a str, String),
    /// A move number, a date or a result.
    Number(&'a str),
    Word(&'a str),
    /// `(xa1)`: a shot written apart, or a variation on the shot before it.
    BracketedShot(&'a str),
}

#[derive(Clone)]
pub struct Scanner<'a> {
    pub line_number: usize,
    /// What is left of the current line.
    pub line: &'a str,
    /// The lines after it.
    later: &'a str,
    /// The line's first semicolon was found to part turns, not to start a comment.
    semicolons_part: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { line_number: 0, line: "", later: text, semicolons_part: false }
    }

    pub fn next_token(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        while let Some(first) = self.peek() {
            match first {
                '(' if let Some(shot) = self.bracketed_shot() => return Ok(Some(Token::BracketedShot(shot))),
                '{' | '(' => self.skip_brackets()?,
                ';' if !self.semicolons_part && !Census::of(self.line).mostly_turns() => self.line = "",
                '#' | '%' => self.line = "",
                '/' if self.line.starts_with("//") => self.line = "",
                // A star that leads a turn is a bullet, not the result of an unfinished game.
                '*' if !self.line.trim_start_matches(|c| c == '*' || is_space(c)).is_empty() => {
                    self.take_while(|c| c == '*' || is_space(c));
                }
                '0'..='9' | '½' | '*' => return Ok(Some(Token::Number(self.take_while(is_in_number)))),
                '$' => _ = self.take_while(|c| c == '$' || c.is_ascii_digit()),
                '[' if let Some(tag) = self.tag() => return Ok(Some(tag)),
                _ if is_separator(first) || is_annotation(first) || is_joiner(first) || first == '…' => {
                    self.semicolons_part |= first == ';';
                    self.advance();
                }
                _ => return Ok(Some(Token::Word(self.word()))),
            }
        }
        Ok(None)
    }

    /// The next character, which may be on a later line.
    fn peek(&mut self) -> Option<char> {
        while self.line.is_empty() && !self.later.is_empty() {
            self.line = self.later;
            let line = self.take_while(|c| c != '\r' && c != '\n');
            if self.line.starts_with("\r\n") {
                self.advance();
            }
            self.advance();
            *self =
                Scanner { line_number: self.line_number + 1, line, later: self.line, semicolons_part: false };
        }
        self.line.chars().next()
    }

    fn advance(&mut self) -> Option<char> {
        let mut characters = self.line.chars();
        let first = characters.next();
        self.line = characters.as_str();
        first
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.line;
        self.line = start.trim_start_matches(wanted);
        self.taken_since(start)
    }

    fn taken_since(&self, start: &'a str) -> &'a str {
        start.get(..start.len() - self.line.len()).unwrap_or_default()
    }

    fn bracketed_shot(&mut self) -> Option<&'a str> {
        let mut inside = self.clone();
        inside.advance();
        let shot = inside.take_while(|c| c != '(' && c != ')').trim_matches(is_space);
        shot.strip_prefix(is_shot_mark)?.parse::<Turn>().ok()?;
        inside.line = inside.line.strip_prefix(')')?;
        *self = inside;
        Some(shot)
    }

    /// Skips `{a comment}`, or `(a variation)` with all that is nested in it.
    fn skip_brackets(&mut self) -> Result<(), RecordError> {
        let (line_number, opening) = (self.line_number, self.line);
        let (mut variations, mut in_comment) = (0_usize, false);
        while let Some(character) = self.peek() {
            self.advance();
            match character {
                '{' | '}' => in_comment = character == '{',
                '(' if !in_comment => variations += 1,
                ')' if !in_comment => variations -= 1,
                _ => {}
            }
            if variations == 0 && !in_comment {
                return Ok(());
            }
        }
        Err(RecordError::new(RecordFault::UnclosedComment, line_number, opening))
    }

    /// Takes `[Name "value"]`. The quotes may be curly or missing, and the end of the line closes it too.
    fn tag(&mut self) -> Option<Token<'a>> {
        let mut tag = self.clone();
        tag.advance();
        tag.take_while(is_space);
        let name = tag.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
        if !super::tags::is_name(name) {
            return None;
        }
        tag.take_while(|c| is_space(c) || c == ':' || c == '=');
        let value =
            tag.quoted().unwrap_or_else(|| tag.take_while(|c| c != ']').trim_matches(is_separator).into());
        tag.take_while(|c| c != ']');
        *self = tag;
        Some(Token::Tag(name, value))
    }

    /// Takes text in straight quotes, in which a backslash protects the next character.
    fn quoted(&mut self) -> Option<String> {
        let mut characters = self.line.strip_prefix('"')?.chars();
        let mut text = String::new();
        loop {
            match characters.next()? {
                '"' => break,
                '\\' => text.push(characters.next()?),
                other => text.push(other),
            }
        }
        self.line = characters.as_str();
        Some(text)
    }

    /// Takes a word, with the spaces inside `d2 - d3` or `x a1`.
    fn word(&mut self) -> &'a str {
        let start = self.line;
        loop {
            let part = self.take_while(|c| !is_separator(c) && !matches!(c, '{' | '(' | '$'));
            let next = self.line.trim_start_matches(is_space);
            let is_open = part.ends_with(|c| is_joiner(c) || is_shot_mark(c));
            if next.len() == self.line.len() || !(is_open || next.starts_with(is_joiner)) {
                return self.taken_since(start);
            }
            self.line = next;
        }
    }
}

fn is_in_number(character: char) -> bool {
    matches!(character, '0'..='9' | '½' | '*' | '.' | ')' | ':' | '/') || is_dash(character)
}
