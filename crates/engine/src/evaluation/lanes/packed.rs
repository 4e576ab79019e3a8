//! Lanes without SIMD: four in each 64-bit integer.
//!
//! A word stands for the sum of `lane << 16 * index`, so adding words, or multiplying one by a plain
//! number, does the same to each lane as long as every final lane fits in 16 bits.

use crate::evaluation::unrolled::unrolled;

pub const LANES: usize = 4;
const ONES: u64 = 0x0001_0001_0001_0001;
const SIGN_BITS: u64 = ONES << 15;

/// `WORDS * LANES` numbers.
#[derive(Clone, Copy)]
pub struct Lanes<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Lanes<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);

    #[inline(never)]
    pub fn pack(lane: &dyn Fn(usize) -> i32) -> Self {
        let mut words = [0u64; WORDS];
        for index in 0..WORDS * LANES {
            let shifted = i64::from(lane(index)).cast_unsigned() << (16 * (index % LANES));
            words[index / LANES] = words[index / LANES].wrapping_add(shifted);
        }
        Self(words)
    }

    #[inline(always)]
    pub fn plus(mut self, other: &Self) -> Self {
        self.add_times(other, 1);
        self
    }

    #[inline(always)]
    pub fn add_times(&mut self, other: &Self, times: u16) {
        unrolled!(for word in ..WORDS => {
            self.0[word] = self.0[word].wrapping_add(other.0[word].wrapping_mul(times.into()));
        });
    }

    /// Negative lanes become zero.
    #[inline(always)]
    pub fn rectified(mut self) -> Self {
        unrolled!(for word in ..WORDS => {
            // The offset repays what negative lanes borrowed, and leaves the top bit set in the others.
            let offset = self.0[word].wrapping_add(SIGN_BITS);
            let kept = offset & SIGN_BITS;
            self.0[word] = offset & (kept - (kept >> 15));
        });
        self
    }

    /// Divides by `1 << bits` to the nearest whole number, when no lane is negative.
    #[inline(always)]
    pub fn shifted(mut self, bits: u32) -> Self {
        unrolled!(for word in ..WORDS => {
            self.0[word] = (self.0[word].wrapping_add(ONES << (bits - 1)) >> bits) & (ONES * (0xffff >> bits));
        });
        self
    }

    /// One number, when none is negative.
    #[inline(always)]
    pub fn lane(&self, index: usize) -> u16 {
        (self.0[index / LANES] >> (16 * (index % LANES))) as u16
    }
}
