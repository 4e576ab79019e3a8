//! Where a position lies in a table.
//!
//! A table holds the positions with one number of cows on the board. It has a *cube* for each set of
//! occupied junctions, up to symmetry. The cube has an *axis* for each of those junctions, and a bit for
//! each *colouring*: each way to share the cows between the sides.

use std::sync::LazyLock;

use morabaraba::{Board, Junction, Symmetry};

use crate::buffer::Buffer;

pub const JUNCTIONS: usize = 24;
/// The cows placed when both hands are empty.
pub const ALL_PLACED: usize = 24;
pub const BOARD: u32 = (1 << JUNCTIONS) - 1;
/// The axes that run inside a 64-bit word.
pub const WORD_AXES: usize = 6;
/// The axes that run inside a vector of four words. A smaller cube repeats itself to fill one.
pub const VECTOR_AXES: usize = 8;

/// The junctions in the order of their axes. Those that symmetries exchange stand together, so a
/// symmetry moves few axes into or out of the word.
const AXIS_ORDER: [usize; JUNCTIONS] =
    [8, 10, 12, 14, 9, 11, 13, 15, 0, 16, 2, 18, 4, 20, 6, 22, 1, 17, 3, 19, 5, 21, 7, 23];
const SYMMETRIES: usize = 16;

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

/// A map of junctions, applied to a set byte by byte.
struct SetMap {
    bytes: [[u32; 256]; 3],
    /// For each junction, the bits below its image.
    below: [u32; JUNCTIONS],
}

impl SetMap {
    fn new(image: impl Fn(usize) -> usize) -> SetMap {
        let bytes = std::array::from_fn(|byte| {
            std::array::from_fn(|set| members(set as u32).map(|bit| 1 << image(byte * 8 + bit)).sum())
        });
        SetMap { bytes, below: std::array::from_fn(|junction| (1 << image(junction)) - 1) }
    }

    #[inline(always)]
    fn of(&self, set: u32) -> u32 {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        self.bytes[0][low] | self.bytes[1][middle] | self.bytes[2][high]
    }
}

pub struct Layout {
    /// For each set of junctions: its cube's number times 16, plus the symmetry that leads there.
    homes: Buffer<u32>,
    /// The occupied junctions of each cube, by number of cows.
    cubes: [Vec<u32>; JUNCTIONS + 1],
    /// Each symmetry, followed by the change to [`AXIS_ORDER`].
    to_axes: [SetMap; SYMMETRIES],
    /// For each junction, the other two of each row through it.
    partners: [Vec<[usize; 2]>; JUNCTIONS],
}

/// The cube that holds a set of occupied junctions, and the way into it.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub cube: usize,
    to_axes: &'a SetMap,
    occupied: u32,
}

impl Home<'_> {
    /// The axis of an occupied junction.
    #[inline(always)]
    pub fn axis(&self, junction: usize) -> usize {
        (self.occupied & self.to_axes.below[junction]).count_ones() as usize
    }

    #[inline(always)]
    pub fn colouring(&self, cows: u32) -> usize {
        extract_bits(self.to_axes.of(cows), self.occupied) as usize
    }
}

impl Layout {
    fn new() -> Layout {
        let symmetries: Vec<_> = Symmetry::all(Board::Standard).collect();
        let image = |symmetry: usize, at: usize| symmetries[symmetry].junction(Junction::ALL[at]).index();
        let rank = |at: usize| AXIS_ORDER.iter().take_while(|&&other| other != at).count();
        let inverses: [SetMap; SYMMETRIES] = std::array::from_fn(|symmetry| {
            SetMap::new(|at| (0..JUNCTIONS).take_while(|&from| image(symmetry, from) != at).count())
        });
        let mut homes = Buffer::zeroed(1 << JUNCTIONS).expect("there are 64 MB of memory");
        homes.fill(u32::MAX);
        let mut cubes: [Vec<u32>; JUNCTIONS + 1] = Default::default();
        for order in 0..=BOARD {
            // The middle square decides first, so most turns off it need no symmetry.
            let occupied = order & 0xff | (order >> 16) << 8 | (order & 0xff00) << 8;
            if homes[occupied as usize] == u32::MAX {
                let list = &mut cubes[occupied.count_ones() as usize];
                for (symmetry, inverse) in inverses.iter().enumerate().rev() {
                    homes[inverse.of(occupied) as usize] = (list.len() * SYMMETRIES + symmetry) as u32;
                }
                list.push(occupied);
            }
        }
        let partners = std::array::from_fn(|at| {
            let rows = Board::Standard.rows().iter().map(|row| row.bits()).filter(|row| row >> at & 1 == 1);
            let others = rows.map(|row| row ^ 1 << at);
            others.map(|pair| [pair.trailing_zeros() as usize, pair.ilog2() as usize]).collect()
        });
        let to_axes = std::array::from_fn(|symmetry| SetMap::new(|at| rank(image(symmetry, at))));
        Layout { homes, cubes, to_axes, partners }
    }

