//! What a run of the solver will take.

use std::fs;
use std::path::Path;

use crate::Variant;
use crate::layout::{ALL_PLACED, Layout};
use crate::table::Word;

/// In units of the largest table that the run solves, unpacked. Placing keeps four at once, and a sweep keeps three
/// beside the sections for bans and its log.
const TABLES_AT_ONCE: f64 = 4.2;
/// The layout, and what the program needs anyway.
const FIXED_BYTES: u64 = 400 << 20;
/// The most disk in use at once, as a share of all the run's tables with empty hands, unpacked. Small tables
/// compress least.
const DISK_FOR_MOVING: f64 = 0.8;
const DISK_FOR_ALL: f64 = 1.0;

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// The most memory at once.
    pub memory: u64,
    /// The most disk at once, beyond what the folder holds already.
    pub disk: u64,
}

fn table_bytes(variant: Variant, most_cows: usize) -> impl Iterator<Item = u64> {
    let layout = Layout::of(variant.rules().board);
    (0..=most_cows).map(move |cows| (layout.shape(cows).words() * size_of::<Word>()) as u64)
}

/// An estimate for [`solve`](crate::solve()) with the same arguments.
pub fn needs(folder: &Path, variant: Variant, most_cows: Option<usize>) -> Needs {
    let cows = most_cows.unwrap_or(ALL_PLACED).min(ALL_PLACED);
    let share = if most_cows.is_some() { DISK_FOR_MOVING } else { DISK_FOR_ALL };
    let disk = (share * table_bytes(variant, cows).sum::<u64>() as f64) as u64;
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let held = files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
    let largest = table_bytes(variant, cows).max().unwrap_or(0);
    Needs { memory: FIXED_BYTES + (TABLES_AT_ONCE * largest as f64) as u64, disk: disk.saturating_sub(held) }
}
