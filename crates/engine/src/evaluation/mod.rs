//! The learned guess at a position's value.

pub mod inputs;
mod lanes;
pub mod motifs;
mod network;
pub mod reader;
pub mod shape;
mod unrolled;
pub mod windows;

use morabaraba::{Board, Position, RuleSet, Rules};

use inputs::Inputs;
use network::Network;
use reader::Reader;
use shape::Shape;

/// Estimates stay well clear of forced results.
pub const LARGEST_ESTIMATE: i32 = 3000;

/// 256 KB, which stays in the processor's cache.
const CACHED_ESTIMATES: usize = 1 << 15;

/// The rule set whose networks serve `rules`. Each was trained on its house rules too.
pub fn family(rules: Rules) -> RuleSet {
    match (rules.one_shot_per_cow, rules.board) {
        (true, _) => RuleSet::OneShot,
        (false, Board::Sesotho) => RuleSet::Sesotho,
        (false, _) => RuleSet::Tournament,
    }
}

pub fn shipped_weights(family: RuleSet) -> &'static [u8] {
    match family {
        RuleSet::OneShot => include_bytes!("../../weights/one-shot.bin"),
        RuleSet::Sesotho => include_bytes!("../../weights/sesotho.bin"),
        _ => include_bytes!("../../weights/tournament.bin"),
    }
}

/// Each stage's part of a weights file, with its shape.
pub fn stages(family: RuleSet, mut weights: &[u8]) -> impl Iterator<Item = (&[u8], Shape)> {
    Shape::of(family).into_iter().map(move |shape| {
        (weights.split_off(..shape.weights()).expect("the weights file is too short"), shape)
    })
}

/// One network for each stage of the game.
pub struct Evaluator {
    reader: Reader,
    networks: Vec<Network>,
    /// Each holds the top of a key, and an estimate in its lowest 16 bits.
    cache: Vec<u64>,
}

impl Evaluator {
    #[inline(never)]
    pub fn new(family: RuleSet, weights: &[u8]) -> Evaluator {
        let networks =
            stages(family, weights).map(|(weights, shape)| Network::unpack(weights, shape)).collect();
        Evaluator { reader: Reader::new(&windows::all(family)), networks, cache: vec![0; CACHED_ESTIMATES] }
    }

    /// Like [`Evaluator::evaluate`]. `key` must cover the position, its rules, its ten-move count and `ambition`.
    #[inline(always)]
    pub fn evaluate_cached(&mut self, position: &Position, key: u64, ambition: i32) -> i32 {
        let index = key as usize % CACHED_ESTIMATES;
        if (self.cache[index] ^ key) >> 16 != 0 {
            self.cache[index] = key & !0xffff | u64::from(self.evaluate(position, ambition) as u16);
        }
        (self.cache[index] as i16).into()
    }

    /// In points, for the side to move. A game full of chances is worth `ambition` more than a dead one.
    #[inline(never)]
    pub fn evaluate(&mut self, position: &Position, ambition: i32) -> i32 {
        let inputs = Inputs::of(position);
        self.networks[usize::from(inputs.stage)]
            .score(&inputs, &self.reader.read(inputs.cows), ambition)
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

#[cfg(test)]
mod tests {
    use morabaraba::Symmetry;

    use super::*;

    #[test]
    fn symmetric_positions_get_the_same_score() {
        let mut random = fastrand::Rng::with_seed(1);
        for &set in RuleSet::ALL {
            let mut evaluator = Evaluator::new(set, shipped_weights(set));
            for _ in 0..20 {
                let mut position = Position::new(set.rules());
                while let Some(&turn) = random.choice(&*position.legal_turns()) {
                    let score = evaluator.evaluate(&position, 50);
                    for symmetry in Symmetry::all(set.rules().board) {
                        assert_eq!(
                            evaluator.evaluate(&symmetry.position(&position), 50),
                            score,
                            "{position}"
                        );
                    }
                    position = position.after(turn);
                }
            }
        }
    }
}
