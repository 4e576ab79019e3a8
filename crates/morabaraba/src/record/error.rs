use alloc::string::String;
use core::fmt;

use crate::text::excerpt;
use crate::{IllegalTurn, ImpossibleSetup, Rules, Side};

/// What is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum RecordFault {
    /// It is past [`MAX_BYTES`](crate::Record::MAX_BYTES), [`MAX_TURNS`](crate::Record::MAX_TURNS) or
    /// [`MAX_GAMES`](crate::Record::MAX_GAMES).
    TooLarge,
    /// It is a picture, a word processor's file or the like.
    NotText,
    /// It holds no turn and no tag that sets up a game.
    NoTurns,
    /// It is in a later version of the format.
    NewerVersion,
    /// It states rules, or a game, that this crate does not know.
    UnknownRules,
    /// Its start is not a possible position.
    BadStart(#[cfg_attr(feature = "serde", serde(skip))] ImpossibleSetup),
    /// A comment or variation is opened and never closed.
    UnclosedComment,
    /// It holds more than the one game that was asked for.
    SeveralGames,
    /// A move number, a column or a sender shows that turns before it were left out.
    MissingTurns,
    /// Its result is not the one that its turns lead to.
    WrongResult,
    /// A turn is unreadable or illegal.
    IllegalTurn(#[cfg_attr(feature = "serde", serde(skip))] IllegalTurn),
    /// More turns come before a move number than it allows.
    WrongNumber,
    /// Side lines are nested past [`MAX_DEPTH`](crate::Record::MAX_DEPTH).
    TooDeep,
    /// Its start lies between a row and its shot.
    PendingShot,
    /// It gives junctions as numbers, which differ from site to site.
    NumberedJunctions,
    /// Its cows start to move after nine placements each.
    NineMensMorris,
    /// A side passes, as with PGN's `--`.
    Pass,
}

impl RecordFault {
    /// A stable key to translate by, such as `"wrong-result"`.
    pub const fn name(self) -> &'static str {
        match self {
            RecordFault::TooLarge => "too-large",
            RecordFault::NotText => "not-text",
            RecordFault::NoTurns => "no-turns",
            RecordFault::NewerVersion => "newer-version",
            RecordFault::UnknownRules => "unknown-rules",
            RecordFault::BadStart(_) => "bad-start",
            RecordFault::UnclosedComment => "unclosed-comment",
            RecordFault::SeveralGames => "several-games",
            RecordFault::MissingTurns => "missing-turns",
            RecordFault::WrongResult => "wrong-result",
            RecordFault::IllegalTurn(_) => "illegal-turn",
            RecordFault::WrongNumber => "wrong-number",
            RecordFault::TooDeep => "too-deep",
            RecordFault::PendingShot => "pending-shot",
            RecordFault::NumberedJunctions => "numbered-junctions",
            RecordFault::NineMensMorris => "nine-mens-morris",
            RecordFault::Pass => "pass",
        }
    }
}

impl fmt::Display for RecordFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            RecordFault::TooLarge => "a record may have 1 MB, 10,000 games and 10,000 turns a game at most",
            RecordFault::NotText => "this is not plain text",
            RecordFault::NoTurns => "no turns were found",
            RecordFault::NewerVersion => "the record needs a newer version of this program",
            RecordFault::UnknownRules => "these are not Morabaraba rules that this program knows",
            RecordFault::BadStart(impossible) => return impossible.fmt(f),
            RecordFault::UnclosedComment => "this bracket or quote is never closed",
            RecordFault::SeveralGames => "a second game starts here",
            RecordFault::MissingTurns => "turns are missing before this move number",
            RecordFault::WrongResult => "the turns do not lead to this result",
            RecordFault::IllegalTurn(illegal) => return illegal.fmt(f),
            RecordFault::WrongNumber => "this move number does not fit the turns before it",
            RecordFault::TooDeep => "side lines may be nested 100 deep at most",
            RecordFault::PendingShot => {
                "the position has a shot pending: save it before the row or after the shot"
            }
            RecordFault::NumberedJunctions => {
                "the junctions are numbered: write them as coordinates, a1 to g7"
            }
            RecordFault::NineMensMorris => {
                "this looks like Nine Men's Morris: each side places only nine cows"
            }
            RecordFault::Pass => "the game has no passing: each side plays in its turn",
        })
    }
}

/// Why a record was not read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// What is wrong.
    pub fault: RecordFault,
    /// The line, counted from 1, unless the whole text is at fault.
    pub line: Option<usize>,
    /// The turn at fault, counting both sides' turns from 1.
    pub turn: Option<usize>,
    /// The start of the text at fault; it may be empty.
    pub text: String,
    /// The rules under which the game failed: if it states none, those under which it got furthest.
    pub rules: Option<Rules>,
    /// For missing turns: the number of the first move that lacks one.
    pub missing_move: Option<usize>,
    /// For missing turns: whose turn of that move is missing, unless the whole move is.
    pub missing_side: Option<Side>,
}

impl RecordError {
    pub(super) fn new(fault: RecordFault, line: usize, text: &str) -> RecordError {
        RecordError { line: Some(line), text: excerpt(text), ..fault.into() }
    }
}

impl From<RecordFault> for RecordError {
    fn from(fault: RecordFault) -> RecordError {
        RecordError {
            fault,
            line: None,
            turn: None,
            text: String::new(),
            rules: None,
            missing_move: None,
            missing_side: None,
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}")?;
            if let Some(turn) = self.turn {
                write!(f, ", turn {turn}")?;
            }
            if !self.text.is_empty() {
                write!(f, " ({})", self.text)?;
            }
            f.write_str(": ")?;
        }
        match (self.missing_move, self.missing_side) {
            (Some(number), Some(side)) => write!(f, "{side}'s turn of move {number} is missing")?,
            (Some(number), None) => write!(f, "move {number} is missing")?,
            (None, _) => self.fault.fmt(f)?,
        }
        self.rules.map_or(Ok(()), |rules| write!(f, " (rules: {rules})"))
    }
}

impl core::error::Error for RecordError {}
