//! Positions with cows in hand. Each placement is one pass over the tables that follow it.

use crate::Error;
use crate::store::{Name, Store};
use crate::table::{build, for_other_side};
use crate::turns::{Arrival, best_shots, placements};

/// Solves and stores one table, from two of the next stage.
pub fn solve(store: &Store, placed: usize, cows: usize) -> Result<(), Error> {
    let next = |cows| store.unpack(Name::Values { placed: placed + 1, cows });
    let shots = best_shots(store.layout.shape(cows + 1), &next(cows)?, None)?;
    let quiet = next(cows + 1)?;
    let table = build(store.layout.shape(cows), |frame, cube, best| {
        placements(best, frame, &quiet, Arrival::Quiet);
        placements(best, frame, &shots, Arrival::Shooting);
        cube.iter_mut().zip(for_other_side(best)).for_each(|(cell, value)| *cell = value);
    })?;
    store.write_values(Name::Values { placed, cows }, 0, &table)
}
