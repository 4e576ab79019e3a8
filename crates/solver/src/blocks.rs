//! How a table is cut into blocks, and how a block of values is laid out for compression.
//!
//! The larger herd mostly wins, so a block is written in the order of the marked herd's size: by the cows on
//! all axes of the cube, then by those on the axes within a word, then by index. That makes long runs of wins
//! and of losses. A position takes two bits, [`WON`] and above it [`HELD`], and the lowest bits come first.

use std::sync::LazyLock;

use crate::Error;
use crate::layout::{WORD_AXES, members};
use crate::packed::Packed;
use crate::table::{HELD, WON, Word};

pub const BLOCK_WORDS: usize = 512;
pub const BLOCK_POSITIONS: usize = 64 * BLOCK_WORDS;
const OUTER_AXES: usize = BLOCK_WORDS.ilog2() as usize;

/// A word's positions in the order of their cows: those with an even number in one half, and the rest in the other.
type Sorted = [u64; 2];
/// For each number of cows, the first bit of its positions in their half, and how many bits they take.
const RUNS: [(u32, u32); WORD_AXES + 1] = [(0, 2), (0, 12), (2, 30), (12, 40), (32, 30), (52, 12), (62, 2)];

/// A change to the order of 128 bits, made byte by byte.
struct Reordering(Box<[[[u64; 2]; 256]]>);

impl Reordering {
    fn new(image: impl Fn(usize) -> usize) -> Reordering {
        let of_byte = |byte: usize, bits: usize| {
            let moved: u128 = members(bits as u32).map(|bit| 1 << image(8 * byte + bit)).sum();
            [moved as u64, (moved >> 64) as u64]
        };
        Reordering((0..16).map(|byte| std::array::from_fn(|bits| of_byte(byte, bits))).collect())
    }

    #[inline(always)]
    fn of(&self, bits: [u64; 2]) -> [u64; 2] {
        let bytes = bits.map(u64::to_le_bytes);
        let parts =
            self.0[..16].iter().zip(bytes.as_flattened()).map(|(images, &byte)| images[usize::from(byte)]);
        parts.fold([0; 2], |all, part| [all[0] | part[0], all[1] | part[1]])
    }
}

fn place_when_sorted(bit: usize) -> usize {
    let (plane, position) = (bit / 64, bit % 64);
    let cows = position.count_ones();
    let earlier = (0..position).filter(|other| other.count_ones() == cows).count();
    cows as usize % 2 * 64 + RUNS[cows as usize].0 as usize + 2 * earlier + plane
}

static SORT: LazyLock<Reordering> = LazyLock::new(|| Reordering::new(place_when_sorted));
static UNSORT: LazyLock<Reordering> = LazyLock::new(|| {
    let places: Vec<_> = (0..128).map(place_when_sorted).collect();
    Reordering::new(|place| places.iter().take_while(|&&other| other != place).count())
});

/// Gives each run of a block in the order of the file: its word, its half, its first bit there and its length.
#[inline(always)]
fn for_each_run(words: usize, words_per_cube: usize, mut visit: impl FnMut(usize, usize, u32, u32)) {
    let (mut by_cows, mut counts) = ([[0_u16; BLOCK_WORDS]; OUTER_AXES + 1], [0; OUTER_AXES + 1]);
    for word in 0..words {
        let cows = (word & (words_per_cube - 1)).count_ones() as usize;
        by_cows[cows][counts[cows]] = word as u16;
        counts[cows] += 1;
    }
    for cows in 0..=OUTER_AXES + WORD_AXES {
        for inner in cows.saturating_sub(OUTER_AXES)..=cows.min(WORD_AXES) {
            let (first, length) = RUNS[inner];
            for &word in &by_cows[cows - inner][..counts[cows - inner]] {
                visit(usize::from(word) % BLOCK_WORDS, inner % 2, first, length);
            }
        }
    }
}

pub fn count(words: usize) -> usize {
    words.div_ceil(BLOCK_WORDS)
}

/// In words. Only the last block may be short.
pub fn length(words: usize, block: usize) -> usize {
    BLOCK_WORDS.min(words - block * BLOCK_WORDS)
}

pub fn words_of(table: &[Word], block: usize) -> &[Word] {
    &table[block * BLOCK_WORDS..][..length(table.len(), block)]
}

pub fn of_values(words: &[Word], words_per_cube: usize) -> Vec<u8> {
    let (sort, mut sorted) = (&*SORT, [Sorted::default(); BLOCK_WORDS]);
    sorted.iter_mut().zip(words).for_each(|(sorted, word)| *sorted = sort.of([word[WON], word[HELD]]));
    let (mut bytes, mut written, mut pending) = (vec![0; size_of_val(words) + 8], 0, 0_u64);
    for_each_run(words.len(), words_per_cube, |word, half, first, length| {
        pending |= (sorted[word][half] >> first & ((1 << length) - 1)) << (written % 8);
        bytes[written / 8..][..8].copy_from_slice(&pending.to_le_bytes());
        pending >>= (written % 8 + length as usize) & !7;
        written += length as usize;
    });
    bytes.truncate(size_of_val(words));
    bytes
}

pub fn read_values(
    file: &Packed,
    block: usize,
    words_per_cube: usize,
    words: &mut [Word],
) -> Result<(), Error> {
    let mut bytes = file.read(block)?;
    if bytes.len() != size_of_val(words) {
        return Err(file.damaged());
    }
    bytes.extend([0; 8]);
    let (mut sorted, mut read) = ([Sorted::default(); BLOCK_WORDS], 0);
    for_each_run(words.len(), words_per_cube, |word, half, first, length| {
        let next = u64::from_le_bytes(*bytes[read / 8..].first_chunk().expect("there are bytes to spare"));
        sorted[word][half] |= (next >> (read % 8) & ((1 << length) - 1)) << first;
        read += length as usize;
    });
    let unsort = &*UNSORT;
    words.iter_mut().zip(sorted).for_each(|(word, sorted)| [word[WON], word[HELD]] = unsort.of(sorted));
    Ok(())
}
