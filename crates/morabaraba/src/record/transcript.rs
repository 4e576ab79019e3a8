//! What the text of one game says, before any rule has checked it.

use alloc::string::String;
use alloc::vec::Vec;

use super::scanner::{Scanner, Token};
use super::tags::{GameTag, VERSION, Winner, read_result};
use super::words::{Census, ends_with_turn, from_first_move, starts_with_turn};
use super::{Record, RecordError, RecordFault, sanmill};
use crate::text::{is_space, same_name};
use crate::turn::is_shot_mark;
use crate::{EndReason, IllegalTurn, Rules, Setup, Turn};

/// A value with the line that it stands on.
#[derive(Clone, Copy)]
pub struct OnLine<T> {
    pub line: usize,
    pub value: T,
}

#[derive(Default)]
pub struct Transcript {
    /// Where the first tag or turn stands; `None` if the text had no more of either.
    pub first_line: Option<usize>,
    pub rules: Option<Rules>,
    /// Rules that the text points to without stating them.
    pub likely_rules: Option<Rules>,
    pub start: Option<OnLine<Setup>>,
    pub turns: Vec<OnLine<Turn>>,
    pub result: Option<OnLine<Winner>>,
    pub termination: Option<EndReason>,
    pub tags: Vec<(String, String)>,
}

/// Reads up to the start of the next game.
pub fn read(scanner: &mut Scanner<'_>) -> Result<Transcript, RecordError> {
    let mut reader = Reader::default();
    loop {
        let before = scanner.clone();
        let Some(token) = scanner.next_token()? else { break };
        if reader.starts_next_game(&token) {
            *scanner = before;
            break;
        }
        let line = scanner.line_number;
        match token {
            Token::Tag(name, value) => reader.tag(name, value, line)?,
            Token::Number(number) => reader.number(number, scanner)?,
            Token::Word(word) => reader.word(word, scanner)?,
            // It is refused, and so is a variation, if the turn has its shot already.
            Token::BracketedShot(shot) => _ = reader.turn_or_shot(shot, line),
        }
    }
    Ok(reader.transcript)
}

#[derive(Default)]
struct Reader {
    transcript: Transcript,
    /// The result that follows the turns has been read.
    ended: bool,
    /// The last line that had a turn or a move number; its other words must be turns too.
    turns_line: usize,
    move_number: u16,
    /// How many turns came before the last move number.
    numbered_at: usize,
    /// Prose that is harmless unless a turn follows it: a footer, or a title that may hide the first turns.
    doubt: Option<RecordError>,
}

impl Reader {
    fn starts_next_game(&self, token: &Token<'_>) -> bool {
        match token {
            Token::Tag(name, _) if self.transcript.turns.is_empty() => {
                self.transcript.rules.is_some() && self.ended && GameTag::from_name(name).is_some()
            }
            Token::Tag(name, _) => {
                self.ended
                    || !matches!(GameTag::from_name(name), Some(GameTag::Result | GameTag::Termination))
            }
            Token::Number(_) | Token::BracketedShot(_) => false,
            Token::Word(word) => {
                self.ended && !self.transcript.turns.is_empty() && word.parse::<Turn>().is_ok()
            }
        }
    }

    fn tag(&mut self, name: &str, value: String, line: usize) -> Result<(), RecordError> {
        let transcript = &mut self.transcript;
        transcript.first_line.get_or_insert(line);
        self.doubt = None;
        let Some(tag) = GameTag::from_name(name) else {
            transcript.tags.push((name.into(), value));
            return Ok(());
        };
        let value = value.trim_matches(is_space);
        let fault = |fault| RecordError::new(fault, line, value);
        match tag {
            GameTag::Version if value == VERSION => {}
            GameTag::Version => return Err(fault(RecordFault::NewerVersion)),
            GameTag::Rules => {
                transcript.rules = Some(value.parse().map_err(|_| fault(RecordFault::UnknownRules))?)
            }
            GameTag::Variant => {
                transcript.likely_rules =
                    Some(sanmill::rules(value).ok_or_else(|| fault(RecordFault::UnknownRules))?);
            }
            GameTag::Start | GameTag::Fen => {
                let setup = if tag == GameTag::Fen { sanmill::setup(value) } else { value.parse() };
                let value = setup.map_err(|impossible| fault(RecordFault::BadStart(impossible)))?;
                transcript.start = Some(OnLine { line, value });
                if tag == GameTag::Fen {
                    transcript.likely_rules.get_or_insert(sanmill::RULES);
                }
            }
            GameTag::Result => self.result(value, line)?,
            GameTag::Termination => {
                transcript.termination =
                    EndReason::ALL.iter().copied().find(|end| same_name(value, end.name()));
            }
        }
        Ok(())
    }

