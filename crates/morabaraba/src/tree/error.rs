use core::fmt;

use crate::IllegalTurn;

/// Why a [`GameTree`](crate::GameTree) was not changed or stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum TreeError {
    /// A turn of the line cannot be played.
    IllegalTurn(#[cfg_attr(feature = "serde", serde(skip))] IllegalTurn),
    /// The tree does not have this line.
    NoSuchLine,
    /// The record would be past [`MAX_TURNS`](crate::Record::MAX_TURNS) or
    /// [`MAX_BYTES`](crate::Record::MAX_BYTES).
    TooLarge,
    /// Side lines would nest past [`MAX_DEPTH`](crate::Record::MAX_DEPTH).
    TooDeep,
}

impl TreeError {
    /// A stable key to translate by, such as `"too-deep"`.
    pub const fn name(self) -> &'static str {
        match self {
            TreeError::IllegalTurn(_) => "illegal-turn",
            TreeError::NoSuchLine => "no-such-line",
            TreeError::TooLarge => "too-large",
            TreeError::TooDeep => "too-deep",
        }
    }
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            TreeError::IllegalTurn(illegal) => return illegal.fmt(f),
            TreeError::NoSuchLine => "the game has no such line",
            TreeError::TooLarge => "a game may have 1 MB and 10,000 turns at most",
            TreeError::TooDeep => "side lines may be nested 100 deep at most",
        })
    }
}

impl core::error::Error for TreeError {}
