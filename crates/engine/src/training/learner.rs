//! Gradient descent on one stage's network.
//!
//! Only IEEE's basic operations are used, in a fixed order, so every machine learns the same weights.

use fastrand::Rng;
use morabaraba::{Junction, RuleSet, Symmetry};

use super::layers::Layers;
use crate::evaluation::inputs::Inputs;
use crate::evaluation::reader::Reader;
use crate::evaluation::shape::*;
use crate::evaluation::windows::{self, FILTER_INPUTS, Window};

const BATCH: usize = 8192;
/// Pulls unused weights to zero, where they take no room in the download.
const DECAY: f32 = 0.03;
const LARGEST_WEIGHT: f32 = 127.0 / UNIT as f32;

/// A position and the share of the point that its side to move can expect.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub inputs: Inputs,
    pub share: f32,
}

/// The logistic function, from a long product that converges on the exponential.
pub fn share_of(logit: f32) -> f32 {
    let odds_against = (0..10).fold(1.0 - logit.clamp(-30.0, 30.0) / 1024.0, |power, _| power * power);
    1.0 / (1.0 + odds_against)
}

pub struct Learner {
    weights: Vec<f32>,
    /// Holds the weights as they will be shipped, which is how the gradient is taken.
    layers: Layers,
    /// Each reads the board in one of its mirrored forms. The network itself is blind to rotation.
    readers: Vec<Reader>,
    /// Adam's running mean and mean square of the gradient.
    moments: Vec<(f32, f32)>,
}

/// Small weights that know nothing.
pub fn random_weights(shape: Shape, random: &mut Rng) -> Vec<u8> {
    let largest = |index: usize| match index {
        POOLS_TO_HIDDEN.. if index < POOLS_TO_HIDDEN + POOL_WEIGHTS => 3,
        HIDDEN_TO_OUTPUT..FILTERS if index < HIDDEN_TO_OUTPUT + HIDDEN => 6,
        FILTERS.. if (index - FILTERS) % FILTER_WEIGHTS < FILTER_INPUTS => 13,
        FILTERS.. => 3,
        _ => 0,
    };
    (0..shape.weights()).map(|index| random.i8(-largest(index)..=largest(index)).cast_unsigned()).collect()
}

impl Learner {
    pub fn new(family: RuleSet, shape: Shape, bytes: &[u8]) -> Learner {
        let weights: Vec<f32> =
            bytes.iter().map(|byte| f32::from(byte.cast_signed()) / UNIT as f32).collect();
        let reader = |symmetry: Symmetry| {
            let mirrored = |cell: usize| symmetry.junction(Junction::ALL[cell]).index();
            Reader::new(
                &windows::all(family).map(|window| Window { cells: window.cells.map(mirrored), ..window }),
            )
        };
        Learner {
            layers: Layers::new(shape, weights.clone()),
            readers: Symmetry::all(family.rules().board).step_by(4).map(reader).collect(),
            moments: vec![(0.0, 1e-4); weights.len()],
            weights,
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
            self.layers.begin_batch();
            // Fetched together, so that the waits for memory overlap.
            let drawn: Vec<Lesson> =
                (0..BATCH).map(|_| lessons[random.u32(..lessons.len() as u32) as usize]).collect();
            for Lesson { inputs, share } in drawn {
                let reader = &self.readers[usize::from(random.u8(..self.readers.len() as u8))];
                let activity = self.layers.forward(&inputs, &reader.read(inputs.cows));
                let error = share_of(activity.logit) - share;
                self.layers.backward(&inputs, &activity, error / BATCH as f32);
                if left <= 0.1 {
                    squares += f64::from(error * error);
                    measured += 1;
                }
            }
            self.layers.end_batch();
            self.step(rate * left);
        }
        (squares / f64::from(measured.max(1))) as f32
    }

    fn step(&mut self, rate: f32) {
        // Adding and removing 1.5 × 2²³ rounds to a whole number, far quicker than `round` does.
        const ROUNDER: f32 = 12_582_912.0;
        // Keeps the moments of unused weights out of the slow subnormal range.
        const TINY: f32 = 1e-15;
        let parts = self.weights.iter_mut().zip(&mut self.layers.weights).zip(&mut self.layers.gradient);
        for (((weight, rounded), gradient), (mean, square)) in parts.zip(&mut self.moments) {
            let slope = std::mem::take(gradient) + TINY;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let push = *mean / (square.sqrt() + 1e-6) + DECAY * *weight;
            *weight = (*weight - rate * push).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *rounded = (*weight * UNIT as f32 + ROUNDER - ROUNDER) / UNIT as f32;
        }
    }
}
