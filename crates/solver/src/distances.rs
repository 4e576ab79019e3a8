//! How many turns a won or lost position needs until the next shot or the end. With these, a table made
//! for draw counts of zero answers for every count.
//!
//! Only a win's distance is stored, and only if it is long: a short search finds the rest. A block has a bit
//! for each of its positions, set where it has a distance, and then a byte for each of those.

use crate::blocks::BLOCK_POSITIONS;
use crate::layout::members;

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
