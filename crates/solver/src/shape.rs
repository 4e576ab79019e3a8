//! Which positions a table holds.

use crate::layout::{Home, Layout, members, words_per_cube};

/// The junctions on which all positions of a section agree. A whole table has none.
#[derive(Clone, Copy, Default)]
pub struct Fixed {
    pub marked: u32,
    pub unmarked: u32,
    pub empty: u32,
}

impl Fixed {
    #[inline(always)]
    pub fn cows(self) -> u32 {
        self.marked | self.unmarked
    }

    #[inline(always)]
    pub fn junctions(self) -> u32 {
        self.cows() | self.empty
    }
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub layout: &'static Layout,
    /// Those on the board, fixed or free.
    pub cows: usize,
    pub fixed: Fixed,
}

impl Shape {
    #[inline(always)]
    fn is_whole(self) -> bool {
        self.fixed.junctions() == 0
    }

    #[inline(always)]
    fn free_junctions(self) -> u32 {
        self.layout.junctions() ^ self.fixed.junctions()
    }

    pub fn free_cows(self) -> usize {
        self.cows.saturating_sub(self.fixed.cows().count_ones() as usize)
    }

    pub fn cubes(self) -> usize {
        if self.is_whole() {
            self.layout.cubes(self.cows).len()
        } else if self.cows < self.fixed.cows().count_ones() as usize {
            0
        } else {
            self.layout.subsets(self.free_junctions(), self.free_cows()).len()
        }
    }

    pub fn words_per_cube(self) -> usize {
        words_per_cube(self.free_cows())
    }

    pub fn words(self) -> usize {
        self.cubes() * self.words_per_cube()
    }

    pub fn is_full(self) -> bool {
        self.cows == self.layout.junctions().count_ones() as usize
    }

    /// The same cubes with the other side marked.
    pub fn for_other_side(self) -> Shape {
        let Fixed { marked, unmarked, empty } = self.fixed;
        Shape { fixed: Fixed { marked: unmarked, unmarked: marked, empty }, ..self }
    }

    /// The occupied junctions of a cube.
    pub fn occupied(self, cube: usize) -> u32 {
        if self.is_whole() {
            return self.layout.cubes(self.cows)[cube];
        }
        let subset = self.layout.subsets(self.free_junctions(), self.free_cows())[cube];
        let free = self.layout.in_axis_order(self.free_junctions()).enumerate();
        self.fixed.cows() | free.map(|(place, junction)| (subset >> place & 1) << junction).sum::<u32>()
    }

    /// `symmetry` leads a set into a section. A whole table finds its own.
    #[inline(always)]
    pub fn home(self, symmetry: usize, occupied: u32) -> Home<'static> {
        if self.is_whole() {
            self.layout.home(occupied)
        } else {
            self.layout.home_in_section(self.free_junctions(), symmetry, occupied)
        }
    }

    /// For each word of a cube, the colourings whose marked and unmarked herds pass `test`.
    pub fn herd_mask(self, test: impl Fn(usize, usize) -> bool) -> Vec<u64> {
        let (free, fixed) = (self.free_cows(), members(self.fixed.marked).count());
        let marked = |index: usize| (index & ((1 << free) - 1)).count_ones() as usize;
        let passes = |herd: usize| herd <= self.cows && test(herd, self.cows - herd);
        let by_outer_cows: Vec<u64> = (fixed..=fixed + free)
            .map(|outer| (0..64).map(|bit| u64::from(passes(outer + marked(bit))) << bit).sum())
            .collect();
        (0..self.words_per_cube()).map(|word| by_outer_cows[marked(word * 64)]).collect()
    }
}
