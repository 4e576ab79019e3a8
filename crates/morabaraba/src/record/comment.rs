//! The text between braces: a comment, and PGN's commands in it, of which we understand the clock time.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::Notes;
use crate::text::is_space;
use crate::tree::append;

const COMMAND: &str = "[%";
const CLOCK: &str = "[%clk";
/// What a comment cannot hold as it is, and what stands for its first character. HTML leaves these
/// alone, so a record can be pasted into a page.
const ESCAPES: [(&str, &str); 3] = [("}", ESCAPED_BRACE), (r"\u00", r"\u005c"), (COMMAND, r"\u005b")];
pub const ESCAPED_BRACE: &str = r"\u007d";

pub fn read(mut rest: &str, notes: &mut Notes) {
    let mut text = String::new();
    while let Some(first) = rest.chars().next() {
        if let Some((command, after)) = split_command(rest) {
            append(&mut notes.comment, ' ', &text);
            text.clear();
            read_command(command, notes);
            rest = after;
        } else if let Some((plain, after)) =
            ESCAPES.iter().find_map(|(plain, escape)| Some((plain, rest.strip_prefix(escape)?)))
        {
            text.extend(plain.chars().next());
            rest = after;
        } else {
            text.push(first);
            rest = rest.get(first.len_utf8()..).unwrap_or_default();
        }
    }
    append(&mut notes.comment, ' ', &text);
}

/// The command that `text` starts with, such as `[%eval 0.2]`, and the text after it.
pub fn split_command(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(COMMAND)?;
    let end = inside.find(['[', ']', '{', '}'])?;
    let is_command = inside.starts_with(|c: char| c.is_ascii_alphabetic()) && inside[end..].starts_with(']');
    is_command.then(|| text.split_at(COMMAND.len() + end + 1))
}

fn read_command(command: &str, notes: &mut Notes) {
    // Programs wrap their lines anywhere.
    let mut plain = String::new();
    command.split(|c| is_space(c) || c < ' ').for_each(|word| append(&mut plain, ' ', word));
    match plain.strip_prefix(CLOCK).and_then(read_clock) {
        Some(ms) => notes.clock_ms = Some(ms),
        None => append(&mut notes.commands, ' ', &plain),
    }
}

/// Reads ` 0:04:58.3]`.
fn read_clock(text: &str) -> Option<u32> {
    let time = text.strip_suffix(']')?.trim_ascii();
    let (whole, fraction) = time.split_once(['.']).unwrap_or((time, ""));
    let seconds = whole
        .split([':'])
        .try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?;
    let ms = fraction
        .chars()
        .chain(['0'; 3])
        .take(3)
        .try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    seconds.checked_mul(1000)?.checked_add(ms)
}

/// Writes `before`, and then the comment with its commands. It writes nothing if there is none of either.
pub fn write_notes(out: &mut dyn Write, before: char, notes: &Notes) -> fmt::Result {
    let mut commands = notes.commands.clone();
    if let Some(ms) = notes.clock_ms {
        if !commands.is_empty() {
            commands.push(' ');
        }
        write_clock(&mut commands, ms)?;
    }
    if notes.comment.is_empty() && commands.is_empty() {
        return Ok(());
    }
    out.write_char(before)?;
    write(out, &notes.comment, &commands)
}

pub fn write(out: &mut dyn Write, text: &str, commands: &str) -> fmt::Result {
    out.write_char('{')?;
    for (at, character) in text.char_indices() {
        match ESCAPES.iter().find(|(plain, _)| text[at..].starts_with(plain)) {
            Some((_, escape)) => out.write_str(escape)?,
            None => out.write_char(character)?,
        }
    }
    let gap = if text.is_empty() || commands.is_empty() { "" } else { " " };
    write!(out, "{gap}{commands}}}")
}

fn write_clock(out: &mut dyn Write, ms: u32) -> fmt::Result {
    let seconds = ms / 1000;
    write!(out, "{CLOCK} {}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)?;
    match ms % 1000 {
        0 => {}
        fraction if fraction % 100 == 0 => write!(out, ".{}", fraction / 100)?,
        fraction => write!(out, ".{fraction:03}")?,
    }
    out.write_char(']')
}
