//! Which sweep decided a position, while its table is being solved. A byte for each would take four times the
//! memory of the table, so the log has only what is used: the long wins of the side to move, and its losses in
//! the last two turns of a draw count.

use crate::blocks::{self, BLOCK_POSITIONS};
use crate::distances::SHORT;
use crate::layout::members;
use crate::parallel::share_out;
use crate::shape::Shape;
use crate::table::{HELD, WON, Word};
use crate::{Value, Variant};

/// An entry below this is an index in the block. One above it names the sweep of those that follow.
const SWEEP: u16 = BLOCK_POSITIONS as u16;

#[derive(Clone, Default)]
struct Block {
    entries: Vec<u16>,
    last_sweep: u32,
}

impl Block {
    fn add(&mut self, sweep: u32, index: usize) {
        // Doubling would waste gigabytes.
        if self.entries.len() + 2 > self.entries.capacity() {
            self.entries.reserve_exact(self.entries.len() / 4 + 64);
        }
        if std::mem::replace(&mut self.last_sweep, sweep) != sweep {
            self.entries.push(SWEEP + sweep as u16);
        }
        self.entries.push(index as u16);
    }
}

pub struct SweepLog {
    variant: Variant,
    blocks: Vec<Block>,
}

impl SweepLog {
    pub fn new(variant: Variant, shape: Shape) -> SweepLog {
        SweepLog { variant, blocks: vec![Block::default(); blocks::count(shape.words())] }
    }

    fn is_late(&self, sweep: u32) -> bool {
        [true, false].iter().any(|&at_three| (sweep..=sweep + 1).contains(&self.variant.turn_limit(at_three)))
    }

    /// `value` is for the side that has moved.
    fn wants(&self, sweep: u32, value: Value) -> bool {
        self.variant.has_counts() && sweep > SHORT && (value == Value::Loss || self.is_late(sweep))
    }

    pub fn add(&mut self, sweep: u32, index: usize, value: Value) {
        if self.wants(sweep, value) {
            self.blocks[index / BLOCK_POSITIONS].add(sweep, index % BLOCK_POSITIONS);
        }
    }

    pub fn add_changes(&mut self, sweep: u32, before: &[Word], after: &[Word]) {
        let [won, lost] =
            [Value::Win, Value::Loss].map(|value| if self.wants(sweep, value) { u64::MAX } else { 0 });
        if won | lost == 0 {
            return;
        }
        share_out(
            self.blocks.iter_mut().enumerate(),
            || (),
            |(), (number, block)| {
                let words = blocks::words_of(before, number).iter().zip(blocks::words_of(after, number));
                for (word, (old, new)) in words.enumerate() {
                    let changed = (old[WON] ^ new[WON]) & won | (old[HELD] ^ new[HELD]) & lost;
                    members(changed).for_each(|bit| block.add(sweep, word * 64 + bit));
                }
            },
        );
    }

    /// The positions of a block, by their index there, each with its sweep.
    pub fn of(&self, block: usize) -> impl Iterator<Item = (usize, u32)> {
        let mut sweep = 0;
        self.blocks[block].entries.iter().filter_map(move |&entry| {
            sweep = entry.checked_sub(SWEEP).map_or(sweep, u32::from);
            (entry < SWEEP).then_some((entry.into(), sweep))
        })
    }

    /// The positions of the last two sweeps of each draw count, by their index in the table.
    pub fn late(&self) -> impl Iterator<Item = (usize, u32)> {
        (0..self.blocks.len()).flat_map(move |block| {
            let late = self.of(block).filter(|&(_, sweep)| self.is_late(sweep));
            late.map(move |(index, sweep)| (block * BLOCK_POSITIONS + index, sweep))
        })
    }
}
