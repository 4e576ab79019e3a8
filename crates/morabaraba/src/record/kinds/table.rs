//! A table with columns, from a spreadsheet or in Markdown: a move or a turn in each row.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::cells::{self, Row};
use super::columns::{Column, classify, holds_turn, is_number_heading, named};
use super::{labels, list};
use crate::record::line::Mover;
use crate::record::number::Number;
use crate::record::scanner::PASS;
use crate::record::transcriber::Transcriber;
use crate::record::words::{Census, before_comment, ends_with_turn, heads_game};
use crate::record::{RecordError, RecordFault};
use crate::text::same_name;
use crate::turn::is_shot_mark;
use crate::{IllegalTurn, Rules, Side};

pub struct Table {
    rows: Vec<Row>,
    /// The index of the row of headings.
    headings: Option<usize>,
    columns: Vec<Column>,
    /// A heading is one that we know, so this is no list that happens to have commas.
    is_certain: bool,
}

impl Table {
    pub fn recognise(text: &str) -> Option<Table> {
        let mut delimiters = b"\t;|,".iter().filter(|delimiter| text.as_bytes().contains(delimiter));
        delimiters.find_map(|&delimiter| Table::of(cells::rows(text, delimiter)?))
    }

    fn of(rows: Vec<Row>) -> Option<Table> {
        let has_turn = |row: &&Row| row.filled().any(holds_turn);
        let first = rows.iter().position(|row| has_turn(&row))?;
        let body: Vec<&Row> = rows.iter().filter(has_turn).collect();
        let headings = rows[..first].iter().rposition(is_headings);
        let heading = |index| headings.map_or("", |row| rows[row].cell(index));
        let width =
            body.iter().map(|row| row.cells.len()).chain(headings.map(|row| rows[row].cells.len())).max()?;
        let mut columns: Vec<Column> =
            (0..width).map(|index| classify(index, heading(index), &body)).collect::<Option<_>>()?;

        let numbers = || (0..width).filter(|&index| columns[index] == Column::Number);
        let number = numbers().find(|&index| is_number_heading(heading(index))).or(numbers().next());
        let turns: Vec<usize> =
            (0..width).filter(|&index| matches!(columns[index], Column::Turn(_))).collect();
        for (index, column) in columns.iter_mut().enumerate() {
            if *column == Column::Number && Some(index) != number {
                *column = Column::Other;
            }
        }
        match turns[..] {
            [_] => {}
            [left, right] => {
                let is_reversed = columns[left] == Column::Turn(Some(Side::Light))
                    || columns[right] == Column::Turn(Some(Side::Dark));
                let side = if is_reversed { Side::Light } else { Side::Dark };
                (columns[left], columns[right]) = (Column::Turn(Some(side)), Column::Turn(Some(!side)));
            }
            _ => return None,
        }
        let mut leading = (0..*turns.last()?).filter(|&index| columns[index] == Column::Other);
        // Such as `1. b2, d6` or `Naledi: b2, d6`, which are lists.
        if leading.any(|index| body.iter().any(|row| Census::of(row.cell(index)).turns > 0)) {
            return None;
        }
        let is_certain =
            (0..width).any(|index| named(heading(index)).is_some() || is_number_heading(heading(index)));
        let has_list_syntax = |row: &Row| {
            let is_loose =
                |&index: &usize| !holds_turn(row.cell(index)) && Census::of(row.cell(index)).turns > 0;
            turns.iter().any(is_loose)
                || row.filled().any(|cell| cell.contains(['{', '(']) || before_comment(cell) != cell)
        };
        let has_turns_above = rows[..first].iter().any(|row| row.filled().any(ends_with_turn));
        if !is_certain && (has_turns_above || rows[first..].iter().any(has_list_syntax)) {
            return None;
        }
        let is_even = body.len() > 1 && body.iter().all(|row| row.width == body[0].width);
        let is_cut = body.iter().any(|row| row.width > 1);
        // Turns outside the columns make it a list that happens to have commas.
        let has_strays = rows.iter().any(|row| {
            !has_turn(&row)
                && row.filled().any(|cell| Census::of(cell).mostly_turns() && named(cell).is_none())
        });
        (is_cut && (headings.is_some() || (number.is_some() || is_even) && !has_strays)).then_some(Table {
            rows,
            headings,
            columns,
            is_certain,
        })
    }

    pub fn read(&self, out: &mut Transcriber) {
        let mut game = "";
        for (index, row) in self.rows.iter().enumerate() {
            if row.is_unclosed {
                return out.fail(RecordError::new(RecordFault::UnclosedComment, row.line, "\""));
            }
            let is_headings = self.headings.is_some_and(|headings| self.rows[headings].cells == row.cells);
            let is_numbered = Number::read(self.cell(row, Column::Number), 0).is_some()
                && self.headings < Some(index)
                && (self.is_certain || row.filled().count() > 1);
            if !is_numbered && out.has_turns() && self.passes(row) {
                out.doubt.get_or_insert(out.bad_turn(IllegalTurn::Unreadable, PASS, row.line));
            }
            if is_headings || row.cell(0).starts_with("sep=") || row.filled().next().is_none() {
                out.after_gap = true;
            } else if is_numbered || row.filled().any(holds_turn) {
                let name = self.cell(row, Column::Game);
                if !name.is_empty() && core::mem::replace(&mut game, name) != name && out.has_turns() {
                    out.next_game();
                }
                self.read_turns(row, out);
            } else {
                self.read_other(row, out);
            }
        }
    }

    fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        self.columns.iter().position(|&other| other == column).map_or("", |index| row.cell(index))
    }

    /// Whether a row has a pass and no turn. Beside a turn, a pass shows as a turn that is missing.
    fn passes(&self, row: &Row) -> bool {
        let mut turns =
            self.columns.iter().zip(&row.cells).filter(|(column, _)| matches!(column, Column::Turn(_)));
        !row.filled().any(holds_turn) && turns.any(|(_, cell)| cell.trim_ascii() == PASS)
    }

    fn read_turns(&self, row: &Row, out: &mut Transcriber) {
        let mut number = Number::read(self.cell(row, Column::Number), row.line);
        for side in [None, Some(Side::Dark), Some(Side::Light)] {
            let Some(index) = self.columns.iter().position(|&column| column == Column::Turn(side)) else {
                continue;
            };
            let turn = self.turn(row, index);
            if !turn.is_empty() {
                let named = Some(self.cell(row, Column::Mover)).filter(|name| !name.is_empty());
                out.game.main.mover = side.map(Mover::Side).or(named.map(Mover::named));
                if let Some(number) = number.take() {
                    out.number(Number { is_light: number.is_light || side == Some(Side::Light), ..number });
                }
                list::read_turns(&turn, row.line, out);
            }
            // A remark between the two turns is about the first.
            if side == Some(Side::Dark) {
                self.read_remarks(row, &|column| self.is_between_turns(column), out);
            }
        }
        self.read_remarks(row, &|column| !self.is_between_turns(column), out);
    }

    /// The turn in a column, with its parts from the columns beside it.
    fn turn(&self, row: &Row, index: usize) -> String {
        let is_single = self.columns.contains(&Column::Turn(None));
        let part = |column, beside: usize| match self.columns.get(beside) {
            Some(&found) if found == column => row.cell(beside),
            _ if is_single => self.cell(row, column),
            _ => "",
        };
        let (from, shot) = (part(Column::From, index.wrapping_sub(1)), part(Column::Shot, index + 1));
        let shot = shot.trim_start_matches(is_shot_mark);
        let (dash, mark) = (if from.is_empty() { "" } else { "-" }, if shot.is_empty() { "" } else { "x" });
        format!("{from}{dash}{}{mark}{shot}", row.cell(index))
    }

    fn is_between_turns(&self, index: usize) -> bool {
        let (before, after) = self.columns.split_at(index);
        before.contains(&Column::Turn(Some(Side::Dark))) && after.contains(&Column::Turn(Some(Side::Light)))
    }

    fn read_remarks(&self, row: &Row, is_wanted: &dyn Fn(usize) -> bool, out: &mut Transcriber) {
        for index in (0..row.cells.len()).filter(|&index| !row.cell(index).is_empty()) {
            let column = self.columns.get(index).unwrap_or(&Column::Other);
            if !matches!(column, Column::Note | Column::Other) || !is_wanted(index.min(self.columns.len())) {
                continue;
            }
            let heading = self.headings.map_or("", |headings| self.rows[headings].cell(index));
            if *column == Column::Other && (1..=40).contains(&heading.len()) {
                out.game.main.remark(' ', &format!("{heading}:"));
            }
            out.game.main.remark(' ', row.cell(index));
        }
    }

    /// A row with no turn: a title, a label and its value, tags, a result or a footer.
    fn read_other(&self, row: &Row, out: &mut Transcriber) {
        let join = |skipped, joint| {
            row.filled().skip(skipped).fold(String::new(), |text, cell| {
                if text.is_empty() { cell.into() } else { text + joint + cell }
            })
        };
        let (label, value) = (row.filled().next().unwrap_or_default(), join(1, ","));
        if let Some(tag) = labels::tag(label.trim_end_matches([':']), &value) {
            return out.label(tag, &value, row.line);
        }
        // Moving the columns about moves the label too.
        let is_rules = |cell: &&str| same_name(cell.trim_end_matches([':']), "Rules");
        if row.filled().any(|cell| is_rules(&cell))
            && let Some(rules) = row.filled().find(|cell| cell.parse::<Rules>().is_ok())
        {
            return out.label("Rules", rules, row.line);
        }
        let text = join(0, ", ");
        let is_labelled =
            text.split_once([':']).is_some_and(|(label, value)| labels::tag(label, value).is_some());
        if is_labelled || !self.is_certain || !out.has_turns() || text.starts_with('[') || heads_game(&text) {
            return list::read(&text, row.line, out);
        }
        if out.result(&text, row.line) || out.verdict(&text, row.line) {
            return;
        }
        let error = out.bad_turn(IllegalTurn::Unreadable, &text, row.line);
        let is_turn_column = |index| matches!(self.columns.get(index), Some(Column::Turn(_)));
        let is_in_turn_columns =
            (0..row.cells.len()).all(|index| row.cell(index).is_empty() || is_turn_column(index));
        let census = Census::of(&text);
        if !census.mostly_prose()
            || is_in_turn_columns && census.prose <= row.filled().count() && !out.after_gap
        {
            return out.fail(error);
        }
        // Without numbers, nothing would show that this row stood for a move.
        if !self.columns.contains(&Column::Number) {
            out.doubt.get_or_insert(error);
        }
        out.prose(&text, row.line);
    }
}

/// Whether a row above the turns names their columns, and is no label with its value.
fn is_headings(row: &Row) -> bool {
    let mut cells = row.filled();
    let (Some(first), Some(second)) = (cells.next(), cells.next()) else { return false };
    let is_label = labels::tag(first.trim_end_matches([':']), second)
        .is_some_and(|tag| tag == "Rules" || cells.next().is_none());
    let has_turns = row.filled().any(|cell| Census::of(cell).mostly_turns() && named(cell).is_none());
    !first.starts_with('[')
        && !has_turns
        && Number::read(first, 0).is_none()
        && (!is_label || named(second).is_some() || is_number_heading(second))
}
