//! The axes of one cube.

use crate::layout::{JUNCTIONS, Layout, members};
use crate::shape::{Fixed, Shape};

/// Up to three pairs of cows, each as a mask of axes. A fixed cow has no axis.
#[derive(Clone, Copy, Default)]
pub struct Pairs {
    masks: [u32; 3],
    len: u32,
}

impl Pairs {
    #[inline(always)]
    pub fn masks(&self) -> &[u32] {
        &self.masks[..self.len as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn axes(&self) -> u32 {
        self.masks().iter().fold(0, |all, pair| all | pair)
    }

    /// Whether both cows of one pair are fixed.
    #[inline(always)]
    pub fn is_certain(&self) -> bool {
        (0..3).fold(false, |any, pair| any | (pair < self.len) & (self.masks[pair as usize] == 0))
    }
}

pub struct Frame {
    pub layout: &'static Layout,
    pub number: usize,
    pub occupied: u32,
    pub fixed: Fixed,
    /// Each has an axis.
    pub free_cows: usize,
    junctions: [u8; JUNCTIONS],
    masks: [u32; JUNCTIONS],
}

impl Frame {
    pub fn new(shape: Shape, number: usize) -> Frame {
        let (Shape { layout, fixed, .. }, occupied) = (shape, shape.occupied(number));
        let (mut junctions, mut masks) = ([0; JUNCTIONS], [0; JUNCTIONS]);
        for (axis, junction) in layout.in_axis_order(occupied ^ fixed.cows()).enumerate() {
            junctions[axis] = junction as u8;
            masks[junction] = 1 << axis;
        }
        Frame { layout, number, occupied, fixed, free_cows: shape.free_cows(), junctions, masks }
    }

    pub fn empty(&self) -> u32 {
        self.layout.junctions() ^ self.occupied
    }

    /// The junctions of the free cows, by axis.
    #[inline(always)]
    pub fn junctions(&self) -> &[u8] {
        &self.junctions[..self.free_cows]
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
        let axes = members(colouring as u32 & ((1 << self.free_cows) - 1));
        self.fixed.marked | axes.map(|axis| 1 << self.junctions[axis]).sum::<u32>()
    }

    /// The junctions on which the marked side may have a cow.
    pub fn own(&self) -> u32 {
        self.occupied ^ self.fixed.unmarked
    }

    /// The junctions on which the other side may.
    pub fn enemy(&self) -> u32 {
        self.occupied ^ self.fixed.marked
    }

    /// The pairs `among` some occupied junctions that make a row with `junction`.
    #[inline(always)]
    pub fn partners(&self, junction: usize, among: u32) -> Pairs {
        let mut pairs = Pairs::default();
        for &[first, second] in &self.layout.partners[junction] {
            pairs.masks[pairs.len as usize] = self.masks[first] | self.masks[second];
            pairs.len += among >> first & among >> second & 1;
        }
        pairs
    }

    /// The rows `among` some junctions.
    pub fn rows(&self, among: u32) -> impl Iterator<Item = u32> {
        self.layout.board.rows().iter().map(|row| row.bits()).filter(move |row| row & !among == 0)
    }
}
