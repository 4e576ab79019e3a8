//! What a kernel needs to know, worked out once for a whole cube.

use super::change::{Change, Filter};
use crate::frame::Frame;
use crate::layout::{Home, JUNCTIONS, VECTOR_AXES, WORD_AXES, axes, members};
use crate::table::{View, Word};

/// The axes that run inside a byte.
const BYTE_AXES: usize = 3;

/// For each set of axes within a word, the bits whose index has them all.
const WITH_AXES: [u64; 64] = {
    let mut masks = [0; 64];
    let mut cell = 0;
    while cell < 64 * 64 {
        let (set, bit) = (cell / 64, cell % 64);
        masks[set] |= ((bit & set == set) as u64) << bit;
        cell += 1;
    }
    masks
};

/// The bits of a word in which one side has a cow on each of `axes` that lies within the word.
#[inline(always)]
pub fn colourings_within_word(axes: u32, of_enemy: bool) -> u64 {
    let axes = axes as usize % 64;
    if of_enemy { WITH_AXES[axes] >> axes } else { WITH_AXES[axes] }
}

/// Exchanges the bits of `mask` with those `distance` above them.
#[derive(Clone, Copy, Default)]
pub struct DeltaSwap {
    pub mask: u64,
    pub distance: u64,
}

/// A source word that supplies some bits of a result: where it lies, and how far its bits move up.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub word: u32,
    pub shift: u32,
}

/// One change, and the cube that it leads to.
pub struct Job<'a> {
    pub source: &'a [Word],
    pub filter: Filter,
    /// The axes of `source` on which all that is read agrees, and those of them that are marked.
    pub settled: u32,
    pub marked: u32,
    /// The axis in `source` of the cow that arrives, as a mask.
    arrival: u32,
    home: Home<'static>,
    from: Option<u8>,
}

impl<'a> Job<'a> {
    /// Nothing if the fixed cows alone fail the filter.
    #[inline(always)]
    pub fn new(frame: &Frame, change: Change, filter: Filter, after: &View<'a>) -> Option<Job<'a>> {
        let (from, to) = match change {
            Change::Slide { from, to } => (Some(from), Some(to)),
            Change::Place(to) => (None, Some(to)),
            Change::Remove(from) => (Some(from), None),
        };
        let [left, reached] = [from, to].map(|at| at.map_or(0, |at| 1 << at));
        let (source, home) = after.cube(frame.occupied ^ left ^ reached);
        let arrival = to.map_or(0, |to| home.stride(to));
        let [settled, marked] = [frame.fixed.cows(), frame.fixed.marked]
            .map(|fixed| arrival | if fixed == 0 { 0 } else { home.colouring(fixed & !left) as u32 });
        let job = Job { source, filter, settled, marked, arrival, home, from: from.map(|from| from as u8) };
        (!filter.none_of.is_certain()).then_some(job)
    }
}

pub struct Plan<'a> {
    /// The cube that the change leads to.
    pub source: &'a [Word],
    /// For each axis of the result, what it adds to the index in the source.
    pub strides: [u32; JUNCTIONS],
    /// The index in the source of the result's first bit.
    origin: u32,
    /// The bits that each part supplies, before it is shifted.
    pub part_mask: u64,
    parts: [Part; 64],
    part_count: usize,
    swaps: [DeltaSwap; BYTE_AXES],
    swap_count: usize,
    /// For each byte of the result, the one that it is after the swaps.
    pub byte_order: u64,
}

