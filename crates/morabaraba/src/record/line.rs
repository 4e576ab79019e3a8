//! A run of turns as it was written: the main line, or one side line.

use alloc::string::String;
use alloc::vec::Vec;

use super::notation::Readings;
use super::number::Number;
use super::{comment, signs};
use crate::text::{excerpt, is_space};
use crate::tree::append;
use crate::turn::is_shot_mark;
use crate::{IllegalTurn, Mark, Notes, Side};

/// Who the text says played a turn.
#[derive(Clone, PartialEq, Eq)]
pub enum Mover {
    Side(Side),
    Player(String),
}

impl Mover {
    pub fn named(name: &str) -> Mover {
        Side::from_name(name).map_or_else(
            || Mover::Player(name.chars().take(100).map(|c| if is_space(c) { ' ' } else { c }).collect()),
            Mover::Side,
        )
    }
}

/// What follows a turn, or comes before the first.
#[derive(Default)]
pub struct Remarks {
    pub notes: Notes,
    /// What stood in round brackets. Only the rules can tell whether it is a side line.
    pub brackets: Vec<String>,
}

pub struct Entry {
    pub line: usize,
    pub text: String,
    pub readings: Readings,
    pub number: Option<Number>,
    pub mover: Option<Mover>,
    pub remarks: Remarks,
}

#[derive(Default)]
pub struct Line {
    pub opening: Remarks,
    pub entries: Vec<Entry>,
    /// The number that waits for its turn.
    pub number: Option<Number>,
    /// Who plays the turns that are being read.
    pub mover: Option<Mover>,
}

impl Line {
    /// Takes a turn, or the shot of the turn before.
    pub fn word(&mut self, word: &str, line: usize) -> Result<(), IllegalTurn> {
        match (word.strip_prefix(is_shot_mark), self.entries.last_mut()) {
            (None, _) => self.push(Readings::of(word)?, word, line),
            (Some(target), Some(last)) if !last.readings.shoots() => {
                last.readings = last.readings.with_shot(target)?;
            }
            _ => return Err(IllegalTurn::Unreadable),
        }
        self.mark(word.trim_start_matches(|c| c != '!' && c != '?'));
        Ok(())
    }

    pub fn push(&mut self, readings: Readings, text: &str, line: usize) {
        let (number, mover) = (self.number.take(), self.mover.clone());
        self.entries.push(Entry {
            line,
            text: excerpt(text),
            readings,
            number,
            mover,
            remarks: Remarks::default(),
        });
    }

    pub fn mark(&mut self, text: &str) {
        let symbol: String = text.chars().filter(|&c| c == '!' || c == '?').take(2).collect();
        match Mark::from_name(text).or_else(|| signs::mark(text)).or_else(|| Mark::from_name(&symbol)) {
            Some(mark) => self.last().notes.add_mark(mark),
            None => self.remark(' ', text),
        }
    }

    pub fn comment(&mut self, text: &str) {
        comment::read(text, &mut self.last().notes);
    }

    /// Adds plain text to the comment.
    pub fn remark(&mut self, joint: char, text: &str) {
        append(&mut self.last().notes.comment, joint, text);
    }

    pub fn brackets(&mut self, inside: &str, line: usize) {
        let shot = inside.trim_matches(is_space);
        if !(shot.starts_with(is_shot_mark) && self.word(shot, line).is_ok()) {
            self.last().brackets.push(inside.into());
        }
    }

    /// `1. ... d6` is `1... d6`.
    pub fn dots(&mut self) {
        if let Some(number) = &mut self.number {
            number.is_light = true;
        }
    }

    fn last(&mut self) -> &mut Remarks {
        self.entries.last_mut().map_or(&mut self.opening, |entry| &mut entry.remarks)
    }
}
