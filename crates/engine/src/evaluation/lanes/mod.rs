//! Rows of 16-bit numbers that are worked on side by side. Both kinds give the same answers.

#[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
mod packed;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
mod vector;

#[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
pub use packed::{LANES, Lanes};
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
pub use vector::{LANES, Lanes};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lanes_do_not_disturb_each_other() {
        type Eight = Lanes<{ 8 / LANES }>;
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let [first, second] = [(); 2].map(|()| [(); 8].map(|()| random.i32(-128..128)));
            let times = random.i32(0..190);
            let mut sum = Eight::pack(&|lane| first[lane] * 64);
            sum.add_times(&Eight::pack(&|lane| second[lane]), times as u16);
            for lane in 0..8 {
                let plain = (first[lane] * 64 + second[lane] * times).max(0) as u16;
                assert_eq!(sum.rectified().lane(lane), plain);
                assert_eq!(sum.rectified().shifted(5).lane(lane), (plain + 16) / 32);
            }
        }
    }
}
