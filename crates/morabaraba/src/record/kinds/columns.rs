//! What each column of a table holds, going by its heading and else by its cells.

use super::cells::Row;
use crate::record::number::Number;
use crate::record::signs::without_sign;
use crate::record::words::{Census, GAME_WORDS, NOTE_WORDS, NUMBER_WORDS, before_comment, resembles_turn};
use crate::text::{is_dash, is_one_of, is_space};
use crate::{Side, split_turns};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// Which game of several the row belongs to.
    Game,
    Number,
    /// The side or the player who made the row's turn.
    Mover,
    Turn(Option<Side>),
    /// Where the turn in a later column starts.
    From,
    /// The shot of the turn in an earlier column.
    Shot,
    Note,
    /// Anything else. It is kept as a comment, after its heading.
    Other,
}

impl Row {
    /// The text of a cell; empty for one that is only struck through.
    pub fn cell(&self, column: usize) -> &str {
        let text = self.cells.get(column).map_or("", |cell| cell.trim_matches(is_space));
        // A spreadsheet's mark for text.
        let text = text.strip_prefix('\'').unwrap_or(text);
        if text.chars().all(|c| is_dash(c) || matches!(c, '.' | '…' | ':')) { "" } else { text }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column)).filter(|cell| !cell.is_empty())
    }
}

/// Whether a cell is one turn, with or without a comment or a side line.
pub fn holds_turn(cell: &str) -> bool {
    let turn = before_comment(cell).split(['(']).next().unwrap_or_default().trim_matches(is_space);
    let turn = without_sign(turn);
    resembles_turn(turn) && split_turns(turn).count() == 1
}

/// The column that a heading names beyond doubt.
pub fn named(heading: &str) -> Option<Column> {
    [
        ("dark darkmove darkturn p1 player1 first donker escuras", Column::Turn(Some(Side::Dark))),
        ("light lightmove lightturn p2 player2 second lig claras", Column::Turn(Some(Side::Light))),
        // Which of these moves first differs from game to game.
        ("white black", Column::Turn(None)),
        ("side player colour color by who", Column::Mover),
        ("from", Column::From),
        ("shot shoots capture captures captured takes removed", Column::Shot),
        (NOTE_WORDS, Column::Note),
        (GAME_WORDS, Column::Game),
    ]
    .into_iter()
    .find_map(|(headings, column)| is_one_of(heading, headings).then_some(column))
}

/// `None` if the cells have turns in them that no column would account for.
pub fn classify(index: usize, heading: &str, rows: &[&Row]) -> Option<Column> {
    let cells = || rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
    let is_mostly = |test: &dyn Fn(&str) -> bool| {
        let count = cells().filter(|cell| test(cell)).count();
        count > 0 && 2 * count >= cells().count()
    };
    let by_name = named(heading);
    Some(match by_name {
        Some(Column::Turn(_))
            if !cells().any(holds_turn)
                && rows.len() > 1
                && cells().count() > 1
                && cells().all(|cell| Some(cell) == cells().next()) =>
        {
            Column::Other
        }
        Some(column) => column,
        None if is_mostly(&holds_turn) => Column::Turn(None),
        None if cells().any(|cell| Census::of(before_comment(cell)).mostly_turns()) => {
            return None;
        }
        None if is_mostly(&|cell| Side::from_name(cell).is_some()) => Column::Mover,
        None if is_mostly(&|cell| Number::read(cell, 0).is_some())
            && (index < 2 || is_number_heading(heading)) =>
        {
            Column::Number
        }
        None => Column::Other,
    })
}

pub fn is_number_heading(heading: &str) -> bool {
    is_one_of(heading.trim_end_matches(['.']), NUMBER_WORDS)
}
