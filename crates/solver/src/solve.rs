use std::path::Path;

use crate::buffer::release_spare_memory;
use crate::layout::ALL_PLACED;
use crate::placing::Stage;
use crate::store::{Name, Store, is_kept};
use crate::{Error, Progress, Variant, folder, moving};

/// Solves `variant` into `folder` on every core, keeping the sound tables that are there.
///
/// With `most_cows` it solves only positions with empty hands and at most so many cows in all.
pub fn solve(
    folder: &Path,
    variant: Variant,
    most_cows: Option<usize>,
    report: &dyn Fn(Progress),
) -> Result<(), Error> {
    let _lock = folder::lock(folder)?;
    let store = Store::new(folder, variant);
    let mut result = solve_moving(&store, most_cows.unwrap_or(ALL_PLACED).min(ALL_PLACED), report);
    if result.is_ok() && most_cows.is_none() {
        result = solve_placing(&store, report);
    }
    release_spare_memory();
    result
}

fn solve_moving(store: &Store, most_cows: usize, report: &dyn Fn(Progress)) -> Result<(), Error> {
    let mut is_wanted = vec![false; most_cows + 2];
    for cows in (0..=most_cows).rev() {
        is_wanted[cows] = !is_sound(store, Name::moving(cows))?
            || store.variant.has_counts() && !is_sound(store, Name::Distances(cows))?
            || is_wanted[cows + 1] && !is_sound(store, Name::Bans(cows))?;
    }
    for (cows, &is_wanted) in is_wanted[..=most_cows].iter().enumerate() {
        if is_wanted {
            moving::solve(store, cows, report)?;
            report(Progress::Solved { placed: ALL_PLACED, cows });
        } else {
            report(Progress::Kept { placed: ALL_PLACED, cows });
        }
    }
    if most_cows == ALL_PLACED {
        (0..=ALL_PLACED).try_for_each(|cows| store.remove(Name::Bans(cows)))?;
    }
    Ok(())
}

fn solve_placing(store: &Store, report: &dyn Fn(Progress)) -> Result<(), Error> {
    for placed in (0..ALL_PLACED).rev().filter(|&placed| is_kept(placed)) {
        let mut stage = Stage::unsolved(placed);
        for cows in 0..=placed {
            let name = Name::Values { placed, cows };
            if is_sound(store, name)? {
                report(Progress::Kept { placed, cows });
            } else {
                store.write_values(name, 0, &stage.table(store, cows)?)?;
                report(Progress::Solved { placed, cows });
            }
        }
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
