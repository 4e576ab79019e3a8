//! How many turns a won or lost position needs until the next shot or the end. With these, a table made
//! for draw counts of zero answers for every count.
//!
//! Only a win's distance is stored, and only if it is long: a short search finds the rest. A block has a bit
//! for each of its positions, set where it has a distance, and then a byte for each of those.

use std::ops::Range;

use morabaraba::{FIFTY_MOVE_TURNS, TEN_MOVE_TURNS};

use crate::blocks::{self, BLOCK_POSITIONS};
use crate::layout::{Shape, members};
use crate::packed::{compress, expand};
use crate::store::HASTY;
use crate::table::{HELD, WON, Word};

/// The longest distance that is not stored.
pub const SHORT: u32 = 3;
const MARK_BYTES: usize = BLOCK_POSITIONS / 8;

/// One block of a table of distances.
pub struct LongDistances(Box<[u8]>);

impl LongDistances {
    /// Nothing unless it has a distance for each mark.
    pub fn read(bytes: Vec<u8>) -> Option<LongDistances> {
        let (marks, distances) = bytes.split_at_checked(MARK_BYTES)?;
        (count_marks(marks) == distances.len()).then(|| LongDistances(bytes.as_slice().into()))
    }

    /// The block for these long distances, each after its position's index in the block.
    pub fn write(mut each: impl FnMut(&mut dyn FnMut(usize, u32))) -> Vec<u8> {
        let (mut marks, mut distances) = ([0_u64; MARK_BYTES / 8], vec![0; BLOCK_POSITIONS]);
        each(&mut |index, distance| {
            marks[index / 64] |= 1 << (index % 64);
            distances[index] = distance as u8;
        });
        let mut bytes = marks.map(u64::to_le_bytes).concat();
        for (marks, distances) in marks.into_iter().zip(distances.chunks(64)) {
            bytes.extend(members(marks).map(|bit| distances[bit]));
        }
        bytes
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    pub fn of(&self, index: usize) -> Option<u32> {
        let (byte, bit) = (self.0[index / 8], 1 << (index % 8));
        let earlier = || count_marks(&self.0[..index / 8]) + (byte & (bit - 1)).count_ones() as usize;
        (byte & bit != 0).then(|| self.0[MARK_BYTES + earlier()].into())
    }
}

fn count_marks(marks: &[u8]) -> usize {
    let (words, rest) = marks.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word).count_ones());
    words.chain(rest.iter().map(|byte| byte.count_ones())).sum::<u32>() as usize
}

/// Which sweep decided each position, while a table is being solved. Unpacked, it would take several times
/// the memory of the table.
#[derive(Default)]
pub struct SweepLog {
    /// For each dense sweep, a compressed frame for each block, with a bit for each position.
    dense: Vec<(u32, Vec<Box<[u8]>>)>,
    /// For the later sweeps, a position's index times 256, plus the sweep.
    sparse: Vec<u64>,
}

impl SweepLog {
    /// It notes the wins of the side to move, and its losses too in the last two turns of a draw count.
    pub fn add_dense(&mut self, sweep: u32, shape: Shape, before: &[Word], after: &[Word]) {
        let is_late = |limit: u8| (sweep..=sweep + 1).contains(&limit.into());
        let losses = if is_late(TEN_MOVE_TURNS) || is_late(FIFTY_MOVE_TURNS) { u64::MAX } else { 0 };
        let changes = |block| {
            let words = blocks::words_of(before, block).iter().zip(blocks::words_of(after, block));
            let changed = words.map(|(old, new)| (old[WON] ^ new[WON]) & losses | old[HELD] ^ new[HELD]);
            changed.map(u64::to_le_bytes).collect::<Vec<_>>().into_flattened()
        };
        if sweep > SHORT {
            self.dense.push((sweep, compress(0..blocks::count(shape), HASTY, changes)));
        }
    }

    pub fn add(&mut self, sweep: u32, index: usize) {
        if sweep > SHORT {
            self.sparse.push((index as u64) << 8 | u64::from(sweep));
        }
    }

    /// Must come between the last sweep and the first `visit`.
    pub fn sort(&mut self) {
        self.sparse.sort_unstable();
    }

    /// Gives each position of a block that one of `sweeps` decided, by its index there, with that sweep.
    pub fn visit(&self, block: usize, sweeps: Range<u32>, visit: &mut dyn FnMut(usize, u32)) {
        for (sweep, frames) in self.dense.iter().filter(|(sweep, _)| sweeps.contains(sweep)) {
            let changes = expand(&frames[block]).expect("the frame was made here");
            for (word, &changed) in changes.as_chunks().0.iter().enumerate() {
                members(u64::from_le_bytes(changed)).for_each(|bit| visit(word * 64 + bit, *sweep));
            }
        }
        let start_of =
            |block| self.sparse.partition_point(|&entry| (entry >> 8) < (block * BLOCK_POSITIONS) as u64);
        for &entry in &self.sparse[start_of(block)..start_of(block + 1)] {
            let sweep = u32::from(entry as u8);
            if sweeps.contains(&sweep) {
                visit((entry >> 8) as usize % BLOCK_POSITIONS, sweep);
            }
        }
    }
}
