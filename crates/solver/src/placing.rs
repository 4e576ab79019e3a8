//! Positions with cows in hand. Each placement is one pass over the tables that follow it.

use std::collections::HashMap;

use crate::Error;
use crate::layout::ALL_PLACED;
use crate::store::{Name, Store};
use crate::table::{Table, Word, build, for_other_side};
use crate::turns::{Arrival, best_shots, placements};

/// To halve the disk needed, only some stages are stored. A probe looks ahead to the next one.
pub fn is_stored(placed: usize) -> bool {
    placed == ALL_PLACED || placed % 2 == 1 && placed != ALL_PLACED - 1
}

/// The tables between two stored stages, by cows placed and cows on the board.
pub struct Stages<'a> {
    store: &'a Store,
    unstored: HashMap<(usize, usize), Table>,
}

impl<'a> Stages<'a> {
    pub fn new(store: &'a Store) -> Stages<'a> {
        Stages { store, unstored: HashMap::new() }
    }

    /// Solves and stores one table. Going from many cows to few, nothing is worked out twice.
    pub fn solve(&mut self, placed: usize, cows: usize) -> Result<(), Error> {
        self.unstored.retain(|&(later, more), _| later > placed && more <= cows + (later - placed));
        let table = self.work_out(placed, cows)?;
        self.store.write_words(Name::Values { placed, cows }, 0, &table)
    }

    fn work_out(&mut self, placed: usize, cows: usize) -> Result<Table, Error> {
        let next = placed + 1;
        for cows in [cows + 1, cows] {
            if !is_stored(next) && !self.unstored.contains_key(&(next, cows)) {
                let table = self.work_out(next, cows)?;
                self.unstored.insert((next, cows), table);
            }
        }
        let quiet = self.words(next, cows + 1)?;
        let shots = best_shots(cows + 1, self.words(next, cows)?, None)?;
        build(cows, |frame, cube, best| {
            placements(best, frame, quiet, Arrival::Quiet);
            placements(best, frame, &shots, Arrival::Shooting);
            cube.iter_mut().zip(for_other_side(best)).for_each(|(cell, value)| *cell = value);
        })
    }

    fn words(&self, placed: usize, cows: usize) -> Result<&[Word], Error> {
        match self.unstored.get(&(placed, cows)) {
            Some(table) => Ok(table),
            None => self.store.words(Name::Values { placed, cows }),
        }
    }
}
