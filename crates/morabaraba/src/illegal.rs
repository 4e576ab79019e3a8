use core::fmt;

use crate::{Junction, ParseTurnError};

/// Why a turn, or a part of one, may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The text is not a turn.
    Unreadable,
    /// The game has ended.
    GameOver,
    /// A coordinate is not a junction of this board.
    NoSuchJunction,
    /// A cow already stands there.
    Occupied(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// Cows move only when the hand is empty.
    MustPlace,
    /// There is no cow left to place.
    HandEmpty,
    /// There is no cow there to move.
    NoCow(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// The cow there is the enemy's.
    NotYourCow(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// The cow there has nowhere to go.
    CowIsStuck(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// No link leads from the cow to this junction.
    NotLinked(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// The cow may not go straight back to this junction to make a row.
    MoveBackBan(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// The turn completes no row, so it earns no shot.
    NoRow,
    /// The cow that arrives there has already shot.
    CowIsSpent(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// The turn completes a row, and the shot is compulsory.
    MustShoot,
    /// There is no enemy cow there to shoot.
    NoEnemyThere(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// The cow there stands in a row and is safe.
    CowIsInRow(#[cfg_attr(feature = "serde", serde(skip))] Junction),
}

impl IllegalTurn {
    /// A stable key to translate by, such as `"cow-is-in-row"`.
    pub const fn name(self) -> &'static str {
        match self {
            IllegalTurn::Unreadable => "unreadable",
            IllegalTurn::GameOver => "game-over",
            IllegalTurn::NoSuchJunction => "no-such-junction",
            IllegalTurn::Occupied(_) => "occupied",
            IllegalTurn::MustPlace => "must-place",
            IllegalTurn::HandEmpty => "hand-empty",
            IllegalTurn::NoCow(_) => "no-cow",
            IllegalTurn::NotYourCow(_) => "not-your-cow",
            IllegalTurn::CowIsStuck(_) => "cow-is-stuck",
            IllegalTurn::NotLinked(_) => "not-linked",
            IllegalTurn::MoveBackBan(_) => "move-back-ban",
            IllegalTurn::NoRow => "no-row",
            IllegalTurn::CowIsSpent(_) => "cow-is-spent",
            IllegalTurn::MustShoot => "must-shoot",
            IllegalTurn::NoEnemyThere(_) => "no-enemy-there",
            IllegalTurn::CowIsInRow(_) => "cow-is-in-row",
        }
    }

    /// The junction at fault, where there is one.
    pub const fn at(self) -> Option<Junction> {
        match self {
            IllegalTurn::Occupied(at)
            | IllegalTurn::NoCow(at)
            | IllegalTurn::NotYourCow(at)
            | IllegalTurn::CowIsStuck(at)
            | IllegalTurn::NotLinked(at)
            | IllegalTurn::MoveBackBan(at)
            | IllegalTurn::CowIsSpent(at)
            | IllegalTurn::NoEnemyThere(at)
            | IllegalTurn::CowIsInRow(at) => Some(at),
            _ => None,
        }
    }
}

impl fmt::Display for IllegalTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            IllegalTurn::Unreadable => "a turn is written like d2, d2xa1, d2-d3 or d2-d3xa1",
            IllegalTurn::GameOver => "the game is over",
            IllegalTurn::NoSuchJunction => "this board has no such junction",
            IllegalTurn::Occupied(_) => "a cow already stands on ",
            IllegalTurn::MustPlace => "cows in hand must be placed before any cow moves",
            IllegalTurn::HandEmpty => "there is no cow left to place, so one must move",
            IllegalTurn::NoCow(_) => "there is no cow on ",
            IllegalTurn::NotYourCow(_) => "the other side owns the cow on ",
            IllegalTurn::CowIsStuck(_) => "there is no way out for the cow on ",
            IllegalTurn::NotLinked(_) => "no link leads from that cow to ",
            IllegalTurn::MoveBackBan(_) => "the cow may not go straight back to make a row on ",
            IllegalTurn::NoRow => "the turn completes no row, so it earns no shot",
            IllegalTurn::CowIsSpent(_) => "each cow shoots once, and this one has already shot: ",
            IllegalTurn::MustShoot => "the turn completes a row, so it must shoot a cow",
            IllegalTurn::NoEnemyThere(_) => "there is no enemy cow to shoot on ",
            IllegalTurn::CowIsInRow(_) => "a row protects the cow on ",
        })?;
        self.at().map_or(Ok(()), |at| at.fmt(f))
    }
}

impl core::error::Error for IllegalTurn {}

impl From<ParseTurnError> for IllegalTurn {
    fn from(error: ParseTurnError) -> IllegalTurn {
        match error {
            ParseTurnError::Unreadable => IllegalTurn::Unreadable,
            ParseTurnError::NoSuchJunction => IllegalTurn::NoSuchJunction,
        }
    }
}

impl fmt::Display for ParseTurnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        IllegalTurn::from(*self).fmt(f)
    }
}

impl core::error::Error for ParseTurnError {}
