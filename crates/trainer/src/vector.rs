//! Arithmetic on short rows of weights, written so that the compiler does it side by side.

use std::array::from_fn;

#[inline(always)]
pub fn row<const N: usize>(weights: &[f32]) -> [f32; N] {
    *weights.first_chunk().expect("a row lies within its layer")
}

#[inline(always)]
pub fn plus<const N: usize>(mut sum: [f32; N], other: &[f32; N]) -> [f32; N] {
    for index in 0..N {
        sum[index] += other[index];
    }
    sum
}

#[inline(always)]
pub fn add_times<const N: usize>(sum: &mut [f32], other: &[f32; N], times: f32) {
    let mut total: [f32; N] = row(sum);
    for index in 0..N {
        total[index] += other[index] * times;
    }
    sum[..N].copy_from_slice(&total);
}

/// `values`, but zero wherever `gates` is not positive.
#[inline(always)]
pub fn gated<const N: usize>(values: &[f32; N], gates: &[f32; N]) -> [f32; N] {
    from_fn(|index| if gates[index] > 0.0 { values[index] } else { 0.0 })
}

/// Adds by halves, since one sum would wait for each addition.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    const { assert!(N.is_power_of_two()) };
    let mut products: [f32; N] = from_fn(|index| one[index] * other[index]);
    for level in (0..N.ilog2()).rev() {
        for index in 0..1 << level {
            products[index] += products[index + (1 << level)];
        }
    }
    products[0]
}
