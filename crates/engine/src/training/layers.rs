//! One stage's network in floating point, forwards and backwards.

use std::array::from_fn;

use morabaraba::RuleSet;

use super::groups::{FILLINGS, for_each_member, groups};
use crate::evaluation::inputs::Inputs;
use crate::evaluation::shape::*;
use crate::evaluation::windows::{self, KINDS, WINDOWS, Window};

pub struct Layers {
    pub weights: Vec<f32>,
    /// Complete after `end_batch`.
    pub gradient: Vec<f32>,
    windows: [Window; WINDOWS],
    kinds: usize,
    group_sums: Vec<[f32; FILTERS]>,
    group_slopes: Vec<[f32; FILTERS]>,
}

/// What the layers hold for one position.
pub struct Activity {
    groups: [[usize; 2]; WINDOWS],
    filters: [[f32; FILTERS]; WINDOWS],
    /// The filters of each kind's windows added up.
    sums: [[f32; FILTERS]; KINDS],
    hidden: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
    pub logit: f32,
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

fn clock_outputs(inputs: &Inputs) -> usize {
    HIDDEN_TO_OUTPUT + (1 + usize::from(inputs.traits[0])) * HIDDEN
}

impl Layers {
    pub fn new(family: RuleSet, weights: Vec<f32>) -> Layers {
        let (windows, kinds) = (windows::all(family), windows::kinds(family));
        let groups = vec![[0.0; FILTERS]; kinds * FILLINGS];
        Layers {
            weights,
            gradient: vec![0.0; WEIGHTS],
            windows,
            kinds,
            group_sums: groups.clone(),
            group_slopes: groups,
        }
    }

    pub fn begin_batch(&mut self) {
        self.group_sums.fill([0.0; FILTERS]);
        self.group_slopes.fill([0.0; FILTERS]);
        for_each_member(self.kinds, |group, row| {
            add_times::<FILTERS>(&mut self.group_sums[group], &self.weights[row..], 1.0)
        });
    }

    pub fn end_batch(&mut self) {
        for_each_member(self.kinds, |group, row| {
            add_times::<FILTERS>(&mut self.gradient[row..], &self.group_slopes[group], 1.0)
        });
    }

    pub fn forward(&self, inputs: &Inputs) -> Activity {
        let weights = &self.weights;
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
    pub fn backward(&mut self, inputs: &Inputs, activity: &Activity, error: f32) {
        let (weights, gradient) = (&self.weights, &mut self.gradient);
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
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use morabaraba::{Position, Rules};

    use super::*;
    use crate::evaluation::{Evaluator, family, shipped_weights};

    /// This also shows that no lane overflows with the shipped weights.
    #[test]
    fn the_integer_network_computes_what_was_learned() {
        let mut random = Rng::with_seed(3);
        for rules in Rules::combinations().step_by(7) {
            let weights = shipped_weights(family(rules));
            let evaluator = Evaluator::new(family(rules), weights);
            let mut position = Position::new(rules);
            while let Some(&turn) = random.choice(&*position.legal_turns()) {
                let inputs = Inputs::of(&position);
                let stage = &weights[inputs.stage * WEIGHTS..][..WEIGHTS];
                let floats = stage.iter().map(|&byte| f32::from(byte as i8) / UNIT as f32).collect();
                let mut layers = Layers::new(family(rules), floats);
                layers.begin_batch();
                let learned = layers.forward(&inputs).logit * POINTS_PER_LOGIT as f32;
                assert!((evaluator.evaluate(&position) as f32 - learned).abs() < 1.5, "{position}");
                position = position.after(turn);
            }
        }
    }
}
