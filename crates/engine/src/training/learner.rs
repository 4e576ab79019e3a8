//! One stage's network in floating point, and its gradient descent.
//!
//! Only IEEE's basic operations are used, in a fixed order, so every machine learns the same weights.

use std::array::from_fn;

use fastrand::Rng;
use morabaraba::{Position, RuleSet, Symmetry};

use crate::evaluation::inputs::Inputs;
use crate::evaluation::shape::*;
use crate::evaluation::windows::{CELLS, KINDS, WINDOWS, Window, window};

const BATCH: usize = 512;
/// Pulls unused weights to zero, where they take no room in the download.
const DECAY: f32 = 0.03;
const LARGEST_WEIGHT: f32 = 127.0 / UNIT as f32;

/// A position and the share of the point that its side to move can expect.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: Position,
    pub share: f32,
}

/// The logistic function, from a long product that converges on the exponential.
pub fn share_of(logit: f32) -> f32 {
    let odds_against = (0..10).fold(1.0 - logit.clamp(-30.0, 30.0) / 1024.0, |power, _| power * power);
    1.0 / (1.0 + odds_against)
}

pub struct Learner {
    windows: [Window; WINDOWS],
    kinds: usize,
    weights: Vec<f32>,
    /// The weights as they will be shipped, which is how the gradient is taken.
    rounded: Vec<f32>,
    gradient: Vec<f32>,
    group_sums: Vec<[f32; FILTERS]>,
    group_slopes: Vec<[f32; FILTERS]>,
    /// Adam's running mean and mean square of the gradient.
    moments: Vec<(f32, f32)>,
}

/// What the layers hold for one position.
struct Activity {
    groups: [[usize; 2]; WINDOWS],
    filters: [[f32; FILTERS]; WINDOWS],
    /// The filters of each kind's windows added up.
    sums: [[f32; FILTERS]; KINDS],
    hidden: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
    logit: f32,
}

#[inline(always)]
fn add_times<const N: usize>(sum: &mut [f32], row: &[f32], times: f32) {
    let (sum, row) = (&mut sum[..N], &row[..N]);
    for index in 0..N {
        sum[index] += row[index] * times;
    }
}

/// Summed in four strands, which the compiler may then do side by side.
#[inline(always)]
fn dot(row: &[f32], hidden: &[f32; HIDDEN]) -> f32 {
    let mut strands = [0.0; 4];
    for unit in 0..HIDDEN {
        strands[unit % 4] += row[unit] * hidden[unit];
    }
    (strands[0] + strands[2]) + (strands[1] + strands[3])
}

/// A window's cells are taken in two groups, and the weights of each filling of a group are summed
/// once a batch, which spares most of the work on the first layer.
const FIRST_CELLS: usize = 4;
const FIRST_FILLINGS: usize = 81;
const FILLINGS: usize = FIRST_FILLINGS + 27;

/// The window's two rows among the groups' sums.
#[inline(always)]
fn groups(window: &Window, [own, enemy]: [u32; 2]) -> [usize; 2] {
    let number = |cells: &[usize]| {
        cells.iter().rfold(0, |number, at| 3 * number + (own >> at & 1) + 2 * (enemy >> at & 1))
    };
    let (first, second) = window.cells.split_at(FIRST_CELLS);
    let start = window.kind * FILLINGS;
    [start + number(first) as usize, start + FIRST_FILLINGS + number(second) as usize]
}

/// Calls `visit` with each row of the groups' sums and the start of each row of weights in it.
fn for_each_member(kinds: usize, mut visit: impl FnMut(usize, usize)) {
    for group in 0..kinds * FILLINGS {
        let (first, filling) =
            (CELLS_TO_FILTERS + group / FILLINGS * FILTER_INPUTS * FILTERS, group % FILLINGS);
        let (cells, mut digits) = if filling < FIRST_FILLINGS {
            visit(group, first);
            (0..FIRST_CELLS, filling)
        } else {
            (FIRST_CELLS..CELLS, filling - FIRST_FILLINGS)
        };
        for cell in cells {
            if digits % 3 > 0 {
                visit(group, first + (2 * cell + digits % 3) * FILTERS);
            }
            digits /= 3;
        }
    }
}

fn clock_outputs(inputs: &Inputs) -> usize {
    HIDDEN_TO_OUTPUT + (1 + usize::from(inputs.traits[0])) * HIDDEN
}

