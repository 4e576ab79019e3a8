/// A game that is won on the spot. Each turn of delay takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Scores this large are forced results, not estimates.
pub(crate) const FORCED: i32 = WIN - 1000;
pub(crate) const INFINITY: i32 = WIN + 1;

pub(crate) fn is_forced(score: i32) -> bool {
    score.abs() >= FORCED
}

/// How good a position is for the side to move. A better score compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// In hundredths of a cow, roughly: 100 is what multiplies the odds of winning by e. A forced
    /// result is beyond ±29,000, and a quicker one is further out.
    pub fn hundredths(self) -> i32 {
        self.0
    }

    /// The winner's own turns until a forced win, negative when the side to move loses.
    /// Zero means that it has lost already.
    pub fn win_in(self) -> Option<i32> {
        is_forced(self.0).then(|| self.0.signum() * ((WIN - self.0.abs() + 1) / 2))
    }
}
