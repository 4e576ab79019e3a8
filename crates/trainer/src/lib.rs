//! Learning a rule set's networks from self-play, and from exact values where there are any.
//!
//! It uses only IEEE's basic operations, in a fixed order, so a seed gives the same weights everywhere.

#![forbid(unsafe_code)]

mod filters;
mod layers;
mod learner;
mod played_game;
mod rambles;
mod self_play;
mod vector;
mod whitening;

use fastrand::Rng;
use morabaraba::{Position, RuleSet, Rules};

use learner::{Learner, Lesson, evenness, random_weights};
use morabaraba_engine::Engine;
use morabaraba_engine::evaluation::inputs::{Inputs, STAGES};
use morabaraba_engine::evaluation::shape::Shape;
use morabaraba_engine::evaluation::{Evaluator, stages};
use played_game::PlayedGame;

const TABLE_ENTRIES: u64 = 1 << 14;

/// Learns weights: the engine plays itself, and the networks study the games.
/// The same calls give the same weights on every machine.
pub struct Trainer {
    family: RuleSet,
    random: Rng,
    learners: Vec<Learner>,
    /// For each stage, oldest first.
    lessons: [Vec<Lesson>; STAGES],
}

impl Trainer {
    /// A trainer whose networks know nothing.
    pub fn new(family: RuleSet, seed: u64) -> Trainer {
        let mut random = Rng::with_seed(seed);
        let learner = |shape| Learner::new(shape, &random_weights(shape, &mut random));
        let learners = Shape::of(family).map(learner).into();
        Trainer { family, random, learners, lessons: Default::default() }
    }

    /// Goes on from the contents of a weights file. False if it has the wrong size for the rule set.
    #[must_use]
    pub fn resume(&mut self, weights: &[u8]) -> bool {
        let fits = weights.len() == self.weights().len();
        if fits {
            let learner = |(bytes, shape)| Learner::new(shape, bytes);
            self.learners = stages(self.family, weights).map(learner).collect();
        }
        fits
    }

    /// Plays until there are `positions` new ones, each searched for `nodes`, and remembers the games.
    /// Gives them as text, a line each. So many percent of the games have house rules.
    pub fn play(&mut self, positions: u32, nodes: u32, house_percent: u8) -> String {
        let mut engine = Engine::for_self_play(self.family, &self.weights(), TABLE_ENTRIES);
        let (mut lines, wanted) = (String::new(), self.positions() + positions as usize);
        while self.positions() < wanted {
            let rules = self_play::some_rules(self.family, house_percent, &mut self.random);
            let game = self_play::play(&mut engine, rules, nodes.into(), &mut self.random);
            self.add(game.lessons().unwrap_or_default());
            lines += &format!("{game}\n");
        }
        lines
    }

    /// Remembers up to `count` new positions from quick games under `rules`. `exact` gives the share of the
    /// point that each one's side to move gets with perfect play, if it is known.
    pub fn look_up<E>(
        &mut self,
        count: u32,
        rules: Rules,
        exact: impl Fn(&[Position]) -> Result<Vec<Option<f32>>, E>,
    ) -> Result<(), E> {
        let (mut evaluator, mut positions) = (Evaluator::new(self.family, &self.weights()), Vec::new());
        while positions.len() < count as usize {
            positions.extend(rambles::ramble(&mut evaluator, rules, &mut self.random));
        }
        self.add(positions.iter().zip(exact(&positions)?).filter_map(|(position, share)| {
            share.map(|share| Lesson { inputs: Inputs::of(position), share, drawn: evenness(share) })
        }));
        Ok(())
    }

    /// Remembers a line that [`Trainer::play`] gave. False if it is not a game of this rule set's family.
    #[must_use]
    pub fn remember(&mut self, line: &str) -> bool {
        let game =
            PlayedGame::parse(line).filter(|game| morabaraba_engine::family(game.rules) == self.family);
        // Training that goes on from old games must not play them again.
        self.random.u64(..);
        game.and_then(|game| game.lessons()).map(|lessons| self.add(lessons)).is_some()
    }

    fn add(&mut self, lessons: impl IntoIterator<Item = Lesson>) {
        for lesson in lessons {
            self.lessons[usize::from(lesson.inputs.stage)].push(lesson);
        }
    }

    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.lessons.iter().map(Vec::len).sum()
    }

    /// Forgets the oldest positions, which came from the weakest play, until at most `kept` are left.
    pub fn forget(&mut self, kept: usize) {
        let all = self.positions().max(1);
        for lessons in &mut self.lessons {
            lessons.drain(..lessons.len() - lessons.len() * kept.min(all) / all);
        }
    }

    /// Studies about `draws` positions at a learning `rate` that falls to zero. Gives the mean square
    /// error of the expected share of the point, in the placing, sliding and last stage.
    pub fn study(&mut self, draws: usize, rate: f32) -> [f32; STAGES] {
        let all = self.positions().max(1);
        let mut errors = [0.0; STAGES];
        std::thread::scope(|scope| {
            for ((learner, lessons), error) in self.learners.iter_mut().zip(&self.lessons).zip(&mut errors) {
                // Few games reach the last stage, and its network needs steps too.
                let (draws, mut random) = (draws * lessons.len() / all + draws / 24, self.random.fork());
                scope.spawn(move || *error = learner.study(lessons, draws, rate, &mut random));
            }
        });
        errors
    }

    /// The contents of the rule set's weights file.
    pub fn weights(&self) -> Vec<u8> {
        self.learners.iter().flat_map(Learner::bytes).collect()
    }
}

#[cfg(test)]
mod tests {
    use morabaraba::Junction;

    use super::*;

    #[test]
    fn exact_values_are_learned() {
        let rules = Rules::TOURNAMENT;
        let holds_middle = |position: &Position| position.cows(position.to_move()).bits() & 0xaa00 != 0;
        let share = |position: &Position| {
            (position.hand(position.to_move()) > 8).then(|| f32::from(holds_middle(position)))
        };
        let exact = |positions: &[Position]| Ok::<_, ()>(positions.iter().map(share).collect());
        let mut trainer = Trainer::new(RuleSet::Tournament, 1);
        trainer.look_up(20_000, rules, exact).unwrap();
        trainer.study(250_000, 0.03);
        let mut evaluator = Evaluator::new(RuleSet::Tournament, &trainer.weights());
        let mut score_after = |first: Junction| {
            let turns = [first, Junction::G1, Junction::C5, Junction::A7]
                .map(|to| morabaraba::Turn::new(None, to, None));
            evaluator
                .evaluate(&turns.iter().fold(Position::new(rules), |position, &turn| position.after(turn)), 0)
        };
        assert!(score_after(Junction::D6) > 0 && score_after(Junction::A1) < 0);
    }
}
