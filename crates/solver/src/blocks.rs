//! How a table is cut into blocks, and how a block of values is laid out for compression.

use crate::Error;
use crate::layout::Shape;
use crate::packed::Packed;
use crate::table::{HELD, WON, Word};

pub const BLOCK_WORDS: usize = 512;
pub const BLOCK_POSITIONS: usize = 64 * BLOCK_WORDS;

pub fn count(shape: Shape) -> usize {
    shape.words().div_ceil(BLOCK_WORDS)
}

/// In words. Only the last block may be short.
pub fn length(shape: Shape, block: usize) -> usize {
    BLOCK_WORDS.min(shape.words() - block * BLOCK_WORDS)
}

pub fn words_of(table: &[Word], block: usize) -> &[Word] {
    &table[block * BLOCK_WORDS..table.len().min((block + 1) * BLOCK_WORDS)]
}

pub fn of_values(words: &[Word]) -> Vec<u8> {
    let plane = |plane: usize| words.iter().map(move |word| word[plane].to_le_bytes());
    plane(WON).chain(plane(HELD)).collect::<Vec<_>>().into_flattened()
}

pub fn read_values(file: &Packed, block: usize, words: &mut [Word]) -> Result<(), Error> {
    let bytes = file.read(block)?;
    if bytes.len() != size_of_val(words) {
        return Err(file.damaged());
    }
    let (won, held) = bytes.as_chunks().0.split_at(words.len());
    for (word, planes) in words.iter_mut().zip(won.iter().zip(held)) {
        *word = [*planes.0, *planes.1].map(u64::from_le_bytes);
    }
    Ok(())
}
