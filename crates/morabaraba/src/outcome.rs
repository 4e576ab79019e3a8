use core::fmt;

use crate::Side;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// An end that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Concession {
    /// This side resigned.
    Resigned(Side),
    /// The players agreed a draw.
    DrawAgreed,
}

impl Concession {
    /// Every concession. Links store the index.
    pub const ALL: &[Concession] =
        &[Concession::Resigned(Side::Dark), Concession::Resigned(Side::Light), Concession::DrawAgreed];

    /// `"dark-resigned"`, `"light-resigned"` or `"draw-agreed"`.
    pub const fn name(self) -> &'static str {
        match self {
            Concession::Resigned(Side::Dark) => "dark-resigned",
            Concession::Resigned(Side::Light) => "light-resigned",
            Concession::DrawAgreed => "draw-agreed",
        }
    }

    /// The outcome that the concession brings.
    pub fn outcome(self) -> Outcome {
        match self {
            Concession::Resigned(loser) => Outcome { winner: Some(!loser), reason: EndReason::Resignation },
            Concession::DrawAgreed => Outcome { winner: None, reason: EndReason::Agreement },
        }
    }
}
