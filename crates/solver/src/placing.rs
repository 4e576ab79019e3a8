//! Positions with cows in hand. Each placement is one pass over the tables that follow it.

use crate::Error;
use crate::store::{Name, Store, is_kept};
use crate::table::{Table, View, build, for_other_side, update};
use crate::turns::{Arrival, placements, shots, shots_at_rows};

/// The tables of one stage of placing. Those of the stages that are not kept never leave memory.
pub struct Stage {
    placed: usize,
    /// Nothing if this stage is read from the store.
    next: Option<Box<Stage>>,
    /// The next stage's table with so many cows, which serves two of this stage's.
    carried: Option<(usize, Table)>,
}

impl Stage {
    /// The next stage that is kept must be in the store.
    pub fn unsolved(placed: usize) -> Stage {
        let stored = || Stage { placed: placed + 1, next: None, carried: None };
        let next = if is_kept(placed + 1) { stored() } else { Stage::unsolved(placed + 1) };
        Stage { placed, next: Some(Box::new(next)), carried: None }
    }

    /// It does least work when it is asked from few cows to many.
    pub fn table(&mut self, store: &Store, cows: usize) -> Result<Table, Error> {
        let placed = self.placed;
        let Some(next) = &mut self.next else { return store.unpack(Name::Values { placed, cows }) };
        let (shape, larger) = (store.layout.shape(cows), store.layout.shape(cows + 1));
        let after_shot = match self.carried.take().filter(|(carried, _)| *carried == cows) {
            Some((_, table)) => table,
            None => next.table(store, cows)?,
        };
        let aiming = build(larger, |frame, best| {
            let after = View::new(shape, &after_shot);
            shots(best, frame, frame.occupied, 0, &after);
            shots_at_rows(best, frame, |own, enemy| after.value(own, enemy));
        })?;
        drop(after_shot);
        let mut table = build(shape, |frame, best| {
            placements(best, frame, &View::new(larger, &aiming), Arrival::Shooting)
        })?;
        drop(aiming);
        let quiet = next.table(store, cows + 1)?;
        // Herds of more cows than were placed are left blank, which compresses to nothing.
        let possible = shape.herd_mask(|moved, to_move| moved <= placed.div_ceil(2) && to_move <= placed / 2);
        update(shape, &mut table, |frame, cube, best| {
            placements(best, frame, &View::new(larger, &quiet), Arrival::Quiet);
            for ((cell, value), possible) in cube.iter_mut().zip(for_other_side(best)).zip(&possible) {
                *cell = value.map(|plane| plane & possible);
            }
        });
        self.carried = Some((cows + 1, quiet));
        Ok(table)
    }
}
