//! Recognises what kind of text it has been given, and hands it to that kind's reader.

mod cells;
mod chat;
mod columns;
mod labels;
mod list;
mod position;
mod table;

use alloc::string::String;
use alloc::vec::Vec;

use super::RecordError;
use super::transcriber::Transcriber;
use super::transcript::Transcript;
use crate::text::is_space;

enum Kind {
    /// A position alone, on any number of lines, with the tag that would hold it.
    Position(&'static str),
    /// A record that a spreadsheet has put in quotes, here taken out of them again.
    QuotedRecord(String),
    Chat,
    Table(table::Table),
    /// A record, or a list of turns: a record whose tags are all left out.
    List,
}

fn recognise(text: &str) -> Kind {
    let start = text.trim_matches(is_space);
    if let Some(unquoted) = cells::unquote_record(text) {
        Kind::QuotedRecord(unquoted)
    } else if start.starts_with("[Morabaraba \"")
        || start.starts_with('[') && start.contains(['{']) && !chat::is_chat(text)
    {
        // Its comments may look like anything.
        Kind::List
    } else if let Some(tag) = position::whole(start) {
        Kind::Position(tag)
    } else if chat::is_chat(text) {
        Kind::Chat
    } else {
        table::Table::recognise(text).map_or(Kind::List, Kind::Table)
    }
}

pub fn transcribe(text: &str, expects_several: bool) -> Result<Vec<Transcript>, RecordError> {
    let (text, mut out) = (&with_plain_line_ends(text), Transcriber::new(expects_several));
    match recognise(text) {
        Kind::Position(tag) => out.tag(tag, text, 1),
        Kind::QuotedRecord(text) => list::read(&text, 1, &mut out),
        Kind::Chat => chat::read(text, &mut out),
        Kind::Table(table) => table.read(&mut out),
        Kind::List => list::read(text, 1, &mut out),
    }
    out.finish()
}

/// Takes any text for a record or a list.
pub fn transcribe_list(text: &str) -> Result<Vec<Transcript>, RecordError> {
    let mut out = Transcriber::default();
    list::read(&with_plain_line_ends(text), 1, &mut out);
    out.finish()
}

/// Spreadsheets see no quote after a byte-order mark, so that goes too.
fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut after_return = false;
    for character in text.trim_start_matches(['\u{feff}']).chars() {
        if !(after_return && character == '\n') {
            plain.push(if character == '\r' { '\n' } else { character });
        }
        after_return = character == '\r';
    }
    plain
}
