//! Gradient descent on one stage's network.
//!
//! Only IEEE's basic operations are used, in a fixed order, so every machine learns the same weights.

use std::array::from_fn;

use fastrand::Rng;
use morabaraba::{Position, RuleSet, Symmetry};

use super::layers::Layers;
use crate::evaluation::inputs::Inputs;
use crate::evaluation::shape::*;
use crate::evaluation::windows;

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
    weights: Vec<f32>,
    /// Holds the weights as they will be shipped, which is how the gradient is taken.
    layers: Layers,
    /// Adam's running mean and mean square of the gradient.
    moments: Vec<(f32, f32)>,
}

impl Learner {
    /// Starts with small random weights.
    pub fn new(family: RuleSet, random: &mut Rng) -> Learner {
        let kinds = windows::kinds(family);
        let mut weights = vec![0.0; WEIGHTS];
        for (first, count, thousandths) in [
            (CELLS_TO_FILTERS, kinds * FILTER_INPUTS * FILTERS, 400),
            (FILTERS_TO_HIDDEN, kinds * FILTERS * HIDDEN, 100),
            (HIDDEN_TO_OUTPUT, HIDDEN, 200),
        ] {
            weights[first..first + count]
                .fill_with(|| random.i32(-thousandths..=thousandths) as f32 / 1000.0);
        }
        Learner { layers: Layers::new(family, weights.clone()), weights, moments: vec![(0.0, 1e-3); WEIGHTS] }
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
            let drawn: [Lesson; BATCH] = from_fn(|_| lessons[random.u32(..lessons.len() as u32) as usize]);
            for Lesson { position, share } in drawn {
                let symmetry = Symmetry::all(position.board()).cycle().nth(4 * usize::from(random.u8(..4)));
                let inputs = Inputs::of(&symmetry.map_or(position, |symmetry| symmetry.position(&position)));
                let activity = self.layers.forward(&inputs);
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
            let push = *mean / (square.sqrt() + 1e-5) + DECAY * *weight;
            *weight = (*weight - rate * push).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *rounded = (*weight * UNIT as f32 + ROUNDER - ROUNDER) / UNIT as f32;
        }
    }
}
