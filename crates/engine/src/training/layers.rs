//! One stage's network in floating point, forwards and backwards.

use std::array::from_fn;

use super::filters::{Filters, firing};
use super::vector::{add_times, gated, plus, row};
use crate::evaluation::inputs::{Inputs, PHASES};
use crate::evaluation::reader::Patterns;
use crate::evaluation::shape::*;
use crate::evaluation::windows::WINDOWS;

type Channels = [f32; CHANNELS];

pub struct Layers {
    pub weights: Vec<f32>,
    /// Complete after `end_batch`.
    pub gradient: Vec<f32>,
    filters: Filters,
    phases: Box<[Phase; PHASES]>,
}

/// A phase's weights from the pools to the hidden layer, both ways round, and their slopes in this batch.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Phase {
    by_channel: [[f32; HIDDEN]; BOTH],
    by_unit: [[f32; BOTH]; HIDDEN],
    slopes: [[f32; BOTH]; HIDDEN],
}

impl Phase {
    fn new(weight: impl Fn(usize) -> f32) -> Phase {
        let by_channel = from_fn(|channel| from_fn(|unit| weight(channel * HIDDEN + unit)));
        let by_unit = from_fn(|unit| from_fn(|channel| weight(channel * HIDDEN + unit)));
        Phase { by_channel, by_unit, slopes: [[0.0; BOTH]; HIDDEN] }
    }
}

/// What the layers hold for one position.
pub struct Activity {
    places: [usize; WINDOWS],
    sectors: [Channels; SPOKES],
    pools: [f32; BOTH],
    hidden: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
    pub logit: f32,
}

fn clock_outputs(inputs: &Inputs) -> usize {
    HIDDEN_TO_OUTPUT + (1 + usize::from(inputs.traits[0])) * HIDDEN
}

fn phase_weights(phase: usize) -> usize {
    POOLS_TO_HIDDEN + (1 + phase) * POOL_WEIGHTS
}

fn sector_biases(inputs: &Inputs, spoke: usize) -> usize {
    CLOCK_TO_SECTORS + usize::from(inputs.traits[0]) * BOTH + spoke % 2 * CHANNELS
}

impl Layers {
    pub fn new(shape: Shape, weights: Vec<f32>) -> Layers {
        let gradient = vec![0.0; weights.len()];
        Layers {
            weights,
            gradient,
            filters: Filters::new(shape),
            phases: Box::new([Phase::new(|_| 0.0); PHASES]),
        }
    }

    pub fn begin_batch(&mut self) {
        self.filters.begin_batch(&self.weights);
        for (number, phase) in self.phases.iter_mut().enumerate() {
            let [shared, own] = [POOLS_TO_HIDDEN, phase_weights(number)].map(|start| &self.weights[start..]);
            *phase = Phase::new(|index| shared[index] + own[index]);
        }
    }

    pub fn end_batch(&mut self) {
        self.filters.backward(&mut self.gradient);
        for (number, phase) in self.phases.iter().enumerate() {
            let slopes: [f32; POOL_WEIGHTS] = from_fn(|index| phase.slopes[index % HIDDEN][index / HIDDEN]);
            add_times(&mut self.gradient[POOLS_TO_HIDDEN..], &slopes, 1.0);
            add_times(&mut self.gradient[phase_weights(number)..], &slopes, 1.0);
        }
    }

    #[inline(never)]
    pub fn forward(&mut self, inputs: &Inputs, patterns: &Patterns) -> Activity {
        let weights = &self.weights;
        let places: [usize; WINDOWS] =
            from_fn(|window| self.filters.place(patterns.lane(window).into(), weights));
        let mut spokes = [[0.0; BOTH]; SPOKES];
        for (spoke, sum) in spokes.iter_mut().enumerate() {
            let sent = |square: usize| &self.filters.met[places[SPOKES * square + spoke]].sent;
            *sum = plus(plus(*sent(0), sent(1)), sent(2));
        }
        let (mut sectors, mut pools) = ([[0.0; CHANNELS]; SPOKES], [0.0; BOTH]);
        for (spoke, sector) in sectors.iter_mut().enumerate() {
            let beside = |steps: usize| row(&spokes[(spoke + steps) % SPOKES][CHANNELS..]);
            let own: Channels = plus(row(&spokes[spoke]), &row(&weights[sector_biases(inputs, spoke)..]));
            let sum = plus(plus(own, &beside(1)), &beside(7));
            *sector = gated(&sum, &sum);
            add_times(&mut pools[spoke % 2 * CHANNELS..], sector, 1.0);
        }
        // Four sums side by side, since one would wait for each addition.
        let (mut sums, mut logit) = ([[0.0; HIDDEN]; 4], 0.0);
        for (rows, pools) in self.phases[usize::from(inputs.phase)].by_channel.chunks(4).zip(pools.chunks(4))
        {
            for (index, sum) in sums.iter_mut().enumerate() {
                add_times(sum, &rows[index], pools[index]);
            }
        }
        let mut hidden = plus(plus(sums[0], &sums[1]), &plus(sums[2], &sums[3]));
        for value in inputs.traits.map(usize::from) {
            hidden = plus(hidden, &row(&weights[TRAITS_TO_HIDDEN + value * HIDDEN..]));
            logit += weights[TRAITS_TO_OUTPUT + value];
        }
        let hidden = gated(&hidden, &hidden);
        let outputs = plus(row(&weights[HIDDEN_TO_OUTPUT..]), &row(&weights[clock_outputs(inputs)..]));
        logit += hidden.iter().zip(&outputs).map(|(unit, weight)| unit * weight).sum::<f32>();
        Activity { places, sectors, pools, hidden, outputs, logit }
    }

