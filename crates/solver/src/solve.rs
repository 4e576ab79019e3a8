use std::path::Path;

use crate::buffer::release_spare_memory;
use crate::layout::ALL_PLACED;
use crate::needs::search_cache_bytes;
use crate::store::{Name, Store, is_kept};
use crate::{Error, Progress, Tables, Variant, bans, folder, moving, placing};

/// Solves `variant` into `folder` on every core, keeping the sound tables that are there.
///
/// With `most_cows` it solves only positions with empty hands and at most so many cows in all.
/// `spare_memory` is how many bytes it may use beyond its [`needs`](crate::needs()), to unpack blocks less often.
pub fn solve(
    folder: &Path,
    variant: Variant,
    most_cows: Option<usize>,
    spare_memory: u64,
    report: &dyn Fn(Progress),
) -> Result<(), Error> {
    let _lock = folder::lock(folder)?;
    let cows = most_cows.unwrap_or(ALL_PLACED).min(ALL_PLACED);
    let cache_bytes = search_cache_bytes(variant, cows).saturating_add(spare_memory as usize);
    let mut result = solve_moving(folder, variant, cows, cache_bytes, report);
    release_spare_memory();
    if result.is_ok() && most_cows.is_none() {
        result = solve_placing(folder, variant, report);
        release_spare_memory();
    }
    result
}

fn solve_placing(folder: &Path, variant: Variant, report: &dyn Fn(Progress)) -> Result<(), Error> {
    let store = Store::new(folder, variant);
    let names = |placed| (0..=placed).rev().map(move |cows| Name::Values { placed, cows });
    let mut later = ALL_PLACED;
    for kept in (0..ALL_PLACED).rev().filter(|&placed| is_kept(placed)) {
        let between = kept + 1..later;
        let is_done = names(kept).try_fold(true, |so_far, name| Ok(so_far && is_sound(&store, name)?))?;
        for placed in (kept..if is_done { kept + 1 } else { later }).rev() {
            for name in names(placed) {
                let cows = name.cows();
                if is_done || is_sound(&store, name)? {
                    report(Progress::Kept { placed, cows });
                } else {
                    placing::solve(&store, placed, cows)?;
                    report(Progress::Solved { placed, cows });
                }
            }
        }
        between.flat_map(names).try_for_each(|name| store.remove(name))?;
        later = kept;
    }
    Ok(())
}

fn solve_moving(
    folder: &Path,
    variant: Variant,
    most_cows: usize,
    cache_bytes: usize,
    report: &dyn Fn(Progress),
) -> Result<(), Error> {
    let store = Store::new(folder, variant);
    let bounds = |cows| [Name::Unbannable(cows), Name::Assured(cows)];
    let is_sound = |name| match name {
        Name::Values { .. } => is_sound(&store, name),
        _ => Ok(!variant.has_counts() || is_sound(&store, name)?),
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
            let tables = Tables::of(Store::new(folder, variant), Some(bans::reaches));
            moving::solve(&store, tables.with_cache(cache_bytes), cows, report)?;
            report(Progress::Solved { placed: ALL_PLACED, cows });
        }
    }
    if most_cows == ALL_PLACED {
        (0..=ALL_PLACED).flat_map(bounds).try_for_each(|name| store.remove(name))?;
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
