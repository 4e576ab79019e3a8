//! The tags that give the game's rules, start and result.

use alloc::string::String;

use crate::text::{is_dash, same_name};
use crate::{Outcome, Side};

pub const VERSION: &str = "1";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameTag {
    Version,
    Rules,
    Start,
    Result,
    Termination,
    /// Sanmill's name for the rules.
    Variant,
    /// Sanmill's start.
    Fen,
}

impl GameTag {
    const ALL: [GameTag; 7] = [
        GameTag::Version,
        GameTag::Rules,
        GameTag::Start,
        GameTag::Result,
        GameTag::Termination,
        GameTag::Variant,
        GameTag::Fen,
    ];

    pub fn name(self) -> &'static str {
        match self {
            GameTag::Version => "Morabaraba",
            GameTag::Rules => "Rules",
            GameTag::Start => "Start",
            GameTag::Result => "Result",
            GameTag::Termination => "Termination",
            GameTag::Variant => "Variant",
            GameTag::Fen => "FEN",
        }
    }

    pub fn from_name(name: &str) -> Option<GameTag> {
        GameTag::ALL.into_iter().find(|tag| same_name(name, tag.name()))
    }
}

/// A name starts with two letters, so that a turn in square brackets is not taken for one.
pub fn is_name(name: &str) -> bool {
    matches!(name.as_bytes(), [first, second, ..] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The winner, or `None` for a draw.
pub type Winner = Option<Side>;

pub fn write_result(outcome: Option<Outcome>) -> &'static str {
    match outcome.map(|outcome| outcome.winner) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(Side::Dark)) => "1-0",
        Some(Some(Side::Light)) => "0-1",
    }
}

pub fn read_result(text: &str) -> Option<Winner> {
    let kept = text.chars().take(12).filter(|&c| c != ' ' && c != '.');
    match kept.map(|c| if is_dash(c) { '-' } else { c }).collect::<String>().as_str() {
        "1-0" => Some(Some(Side::Dark)),
        "0-1" => Some(Some(Side::Light)),
        "1/2-1/2" | "½-½" | "05-05" => Some(None),
        _ => None,
    }
}
