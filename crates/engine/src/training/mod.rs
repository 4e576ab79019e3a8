//! Learning a rule set's networks from nothing but self-play.

mod groups;
mod layers;
mod learner;
mod self_play;

use fastrand::Rng;
use morabaraba::RuleSet;

use crate::Engine;
use crate::evaluation::Evaluator;
use crate::evaluation::inputs::{Inputs, STAGES};
use learner::{Learner, Lesson};

/// Each round studies about this many lessons for each new one.
const DRAWS_PER_LESSON: usize = 12;
/// The learning rate of the first round. It has halved by the tenth.
const FIRST_RATE: f32 = 0.008;
/// The networks change quickly over these first rounds, so their lessons are soon stale.
const EARLY_ROUNDS: u32 = 8;
const TABLE_ENTRIES: u64 = 1 << 14;

/// Learns weights in rounds: the engine plays itself, then the networks study the games.
/// The same arguments give the same weights on every machine.
pub struct Trainer {
    family: RuleSet,
    random: Rng,
    engine: Engine,
    learners: Vec<Learner>,
    /// For each stage, oldest first.
    lessons: [Vec<Lesson>; STAGES],
    rounds: u32,
}

impl Trainer {
    /// A trainer whose networks know nothing.
    pub fn new(family: RuleSet, seed: u64) -> Trainer {
        let mut random = Rng::with_seed(seed);
        let learners = (0..STAGES).map(|_| Learner::new(family, &mut random)).collect();
        let mut engine = Engine::new();
        engine.table.prepare(TABLE_ENTRIES);
        Trainer { family, random, engine, learners, lessons: Default::default(), rounds: 0 }
    }

    /// Plays until there are `positions` new ones, each searched for `nodes`, and studies. Gives the
    /// mean square error of the expected share of the point, in the placing, sliding and last stage.
    pub fn round(&mut self, positions: u32, nodes: u32) -> [f32; STAGES] {
        self.engine.evaluators = vec![(self.family, Evaluator::new(self.family, &self.weights()))];
        self.engine.new_game();
        for lessons in &mut self.lessons {
            // The oldest lessons came from the weakest play.
            lessons.drain(..lessons.len() / if self.rounds < EARLY_ROUNDS { 2 } else { 9 });
        }
        let mut new = [0; STAGES];
        while new.iter().sum::<usize>() < positions as usize {
            for lesson in self_play::play(&mut self.engine, self.family, nodes.into(), &mut self.random) {
                let stage = Inputs::of(&lesson.position).stage;
                self.lessons[stage].push(lesson);
                new[stage] += 1;
            }
        }
        self.rounds += 1;
        let rate = FIRST_RATE * 8.0 / (7 + self.rounds) as f32;
        std::array::from_fn(|stage| {
            // Few games reach the last stage, and its network needs steps too.
            let draws = (new[stage] + positions as usize / 16) * DRAWS_PER_LESSON;
            self.learners[stage].study(&self.lessons[stage], draws, rate, &mut self.random)
        })
    }

    /// The contents of the rule set's weights file.
    pub fn weights(&self) -> Vec<u8> {
        self.learners.iter().flat_map(Learner::bytes).collect()
    }
}
