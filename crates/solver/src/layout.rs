//! Where a position lies in a table.
//!
//! A table holds the positions with one number of cows on the board. It has a *cube* for each set of
//! occupied junctions, up to symmetry. The cube has an *axis* for each of those junctions, and a bit for
//! each *colouring*: each way to share the cows between the sides.

use std::sync::LazyLock;

use morabaraba::{Board, Junction, Symmetry};

use crate::buffer::Buffer;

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
    /// Each symmetry, followed by the change to the order of the axes.
    to_axes: Vec<SetMap>,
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
        let mut homes = Buffer::zeroed(1 << axis_order.len()).expect("there are 128 MB of memory");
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
        let to_axes = |symmetry| SetMap::new(junctions().map(|at| rank(image(symmetry, at))).collect());
        Layout {
            board,
            axis_order,
            homes,
            cubes,
            to_axes: Symmetry::all(board).map(to_axes).collect(),
            partners,
        }
    }

    pub fn shape(&'static self, cows: usize) -> Shape {
        Shape { layout: self, cows }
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

/// What all tables with so many cows on one board have in common.
#[derive(Clone, Copy)]
pub struct Shape {
    pub layout: &'static Layout,
    pub cows: usize,
}

impl Shape {
    /// The occupied junctions of each cube.
    pub fn cubes(self) -> &'static [u32] {
        &self.layout.cubes[self.cows]
    }

    pub fn words(self) -> usize {
        self.cubes().len() * words_per_cube(self.cows)
    }

    pub fn is_full(self) -> bool {
        self.cows == self.layout.axis_order.len()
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
    pub layout: &'static Layout,
    pub number: usize,
    pub occupied: u32,
    pub cows: usize,
    junctions: [u8; JUNCTIONS],
    masks: [u32; JUNCTIONS],
}

impl Frame {
    pub fn new(Shape { layout, cows }: Shape, number: usize) -> Frame {
        let occupied = layout.cubes[cows][number];
        let mut frame =
            Frame { layout, number, occupied, cows, junctions: [0; JUNCTIONS], masks: [0; JUNCTIONS] };
        for (axis, rank) in members(layout.to_axes[0].of(occupied)).enumerate() {
            frame.junctions[axis] = layout.axis_order[rank] as u8;
            frame.masks[layout.axis_order[rank]] = 1 << axis;
        }
        frame
    }

    pub fn empty(&self) -> u32 {
        self.layout.junctions() ^ self.occupied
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
        for &[first, second] in &self.layout.partners[junction] {
            pairs.masks[pairs.len] = self.masks[first] | self.masks[second];
            pairs.len += (present >> first & present >> second & 1) as usize;
        }
        pairs
    }

    /// The rows whose three junctions are occupied.
    pub fn full_rows(&self) -> impl Iterator<Item = u32> {
        self.layout.board.rows().iter().map(|row| row.bits()).filter(|row| row & self.empty() == 0)
    }
}
