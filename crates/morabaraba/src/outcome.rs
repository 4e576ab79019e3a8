use core::fmt;

use crate::Side;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum EndReason {
    /// The loser's herd is down to two.
    TwoCows,
    /// The loser is to move and has no legal turn.
    Blocked,
    /// The placements filled the board.
    FullBoard,
    /// Ten moves each were played while a herd was at three.
    TenMoves,
    /// Fifty moves each were played without a shot.
    FiftyMoves,
    /// The same position stood for the third time.
    Repetition,
    /// The loser resigned.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// The loser ran out of time.
    Timeout,
    /// The loser left the game and did not come back.
    Abandonment,
}

impl EndReason {
    /// Every way for a game to end.
    pub const ALL: &[EndReason] = &[
        EndReason::TwoCows,
        EndReason::Blocked,
        EndReason::FullBoard,
        EndReason::TenMoves,
        EndReason::FiftyMoves,
        EndReason::Repetition,
        EndReason::Resignation,
        EndReason::Agreement,
        EndReason::Timeout,
        EndReason::Abandonment,
    ];

    /// The reason's name in records and in JavaScript, such as `"two-cows"`.
    pub const fn name(self) -> &'static str {
        match self {
            EndReason::TwoCows => "two-cows",
            EndReason::Blocked => "blocked",
            EndReason::FullBoard => "full-board",
            EndReason::TenMoves => "ten-moves",
            EndReason::FiftyMoves => "fifty-moves",
            EndReason::Repetition => "repetition",
            EndReason::Resignation => "resignation",
            EndReason::Agreement => "agreement",
            EndReason::Timeout => "timeout",
            EndReason::Abandonment => "abandonment",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: EndReason,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason.name()),
            None => write!(f, "draw ({})", self.reason.name()),
        }
    }
}

/// An end that does not come from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "named::Concession", into = "named::Concession"))]
#[non_exhaustive]
pub enum Concession {
    /// This side resigned.
    Resigned(Side),
    /// The players agreed a draw.
    DrawAgreed,
    /// This side ran out of time.
    TimedOut(Side),
    /// This side left the game and did not come back.
    Abandoned(Side),
}

impl Concession {
    /// Every concession. Links store the index.
    pub const ALL: &[Concession] = &[
        Concession::Resigned(Side::Dark),
        Concession::Resigned(Side::Light),
        Concession::DrawAgreed,
        Concession::TimedOut(Side::Dark),
        Concession::TimedOut(Side::Light),
        Concession::Abandoned(Side::Dark),
        Concession::Abandoned(Side::Light),
    ];

    /// `"draw-agreed"`, or a side and what it did: `"dark-resigned"`, `"light-timed-out"`, `"dark-abandoned"`.
    pub const fn name(self) -> &'static str {
        match self {
            Concession::Resigned(Side::Dark) => "dark-resigned",
            Concession::Resigned(Side::Light) => "light-resigned",
            Concession::DrawAgreed => "draw-agreed",
            Concession::TimedOut(Side::Dark) => "dark-timed-out",
            Concession::TimedOut(Side::Light) => "light-timed-out",
            Concession::Abandoned(Side::Dark) => "dark-abandoned",
            Concession::Abandoned(Side::Light) => "light-abandoned",
        }
    }

    /// The outcome that the concession brings.
    pub fn outcome(self) -> Outcome {
        match self {
            Concession::Resigned(loser) => Outcome { winner: Some(!loser), reason: EndReason::Resignation },
            Concession::DrawAgreed => Outcome { winner: None, reason: EndReason::Agreement },
            Concession::TimedOut(loser) => Outcome { winner: Some(!loser), reason: EndReason::Timeout },
            Concession::Abandoned(loser) => Outcome { winner: Some(!loser), reason: EndReason::Abandonment },
        }
    }
}

/// A concession is serialised as its name, so each side's needs a variant of its own.
#[cfg(feature = "serde")]
mod named {
    use super::Concession::{Abandoned, DrawAgreed, Resigned, TimedOut};
    use crate::Side::{Dark, Light};

    #[derive(serde::Serialize, serde::Deserialize)]
    #[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
    #[serde(rename_all = "kebab-case")]
    pub enum Concession {
        DarkResigned,
        LightResigned,
        DrawAgreed,
        DarkTimedOut,
        LightTimedOut,
        DarkAbandoned,
        LightAbandoned,
    }

    impl From<super::Concession> for Concession {
        fn from(concession: super::Concession) -> Self {
            match concession {
                Resigned(Dark) => Self::DarkResigned,
                Resigned(Light) => Self::LightResigned,
                DrawAgreed => Self::DrawAgreed,
                TimedOut(Dark) => Self::DarkTimedOut,
                TimedOut(Light) => Self::LightTimedOut,
                Abandoned(Dark) => Self::DarkAbandoned,
                Abandoned(Light) => Self::LightAbandoned,
            }
        }
    }

    impl From<Concession> for super::Concession {
        fn from(name: Concession) -> Self {
            match name {
                Concession::DarkResigned => Resigned(Dark),
                Concession::LightResigned => Resigned(Light),
                Concession::DrawAgreed => DrawAgreed,
                Concession::DarkTimedOut => TimedOut(Dark),
                Concession::LightTimedOut => TimedOut(Light),
                Concession::DarkAbandoned => Abandoned(Dark),
                Concession::LightAbandoned => Abandoned(Light),
            }
        }
    }
}
