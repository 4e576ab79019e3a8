//! Cuts text with `\n` line ends into tokens. It looks at each character a bounded number of times.

use alloc::string::String;

use super::comment::{ESCAPED_BRACE, split_command};
use super::tags::read_result;
use super::words::{Census, before_comment, heads_game, is_separator, starts_with_turn, words};
use super::{RecordError, RecordFault, signs};
use crate::limits::MAX_DEPTH;
use crate::text::{is_dash, is_space};
use crate::turn::{is_annotation, is_joiner, is_shot_mark};

/// How PGN writes that a side did not play.
pub const PASS: &str = "--";

pub enum Token<'a> {
    Tag(&'a str, String),
    /// A move number, a date or a result.
    Number(&'a str),
    /// `...`, which stands for dark's turn.
    Dots,
    /// A dash that stands alone, or [`PASS`].
    Dash(&'a str),
    Word(&'a str),
    /// `!?`, `+=` or `$14`, apart from its turn.
    Mark(&'a str),
    Comment(&'a str),
    /// What stands in round brackets: a side line, a remark, or a shot written apart.
    Brackets(&'a str),
}

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line_end: usize,
    pub line_number: usize,
    /// The line's first semicolon was found to part turns, not to start a comment.
    semicolons_part: bool,
    /// Further games may follow, which a bracket that is left open must not swallow.
    pub expects_several: bool,
    /// How far a comment that was left open has been followed in vain.
    open_until: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, line_number: usize) -> Scanner<'a> {
        let mut scanner = Scanner {
            text,
            at: 0,
            line_end: 0,
            line_number,
            semicolons_part: false,
            expects_several: false,
            open_until: 0,
        };
        scanner.find_line_end();
        scanner
    }

    /// What is left of the current line.
    pub fn line(&self) -> &'a str {
        self.text.get(self.at..self.line_end).unwrap_or_default()
    }

    /// The current line from `word` on, which is the token that was last taken.
    pub fn line_from(&self, word: &str) -> &'a str {
        self.text.get(self.at - word.len()..self.line_end).unwrap_or_default()
    }

    /// Goes on from `rest`, which is an end of the current line.
    pub fn skip_to(&mut self, rest: &str) {
        self.at = self.line_end - rest.len();
    }

    /// Moves to the start of the next line, if there is one.
    pub fn next_line(&mut self) -> bool {
        let has_next = self.line_end < self.text.len();
        if has_next {
            (self.at, self.line_number) = (self.line_end + 1, self.line_number + 1);
            self.find_line_end();
        }
        has_next
    }

    fn find_line_end(&mut self) {
        let rest = self.text.as_bytes().iter().skip(self.at);
        self.line_end = self.at + rest.take_while(|&&byte| byte != b'\n').count();
        self.semicolons_part = false;
    }

    /// The next token of this line. Brackets may take the scanner on to a later line.
    pub fn next_token(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        while let Some(first) = self.line().chars().next() {
            let line = self.line();
            return Ok(Some(match first {
                '{' => Token::Comment(self.brackets()?),
                '(' => Token::Brackets(self.brackets()?),
                ';' if self.semicolon_starts_comment() => self.line_comment(),
                '#' if is_hash_number(line) => {
                    self.at += 1;
                    continue;
                }
                '#' | '%' => self.line_comment(),
                '/' if line.starts_with("//") => self.line_comment(),
                '*' => {
                    self.take_while(|c| c == '*' || is_space(c));
                    // A star that leads a turn is a bullet, not the result of an unfinished game.
                    if !self.line().is_empty() {
                        continue;
                    }
                    Token::Number("*")
                }
                '0'..='9' | '½' => Token::Number(self.number()),
                '$' => {
                    self.at += 1;
                    self.take_while(|c| c.is_ascii_digit());
                    Token::Mark(self.taken_since(line))
                }
                '!' | '?' => Token::Mark(self.take_while(|c| c == '!' || c == '?')),
                '.' | '…' if first == '…' || line.starts_with("..") => {
                    self.take_while(|c| c == '.' || c == '…');
                    Token::Dots
                }
                '[' if let Some(tag) = self.tag() => tag,
                '[' if let Some((command, _)) = split_command(line) => Token::Comment(self.take(command)),
                _ if let Some(sign) = sign(line) => Token::Mark(self.take(sign)),
                _ if let Some(dash) = lone_dash(line) => Token::Dash(self.take(dash)),
                _ if is_separator(first) || is_annotation(first) || is_joiner(first) => {
                    self.semicolons_part |= first == ';';
                    self.at += first.len_utf8();
                    continue;
                }
                _ => Token::Word(self.word()),
            }));
        }
        Ok(None)
    }

    fn semicolon_starts_comment(&self) -> bool {
        let leads_to_cell = || {
            let cell = self.line().split([';', '(']).nth(1).unwrap_or_default();
            let census = Census::of(before_comment(cell));
            census.turns > 0 && census.prose == 0
        };
        !(self.semicolons_part || leads_to_cell() || Census::of(self.line()).mostly_turns())
    }

    fn line_comment(&mut self) -> Token<'a> {
        self.take_while(|c| matches!(c, ';' | '#' | '%' | '/'));
        Token::Comment(self.take_while(|_| true))
    }

    /// Takes `start`, which the line goes on with.
    fn take(&mut self, start: &'a str) -> &'a str {
        self.at += start.len();
        start
    }

    fn number(&mut self) -> &'a str {
        let line = self.line();
        let number = self.take_while(is_in_number);
        if let Some(bare) = number.strip_suffix(PASS).filter(|bare| bare.ends_with(['.', '…'])) {
            self.skip_to(&line[bare.len()..]);
        }
        self.taken_since(line)
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.line();
        self.skip_to(start.trim_start_matches(wanted));
        self.taken_since(start)
    }

    fn taken_since(&self, start: &'a str) -> &'a str {
        start.get(..start.len() - self.line().len()).unwrap_or_default()
    }

    /// Takes `{a comment}`, or `(a side line)` with all that is nested in it, and gives the inside. If it is
    /// never closed, the scanner stops at the end of the game.
    fn brackets(&mut self) -> Result<&'a str, RecordError> {
        let (start, line_number, opening) = (self.at, self.line_number, self.line());
        let (mut depth, mut is_too_deep, mut in_comment) = (0_usize, false, false);
        // A comment may quote a game, so this counts only once the comment proves to have no end.
        let mut game_end = None;
        // A brace after that end opens a later game's comment, unless an escaped brace closes it.
        let mut reopened = None;
        for (at, &byte) in (start..).zip(self.text.as_bytes().iter().skip(start)) {
            match byte {
                b'{' => (in_comment, reopened) = (true, game_end.is_some().then_some(at)),
                b'\\' if self.text[at..].starts_with(ESCAPED_BRACE) => reopened = None,
                b'}' if let Some(opening) = reopened => {
                    self.at = opening;
                    break;
                }
                b'}' => (in_comment, game_end) = (false, None),
                b'(' if !in_comment => depth += 1,
                b')' if !in_comment => depth -= 1,
                b'\n' => {
                    let above = self.clone();
                    self.next_line();
                    if self.expects_several && game_end.is_none() && parts_games(above.line(), self.line()) {
                        game_end = Some(above);
                    }
                    if game_end.is_some() && (!in_comment || at < self.open_until) {
                        break;
                    }
                }
                _ => continue,
            }
            is_too_deep |= depth > MAX_DEPTH;
            if depth == 0 && !in_comment {
                self.at = at + 1;
                if is_too_deep {
                    break;
                }
                return Ok(self.text.get(start + 1..at).unwrap_or_default());
            }
        }
        if depth > 0 || in_comment {
            let open_until = self.open_until.max(self.at);
            *self = Scanner { open_until, ..game_end.unwrap_or_else(|| self.clone()) };
            self.skip_to("");
        }
        Err(if is_too_deep {
            RecordError::new(RecordFault::TooDeep, line_number, "")
        } else {
            RecordError::new(RecordFault::UnclosedComment, line_number, opening)
        })
    }

    /// Takes `[Name "value"]`. The quotes may be curly or missing, and the end of the line closes it too.
    fn tag(&mut self) -> Option<Token<'a>> {
        let mut tag = self.clone();
        tag.at += 1;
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

    /// Takes text in straight quotes, in which a backslash protects the next character. A quote that is
    /// followed by a word was typed inside the value, and does not close it.
    fn quoted(&mut self) -> Option<String> {
        let mut characters = self.line().strip_prefix('"')?.chars();
        let mut text = String::new();
        let mut inner_quotes = 0;
        loop {
            match characters.next()? {
                '"' if matches!(characters.as_str().trim_ascii_start().as_bytes(), [] | [b']', ..]) => break,
                '"' if inner_quotes == 8 => return None,
                '"' => {
                    inner_quotes += 1;
                    text.push('"');
                }
                '\\' => text.push(characters.next()?),
                other => text.push(other),
            }
        }
        self.skip_to(characters.as_str());
        Some(text)
    }

    /// Takes a word, with the spaces inside `d2 - d3` or `x a1`.
    fn word(&mut self) -> &'a str {
        let start = self.line();
        loop {
            let part = self.take_while(|c| !is_separator(c) && !matches!(c, '{' | '(' | '$'));
            let bare = signs::without_sign(part);
            if bare.len() < part.len() {
                self.at -= part.len() - bare.len();
                return self.taken_since(start);
            }
            let next = self.line().trim_start_matches(is_space);
            let is_open = part.ends_with(|c| is_joiner(c) || is_shot_mark(c));
            let is_joined =
                next.starts_with(is_joiner) && lone_dash(next) != Some(PASS) && sign(next).is_none();
            if next.len() == self.line().len() || !(is_open || is_joined) {
                return self.taken_since(start);
            }
            self.skip_to(next);
        }
    }
}

