//! Lanes for WebAssembly with SIMD: eight in each vector.

use core::arch::wasm32::*;

use crate::evaluation::unrolled::unrolled;

pub const LANES: usize = 8;

/// `VECTORS * LANES` numbers.
#[derive(Clone, Copy)]
pub struct Lanes<const VECTORS: usize>([v128; VECTORS]);

impl<const VECTORS: usize> Lanes<VECTORS> {
    pub const ZERO: Self = Self([u64x2(0, 0); VECTORS]);

    #[inline(always)]
    fn map(mut self, change: impl Fn(usize, v128) -> v128) -> Self {
        unrolled!(for vector in ..VECTORS => {
            self.0[vector] = change(vector, self.0[vector]);
        });
        self
    }

    #[inline(never)]
    pub fn pack(lane: &dyn Fn(usize) -> i32) -> Self {
        Self(std::array::from_fn(|vector| {
            let [a, b, c, d, e, f, g, h] = std::array::from_fn(|index| lane(LANES * vector + index) as i16);
            i16x8(a, b, c, d, e, f, g, h)
        }))
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.map(|index, vector| i16x8_add(vector, other.0[index]))
    }

    #[inline(always)]
    pub fn add_times(&mut self, other: &Self, times: u16) {
        *self = self.map(|index, vector| i16x8_add(vector, i16x8_mul(other.0[index], u16x8_splat(times))));
    }

    /// Negative lanes become zero.
    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.map(|_, vector| i16x8_max(vector, i16x8_splat(0)))
    }

    /// Divides by `1 << bits` to the nearest whole number, when no lane is negative.
    #[inline(always)]
    pub fn shifted(self, bits: u32) -> Self {
        self.map(|_, vector| u16x8_shr(u16x8_add(vector, u16x8_splat(1 << (bits - 1))), bits))
    }

    /// One number, when none is negative.
    #[inline(always)]
    pub fn lane(&self, index: usize) -> u16 {
        let vector = self.0[index / LANES];
        match index % LANES {
            0 => u16x8_extract_lane::<0>(vector),
            1 => u16x8_extract_lane::<1>(vector),
            2 => u16x8_extract_lane::<2>(vector),
            3 => u16x8_extract_lane::<3>(vector),
            4 => u16x8_extract_lane::<4>(vector),
            5 => u16x8_extract_lane::<5>(vector),
            6 => u16x8_extract_lane::<6>(vector),
            _ => u16x8_extract_lane::<7>(vector),
        }
    }
}
