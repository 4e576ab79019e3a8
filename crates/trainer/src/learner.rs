//! Gradient descent on one stage's network.
//!
//! Only IEEE's basic operations are used, in a fixed order, so every machine learns the same weights.

use fastrand::Rng;

use crate::layers::Layers;
use crate::whitening::whiten;
use morabaraba_engine::evaluation::inputs::Inputs;
use morabaraba_engine::evaluation::reader::Reader;
use morabaraba_engine::evaluation::shape::*;
use morabaraba_engine::evaluation::windows::{self, FILTER_INPUTS};

const BATCH: usize = 8192;
/// Pulls unused weights to zero, where they take no room in the download.
const DECAY: f32 = 0.05;
/// The weight of the error in liveliness, beside that in the value.
const LIVELINESS_WEIGHT: f32 = 0.2;
const LARGEST_WEIGHT: f32 = 127.0 / UNIT as f32;

/// A position and the share of the point that its side to move can expect.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub inputs: Inputs,
    pub share: f32,
    /// One if its game was a draw, and zero if it was won.
    pub drawn: f32,
}

/// The most likely that a draw can be, near enough, when this share of the point is expected.
pub fn evenness(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// The logistic function, from a long product that converges on the exponential.
pub fn share_of(logit: f32) -> f32 {
    let odds_against = (0..10).fold(1.0 - logit.clamp(-30.0, 30.0) / 1024.0, |power, _| power * power);
    1.0 / (1.0 + odds_against)
}

/// The slope of the square error in the chance of a draw, which is `evenness` in a dead position and
/// none in a fully live one. Nothing pushes the output further past either end.
fn too_lively(output: f32, evenness: f32, drawn: f32) -> f32 {
    let liveliness = (0.5 + output / 4.0).clamp(0.0, 1.0);
    let missed_draw = drawn - evenness * (1.0 - liveliness);
    if liveliness == 0.0 && missed_draw > 0.0 { 0.0 } else { evenness * missed_draw }
}

pub struct Learner {
    shape: Shape,
    weights: Vec<f32>,
    /// Holds the weights as they will be shipped, which is how the gradient is taken.
    layers: Layers,
    reader: Reader,
    /// Adam's running mean and mean square of the gradient.
    moments: Vec<(f32, f32)>,
}

/// Small weights that know nothing.
pub fn random_weights(shape: Shape, random: &mut Rng) -> Vec<u8> {
    let largest = |index: usize| match index {
        POOLS_TO_HIDDEN.. if index < POOLS_TO_HIDDEN + POOL_WEIGHTS => 3,
        HIDDEN_TO_OUTPUT.. if index < HIDDEN_TO_OUTPUT + HIDDEN => 6,
        FILTERS.. if (index - FILTERS) % FILTER_WEIGHTS < FILTER_INPUTS => 13,
        FILTERS.. => 3,
        _ => 0,
    };
    (0..shape.weights()).map(|index| random.i8(-largest(index)..=largest(index)).cast_unsigned()).collect()
}

impl Learner {
    pub fn new(shape: Shape, bytes: &[u8]) -> Learner {
        let weights: Vec<f32> =
            bytes.iter().map(|byte| f32::from(byte.cast_signed()) / UNIT as f32).collect();
        Learner {
            layers: Layers::new(shape, weights.clone()),
            shape,
            reader: Reader::new(&windows::all(shape.family)),
            moments: vec![(0.0, 1e-4); weights.len()],
            weights,
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.weights.iter().map(|weight| ((weight * UNIT as f32).round() as i8).cast_unsigned())
    }

    /// Learns from `draws` lessons at a `rate` that falls to zero. Gives the mean square error over the
    /// last tenth.
    pub fn study(&mut self, lessons: &[Lesson], draws: usize, rate: f32, random: &mut Rng) -> f32 {
        let batches = if lessons.is_empty() { 0 } else { draws.div_ceil(BATCH) };
        let (mut squares, mut measured) = (0.0, 0);
        for batch in 0..batches {
            let left = 1.0 - batch as f32 / batches as f32;
            self.layers.begin_batch();
            // Fetched together, so that the waits for memory overlap.
            let fetched: Vec<Lesson> =
                (0..BATCH).map(|_| lessons[random.u32(..lessons.len() as u32) as usize]).collect();
            for Lesson { inputs, share, drawn } in fetched {
                let activity = self.layers.forward(&inputs, &self.reader.read(inputs.cows));
                let expected = share_of(activity.logit);
                let (error, evenness) = (expected - share, evenness(expected));
                let errors = [error, LIVELINESS_WEIGHT * too_lively(activity.liveliness, evenness, drawn)];
                self.layers.backward(&inputs, &activity, errors.map(|error| error / BATCH as f32));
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
        let mut pushes = Vec::with_capacity(self.weights.len());
        for (gradient, (mean, square)) in self.layers.gradient.iter_mut().zip(&mut self.moments) {
            let slope = std::mem::take(gradient) + TINY;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            pushes.push(*mean / (square.sqrt() + 1e-6));
        }
        whiten(self.shape, &mut pushes);
        for ((weight, rounded), push) in self.weights.iter_mut().zip(&mut self.layers.weights).zip(pushes) {
            *weight = (*weight - rate * (push + DECAY * *weight)).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *rounded = (*weight * UNIT as f32 + ROUNDER - ROUNDER) / UNIT as f32;
        }
    }
}
