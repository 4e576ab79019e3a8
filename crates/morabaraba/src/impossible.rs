use core::fmt;

use crate::{Junction, Side};

/// Why a text or a [`Setup`](crate::Setup) is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ImpossibleSetup {
    /// The text is not a position.
    Unreadable,
    /// A cow stands on a coordinate that is not a junction of this board.
    NoSuchJunction,
    /// Both sides have a cow there.
    SharedJunction(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// This side has more than twelve cows on the board and in hand.
    TooManyCows(#[cfg_attr(feature = "serde", serde(skip))] Side),
    /// This side would have lost already.
    TooFewCows(#[cfg_attr(feature = "serde", serde(skip))] Side),
    /// The hands do not fit the side to move: the sides place in turn, dark first.
    HandsOutOfStep,
    /// A cow is marked spent, but these rules spend none.
    SpentNotInRules,
    /// A spent mark lies on this empty junction.
    SpentWithoutCow(#[cfg_attr(feature = "serde", serde(skip))] Junction),
    /// This side has more spent cows than the enemy has lost.
    TooManySpent(#[cfg_attr(feature = "serde", serde(skip))] Side),
    /// This side has lost more cows than the enemy's placements could have shot.
    TooManyLost(#[cfg_attr(feature = "serde", serde(skip))] Side),
    /// No turn could have earned this side's pending ban.
    Ban(#[cfg_attr(feature = "serde", serde(skip))] Side),
    /// A draw count is past its limit, or runs when it cannot.
    DrawCount,
}

impl ImpossibleSetup {
    /// A stable key to translate by, such as `"too-many-cows"`.
    pub const fn name(self) -> &'static str {
        match self {
            ImpossibleSetup::Unreadable => "unreadable",
            ImpossibleSetup::NoSuchJunction => "no-such-junction",
            ImpossibleSetup::SharedJunction(_) => "shared-junction",
            ImpossibleSetup::TooManyCows(_) => "too-many-cows",
            ImpossibleSetup::TooFewCows(_) => "too-few-cows",
            ImpossibleSetup::HandsOutOfStep => "hands-out-of-step",
            ImpossibleSetup::SpentNotInRules => "spent-not-in-rules",
            ImpossibleSetup::SpentWithoutCow(_) => "spent-without-cow",
            ImpossibleSetup::TooManySpent(_) => "too-many-spent",
            ImpossibleSetup::TooManyLost(_) => "too-many-lost",
            ImpossibleSetup::Ban(_) => "ban",
            ImpossibleSetup::DrawCount => "draw-count",
        }
    }

    /// The junction at fault, where there is one.
    pub const fn at(self) -> Option<Junction> {
        match self {
            ImpossibleSetup::SharedJunction(at) | ImpossibleSetup::SpentWithoutCow(at) => Some(at),
            _ => None,
        }
    }

    /// The side at fault, where there is one.
    pub const fn side(self) -> Option<Side> {
        match self {
            ImpossibleSetup::TooManyCows(side)
            | ImpossibleSetup::TooFewCows(side)
            | ImpossibleSetup::TooManySpent(side)
            | ImpossibleSetup::TooManyLost(side)
            | ImpossibleSetup::Ban(side) => Some(side),
            _ => None,
        }
    }
}

impl fmt::Display for ImpossibleSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ImpossibleSetup::Unreadable => {
                "a position is written like \"dark:a1,d2 light:b4,g7 hands:10,10 turn:dark\""
            }
            ImpossibleSetup::NoSuchJunction => "this board has no such junction",
            ImpossibleSetup::SharedJunction(_) => "both sides have a cow on ",
            ImpossibleSetup::TooManyCows(_) => "more than twelve cows belong to ",
            ImpossibleSetup::TooFewCows(_) => "fewer than three cows belong to ",
            ImpossibleSetup::HandsOutOfStep => {
                "the hands must be equal on dark's turn; on light's turn light holds one more, or both none"
            }
            ImpossibleSetup::SpentNotInRules => "these rules have no spent cows",
            ImpossibleSetup::SpentWithoutCow(_) => "there is a spent mark but no cow on ",
            ImpossibleSetup::TooManySpent(_) => "more cows are spent than were shot by ",
            ImpossibleSetup::TooManyLost(_) => {
                "too few cows have been placed to shoot all those missing from "
            }
            ImpossibleSetup::Ban(_) => "no turn could have earned the ban on ",
            ImpossibleSetup::DrawCount => "a draw count is too high for this position",
        })?;
        f.write_str(self.at().map(Junction::name).or(self.side().map(Side::name)).unwrap_or_default())
    }
}

impl core::error::Error for ImpossibleSetup {}
