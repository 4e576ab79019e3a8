/// A step that [`solve`](crate::solve()) has finished. `cows` counts those on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Progress {
    /// The shots from a table with empty hands are valued.
    Shots { cows: usize },
    /// A sweep `decided` so many positions of that table.
    Sweep { cows: usize, sweep: u32, decided: u64 },
    /// The table for `placed` placements is stored.
    Solved { placed: usize, cows: usize },
    /// An earlier run stored that table, and its checksum is right.
    Kept { placed: usize, cows: usize },
}
