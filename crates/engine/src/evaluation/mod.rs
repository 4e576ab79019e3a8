//! The learned guess at a position's value.

pub mod inputs;
mod lanes;
pub mod motifs;
mod network;
pub mod shape;
mod unrolled;
pub mod windows;

use morabaraba::{Board, Position, RuleSet, Rules};

use inputs::{Inputs, STAGES};
use network::{Network, Reader};

/// Estimates stay well clear of forced results.
const LARGEST_ESTIMATE: i32 = 3000;

/// The rule set whose networks serve `rules`. Each was trained on its house rules too.
pub fn family(rules: Rules) -> RuleSet {
    match (rules.one_shot_per_cow, rules.board) {
        (true, _) => RuleSet::OneShot,
        (false, Board::Sesotho) => RuleSet::Sesotho,
        (false, _) => RuleSet::Tournament,
    }
}

pub fn shipped_weights(family: RuleSet) -> &'static [u8; STAGES * shape::WEIGHTS] {
    match family {
        RuleSet::OneShot => include_bytes!("../../weights/one-shot.bin"),
        RuleSet::Sesotho => include_bytes!("../../weights/sesotho.bin"),
        _ => include_bytes!("../../weights/tournament.bin"),
    }
}

/// One network for each stage of the game.
pub struct Evaluator {
    reader: Reader,
    networks: Vec<Network>,
}

impl Evaluator {
    #[inline(never)]
    pub fn new(family: RuleSet, weights: &[u8]) -> Evaluator {
        let kinds = windows::kinds(family);
        let networks = weights.chunks(shape::WEIGHTS).map(|stage| Network::unpack(stage, kinds)).collect();
        Evaluator { reader: Reader::new(&windows::all(family)), networks }
    }

    /// In points, for the side to move.
    #[inline(never)]
    pub fn evaluate(&self, position: &Position) -> i32 {
        let inputs = Inputs::of(position);
        self.networks[inputs.stage].score(&inputs, &self.reader).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}
