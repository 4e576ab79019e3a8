//! Tables in memory.
//!
//! Unless said otherwise, a colouring marks the cows of the side that has *just moved*, and the value is
//! that side's. The value of a turn is then the bit that it leads to, and the best turn is a bitwise or.

use crate::buffer::Buffer;
use crate::frame::Frame;
use crate::layout::{Home, axes, words_per_cube};
use crate::parallel::share_out;
use crate::shape::Shape;
use crate::{Error, Value};

/// Sixty-four positions: which are [`WON`], and which are [`HELD`].
pub type Word = [u64; 2];
pub const WON: usize = 0;
/// Drawn or won.
pub const HELD: usize = 1;

pub type Table = Buffer<Word>;

/// A table to look positions up in.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub words: &'a [Word],
    pub shape: Shape,
    /// The one that leads the positions into a section.
    pub symmetry: usize,
}

impl<'a> View<'a> {
    pub fn new(shape: Shape, words: &'a [Word]) -> View<'a> {
        View { words, shape, symmetry: 0 }
    }

    /// The cube for these occupied junctions, and the way into it.
    #[inline(always)]
    pub fn cube(&self, occupied: u32) -> (&'a [Word], Home<'static>) {
        let home = self.shape.home(self.symmetry, occupied);
        let words = words_per_cube(home.free_cows());
        (&self.words[home.cube * words..][..words], home)
    }

    /// The value for the side with `own`.
    pub fn value(&self, own: u32, enemy: u32) -> Value {
        let (cube, home) = self.cube(own | enemy);
        value_at(cube, home.colouring(own))
    }
}

/// Gives `work` each cube of a table, along with a copy to work in.
pub fn update(shape: Shape, table: &mut [Word], work: impl Fn(&Frame, &mut [Word], &mut [Word]) + Sync) {
    share_out(
        table.chunks_mut(shape.words_per_cube()).enumerate(),
        || vec![[0; 2]; shape.words_per_cube()],
        |copy, (number, cube)| {
            copy.copy_from_slice(cube);
            work(&Frame::new(shape, number), cube, copy);
        },
    );
}

/// Gives `fill` each cube of a table, emptied.
pub fn refill(shape: Shape, table: &mut [Word], fill: impl Fn(&Frame, &mut [Word]) + Sync) {
    share_out(
        table.chunks_mut(shape.words_per_cube()).enumerate(),
        || (),
        |(), (number, cube)| {
            cube.fill([0; 2]);
            fill(&Frame::new(shape, number), cube);
        },
    );
}

pub fn build(shape: Shape, fill: impl Fn(&Frame, &mut [Word]) + Sync) -> Result<Table, Error> {
    let mut table = Table::new(shape.words())?;
    refill(shape, &mut table, fill);
    Ok(table)
}

pub fn cube_of<'a>(table: &'a [Word], frame: &Frame) -> &'a [Word] {
    let words = words_per_cube(frame.free_cows);
    &table[frame.number * words..][..words]
}

#[inline(always)]
pub fn value_at(words: &[Word], index: usize) -> Value {
    let [won, held] = words[index / 64].map(|plane| plane >> (index % 64) & 1);
    [Value::Loss, Value::Draw, Value::Win][(won + held) as usize]
}

/// The bits that stand for one position: several if its cube repeats itself.
#[inline(always)]
pub fn copies(cows: usize, index: usize) -> impl Iterator<Item = usize> {
    (0..1 << (axes(cows) - cows)).map(move |copy| index ^ copy << cows)
}

/// `words` start with a cube, and each of their cubes has so many free `cows`.
#[inline(always)]
pub fn set_value(words: &mut [Word], cows: usize, index: usize, value: Value) {
    for index in copies(cows, index) {
        let (word, bit) = (&mut words[index / 64], 1 << (index % 64));
        word[WON] = word[WON] & !bit | if value == Value::Win { bit } else { 0 };
        word[HELD] = word[HELD] & !bit | if value == Value::Loss { 0 } else { bit };
    }
}

/// The words of the same cube as the other side sees it.
#[inline(always)]
pub fn for_other_side(cube: &[Word]) -> impl Iterator<Item = Word> {
    cube.iter().rev().map(|word| [!word[HELD].reverse_bits(), !word[WON].reverse_bits()])
}

/// `chosen` where `mask` is set, and `other` elsewhere.
#[inline(always)]
pub fn select(mask: u64, chosen: Word, other: Word) -> Word {
    [WON, HELD].map(|plane| chosen[plane] & mask | other[plane] & !mask)
}
