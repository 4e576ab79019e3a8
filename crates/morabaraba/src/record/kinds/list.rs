//! A record, or a list of turns with whatever people put round it.

use super::{labels, position};
use crate::record::line::Mover;
use crate::record::notation::Readings;
use crate::record::number::Number;
use crate::record::scanner::{PASS, Scanner, Token};
use crate::record::transcriber::Transcriber;
use crate::record::verdict::Verdict;
use crate::record::words::{
    Census, NUMBER_WORDS, before_comment, ends_with_turn, from_first_move, heads_game, is_all_mistyped,
    is_column_headings, is_separator, starts_with_turn, words,
};
use crate::record::{RecordError, RecordFault};
use crate::text::{is_one_of, is_space};
use crate::turn::is_shot_mark;
use crate::{IllegalTurn, Side};

/// Reads a text whose first line has the number `line`.
pub fn read(text: &str, line: usize, out: &mut Transcriber) {
    let mut scanner = Scanner::new(text, line);
    scanner.expects_several = out.expects_several;
    let mut reader = Reader { scanner, out, whole_line: "", turns_line: 0 };
    loop {
        reader.out.game.main.mover = None;
        if !reader.special_line() {
            reader.tokens();
        }
        if !reader.scanner.next_line() {
            return;
        }
    }
}

