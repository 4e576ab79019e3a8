//! The windows' filters in floating point. A batch meets the same patterns again and again, so each
//! goes forwards once, gathers its slopes, and goes backwards once.

use std::array::from_fn;

use crate::vector::{add_times, gated, plus, row};
use morabaraba_engine::evaluation::shape::{BOTH, CHANNELS, FILTER_WEIGHTS, Shape};
use morabaraba_engine::evaluation::windows::{FILLINGS, FILTER_INPUTS, active_inputs, forms};

/// Rows over a kind's filters are padded to this width.
const MOST_FILTERS: usize = 64;
type Row = [f32; MOST_FILTERS];

pub type Channels = [f32; CHANNELS];

/// A pattern of this batch, which stands for all its forms. Its rows start on cache lines.
#[repr(C, align(64))]
pub struct Met {
    /// For each form.
    filters: [[Row; 2]; 2],
    /// To its own sector, to the next and to the previous.
    pub sent: [Channels; 3],
    pub slopes: [Channels; 3],
    kind: usize,
    forms: [[usize; 2]; 2],
}

/// How much each filter sends to the three sectors.
#[inline(always)]
fn strengths(filters: &[[Row; 2]; 2]) -> [Row; 3] {
    let mean = |one: &Row, other: &Row| -> Row { from_fn(|filter| 0.5 * (one[filter] + other[filter])) };
    let (plain, mirrored) = (mean(&filters[0][0], &filters[0][1]), mean(&filters[1][0], &filters[1][1]));
    [mean(&plain, &mirrored), plain, mirrored]
}

pub struct Filters {
    shape: Shape,
    /// For each pattern, twice its place in `met`, and one more if that holds its mirror image.
    places: Vec<Option<u16>>,
    pub met: Vec<Met>,
    /// For each kind, the weights by input and then by channel, each as a row over the filters.
    across: Vec<[Row; FILTER_WEIGHTS]>,
}

impl Filters {
    pub fn new(shape: Shape) -> Filters {
        let across = vec![[[0.0; MOST_FILTERS]; FILTER_WEIGHTS]; shape.kinds];
        Filters { shape, places: vec![None; shape.kinds * FILLINGS], met: Vec::new(), across }
    }

    pub fn begin_batch(&mut self, weights: &[f32]) {
        self.met.clear();
        self.places.fill(None);
        for (kind, across) in self.across.iter_mut().enumerate() {
            let filters = weights[self.shape.first_filter(kind)..].chunks(FILTER_WEIGHTS);
            for (filter, weights) in filters.take(self.shape.filters).enumerate() {
                across.iter_mut().zip(weights).for_each(|(row, &weight)| row[filter] = weight);
            }
        }
    }

    #[inline(always)]
    pub fn place(&mut self, pattern: usize, weights: &[f32]) -> usize {
        self.places[pattern].unwrap_or_else(|| self.forward(pattern, weights)).into()
    }

    #[inline(never)]
    fn forward(&mut self, pattern: usize, weights: &[f32]) -> u16 {
        let (kind, forms) = (pattern / FILLINGS, forms(self.shape.family, pattern));
        let (mut filters, mut sent) = ([[[0.0; MOST_FILTERS]; 2]; 2], [[0.0; CHANNELS]; 3]);
        for (form, &filling) in forms.as_flattened().iter().enumerate() {
            let mut sums = [0.0; MOST_FILTERS];
            for input in active_inputs(filling).into_iter().flatten() {
                sums = plus(sums, &self.across[kind][usize::from(input)]);
            }
            filters[form / 2][form % 2] = gated(&sums, &sums);
            self.places[kind * FILLINGS + filling] = Some((2 * self.met.len() + form / 2) as u16);
        }
        let (strengths, weights) = (strengths(&filters), &weights[self.shape.first_filter(kind)..]);
        for filter in firing(&strengths[0]) {
            let outputs = &weights[filter * FILTER_WEIGHTS + FILTER_INPUTS..];
            for (sector, sent) in sent.iter_mut().enumerate() {
                add_times::<CHANNELS>(
                    sent,
                    &row(&outputs[sector.min(1) * CHANNELS..]),
                    strengths[sector][filter],
                );
            }
        }
        self.met.push(Met { filters, sent, slopes: [[0.0; CHANNELS]; 3], kind, forms });
        self.places[pattern].expect("a pattern is one of its own forms")
    }

    /// Adds the gradient of the filters' weights.
    pub fn backward(&self, gradient: &mut [f32]) {
        let mut by_input = vec![[[0.0; MOST_FILTERS]; FILTER_INPUTS]; self.shape.kinds];
        let mut by_filter = vec![[[0.0; BOTH]; MOST_FILTERS]; self.shape.kinds];
        for Met { filters, slopes, kind, forms, .. } in &self.met {
            let (strengths, across) = (strengths(filters), &self.across[*kind][FILTER_INPUTS..]);
            for filter in firing(&strengths[0]) {
                for (sector, slopes) in slopes.iter().enumerate() {
                    let gradient = &mut by_filter[*kind][filter][sector.min(1) * CHANNELS..];
                    add_times(gradient, slopes, strengths[sector][filter]);
                }
            }
            let back = |mut sums: Row, sector: usize, share: f32| {
                for channel in firing(&slopes[sector]) {
                    add_times(
                        &mut sums,
                        &across[sector.min(1) * CHANNELS + channel],
                        share * slopes[sector][channel],
                    );
                }
                sums
            };
            let from_own = back([0.0; MOST_FILTERS], 0, 0.25);
            for side in 0..2 {
                let sums = back(from_own, 1 + side, 0.5);
                for (&filling, filters) in forms[side].iter().zip(&filters[side]) {
                    let sums = gated(&sums, filters);
                    for input in active_inputs(filling).into_iter().flatten() {
                        add_times(&mut by_input[*kind][usize::from(input)], &sums, 1.0);
                    }
                }
            }
        }
        for (kind, (by_input, by_filter)) in by_input.iter().zip(&by_filter).enumerate() {
            let filters = gradient[self.shape.first_filter(kind)..].chunks_mut(FILTER_WEIGHTS);
            for (filter, gradient) in filters.take(self.shape.filters).enumerate() {
                add_times::<FILTER_INPUTS>(gradient, &from_fn(|input| by_input[input][filter]), 1.0);
                add_times(&mut gradient[FILTER_INPUTS..], &by_filter[filter], 1.0);
            }
        }
    }
}

/// The places that are not zero. Most are, and a branch on each would be mispredicted.
#[inline(always)]
pub fn firing<const N: usize>(values: &[f32; N]) -> impl Iterator<Item = usize> + use<N> {
    let mut bits = (0..N).fold(0u64, |bits, index| bits | u64::from(values[index] != 0.0) << index);
    std::iter::from_fn(move || {
        let index = bits.trailing_zeros() as usize;
        bits &= bits.wrapping_sub(1);
        (index < N).then_some(index)
    })
}