    pub fn cubes(&self, cows: usize) -> &[u32] {
        &self.cubes[cows]
    }

    #[inline(always)]
    pub fn home(&self, occupied: u32) -> Home<'_> {
        let home = self.homes[occupied as usize] as usize;
        let to_axes = &self.to_axes[home % SYMMETRIES];
        Home { cube: home / SYMMETRIES, to_axes, occupied: to_axes.of(occupied) }
    }

    /// The number of the bit for the position in which one side has `own` and the other `enemy`.
    #[inline(always)]
    pub fn index(&self, own: u32, enemy: u32) -> usize {
        let home = self.home(own | enemy);
        home.cube << axes((own | enemy).count_ones() as usize) | home.colouring(own)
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

/// Up to three pairs of axes, each as a mask.
#[derive(Clone, Copy, Default)]
pub struct Pairs {
    masks: [u32; 3],
    len: usize,
}

impl Pairs {
    #[inline(always)]
    pub fn masks(&self) -> &[u32] {
        &self.masks[..self.len]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// The axes of one cube.
pub struct Frame {
    pub number: usize,
    pub occupied: u32,
    pub cows: usize,
    junctions: [u8; JUNCTIONS],
    masks: [u32; JUNCTIONS],
}

impl Frame {
    pub fn new(cows: usize, number: usize) -> Frame {
        let occupied = LAYOUT.cubes[cows][number];
        let mut frame = Frame { number, occupied, cows, junctions: [0; JUNCTIONS], masks: [0; JUNCTIONS] };
        for (axis, rank) in members(LAYOUT.to_axes[0].of(occupied)).enumerate() {
            frame.junctions[axis] = AXIS_ORDER[rank] as u8;
            frame.masks[AXIS_ORDER[rank]] = 1 << axis;
        }
        frame
    }

    pub fn empty(&self) -> u32 {
        BOARD ^ self.occupied
    }

    /// The occupied junctions, by axis.
    #[inline(always)]
    pub fn junctions(&self) -> &[u8] {
        &self.junctions[..self.cows]
    }

    /// The axis of a junction, as a mask.
    pub fn mask(&self, junction: usize) -> u32 {
        self.masks[junction]
    }

    pub fn colouring(&self, cows: u32) -> usize {
        members(cows).map(|junction| self.masks[junction] as usize).sum()
    }

    /// The junctions that a colouring marks.
    pub fn cows_of(&self, colouring: usize) -> u32 {
        members(colouring as u32 & ((1 << self.cows) - 1)).map(|axis| 1 << self.junctions[axis]).sum()
    }

    /// The pairs of occupied junctions, outside `without`, that make a row with `junction`.
    pub fn partners(&self, junction: usize, without: u32) -> Pairs {
        let mut pairs = Pairs::default();
        let present = self.occupied & !without;
        for &[first, second] in &LAYOUT.partners[junction] {
            pairs.masks[pairs.len] = self.masks[first] | self.masks[second];
            pairs.len += (present >> first & present >> second & 1) as usize;
        }
        pairs
    }

    /// The rows whose three junctions are occupied.
    pub fn full_rows(&self) -> impl Iterator<Item = u32> {
        Board::Standard.rows().iter().map(|row| row.bits()).filter(|row| row & self.empty() == 0)
    }
}
