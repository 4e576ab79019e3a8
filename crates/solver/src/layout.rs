//! Where a position lies in a table.
//!
//! A table holds the positions with one number of cows on the board. It has a *cube* for each set of
//! occupied junctions, up to symmetry. The cube has an *axis* for each of those junctions, and a bit for
//! each *colouring*: each way to share the cows between the sides.
//!
//! A *section* holds only the positions that agree on some *fixed* junctions. It has a cube for each way to
//! occupy the free junctions, with no regard to symmetry, and an axis for each cow on those.

use std::sync::LazyLock;

use morabaraba::{Board, Junction, Symmetry};

use crate::buffer::Buffer;
use crate::shape::{Fixed, Shape};

/// Those of the larger board.
pub const JUNCTIONS: usize = 25;
/// The cows placed when both hands are empty, and so the most that a board ever holds.
pub const ALL_PLACED: usize = 24;
/// The axes that run inside a 64-bit word.
pub const WORD_AXES: usize = 6;
/// The axes that run inside a vector of four words. A smaller cube repeats itself to fill one.
pub const VECTOR_AXES: usize = 8;

/// The junctions in the order of their axes. Those that symmetries exchange stand together, so a
/// symmetry moves few axes into or out of the word.
const STANDARD_AXES: &[usize] =
    &[8, 10, 12, 14, 9, 11, 13, 15, 0, 16, 2, 18, 4, 20, 6, 22, 1, 17, 3, 19, 5, 21, 7, 23];
const SESOTHO_AXES: &[usize] =
    &[24, 9, 11, 13, 15, 17, 19, 21, 23, 8, 10, 12, 14, 0, 2, 4, 6, 1, 3, 5, 7, 16, 18, 20, 22];
const MOST_SYMMETRIES: usize = 16;
/// A ban fixes six junctions at least.
const MOST_FREE: usize = JUNCTIONS - 6;

/// A map of junctions, applied to a set byte by byte.
struct SetMap {
    bytes: [[u32; 256]; 4],
    /// For each junction, the bits below its image.
    below: [u32; JUNCTIONS],
}

impl SetMap {
    /// `images` has one for each junction of the board.
    fn new(images: Vec<usize>) -> SetMap {
        let image = |junction: usize| images.get(junction).map_or(0, |image| 1_u32 << image);
        let bytes = std::array::from_fn(|byte| {
            std::array::from_fn(|set| members(set as u32).map(|bit| image(byte * 8 + bit)).sum())
        });
        SetMap { bytes, below: std::array::from_fn(|junction| image(junction).saturating_sub(1)) }
    }

    #[inline(always)]
    fn of(&self, set: u32) -> u32 {
        let [outer, middle, inner, centre] = set.to_le_bytes().map(usize::from);
        self.bytes[0][outer] | self.bytes[1][middle] | self.bytes[2][inner] | self.bytes[3][centre]
    }
}

pub struct Layout {
    pub board: Board,
    axis_order: &'static [usize],
    /// For each set of junctions: its cube's number times 16, plus the symmetry that leads there.
    homes: Buffer<u32>,
    /// The occupied junctions of each cube, by number of cows.
    cubes: [Vec<u32>; JUNCTIONS + 1],
    /// The sets of a section's free junctions, by their size and then in ascending order.
    subsets: [Vec<u32>; JUNCTIONS + 1],
    /// The place of each of those in its list.
    ranks: Vec<u32>,
    /// Each symmetry, followed by the change to the order of the axes.
    to_axes: Vec<SetMap>,
    /// For each junction, the other two of each row through it.
    pub partners: [Vec<[usize; 2]>; JUNCTIONS],
}

/// The cube that holds a set of occupied junctions, and the way into it.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub cube: usize,
    to_axes: &'a SetMap,
    /// The junctions that have an axis, in the order of the axes.
    occupied: u32,
}

impl Home<'_> {
    /// What a marked cow on `junction` adds to a colouring: nothing if the junction has no axis.
    #[inline(always)]
    pub fn stride(&self, junction: usize) -> u32 {
        let below = self.to_axes.below[junction];
        u32::from(self.occupied & (below + 1) != 0) << (self.occupied & below).count_ones()
    }

    #[inline(always)]
    pub fn free_cows(&self) -> usize {
        self.occupied.count_ones() as usize
    }

    #[inline(always)]
    pub fn colouring(&self, cows: u32) -> usize {
        extract_bits(self.to_axes.of(cows), self.occupied) as usize
    }

    /// The number of the bit for the position in which `cows` are marked.
    #[inline(always)]
    pub fn index(&self, cows: u32) -> usize {
        self.cube << axes(self.free_cows()) | self.colouring(cows)
    }
}

