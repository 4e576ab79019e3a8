//! Tables in memory.
//!
//! Unless said otherwise, a colouring marks the cows of the side that has *just moved*, and the value is
//! that side's. The value of a turn is then the bit that it leads to, and the best turn is a bitwise or.

use bytemuck::Pod;

use crate::buffer::Buffer;
use crate::layout::{Frame, Layout, Shape, axes, words_per_cube};
use crate::parallel::share_out;
use crate::{Error, Value};

/// Sixty-four positions: which are [`WON`], and which are [`HELD`].
pub type Word = [u64; 2];
pub const WON: usize = 0;
/// Drawn or won.
pub const HELD: usize = 1;

impl<T: Pod> Buffer<T> {
    /// One item for each word of a table.
    pub fn for_table(shape: Shape) -> Result<Buffer<T>, Error> {
        Buffer::zeroed(shape.words())
    }
}

pub type Table = Buffer<Word>;

/// A new table, each cube of which `fill` is given empty, along with an empty one to work in.
pub fn build(shape: Shape, fill: impl Fn(&Frame, &mut [Word], &mut [Word]) + Sync) -> Result<Table, Error> {
    let mut table = Table::for_table(shape)?;
    share_out(
        table.chunks_mut(words_per_cube(shape.cows)).enumerate(),
        || empty_cube(shape.cows),
        |spare, (number, cube)| {
            spare.fill([0; 2]);
            fill(&Frame::new(shape, number), cube, spare);
        },
    );
    Ok(table)
}

pub fn empty_cube(cows: usize) -> Vec<Word> {
    vec![[0; 2]; words_per_cube(cows)]
}

pub fn cube_of<'a>(table: &'a [Word], frame: &Frame) -> &'a [Word] {
    let words = words_per_cube(frame.cows);
    &table[frame.number * words..][..words]
}

#[inline(always)]
pub fn value_at(words: &[Word], index: usize) -> Value {
    let [won, held] = words[index / 64].map(|plane| plane >> (index % 64) & 1);
    [Value::Loss, Value::Draw, Value::Win][(won + held) as usize]
}

/// The value for the side with `own`.
#[inline(always)]
pub fn look_up(layout: &Layout, table: &[Word], own: u32, enemy: u32) -> Value {
    value_at(table, layout.index(own, enemy))
}

/// The bits of a cube that stand for one colouring: several if the cube repeats itself.
pub fn copies(cows: usize, colouring: usize) -> impl Iterator<Item = usize> {
    (colouring..1 << axes(cows)).step_by(1 << cows)
}

pub fn set_value(cube: &mut [Word], cows: usize, colouring: usize, value: Value) {
    for index in copies(cows, colouring) {
        let (word, bit) = (&mut cube[index / 64], 1 << (index % 64));
        word[WON] = word[WON] & !bit | if value == Value::Win { bit } else { 0 };
        word[HELD] = word[HELD] & !bit | if value == Value::Loss { 0 } else { bit };
    }
}

/// The words of the same cube as the other side sees it.
#[inline(always)]
pub fn for_other_side(cube: &[Word]) -> impl Iterator<Item = Word> {
    cube.iter().rev().map(|word| [!word[HELD].reverse_bits(), !word[WON].reverse_bits()])
}

/// For each word of a cube, the colourings whose own and enemy herds pass `test`.
pub fn herd_mask(cows: usize, test: impl Fn(usize, usize) -> bool) -> Vec<u64> {
    let own = |index: usize| (index & ((1 << cows) - 1)).count_ones() as usize;
    let by_outer_cows: Vec<u64> = (0..=cows)
        .map(|outer| {
            let passes = |own: usize| own <= cows && test(own, cows - own);
            (0..64).map(|bit| u64::from(passes(outer + own(bit))) << bit).sum()
        })
        .collect();
    (0..words_per_cube(cows)).map(|word| by_outer_cows[own(word * 64)]).collect()
}

/// `chosen` where `mask` is set, and `other` elsewhere.
#[inline(always)]
pub fn select(mask: u64, chosen: Word, other: Word) -> Word {
    [WON, HELD].map(|plane| chosen[plane] & mask | other[plane] & !mask)
}