/// The sign that a line goes on with, unless it only adorns prose, as in `= Results =`.
fn sign(line: &str) -> Option<&str> {
    let sign = signs::leading(line)?;
    let next = line[sign.len()..].trim_start_matches(is_space);
    let is_prose = next.starts_with(|c: char| c.is_ascii_alphabetic() && !is_shot_mark(c));
    (!is_prose || starts_with_turn(next)).then_some(sign)
}

fn lone_dash(line: &str) -> Option<&str> {
    let after = line.strip_prefix(PASS).or_else(|| line.strip_prefix(is_dash))?;
    let dash = &line[..line.len() - after.len()];
    after.chars().next().is_none_or(|c| is_separator(c) || matches!(c, '{' | '(')).then_some(dash)
}

/// Whether `line` looks like the start of a game, under a line that looks like the end of one.
fn parts_games(above: &str, line: &str) -> bool {
    let is_end = words(above).next_back().is_none_or(|word| word == "*" || read_result(word).is_some());
    let line = line.trim_start_matches(is_space);
    let is_tag = line.starts_with('[') && line.contains(['"']);
    heads_game(line) || is_end && (is_tag || line.starts_with("1.") && !line.starts_with("1.."))
}

/// Whether a line goes on like `#2 e5`, which is no comment.
fn is_hash_number(line: &str) -> bool {
    line.strip_prefix('#')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && starts_with_turn(rest))
}

fn is_in_number(character: char) -> bool {
    matches!(character, '0'..='9' | '½' | '.' | '…' | ')' | ':' | '/') || is_dash(character)
}
