//! What a text says about one game, before any rule has checked it.

use alloc::string::String;
use alloc::vec::Vec;

use super::line::{Line, Mover};
use super::tags::{GameTag, VERSION, Winner, read_result, read_verdict, suggested_end};
use super::{RecordError, RecordFault, notation, sanmill};
use crate::text::{is_one_of, is_space, same_name};
use crate::{EndReason, Rules, Setup, Side};

/// The players' names are among a game's first tags.
const NAME_TAGS: usize = 64;

/// A value with the line that it stands on.
#[derive(Clone, Copy)]
pub struct OnLine<T> {
    pub line: usize,
    pub value: T,
}

#[derive(Default)]
pub struct Transcript {
    /// Where the first tag or turn stands.
    pub first_line: Option<usize>,
    pub rules: Option<Rules>,
    /// Rules that the text points to without stating them.
    pub likely_rules: Option<Rules>,
    pub says_ring: bool,
    pub start: Option<OnLine<Setup>>,
    pub main: Line,
    pub result: Option<OnLine<Winner>>,
    pub termination: Option<EndReason>,
    /// The end that the text gives in words other than ours, such as "time forfeit".
    pub likely_end: Option<EndReason>,
    pub tags: Vec<(String, String)>,
    /// The first thing that could not be read.
    pub error: Option<RecordError>,
}

impl Transcript {
    pub fn has_game(&self) -> bool {
        !self.main.entries.is_empty() || self.rules.is_some() || self.start.is_some() || self.error.is_some()
    }

    pub fn fail(&mut self, error: RecordError) {
        self.first_line = self.first_line.or(error.line);
        self.error.get_or_insert(error);
    }

    /// The side that a player's name stands for. "I" and nobody stand for the writer, or else the side to move.
    pub fn side_of(&self, name: &str) -> Option<Side> {
        if !name.is_empty() && !same_name(name, "I") {
            let mut naming = self.tags.iter().take(NAME_TAGS).filter(|(_, value)| same_name(name, value));
            return naming.find_map(|(tag, _)| Side::from_name(tag));
        }
        let first = self.start.map_or(Side::Dark, |start| start.value.to_move);
        let to_move = if self.main.entries.len().is_multiple_of(2) { first } else { !first };
        match (&self.main.mover, &self.main.entries[..]) {
            (None, _) => name.is_empty().then_some(to_move),
            (Some(Mover::Side(side)), _) => Some(*side),
            (writer, [.., before, last]) => match (*writer == before.mover, *writer == last.mover) {
                (true, false) => Some(to_move),
                (false, true) => Some(!to_move),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn tag(&mut self, name: &str, value: &str, line: usize) {
        self.read_tag(name, value, line).unwrap_or_else(|error| self.fail(error));
    }

    fn read_tag(&mut self, name: &str, value: &str, line: usize) -> Result<(), RecordError> {
        self.first_line.get_or_insert(line);
        let Some(tag) = GameTag::from_name(name) else {
            if notation::says_ring(name, value) {
                self.says_ring = true;
            } else {
                self.tags.push((name.into(), value.into()));
            }
            return Ok(());
        };
        let value = value.trim_matches(is_space);
        let fault = |fault| RecordError::new(fault, line, value);
        match tag {
            GameTag::Version if value == VERSION => {}
            GameTag::Version if value.parse::<u32>().is_ok() => return Err(fault(RecordFault::NewerVersion)),
            GameTag::Version => return Err(fault(RecordFault::UnknownRules)),
            GameTag::Rules => self.rules = Some(value.parse().map_err(|_| fault(RecordFault::UnknownRules))?),
            GameTag::Variant => {
                self.likely_rules =
                    Some(sanmill::rules(value).ok_or_else(|| fault(RecordFault::UnknownRules))?);
            }
            GameTag::Start => {
                let value = value.parse().map_err(|impossible| fault(RecordFault::BadStart(impossible)))?;
                self.start = Some(OnLine { line, value });
            }
            GameTag::Fen => {
                self.start = Some(OnLine { line, value: sanmill::setup(value).map_err(fault)? });
                self.likely_rules.get_or_insert(sanmill::RULES);
            }
            GameTag::Result => match read_result(value).or_else(|| read_verdict(value)) {
                Some(winner) => {
                    self.likely_end = self.likely_end.or(suggested_end(value));
                    self.set_result(winner, value, line);
                }
                None if is_one_of(value, "* ?") => {}
                None => self.keep_ending(value),
            },
            GameTag::Termination => {
                self.termination = EndReason::ALL.iter().copied().find(|end| same_name(value, end.name()));
                self.likely_end = self.likely_end.or(suggested_end(value));
                if self.termination.or(self.likely_end).is_none()
                    && !is_one_of(value, "normal unterminated ?")
                {
                    self.keep_ending(value);
                }
            }
        }
        Ok(())
    }

    /// Words about the end that we do not know stay, in a tag of their own.
    fn keep_ending(&mut self, words: &str) {
        if !words.is_empty() {
            self.tags.push(("Ending".into(), words.into()));
        }
    }

    pub fn set_result(&mut self, winner: Winner, text: &str, line: usize) {
        if self.result.get_or_insert(OnLine { line, value: winner }).value != winner {
            self.fail(RecordError::new(RecordFault::WrongResult, line, text));
        }
    }
}