    /// Adds the gradient of the cross-entropy, whose slope at the output is `error`.
    #[inline(never)]
    pub fn backward(&mut self, inputs: &Inputs, activity: &Activity, error: f32) {
        let gradient = &mut self.gradient[..];
        add_times(&mut gradient[HIDDEN_TO_OUTPUT..], &activity.hidden, error);
        add_times(&mut gradient[clock_outputs(inputs)..], &activity.hidden, error);
        let hidden = gated(&activity.outputs.map(|weight| weight * error), &activity.hidden);
        for value in inputs.traits.map(usize::from) {
            add_times(&mut gradient[TRAITS_TO_HIDDEN + value * HIDDEN..], &hidden, 1.0);
            gradient[TRAITS_TO_OUTPUT + value] += error;
        }
        let (phase, mut pools) = (&mut self.phases[usize::from(inputs.phase)], [0.0; BOTH]);
        for unit in firing(&hidden) {
            add_times(&mut phase.slopes[unit], &activity.pools, hidden[unit]);
            add_times(&mut pools, &phase.by_unit[unit], hidden[unit]);
        }
        let mut sectors = [[0.0; CHANNELS]; SPOKES];
        for (spoke, sector) in sectors.iter_mut().enumerate() {
            *sector = gated(&row(&pools[spoke % 2 * CHANNELS..]), &activity.sectors[spoke]);
            add_times(&mut gradient[sector_biases(inputs, spoke)..], sector, 1.0);
        }
        for (spoke, own) in sectors.iter().enumerate() {
            let beside = plus(sectors[(spoke + 1) % SPOKES], &sectors[(spoke + 7) % SPOKES]);
            for square in 0..3 {
                let slopes = &mut self.filters.met[activity.places[SPOKES * square + spoke]].slopes;
                add_times(slopes, own, 1.0);
                add_times(&mut slopes[CHANNELS..], &beside, 1.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use morabaraba::{Position, RuleSet, Rules};

    use super::*;
    use crate::evaluation::reader::Reader;
    use crate::evaluation::{Evaluator, family, shipped_weights, stages, windows};

    /// This also shows that no lane overflows with the shipped weights.
    #[test]
    fn the_integer_network_computes_what_was_learned() {
        let mut random = Rng::with_seed(3);
        for &set in RuleSet::ALL {
            let (mut evaluator, reader) =
                (Evaluator::new(set, shipped_weights(set)), Reader::new(&windows::all(set)));
            let float = |&byte: &u8| f32::from(byte.cast_signed()) / UNIT as f32;
            let mut learned: Vec<_> = stages(set, shipped_weights(set))
                .map(|(bytes, shape)| Layers::new(shape, bytes.iter().map(float).collect()))
                .collect();
            learned.iter_mut().for_each(Layers::begin_batch);
            let mut errors = Vec::new();
            let house_rules = Rules::combinations().filter(|&rules| family(rules) == set).step_by(3);
            for rules in house_rules.chain([set.rules(); 300]) {
                let mut position = Position::new(rules);
                while let Some(&turn) = random.choice(&*position.legal_turns()) {
                    let inputs = Inputs::of(&position);
                    let logit =
                        learned[usize::from(inputs.stage)].forward(&inputs, &reader.read(inputs.cows)).logit;
                    let (exact, score) =
                        (logit * points_per_logit(set) as f32, evaluator.evaluate(&position));
                    // The pools are rounded on their way to the hidden layer.
                    let error = (score as f32 - exact).abs();
                    assert!(error < 50.0, "{rules} {position}: {score}, {exact}");
                    errors.push(error);
                    position = position.after(turn);
                }
            }
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            assert!(mean < 6.0, "{set:?}: {mean}");
        }
    }
}
