use std::fs::{self, File, TryLockError};
use std::path::Path;

use crate::buffer::release_spare_memory;
use crate::layout::{ALL_PLACED, JUNCTIONS};
use crate::placing::{Stages, is_stored};
use crate::store::{Name, Store};
use crate::{Error, Tables, Variant, bans, moving};

/// A step that [`solve`] has finished. `cows` counts those on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Progress {
    /// The shots from a table with empty hands are valued; a ban made `searched` of them need a search.
    Shots { cows: usize, searched: u64 },
    /// A sweep `decided` so many positions of that table.
    Sweep { cows: usize, sweep: u32, decided: u64 },
    /// The table for `placed` placements is stored.
    Solved { placed: usize, cows: usize },
    /// An earlier run stored that table, and its checksum is right.
    Kept { placed: usize, cows: usize },
}

/// Solves `variant` into `folder` on every core, keeping the sound tables that are there.
///
/// With `most_cows` it solves only positions with empty hands and at most so many cows in all.
pub fn solve(
    folder: &Path,
    variant: Variant,
    most_cows: Option<usize>,
    report: &dyn Fn(Progress),
) -> Result<(), Error> {
    let _lock = lock(folder)?;
    let mut result = solve_moving(folder, variant, most_cows.unwrap_or(JUNCTIONS).min(JUNCTIONS), report);
    release_spare_memory();
    if result.is_ok() && most_cows.is_none() {
        result = solve_placing(folder, variant, report);
        release_spare_memory();
    }
    result
}

fn solve_placing(folder: &Path, variant: Variant, report: &dyn Fn(Progress)) -> Result<(), Error> {
    for placed in (0..ALL_PLACED).rev().filter(|&placed| is_stored(placed)) {
        // A store for each stage lets go of the files that the last one read.
        let store = Store::new(folder, variant);
        let mut stages = Stages::new(&store);
        for cows in (0..=placed).rev() {
            if is_sound(&store, Name::Values { placed, cows })? {
                report(Progress::Kept { placed, cows });
            } else {
                stages.solve(placed, cows)?;
                report(Progress::Solved { placed, cows });
            }
        }
    }
    Ok(())
}

fn solve_moving(
    folder: &Path,
    variant: Variant,
    most_cows: usize,
    report: &dyn Fn(Progress),
) -> Result<(), Error> {
    let store = Store::new(folder, variant);
    let bounds = |cows| [Name::Unbannable(cows), Name::Assured(cows)];
    let is_sound = |name| match name {
        Name::Values { .. } => is_sound(&store, name),
        _ => Ok(variant == Variant::Paper || is_sound(&store, name)?),
    };
    let mut sound = Vec::new();
    for cows in 0..=most_cows {
        sound.push(is_sound(Name::moving(cows))? && is_sound(Name::Distances(cows))?);
    }
    for cows in 0..=most_cows {
        let bounds_needed = sound[cows + 1..].contains(&false);
        let [unbannable, assured] = bounds(cows);
        if sound[cows] && (!bounds_needed || is_sound(unbannable)? && is_sound(assured)?) {
            report(Progress::Kept { placed: ALL_PLACED, cows });
        } else {
            moving::solve(&Tables::while_solving(folder, variant, bans::reaches), cows, report)?;
            report(Progress::Solved { placed: ALL_PLACED, cows });
        }
    }
    if most_cows == JUNCTIONS {
        (0..=JUNCTIONS).flat_map(bounds).try_for_each(|name| store.remove(name))?;
    }
    Ok(())
}

/// Tables of another variant or version are an error, so that they are not overwritten.
fn is_sound(store: &Store, name: Name) -> Result<bool, Error> {
    match store.verify(name) {
        Ok(()) => Ok(true),
        Err(Error::Missing(_) | Error::Damaged(_)) => Ok(false),
        Err(other) => Err(other),
    }
}

fn lock(folder: &Path) -> Result<File, Error> {
    let failed = |cause| Error::File(folder.into(), cause);
    fs::create_dir_all(folder).map_err(failed)?;
    let file = File::create(folder.join("lock")).map_err(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::Busy(folder.into())),
        Err(TryLockError::Error(cause)) => Err(failed(cause)),
    }
}
