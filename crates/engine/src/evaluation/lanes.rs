//! Four 16-bit numbers side by side in one 64-bit integer.
//!
//! The network runs on these instead of SIMD, so one wasm file is fast in every browser. A word
//! stands for the sum of `lane << 16 * index`, so adding words, or multiplying one by a plain number,
//! does the same to each lane as long as every final lane fits in 16 bits.

use super::unrolled::unrolled;

pub const LANES: usize = 4;
const SIGN_BITS: u64 = 0x8000_8000_8000_8000;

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
    pub fn add_times(&mut self, other: &Self, times: u64) {
        unrolled!(for word in ..WORDS => {
            self.0[word] = self.0[word].wrapping_add(other.0[word].wrapping_mul(times));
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

    /// One number, when none is negative.
    #[inline(always)]
    pub fn lane(&self, index: usize) -> u64 {
        (self.0[index / LANES] >> (16 * (index % LANES))) & 0xffff
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lanes_do_not_disturb_each_other() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let [first, second] = [(); 2].map(|()| [(); 8].map(|()| random.i32(-128..128)));
            let times = random.i32(0..190);
            let mut sum = Lanes::<2>::pack(&|lane| first[lane] * 64);
            sum.add_times(&Lanes::pack(&|lane| second[lane]), times as u64);
            for lane in 0..8 {
                let plain = first[lane] * 64 + second[lane] * times;
                assert_eq!(sum.rectified().lane(lane), plain.max(0) as u64);
            }
        }
    }
}
