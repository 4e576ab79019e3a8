use alloc::string::ToString;
use core::fmt::{self, Write};

use super::Record;
use super::tags::{GameTag, VERSION, is_name, write_result};
use crate::Side;

/// Tags whose names could not be read back, or that the game itself gives, are left out.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        write_tag(f, GameTag::Version.name(), VERSION)?;
        write_tag(f, GameTag::Rules.name(), &game.rules().to_string())?;
        for (name, value) in &self.tags {
            if is_name(name) && GameTag::from_name(name).is_none() {
                write_tag(f, name, value)?;
            }
        }
        if let Some(start) = game.custom_start() {
            write_tag(f, GameTag::Start.name(), &start.to_string())?;
        }
        let result = write_result(game.outcome());
        write_tag(f, GameTag::Result.name(), result)?;
        if let Some(outcome) = game.outcome() {
            write_tag(f, GameTag::Termination.name(), outcome.reason.name())?;
        }
        let first = usize::from(game.start().to_move() == Side::Light);
        for (index, turn) in (first..).zip(game.turns()) {
            if index % 2 == 0 {
                write!(f, "\n{}.", index / 2 + 1)?;
            } else if index == first {
                f.write_str("\n1...")?;
            }
            write!(f, " {turn}")?;
        }
        writeln!(f, "\n{result}")
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for character in value.chars() {
        if matches!(character, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(if character < ' ' { ' ' } else { character })?;
    }
    f.write_str("\"]\n")
}