impl Layout {
    /// It is worked out once, in about a second.
    pub fn of(board: Board) -> &'static Layout {
        static STANDARD: LazyLock<Layout> = LazyLock::new(|| Layout::new(Board::Standard, STANDARD_AXES));
        static SESOTHO: LazyLock<Layout> = LazyLock::new(|| Layout::new(Board::Sesotho, SESOTHO_AXES));
        if board == Board::Standard { &STANDARD } else { &SESOTHO }
    }

    fn new(board: Board, axis_order: &'static [usize]) -> Layout {
        let junctions = || 0..axis_order.len();
        let image = |symmetry: Symmetry, at: usize| symmetry.junction(Junction::ALL[at]).index();
        let rank = |at: usize| axis_order.iter().take_while(|&&other| other != at).count();
        let inverse = |symmetry| {
            let origin = |at| junctions().take_while(|&from| image(symmetry, from) != at).count();
            SetMap::new(junctions().map(origin).collect())
        };
        let inverses: Vec<_> = Symmetry::all(board).map(inverse).collect();
        let mut homes = Buffer::new(1 << axis_order.len()).expect("there are 128 MB of memory");
        homes.fill(u32::MAX);
        let mut cubes: [Vec<u32>; JUNCTIONS + 1] = Default::default();
        for order in 0..1_u32 << 24 {
            // The middle square decides first, so most turns off it need no symmetry.
            let squares = order & 0xff | (order >> 16) << 8 | (order & 0xff00) << 8;
            for occupied in (squares..1 << axis_order.len()).step_by(1 << 24) {
                if homes[occupied as usize] == u32::MAX {
                    let list = &mut cubes[occupied.count_ones() as usize];
                    for (symmetry, inverse) in inverses.iter().enumerate().rev() {
                        homes[inverse.of(occupied) as usize] =
                            (list.len() * MOST_SYMMETRIES + symmetry) as u32;
                    }
                    list.push(occupied);
                }
            }
        }
        let partners = std::array::from_fn(|at| {
            let rows = board.rows().iter().map(|row| row.bits()).filter(|row| row >> at & 1 == 1);
            let others = rows.map(|row| row ^ 1 << at);
            others.map(|pair| [pair.trailing_zeros() as usize, pair.ilog2() as usize]).collect()
        });
        let mut subsets: [Vec<u32>; JUNCTIONS + 1] = Default::default();
        let mut ranks = Vec::new();
        for subset in 0..1_u32 << MOST_FREE {
            let list = &mut subsets[subset.count_ones() as usize];
            ranks.push(list.len() as u32);
            list.push(subset);
        }
        let to_axes = |symmetry| SetMap::new(junctions().map(|at| rank(image(symmetry, at))).collect());
        Layout {
            board,
            axis_order,
            homes,
            cubes,
            subsets,
            ranks,
            to_axes: Symmetry::all(board).map(to_axes).collect(),
            partners,
        }
    }

    pub fn shape(&'static self, cows: usize) -> Shape {
        Shape { layout: self, cows, fixed: Fixed::default() }
    }

    /// The occupied junctions of each cube of a whole table.
    pub fn cubes(&self, cows: usize) -> &[u32] {
        &self.cubes[cows]
    }

    /// For each cube of a section, which of its `free` junctions are occupied, counted in the order of the axes.
    pub fn subsets(&self, free: u32, cows: usize) -> &[u32] {
        let all = &self.subsets[cows];
        &all[..all.partition_point(|subset| subset >> free.count_ones() == 0)]
    }

    pub fn in_axis_order(&self, junctions: u32) -> impl Iterator<Item = usize> {
        members(self.to_axes[0].of(junctions)).map(|rank| self.axis_order[rank])
    }

    pub fn symmetries(&self) -> usize {
        self.to_axes.len()
    }

    #[inline(always)]
    pub fn junctions(&self) -> u32 {
        self.board.junctions().bits()
    }

    #[inline(always)]
    pub fn neighbours(&self, junction: usize) -> u32 {
        self.board.neighbours(Junction::ALL[junction]).bits()
    }

    #[inline(always)]
    pub fn home(&self, occupied: u32) -> Home<'_> {
        let home = self.homes[occupied as usize] as usize;
        let to_axes = &self.to_axes[home % MOST_SYMMETRIES];
        Home { cube: home / MOST_SYMMETRIES, to_axes, occupied: to_axes.of(occupied) }
    }

    /// The home in a section with these `free` junctions, of a set that `symmetry` leads there.
    #[inline(always)]
    pub fn home_in_section(&self, free: u32, symmetry: usize, occupied: u32) -> Home<'_> {
        let (free, to_axes) = (self.to_axes[0].of(free), &self.to_axes[symmetry]);
        let occupied = to_axes.of(occupied) & free;
        Home { cube: self.ranks[extract_bits(occupied, free) as usize] as usize, to_axes, occupied }
    }

    /// The number of the bit for the position in which one side has `own` and the other `enemy`.
    #[inline(always)]
    pub fn index(&self, own: u32, enemy: u32) -> usize {
        self.home(own | enemy).index(own)
    }

    /// Every way into the cube of `occupied`: more than one if the set is symmetric.
    pub fn every_home(&self, occupied: u32) -> impl Iterator<Item = Home<'_>> {
        let Home { cube, occupied: image, .. } = self.home(occupied);
        let maps = self.to_axes.iter().filter(move |map| map.of(occupied) == image);
        maps.map(move |to_axes| Home { cube, to_axes, occupied: image })
    }
}

/// How many axes the cubes of a table have.
#[inline(always)]
pub fn axes(cows: usize) -> usize {
    cows.max(VECTOR_AXES)
}

pub fn words_per_cube(cows: usize) -> usize {
    1 << (axes(cows) - WORD_AXES)
}

/// The numbers of the bits that are set.
#[inline(always)]
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

/// The bits of `value` that `mask` selects, packed together.
#[inline(always)]
fn extract_bits(value: u32, mask: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        // SAFETY: the processor has the instruction.
        #[allow(unsafe_code)]
        return unsafe { std::arch::x86_64::_pext_u32(value, mask) };
    }
    members(mask).enumerate().map(|(place, bit)| (value >> bit & 1) << place).sum()
}
