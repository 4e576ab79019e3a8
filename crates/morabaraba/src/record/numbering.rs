//! Checks the move numbers and sides that a text gives against its turns.

use alloc::format;
use alloc::string::String;

use super::line::{Entry, Mover};
use super::number::Number;
use super::{RecordError, RecordFault};
use crate::{BySide, Side};

/// How a text numbers its turns.
#[derive(Clone, Copy)]
pub struct Numbering {
    first: usize,
    /// 2 if a number stands for a move, and 1 if for a turn.
    span: usize,
    /// 1 if the first turn is the second of its move.
    offset: usize,
}

impl Numbering {
    fn value_at(self, index: usize) -> usize {
        self.first + (index + self.offset) / self.span
    }

    fn is_second(self, index: usize) -> bool {
        (index + self.offset) % self.span == 1
    }

    /// Whether `number` may stand before the turn with this index.
    pub fn fits(self, number: Number, index: usize) -> bool {
        number.value == self.value_at(index) && (!number.is_light || self.is_second(index))
    }

    /// The first number that does not fit, and the index of its turn.
    fn first_misfit(self, entries: &[Entry]) -> Option<(usize, Number)> {
        let mut numbers =
            entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.number?)));
        numbers.find(|&(index, number)| {
            // A move's second turn may repeat its number, but may not be the first to bring it.
            let is_late =
                self.is_second(index) && !number.is_light && index > 0 && entries[index - 1].number.is_none();
            is_late || !self.fits(number, index)
        })
    }
}

/// A game from the empty board starts at move 1. Another, `first_side` to move, may start anywhere.
pub fn check(entries: &[Entry], first_side: Option<Side>) -> Result<Numbering, RecordError> {
    let offset = usize::from(first_side == Some(Side::Light));
    let first_number =
        entries.iter().enumerate().find_map(|(index, entry)| Some((index, entry.number?.value)));
    let numbering = |span: usize, offset| {
        let first = first_number.map_or(1, |(index, value)| value.saturating_sub((index + offset) / span));
        // A list made by a program may count from 0.
        let is_free = first_side.is_some() || first_number == Some((0, 0));
        Numbering { first: if is_free { first } else { 1 }, span, offset }
    };
    let numbers_each_turn = entries.iter().all(|entry| entry.number.is_some_and(|number| !number.is_light));
    let others = [numbers_each_turn.then(|| numbering(1, 0)), (offset == 1).then(|| numbering(2, 0))];
    let mut best = numbering(2, offset);
    let reach = |numbering: Numbering| numbering.first_misfit(entries).map_or(usize::MAX, |(index, _)| index);
    for other in others.into_iter().flatten() {
        if reach(other) > reach(best) {
            best = other;
        }
    }
    let misfit = best.first_misfit(entries);
    let by_move =
        if best.span == 2 { Numbering { offset, ..best } } else { Numbering { first: 1, span: 2, offset } };
    let missing = |index: usize, line, text: &str, is_whole: bool| RecordError {
        missing_move: Some(by_move.value_at(index)),
        missing_side: (!is_whole).then_some(Side::ALL[(index + offset) % 2]),
        ..RecordError::new(RecordFault::MissingTurns, line, text)
    };
    let numbered = &entries[..misfit.map_or(entries.len(), |(index, _)| index)];
    if let Some(index) = first_out_of_turn(numbered, offset) {
        return Err(missing(index, entries[index].line, &entries[index].text, false));
    }
    let Some((index, number)) = misfit else { return Ok(best) };
    let (text, expected) = (format!("{}.", number.value), best.value_at(index));
    if number.value > expected {
        Err(missing(index, number.line, &text, best.span == 2 && !best.is_second(index)))
    } else if number.value == expected && number.is_light {
        Err(missing(index, number.line, &text, false))
    } else {
        Err(RecordError::new(RecordFault::WrongNumber, number.line, &text))
    }
}

/// The players' names, if the text gives turns to two. One alone is merely writing the game down.
pub fn players(entries: &[Entry], first_side: Side) -> Option<BySide<&String>> {
    let mut names = entries.iter().filter_map(|entry| match &entry.mover {
        Some(Mover::Player(name)) => Some(name),
        _ => None,
    });
    let first = names.next()?;
    let second = names.find(|&name| name != first)?;
    Some(BySide::from_fn(|side| if side == first_side { first } else { second }))
}

fn first_out_of_turn(entries: &[Entry], offset: usize) -> Option<usize> {
    let players = players(entries, Side::ALL[offset]);
    entries.iter().zip(offset..).position(|(entry, ply)| match &entry.mover {
        Some(Mover::Side(side)) => *side != Side::ALL[ply % 2],
        Some(Mover::Player(name)) => players.is_some_and(|players| players[Side::ALL[ply % 2]] != name),
        None => false,
    })
}
