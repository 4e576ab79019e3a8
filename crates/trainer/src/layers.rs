//! One stage's network in floating point, forwards and backwards.

use std::array::from_fn;

use crate::filters::{Channels, Filters, firing};
use crate::vector::{add_times, dot, gated, plus, row};
use morabaraba_engine::evaluation::inputs::{Inputs, PHASES};
use morabaraba_engine::evaluation::reader::Patterns;
use morabaraba_engine::evaluation::shape::*;
use morabaraba_engine::evaluation::windows::WINDOWS;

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
    /// From -2 in a dead position to 2 in a fully live one.
    pub liveliness: f32,
}

fn clock_outputs(inputs: &Inputs) -> usize {
    HIDDEN_TO_OUTPUT + (1 + usize::from(inputs.traits[0])) * HIDDEN
}

fn phase_liveliness(inputs: &Inputs) -> usize {
    HIDDEN_TO_LIVELINESS + usize::from(inputs.phase) * HIDDEN
}

fn phase_weights(phase: usize) -> usize {
    POOLS_TO_HIDDEN + (1 + phase) * POOL_WEIGHTS
}

/// Each window that a sector hears, as its place among the patterns met and the row that it sends there.
#[inline(always)]
fn heard(places: &[usize; WINDOWS], spoke: usize) -> [(usize, usize); 9] {
    from_fn(|index| {
        let (steps, square) = ([0, 7, 1][index % 3], index / 3);
        let place = places[SPOKES * square + (spoke + steps) % SPOKES];
        (place / 2, [0, 1 + place % 2, 2 - place % 2][index % 3])
    })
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
        let (mut sectors, mut pools) = ([[0.0; CHANNELS]; SPOKES], [0.0; BOTH]);
        for (spoke, sector) in sectors.iter_mut().enumerate() {
            let mut sum: Channels = row(&weights[sector_biases(inputs, spoke)..]);
            for (place, row) in heard(&places, spoke) {
                sum = plus(sum, &self.filters.met[place].sent[row]);
            }
            *sector = gated(&sum, &sum);
            add_times(&mut pools[spoke % 2 * CHANNELS..], sector, 1.0);
        }
        // Four sums side by side, since one would wait for each addition.
        let (mut sums, mut logit, mut liveliness) = ([[0.0; HIDDEN]; 4], 0.0, 0.0);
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
            liveliness += weights[TRAITS_TO_LIVELINESS + value];
        }
        let hidden = gated(&hidden, &hidden);
        let outputs = plus(row(&weights[HIDDEN_TO_OUTPUT..]), &row(&weights[clock_outputs(inputs)..]));
        logit += dot(&hidden, &outputs);
        liveliness += dot(&hidden, &row(&weights[phase_liveliness(inputs)..]));
        Activity { places, sectors, pools, hidden, outputs, logit, liveliness }
    }

    /// Adds the gradient of the cross-entropy, given its slopes at the output and at the liveliness.
    #[inline(never)]
    pub fn backward(&mut self, inputs: &Inputs, activity: &Activity, [error, too_lively]: [f32; 2]) {
        let gradient = &mut self.gradient[..];
        add_times(&mut gradient[HIDDEN_TO_OUTPUT..], &activity.hidden, error);
        add_times(&mut gradient[clock_outputs(inputs)..], &activity.hidden, error);
        add_times(&mut gradient[phase_liveliness(inputs)..], &activity.hidden, too_lively);
        let mut hidden = activity.outputs.map(|weight| weight * error);
        add_times::<HIDDEN>(&mut hidden, &row(&self.weights[phase_liveliness(inputs)..]), too_lively);
        let hidden = gated(&hidden, &activity.hidden);
        for value in inputs.traits.map(usize::from) {
            add_times(&mut gradient[TRAITS_TO_HIDDEN + value * HIDDEN..], &hidden, 1.0);
            gradient[TRAITS_TO_OUTPUT + value] += error;
            gradient[TRAITS_TO_LIVELINESS + value] += too_lively;
        }
        let (phase, mut pools) = (&mut self.phases[usize::from(inputs.phase)], [0.0; BOTH]);
        for unit in firing(&hidden) {
            add_times(&mut phase.slopes[unit], &activity.pools, hidden[unit]);
            add_times(&mut pools, &phase.by_unit[unit], hidden[unit]);
        }
        for (spoke, sector) in activity.sectors.iter().enumerate() {
            let slopes = gated(&row(&pools[spoke % 2 * CHANNELS..]), sector);
            add_times(&mut gradient[sector_biases(inputs, spoke)..], &slopes, 1.0);
            for (place, row) in heard(&activity.places, spoke) {
                add_times(&mut self.filters.met[place].slopes[row], &slopes, 1.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use morabaraba::{Position, RuleSet, Rules};

    use super::*;
    use morabaraba_engine::evaluation::reader::Reader;
    use morabaraba_engine::evaluation::{
        Evaluator, LARGEST_ESTIMATE, family, shipped_weights, stages, windows,
    };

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
                    let largest = LARGEST_ESTIMATE as f32;
                    let exact = (logit * points_per_logit(set) as f32).clamp(-largest, largest);
                    let score = evaluator.evaluate(&position, 0);
                    // Rounding the pools costs up to 100 points, and an overflow about 1,500.
                    let error = (score as f32 - exact).abs();
                    assert!(error < 150.0, "{rules} {position}: {score}, {exact}");
                    errors.push(error);
                    position = position.after(turn);
                }
            }
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            assert!(mean < 6.0, "{set:?}: {mean}");
        }
    }
}