/// Reads a table's cell or a chat's message, in which every word must be a turn.
pub fn read_turns(text: &str, line: usize, out: &mut Transcriber) {
    let mut reader = Reader { scanner: Scanner::new(text, line), out, whole_line: "", turns_line: line };
    loop {
        reader.turns_line = reader.scanner.line_number;
        reader.tokens();
        if !reader.scanner.next_line() {
            return;
        }
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    out: &'a mut Transcriber,
    /// The current line from its start, or from its last tag or comment: what is kept if it is prose.
    whole_line: &'a str,
    /// The last line that had a turn or a move number; its other words must be turns too.
    turns_line: usize,
}

impl<'a> Reader<'a> {
    /// Takes a line that is blank, a position or a label with its value.
    fn special_line(&mut self) -> bool {
        let (text, line) = (self.scanner.line(), self.scanner.line_number);
        self.whole_line = text;
        self.out.after_gap |= words(text).next().is_none();
        if heads_game(text) && self.out.has_turns() {
            self.out.next_game();
        }
        let (label, value) = text.split_once([':']).unwrap_or_default();
        if let Some(tag) = position::line(text) {
            self.out.tag(tag, text.trim_matches(is_separator), line);
        } else if let Some(tag) = labels::tag(label, value) {
            self.out.label(tag, value.trim_matches(is_space), line);
        } else {
            return false;
        }
        true
    }

    fn tokens(&mut self) {
        // After a fault, the line is only searched for the end of its game.
        let mut is_skimming = false;
        while let Some(token) = self.scanner.next_token().transpose() {
            match token {
                Ok(token) if is_skimming => is_skimming = !self.skim(token),
                Ok(token) => {
                    if let Err(error) = self.token(token) {
                        self.out.fail(error);
                        is_skimming = true;
                    }
                }
                Err(error) => {
                    let is_unclosed = error.fault == RecordFault::UnclosedComment;
                    // A bracket after the result is still that game's, unless a gap parts them.
                    self.out.ended &= self.out.after_gap;
                    self.out.fail(error);
                    if is_unclosed {
                        self.out.end();
                        self.out.after_gap = true;
                    }
                }
            }
        }
    }

    fn token(&mut self, token: Token<'a>) -> Result<(), RecordError> {
        let (line, main) = (self.scanner.line_number, &mut self.out.game.main);
        let is_taken_whole = matches!(token, Token::Tag(..) | Token::Comment(_) | Token::Brackets(_));
        match token {
            Token::Tag(name, value) => self.out.tag(name, &value, line),
            Token::Number(text) => self.number(text, line)?,
            Token::Word(word) => self.word(word, line)?,
            Token::Dash(dash) => self.dash(dash, line)?,
            Token::Dots => main.dots(),
            // It stands for a turn that the writer did not know.
            Token::Mark(text) if main.number.is_some() && self.turns_line == line => {
                return Err(self.out.bad_turn(IllegalTurn::Unreadable, text, line));
            }
            Token::Mark(text) => main.mark(text),
            Token::Comment(text) => main.comment(text),
            Token::Brackets(inside) => main.brackets(inside, line),
        }
        if is_taken_whole {
            self.whole_line = self.scanner.line().trim_start_matches([']']);
        }
        Ok(())
    }

    /// Follows the numbers and the result of a game that has failed. True if the rest of the line is to be read.
    fn skim(&mut self, token: Token) -> bool {
        let line = self.scanner.line_number;
        match token {
            // Prose is weighed by its whole line, which must not be done over and over.
            Token::Number(text) if self.out.result(text, line) => return self.turns_line == line,
            Token::Number(text) if let Some(number) = Number::read(text, line) => {
                self.out.last_number = number.value;
            }
            Token::Word(word) => _ = self.out.verdict(self.scanner.line_from(word), line),
            _ => {}
        }
        false
    }

    /// A dash may be a bullet, part a number from its turn or adorn a title. In a turn's place it is a pass.
    fn dash(&mut self, dash: &str, line: usize) -> Result<(), RecordError> {
        let pass = RecordError {
            fault: RecordFault::Pass,
            ..self.out.bad_turn(IllegalTurn::Unreadable, dash, line)
        };
        let is_among_turns = self.out.has_turns() && !self.out.ended;
        let main = &mut self.out.game.main;
        let is_pass = match &mut main.number {
            Some(number) if dash != PASS && number.line == line => {
                number.has_dash = true;
                // A list that puts dashes after its numbers does so from the start.
                let first = main.entries.first().and_then(|entry| entry.number);
                is_among_turns && number.value > 1 && first.is_some_and(|first| !first.has_dash)
            }
            _ if dash != PASS => false,
            _ => self.turns_line == line && !self.out.ended || starts_with_turn(clipped(self.scanner.line())),
        };
        if is_pass {
            return Err(pass);
        }
        // Alone on a line, it also opens the signature of an email.
        if self.whole_line.trim_matches(is_space) == PASS && !self.out.ended {
            self.out.doubt.get_or_insert(pass);
        }
        Ok(())
    }

    fn number(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        if self.out.result(text, line) {
            self.whole_line = self.scanner.line();
            return Ok(());
        }
        let among_turns = self.out.has_turns() && !self.out.ended;
        let unreadable = || self.out.bad_turn(IllegalTurn::Unreadable, text, line);
        let Some(number) = Number::read(text, line) else {
            let is_date_or_time = text.contains([':', '/']) || text.split(['.', '-']).count() > 2;
            return if among_turns && !is_date_or_time { Err(unreadable()) } else { Ok(()) };
        };
        let is_bare = text.ends_with(|c: char| c.is_ascii_digit());
        let follows_number = self.out.game.main.number.is_some_and(|earlier| earlier.line == line);
        if is_bare && follows_number && self.turns_line == line {
            let is_numeric =
                |c: char| c.is_ascii_digit() || is_space(c) || is_shot_mark(c) || ".-/*".contains([c]);
            let has_only_numbers = !among_turns && self.scanner.line().chars().all(is_numeric);
            return Err(if has_only_numbers {
                RecordError::new(RecordFault::NumberedJunctions, line, text)
            } else {
                unreadable()
            });
        }
        let leads_turn = starts_with_turn(clipped(self.scanner.line()));
        // A bare number out of sequence is more likely a turn that lost its letter.
        let is_in_sequence = number.value == self.out.last_number.max(1) + 1;
        if is_bare
            && among_turns
            && self.turns_line == line
            && !is_in_sequence
            && number.value != self.out.last_number
        {
            return Err(unreadable());
        }
        if among_turns && (is_in_sequence || !self.out.after_gap) || text == "1." {
            self.turns_line = line;
        }
        if !is_bare || leads_turn || among_turns {
            self.out.number(number);
        }
        Ok(())
    }

    fn word(&mut self, word: &'a str, line: usize) -> Result<(), RecordError> {
        let (rest, is_turns_line) = (self.scanner.line(), self.turns_line == line && !self.out.ended);
        let illegal = match Readings::of(word.strip_prefix(is_shot_mark).unwrap_or(word)) {
            // "R1" may start a title.
            Ok(readings)
                if readings.coordinates.is_none()
                    && !is_turns_line
                    && Census::of(rest).prose > 1
                    && !rest.contains(['{', '(']) =>
            {
                IllegalTurn::NoSuchJunction
            }
            Ok(_) => {
                self.turns_line = line;
                self.out.turn(word, line);
                return Ok(());
            }
            Err(illegal) => illegal,
        };
        let words = self.scanner.line_from(word);
        if Verdict::is_short(words) && self.out.verdict(before_comment(words), line) {
            self.scanner.skip_to(&words[before_comment(words).len()..]);
            return Ok(());
        }
        let label = word.trim_end_matches([':', '.']);
        if let Some(side) = Side::from_name(label).filter(|_| starts_with_turn(rest)) {
            self.out.game.main.mover = Some(Mover::Side(side));
            return Ok(());
        }
        let is_numbered = rest.trim_start_matches(is_space).starts_with(|c: char| c.is_ascii_digit());
        let after_number = rest
            .trim_start_matches(|c: char| is_space(c) || c.is_ascii_digit())
            .trim_start_matches([':', '-']);
        if is_one_of(label, NUMBER_WORDS)
            && is_numbered
            && (starts_with_turn(after_number) || self.out.has_turns() && !self.out.after_gap)
        {
            return Ok(());
        }
        let error = self.out.bad_turn(illegal, word, line);
        if is_turns_line { Err(error) } else { self.prose(word, error) }
    }

    /// A line that starts with `word`, which is no turn: a title or a footer, unless it hides turns.
    fn prose(&mut self, word: &'a str, error: RecordError) -> Result<(), RecordError> {
        let (rest, line) = (self.scanner.line(), self.scanner.line_number);
        let (first, mut census) = (Census::of(word), Census::of(before_comment(rest)));
        (census.turns, census.prose) = (census.turns + first.turns, census.prose + first.prose);
        let is_among_turns = self.out.has_turns() && !self.out.ended;
        let is_headings = is_column_headings(self.whole_line);
        let mut turns = "";
        let is_mistyped = is_all_mistyped(word) && is_all_mistyped(rest);
        // What stands right under a result is that game's footer.
        let may_be_title = !self.out.ended || self.out.after_gap;
        if is_mistyped && !self.out.ended {
            return Err(error);
        } else if is_among_turns {
            if census.turns > 0 || census.prose < 2 && !self.out.after_gap && !is_headings {
                return Err(error);
            }
            self.out.doubt.get_or_insert(error);
        } else if let Some(found) = after_title(word, rest, &census) {
            if self.out.has_turns() {
                self.out.next_game();
            }
            (turns, self.turns_line) = (found, line);
        } else if !census.mostly_prose() {
            return Err(error);
        } else if may_be_title && (is_mistyped || ends_with_turn(before_comment(rest))) {
            self.out.doubt.get_or_insert(error);
        }
        let title =
            self.whole_line.get(..self.whole_line.len().saturating_sub(turns.len())).unwrap_or_default();
        let has_words = Census::of(title).prose > 0 || !title.is_ascii();
        self.out.prose(if has_words && !is_column_headings(title) { title } else { "" }, line);
        self.scanner.skip_to(turns);
        Ok(())
    }
}

/// Enough of a line to see its next turn, so that a line of numbers is not read over and over.
fn clipped(line: &str) -> &str {
    line.get(..line.floor_char_boundary(80)).unwrap_or_default()
}

/// The turns on a line such as `Moves: d2 d6` or `Club final 1. d2 d6`.
fn after_title<'a>(word: &str, rest: &'a str, census: &Census) -> Option<&'a str> {
    let after_label = if word.ends_with([':']) { Some(("", rest)) } else { rest.split_once([':']) };
    let labelled = after_label.filter(|(label, turns)| {
        let is_announced = is_one_of(word.trim_end_matches([':']), NUMBER_WORDS) && census.turns > 0;
        Census::of(label).turns == 0
            && (is_announced || census.turns > 1 && Census::of(before_comment(turns)).mostly_turns())
    });
    labelled.map(|(_, turns)| turns).or_else(|| from_first_move(rest))
}
