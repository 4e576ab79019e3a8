//! What a kernel needs to know, worked out once for a whole cube.

use super::change::{Change, Filter};
use crate::layout::{Frame, Home, JUNCTIONS, VECTOR_AXES, WORD_AXES, axes, members, words_per_cube};
use crate::table::Word;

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
    /// The axis in `source` of the cow that arrives, as a mask.
    pub arrival: u32,
    home: Home<'static>,
    from: Option<usize>,
}

impl<'a> Job<'a> {
    #[inline(always)]
    pub fn new(frame: &Frame, table: &'a [Word], change: Change, filter: Filter) -> Job<'a> {
        let (from, to) = match change {
            Change::Slide { from, to } => (Some(from), Some(to)),
            Change::Place(to) => (None, Some(to)),
            Change::Remove(from) => (Some(from), None),
        };
        let home =
            frame.layout.home(frame.occupied ^ from.map_or(0, |at| 1 << at) ^ to.map_or(0, |at| 1 << at));
        let words = words_per_cube(frame.cows + usize::from(to.is_some()) - usize::from(from.is_some()));
        let arrival = to.map_or(0, |to| 1 << home.axis(to));
        Job { source: &table[home.cube * words..][..words], filter, arrival, home, from }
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
    swaps: [DeltaSwap; WORD_AXES],
    swap_count: usize,
}

impl<'a> Plan<'a> {
    #[inline(always)]
    pub fn new(frame: &Frame, job: &Job<'a>) -> Plan<'a> {
        let Job { source, home, from, arrival, .. } = *job;
        let mut plan = Plan {
            source,
            strides: [0; JUNCTIONS],
            origin: if from.is_none() { arrival } else { 0 },
            part_mask: 0,
            parts: [Part::default(); 64],
            part_count: 1,
            swaps: [DeltaSwap::default(); WORD_AXES],
            swap_count: 0,
        };
        for (stride, &junction) in plan.strides.iter_mut().zip(frame.junctions()) {
            let junction = usize::from(junction);
            *stride = if Some(junction) == from { arrival } else { 1 << home.axis(junction) };
        }
        plan.arrange_word();
        plan
    }

    /// An axis that enters the word takes the place of one that leaves it; swaps then sort the six.
    #[inline(always)]
    fn arrange_word(&mut self) {
        let mut leaving = !self.strides[..WORD_AXES].iter().fold(0, |all, stride| all | stride) % 64;
        self.part_mask = colourings_within_word(leaving, true);
        let mut places = [0; WORD_AXES];
        for (place, &stride) in places.iter_mut().zip(&self.strides) {
            *place = stride % 64;
            if *place == 0 {
                *place = leaving & leaving.wrapping_neg();
                leaving ^= *place;
                for part in 0..self.part_count {
                    let Part { word, shift } = self.parts[part];
                    self.parts[self.part_count + part] =
                        Part { word: word + stride / 64, shift: shift + *place };
                }
                self.part_count *= 2;
            }
        }
        for axis in 0..WORD_AXES - 1 {
            let (wanted, found) = (1 << axis, places[axis]);
            let mask = colourings_within_word(wanted, false) & colourings_within_word(found, true);
            self.swaps[self.swap_count] = DeltaSwap { mask, distance: (found - wanted).into() };
            self.swap_count += usize::from(found != wanted);
            places = places.map(|place| if place == wanted { found } else { place });
        }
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

    /// The first index of each vector that `filter.has` allows, in the result and in the source.
    #[inline(always)]
    pub fn vectors(&self, frame: &Frame, filter: &Filter) -> impl Iterator<Item = (u32, u32)> {
        let outer = (1_u32 << axes(frame.cows)) - (1 << VECTOR_AXES);
        let free = outer & !filter.has;
        let fixed = if filter.of_enemy { 0 } else { outer & filter.has };
        let mut source = self.origin + members(fixed).map(|axis| self.strides[axis]).sum::<u32>();
        // Counting up sets one axis and clears those below it.
        let (mut steps, mut below) = ([0; JUNCTIONS - VECTOR_AXES + 1], 0);
        for (step, axis) in steps.iter_mut().zip(members(free)) {
            *step = self.strides[axis].wrapping_sub(below);
            below += self.strides[axis];
        }
        let mut index = 0;
        (1..(1_u32 << free.count_ones()) + 1).map(move |count| {
            let vector = (index | fixed, source);
            index = index.wrapping_sub(free) & free;
            source = source.wrapping_add(steps[count.trailing_zeros() as usize]);
            vector
        })
    }
}