impl<'a> Plan<'a> {
    #[inline(always)]
    pub fn new(frame: &Frame, job: &Job<'a>) -> Plan<'a> {
        let Job { source, marked, home, from, arrival, .. } = *job;
        let mut plan = Plan {
            source,
            strides: [0; JUNCTIONS],
            origin: if from.is_some_and(|from| frame.mask(from.into()) != 0) {
                marked ^ arrival
            } else {
                marked
            },
            part_mask: 0,
            parts: [Part::default(); 64],
            part_count: 1,
            swaps: [DeltaSwap::default(); BYTE_AXES],
            swap_count: 0,
            byte_order: 0,
        };
        for (stride, &junction) in plan.strides.iter_mut().zip(frame.junctions()) {
            *stride = if Some(junction) == from { arrival } else { home.stride(junction.into()) };
        }
        plan.arrange_word(&job.filter);
        plan
    }

    /// An axis that enters the word takes the place of one that leaves it; then the six are sorted.
    #[inline(always)]
    fn arrange_word(&mut self, filter: &Filter) {
        let mut leaving = !self.strides[..WORD_AXES].iter().fold(0, |all, stride| all | stride) % 64;
        self.part_mask = colourings_within_word(leaving, true);
        let mut places = [0; WORD_AXES];
        for (axis, (place, &stride)) in places.iter_mut().zip(&self.strides).enumerate() {
            *place = stride % 64;
            if *place == 0 {
                *place = leaving & leaving.wrapping_neg();
                leaving ^= *place;
                // Of an axis that the filter settles, only one side is read.
                let is_settled = filter.has >> axis & 1 == 1;
                if is_settled && filter.of_enemy {
                    continue;
                }
                let first = if is_settled { 0 } else { self.part_count };
                for part in 0..self.part_count {
                    let Part { word, shift } = self.parts[part];
                    self.parts[first + part] = Part { word: word + stride / 64, shift: shift + *place };
                }
                self.part_count += first;
            }
        }
        for axis in 0..BYTE_AXES {
            let (wanted, found) = (1 << axis, places[axis]);
            let mask = colourings_within_word(wanted, false) & colourings_within_word(found, true);
            self.swaps[self.swap_count] = DeltaSwap { mask, distance: (found - wanted).into() };
            self.swap_count += usize::from(found != wanted);
            places = places.map(|place| if place == wanted { found } else { place });
        }
        let bytes_with_axis = [0x0100_0100_0100_0100, 0x0101_0000_0101_0000, 0x0101_0101_0000_0000];
        let outer = places[BYTE_AXES..].iter().zip(bytes_with_axis);
        self.byte_order = outer.map(|(&place, bytes)| u64::from(place / 8) * bytes).sum();
    }

    #[inline(always)]
    pub fn parts(&self) -> &[Part] {
        &self.parts[..self.part_count]
    }

    #[inline(always)]
    pub fn swaps(&self) -> &[DeltaSwap] {
        &self.swaps[..self.swap_count]
    }

    /// What each of the four words of a vector adds to the index in the source.
    #[inline(always)]
    pub fn lanes(&self) -> [u32; 4] {
        let (low, high) = (self.strides[WORD_AXES], self.strides[WORD_AXES + 1]);
        [0, low, high, low + high]
    }

    /// The first vector that `filter.has` allows, and the axes on which the others differ from it.
    #[inline(always)]
    pub fn vectors(&self, frame: &Frame, filter: &Filter) -> (Vector, u32) {
        let outer = (1_u32 << axes(frame.free_cows)) - (1 << VECTOR_AXES);
        let index = if filter.of_enemy { 0 } else { outer & filter.has };
        let source = self.origin + members(index).map(|axis| self.strides[axis]).sum::<u32>();
        (Vector { index, source }, outer & !filter.has)
    }

    #[inline(always)]
    pub fn walk(&self, axes: u32) -> Walk {
        // Counting up sets one axis and clears those below it.
        let (mut steps, mut below) = ([0; u32::BITS as usize], 0);
        for (step, axis) in steps.iter_mut().zip(members(axes)) {
            *step = self.strides[axis].wrapping_sub(below);
            below += self.strides[axis];
        }
        Walk { axes, steps }
    }
}

/// The index of a vector's first bit, in the result and in the source.
#[derive(Clone, Copy)]
pub struct Vector {
    pub index: u32,
    pub source: u32,
}

/// A way through the vectors that differ on some axes.
pub struct Walk {
    axes: u32,
    steps: [u32; u32::BITS as usize],
}

impl Walk {
    #[inline(always)]
    pub fn from(&self, first: Vector) -> impl Iterator<Item = Vector> {
        let (mut added, mut source) = (0, first.source);
        (1..(1_u32 << self.axes.count_ones()) + 1).map(move |count| {
            let vector = Vector { index: first.index | added, source };
            added = added.wrapping_sub(self.axes) & self.axes;
            source = source.wrapping_add(self.steps[count.trailing_zeros() as usize % self.steps.len()]);
            vector
        })
    }
}