    fn number(&mut self, number: &str, scanner: &Scanner<'_>) -> Result<(), RecordError> {
        let line = scanner.line_number;
        let is_result = number == "*" || read_result(number).is_some();
        if is_result && self.transcript.first_line.is_some() {
            self.ended = true;
            return self.result(number, line);
        }
        let among_turns = !self.transcript.turns.is_empty() && !self.ended;
        if among_turns || number == "1." {
            self.turns_line = line;
        }
        let digits = number.trim_end_matches(['.', ')', ':']);
        if let Ok(value) = digits.parse::<u16>() {
            // A bare number out of sequence is more likely a turn that lost its letter.
            if among_turns && digits == number && value.wrapping_sub(self.move_number.max(1)) > 1 {
                return Err(self.bad_turn(IllegalTurn::Unreadable, number, line));
            }
            if digits != number && !self.ended && starts_with_turn(scanner.line) && self.skips_turns(value) {
                return Err(RecordError::new(RecordFault::MissingTurns, line, number));
            }
            if value == 1 && self.transcript.turns.is_empty() {
                self.doubt = None;
            }
            (self.move_number, self.numbered_at) = (value, self.transcript.turns.len());
        }
        Ok(())
    }

    /// A list may number every turn, every move or only some, so too few turns for any of these are missed.
    fn skips_turns(&self, number: u16) -> bool {
        match self.transcript.turns.len() {
            0 => number > 1 && self.transcript.start.is_none(),
            turns => {
                let moves = usize::from(number.saturating_sub(self.move_number.max(1)));
                moves > 1 && turns - self.numbered_at < 2 * moves - 1
            }
        }
    }

    fn bad_turn(&self, illegal: IllegalTurn, text: &str, line: usize) -> RecordError {
        let turn = Some(self.transcript.turns.len() + 1);
        RecordError { turn, ..RecordError::new(RecordFault::IllegalTurn(illegal), line, text) }
    }

    fn result(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        match (read_result(text), self.transcript.result) {
            (Some(value), None) => self.transcript.result = Some(OnLine { line, value }),
            (Some(value), Some(earlier)) if value != earlier.value => {
                return Err(RecordError::new(RecordFault::WrongResult, line, text));
            }
            _ => {}
        }
        Ok(())
    }

    fn word(&mut self, word: &str, scanner: &mut Scanner<'_>) -> Result<(), RecordError> {
        let line = scanner.line_number;
        let Err(illegal) = self.turn_or_shot(word, line) else {
            self.transcript.first_line.get_or_insert(line);
            (self.turns_line, self.ended) = (line, false);
            if self.transcript.turns.len() > Record::MAX_TURNS {
                return Err(RecordFault::TooLarge.into());
            }
            return self.doubt.take().map_or(Ok(()), Err);
        };
        let error = self.bad_turn(illegal, word, line);
        let (first, mut census) = (Census::of(word), Census::of(scanner.line));
        (census.turns, census.prose) = (census.turns + first.turns, census.prose + first.prose);
        if self.turns_line == line && !self.ended {
            return Err(error);
        } else if self.transcript.turns.is_empty() {
            return self.heading(word, &census, scanner, error);
        } else if !self.ended {
            if census.turns > 0 || census.prose < 2 {
                return Err(error);
            }
            self.doubt.get_or_insert(error);
        } else if !census.mostly_prose() {
            return Err(error);
        }
        scanner.line = "";
        Ok(())
    }

    /// A line before the turns: `Rules: tournament`, `Moves: d2 d6 …`, or a title with or without `1. d2 …`.
    fn heading(
        &mut self,
        word: &str,
        census: &Census,
        scanner: &mut Scanner<'_>,
        error: RecordError,
    ) -> Result<(), RecordError> {
        let (rest, line) = (scanner.line, scanner.line_number);
        let after_label = if word.ends_with([':']) { Some(("", rest)) } else { rest.split_once([':']) };
        scanner.line = "";
        match after_label {
            Some((_, rules)) if same_name(word, "rules:") => {
                self.tag(GameTag::Rules.name(), rules.into(), line)
            }
            Some((label, turns))
                if Census::of(label).turns == 0 && census.turns > 1 && Census::of(turns).mostly_turns() =>
            {
                (scanner.line, self.turns_line) = (turns, line);
                Ok(())
            }
            _ if let Some(turns) = from_first_move(rest) => {
                scanner.line = turns;
                Ok(())
            }
            _ if census.mostly_prose() => {
                if ends_with_turn(rest) {
                    self.doubt.get_or_insert(error);
                }
                Ok(())
            }
            _ => Err(error),
        }
    }

    fn turn_or_shot(&mut self, word: &str, line: usize) -> Result<(), IllegalTurn> {
        let turns = &mut self.transcript.turns;
        match word.strip_prefix(is_shot_mark) {
            None => turns.push(OnLine { line, value: word.parse()? }),
            Some(target) => match (turns.last_mut(), target.parse()?) {
                (Some(last), Turn::Place { to, shot: None }) if last.value.shot().is_none() => {
                    last.value = last.value.with_shot(Some(to));
                }
                _ => return Err(IllegalTurn::Unreadable),
            },
        }
        Ok(())
    }
}