impl Learner {
    /// Starts with small random weights.
    pub fn new(family: RuleSet, random: &mut Rng) -> Learner {
        let windows: [Window; WINDOWS] = from_fn(|junction| window(family, junction));
        let kinds = 1 + windows[WINDOWS - 1].kind.max(3);
        let mut weights = vec![0.0; WEIGHTS];
        for (first, count, thousandths) in [
            (CELLS_TO_FILTERS, kinds * FILTER_INPUTS * FILTERS, 400),
            (FILTERS_TO_HIDDEN, kinds * FILTERS * HIDDEN, 100),
            (HIDDEN_TO_OUTPUT, HIDDEN, 200),
        ] {
            weights[first..first + count]
                .fill_with(|| random.i32(-thousandths..=thousandths) as f32 / 1000.0);
        }
        let (rounded, gradient) = (weights.clone(), vec![0.0; WEIGHTS]);
        let groups = vec![[0.0; FILTERS]; kinds * FILLINGS];
        Learner {
            windows,
            kinds,
            weights,
            rounded,
            gradient,
            group_sums: groups.clone(),
            group_slopes: groups,
            moments: vec![(0.0, 1e-3); WEIGHTS],
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.weights.iter().map(|weight| ((weight * UNIT as f32).round() as i8).cast_unsigned())
    }

    /// Learns from `draws` lessons, each in a random one of its symmetric forms, at a `rate` that falls
    /// to zero. Gives the mean square error over the last tenth.
    pub fn study(&mut self, lessons: &[Lesson], draws: usize, rate: f32, random: &mut Rng) -> f32 {
        let batches = if lessons.is_empty() { 0 } else { draws.div_ceil(BATCH) };
        let (mut squares, mut measured) = (0.0, 0);
        for batch in 0..batches {
            let left = 1.0 - batch as f32 / batches as f32;
            self.sum_groups();
            // Fetched together, so that the waits for memory overlap.
            let drawn: [Lesson; BATCH] = from_fn(|_| lessons[random.u32(..lessons.len() as u32) as usize]);
            for Lesson { position, share } in drawn {
                let symmetry = Symmetry::all(position.board()).cycle().nth(4 * usize::from(random.u8(..4)));
                let inputs = Inputs::of(&symmetry.map_or(position, |symmetry| symmetry.position(&position)));
                let activity = self.forward(&inputs);
                let error = share_of(activity.logit) - share;
                self.backward(&inputs, &activity, error / BATCH as f32);
                if left <= 0.1 {
                    squares += f64::from(error * error);
                    measured += 1;
                }
            }
            self.step(rate * left);
        }
        (squares / f64::from(measured.max(1))) as f32
    }

    fn forward(&self, inputs: &Inputs) -> Activity {
        let weights = &self.rounded;
        let (mut filters, mut sums) = ([[0.0; FILTERS]; WINDOWS], [[0.0; FILTERS]; KINDS]);
        let groups: [_; WINDOWS] = from_fn(|window| groups(&self.windows[window], inputs.cows));
        for ((filters, window), [first, second]) in filters.iter_mut().zip(&self.windows).zip(groups) {
            let mut sum = self.group_sums[first];
            add_times::<FILTERS>(&mut sum, &self.group_sums[second], 1.0);
            *filters = from_fn(|filter| if sum[filter] > 0.0 { sum[filter] } else { 0.0 });
            add_times::<FILTERS>(&mut sums[window.kind], filters, 1.0);
        }
        let (mut hidden, mut logit) = ([0.0; HIDDEN], 0.0);
        for (row, &sum) in
            weights[FILTERS_TO_HIDDEN..].chunks_exact(HIDDEN).zip(sums[..self.kinds].as_flattened())
        {
            add_times::<HIDDEN>(&mut hidden, row, sum);
        }
        for (row, count) in
            weights[COUNTS_TO_HIDDEN..].chunks_exact(HIDDEN).zip(inputs.counts.unwrap_or_default())
        {
            add_times::<HIDDEN>(&mut hidden, row, count.into());
        }
        for value in inputs.traits.map(usize::from) {
            add_times::<HIDDEN>(&mut hidden, &weights[TRAITS_TO_HIDDEN + value * HIDDEN..], 1.0);
            logit += weights[TRAITS_TO_OUTPUT + value];
        }
        let outputs =
            from_fn(|unit| weights[HIDDEN_TO_OUTPUT + unit] + weights[clock_outputs(inputs) + unit]);
        for (unit, weight) in hidden.iter_mut().zip(&outputs) {
            *unit = unit.max(0.0);
            logit += *unit * weight;
        }
        Activity { groups, filters, sums, hidden, outputs, logit }
    }

    /// Adds the gradient of the cross-entropy, whose slope at the output is `error`.
    fn backward(&mut self, inputs: &Inputs, activity: &Activity, error: f32) {
        let (weights, gradient) = (&self.rounded, &mut self.gradient);
        add_times::<HIDDEN>(&mut gradient[HIDDEN_TO_OUTPUT..], &activity.hidden, error);
        add_times::<HIDDEN>(&mut gradient[clock_outputs(inputs)..], &activity.hidden, error);
        let hidden: [f32; HIDDEN] =
            from_fn(|unit| f32::from(activity.hidden[unit] > 0.0) * error * activity.outputs[unit]);
        for value in inputs.traits.map(usize::from) {
            add_times::<HIDDEN>(&mut gradient[TRAITS_TO_HIDDEN + value * HIDDEN..], &hidden, 1.0);
            gradient[TRAITS_TO_OUTPUT + value] += error;
        }
        for (row, count) in
            gradient[COUNTS_TO_HIDDEN..].chunks_exact_mut(HIDDEN).zip(inputs.counts.unwrap_or_default())
        {
            add_times::<HIDDEN>(row, &hidden, count.into());
        }
        let mut sums = [[0.0; FILTERS]; KINDS];
        for (index, slope) in sums[..self.kinds].as_flattened_mut().iter_mut().enumerate() {
            let row = FILTERS_TO_HIDDEN + index * HIDDEN;
            add_times::<HIDDEN>(&mut gradient[row..], &hidden, activity.sums.as_flattened()[index]);
            *slope = dot(&weights[row..][..HIDDEN], &hidden);
        }
        for ((filters, window), groups) in activity.filters.iter().zip(&self.windows).zip(activity.groups) {
            let slopes: [f32; FILTERS] =
                from_fn(|filter| if filters[filter] > 0.0 { sums[window.kind][filter] } else { 0.0 });
            for group in groups {
                add_times::<FILTERS>(&mut self.group_slopes[group], &slopes, 1.0);
            }
        }
    }

    fn sum_groups(&mut self) {
        self.group_sums.fill([0.0; FILTERS]);
        self.group_slopes.fill([0.0; FILTERS]);
        for_each_member(self.kinds, |group, row| {
            add_times::<FILTERS>(&mut self.group_sums[group], &self.rounded[row..], 1.0)
        });
    }

    fn step(&mut self, rate: f32) {
        // Adding and removing 1.5 × 2²³ rounds to a whole number, far quicker than `round` does.
        const ROUNDER: f32 = 12_582_912.0;
        // Keeps the moments of unused weights out of the slow subnormal range.
        const TINY: f32 = 1e-15;
        for_each_member(self.kinds, |group, row| {
            add_times::<FILTERS>(&mut self.gradient[row..], &self.group_slopes[group], 1.0)
        });
        let parts = self.weights.iter_mut().zip(&mut self.rounded).zip(&mut self.gradient);
        for (((weight, rounded), gradient), (mean, square)) in parts.zip(&mut self.moments) {
            let slope = std::mem::take(gradient) + TINY;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let push = *mean / (square.sqrt() + 1e-5) + DECAY * *weight;
            *weight = (*weight - rate * push).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *rounded = (*weight * UNIT as f32 + ROUNDER - ROUNDER) / UNIT as f32;
        }
    }
}

#[cfg(test)]
mod tests {
    use morabaraba::Rules;

    use super::*;
    use crate::evaluation::{Evaluator, family, shipped_weights};

    /// This also shows that no lane overflows with the shipped weights.
    #[test]
    fn the_integer_network_computes_what_was_learned() {
        let mut random = Rng::with_seed(3);
        for rules in Rules::combinations().step_by(7) {
            let weights = shipped_weights(family(rules));
            let evaluator = Evaluator::new(family(rules), weights);
            let mut learner = Learner::new(family(rules), &mut random);
            let mut position = Position::new(rules);
            while let Some(&turn) = random.choice(&*position.legal_turns()) {
                let inputs = Inputs::of(&position);
                let stage = &weights[inputs.stage * WEIGHTS..][..WEIGHTS];
                learner.rounded = stage.iter().map(|&byte| f32::from(byte as i8) / UNIT as f32).collect();
                learner.sum_groups();
                let learned = learner.forward(&inputs).logit * POINTS_PER_LOGIT as f32;
                assert!((evaluator.evaluate(&position) as f32 - learned).abs() < 1.5, "{position}");
                position = position.after(turn);
            }
        }
    }
}
