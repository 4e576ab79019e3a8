//! The sizes of records, which [`Record`](crate::Record) makes public.

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_TURNS: usize = 10_000;
pub const MAX_GAMES: usize = 10_000;
pub const MAX_DEPTH: usize = 100;
